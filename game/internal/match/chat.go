package match

import (
	"slices"
	"time"

	"wingmates/net"
)

const scrollback = 100 // lines

// Line is one message, or one piece of news if it has no Nick.
type Line struct {
	From       net.MemberID
	Nick, Text string
	Livery     Livery
	At         time.Time
}

// Chat is what this player has heard in a match, and whom they have muted.
type Chat struct {
	session *net.Session
	lines   []Line
	muted   map[net.MemberID]bool
}

func newChat(session *net.Session) *Chat {
	return &Chat{session: session, muted: map[net.MemberID]bool{}}
}

// Say sends a message, unless it is empty.
func (c *Chat) Say(message string) {
	if message != "" {
		c.session.Say(message)
	}
}

// add keeps a line unless its sender is muted, and reports whether it did.
func (c *Chat) add(line Line) bool {
	if line.Nick != "" && c.muted[line.From] {
		return false
	}
	if len(c.lines) == scrollback {
		c.lines = slices.Delete(c.lines, 0, 1)
	}
	c.lines = append(c.lines, line)
	return true
}

// Lines returns the scrollback, oldest first.
func (c *Chat) Lines() []Line { return c.lines }

// Muted reports whether a player is muted.
func (c *Chat) Muted(id net.MemberID) bool { return c.muted[id] }

// Mute silences a player, and what they have said already, or lets them be heard again.
func (c *Chat) Mute(id net.MemberID, muted bool) {
	c.muted[id] = muted
	if muted {
		c.lines = slices.DeleteFunc(c.lines, func(line Line) bool { return line.Nick != "" && line.From == id })
	}
}
