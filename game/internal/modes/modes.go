// Package modes owns the table that says how each mode is worded and shown. Screens, the HUD and the
// sound ask it, and never name a mode. What a mode's rules are is the world's business.
package modes

import (
	"strconv"
	"strings"

	"wingmates/world"
)

// Info is one mode's row.
type Info struct {
	Name  string
	Blurb string // one line for the menus

	Campaign   bool // its missions unlock one by one, and a win is remembered
	Tallied    bool // a victory is reckoned up and graded
	Waves      bool // it counts waves and has no end, so no mission follows it
	HighScores bool // its missions have boards
	Lessons    bool // it teaches, so it needs no tips and has nothing to lose
	Unlisted   bool // it has a way in of its own, and is not among the modes to choose from

	Defeat  string   // the headline of a lost match
	Victory string   // the headline of a won match, if it has one of its own
	Hint    string   // shown as a match begins, if not empty
	Music   string   // the track to play in place of the mission's, if not empty
	Columns []Column // the standings, apart from the score

	round string                   // see Round
	news  map[world.EventKind]news // see News
}

// Column is one of a pilot's figures in the standings.
type Column struct {
	Title string
	Value func(world.Stats) int64
}

// news words an event: after a pilot's name, and alone.
type news struct{ named, alone string }

// Of returns a mode's row, or an empty one for an unknown mode. Callers must not change it.
func Of(mode world.Mode) *Info {
	if int(mode) >= len(table) {
		return &Info{}
	}
	return &table[mode]
}

// NameFor returns the mode's name in a built-in mission, or in a player's own, which is of no campaign.
func (i *Info) NameFor(own bool) string {
	if own && i.Campaign {
		return "Co-op"
	}
	return i.Name
}

// Round returns the caption that opens a round or a wave.
func (i *Info) Round(number int32) string {
	return strings.ReplaceAll(i.round, "#", strconv.Itoa(int(number)))
}

// News words an event about an objective, to follow a pilot's name or to stand alone.
// It returns "" for an event that the mode does not announce.
func (i *Info) News(kind world.EventKind, named bool) string {
	if named {
		return i.news[kind].named
	}
	return i.news[kind].alone
}
