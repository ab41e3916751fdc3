package net

// Refusal is why a Session has ended, or never began.
type Refusal struct { //nolint:errname // players read it as a refusal, and most are nobody's error
	Reason Reason
	Text   string // a sentence for the player
	Link   string // for WrongVersion and Moved: where a browser can join

	CanWatch bool // for Full: there is room to watch
}

func (r *Refusal) Error() string { return r.Text }

// Reason sorts refusals, for those that a player can do something about.
type Reason string

// The reasons. There are others, which need no more than their Text.
const (
	NoAnswer      Reason = "no-answer"
	WrongVersion  Reason = "wrong-version"
	NeedPassword  Reason = "need-password"
	WrongPassword Reason = "wrong-password"
	Full          Reason = "full"
	Kicked        Reason = "kicked"
	Banned        Reason = "banned"
	HostLeft      Reason = "host-left"
	Moved         Reason = "moved"
	NoDirectWay   Reason = "no-direct-way" // the host was found by its code, but the routers need a relay
	NoMeeting     Reason = "no-meeting"    // no meeting point is named, or none can be reached
	NoPilots      Reason = "no-pilots"     // there is nobody to watch
	NoWatchers    Reason = "no-watchers"   // watching is off
)
