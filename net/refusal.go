package net

import "wingmates/net/internal/protocol/wire"

// Refusal is why a Session has ended, or never began.
type Refusal struct { //nolint:errname // players read it as a refusal, and most are nobody's error
	Reason Reason
	Text   string // a sentence for the player
	Link   string // for WrongVersion and Moved: where a browser can join
}

func (r *Refusal) Error() string { return r.Text }

// Reason sorts refusals, for those that a player can do something about.
type Reason = wire.Reason

// The reasons. There are others, which need no more than their Text.
const (
	NoAnswer      = wire.NoAnswer
	WrongVersion  = wire.WrongVersion
	NeedPassword  = wire.NeedPassword
	WrongPassword = wire.WrongPassword
	Full          = wire.Full
	Kicked        = wire.Kicked
	Banned        = wire.Banned
	HostLeft      = wire.HostLeft
	Moved         = wire.Moved
)

func refusalOf(farewell *wire.Farewell) *Refusal {
	return &Refusal{Reason: farewell.Reason, Text: farewell.Text}
}
