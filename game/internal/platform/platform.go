// Package platform says what the game can do where it runs. The rest of the game asks for an
// ability, and never which platform it is on.
package platform

// Platform is a set of abilities.
type Platform struct {
	CanHost           bool
	CanListen         bool // be reached at an address, and not only by a code
	CanUseCodes       bool // reach the meeting points
	CanDialAnywhere   bool // a web page can reach only the server that it came from
	CanSearchLAN      bool
	CanFollowLinks    bool // leave for the page of a game's new host
	CanQuit           bool
	CanChooseFiles    bool // ask for one with a dialog
	CanFullscreen     bool // an iPhone has none, and a page in a frame may be denied it
	CanKeepFullscreen bool // a web page gets it only on a gesture, and loses it on Escape
	HasFiles          bool // that other programs, such as an editor, can open
	PacesFrames       bool // the game need not sleep between frames
	FetchesArt        bool // pictures come over the network when they are wanted
	StopsFrames       bool // a hidden page gets none
	SecureOnly        bool // a page on HTTPS can reach no meeting point on plain HTTP
	TouchFirst        bool // its main pointer is a finger
}

// Desktop returns the abilities of a native program.
func Desktop() Platform {
	return Platform{
		CanHost: true, CanListen: true, CanUseCodes: true, CanDialAnywhere: true, CanSearchLAN: true,
		CanQuit: true, CanFullscreen: true, CanKeepFullscreen: true, HasFiles: true,
	}
}

// Browser returns the abilities of a page that a host or a server hands out.
func Browser() Platform {
	return Platform{CanFollowLinks: true, CanChooseFiles: true, PacesFrames: true, FetchesArt: true, StopsFrames: true}
}

// Site returns the abilities of the static site's page.
func Site() Platform {
	return Platform{CanHost: true, CanUseCodes: true, CanChooseFiles: true, PacesFrames: true, FetchesArt: true, StopsFrames: true}
}
