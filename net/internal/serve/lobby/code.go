package lobby

import (
	"crypto/rand"

	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/protocol/wire"
)

// SetMeeting gives a room that had no code its first.
func (l *Lobby) SetMeeting(meeting wire.Meeting) { l.Meeting, l.changed = meeting, true }

// renewCode shuts out whoever has only the old code. A dedicated server's stays, since anybody can
// come to lead one of its rooms.
func (l *Lobby) renewCode() {
	if l.Dedicated || l.Meeting.Code.IsZero() {
		return
	}
	l.Meeting.Code = joincode.New(rand.Reader)
	l.Meeting.Renewals++
	l.Announce("The game", "has a new join code")
}

// adoptCode goes on with a code that a successor has made, so that its bans hold.
func (l *Lobby) adoptCode(theirs wire.Meeting) {
	if !l.Meeting.Code.IsZero() && !theirs.Code.IsZero() && theirs.Renewals > l.Meeting.Renewals {
		l.Meeting.Code, l.Meeting.Renewals = theirs.Code, theirs.Renewals
	}
}
