package session

import (
	"fmt"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
)

// Refusal is why a session has ended by itself.
type Refusal struct {
	Reason wire.Reason
	Text   string
	Link   string // where a browser can join

	CanWatch bool // there is no seat, but there is room to watch
}

// closed is the last state. A session that closes by itself says no goodbye, since a browser may go
// on to claim its seat from another page.
type closed struct{ refusal *Refusal }

func (c *closed) update(*Session) state { return c }
func (*closed) exit()                   {}

// Closed reports whether the session has ended.
func (s *Session) Closed() bool {
	_, is := s.state.(*closed)
	return is
}

// Refusal returns why the session has ended by itself, or nil.
func (s *Session) Refusal() *Refusal {
	if state, is := s.state.(*closed); is {
		return state.refusal
	}
	return nil
}

func refused(farewell *wire.Farewell) *closed {
	return &closed{&Refusal{Reason: farewell.Reason, Text: farewell.Text, CanWatch: farewell.CanWatch}}
}

// leaveFor sends a page to another host's.
func leaveFor(at address.Endpoint, why string) *closed {
	return &closed{&Refusal{Reason: wire.Moved, Text: why, Link: linkTo(at)}}
}

func linkTo(at address.Endpoint) string {
	to, err := at.Address()
	if err != nil {
		return ""
	}
	return to.Link()
}

func connectionLost(to address.Endpoint) *closed {
	if to == address.ByCode {
		to = "the host"
	}
	return &closed{&Refusal{Reason: wire.NoAnswer, Text: fmt.Sprintf(
		"The connection to %s was lost and did not come back; check your network, and join again.", to)}}
}
