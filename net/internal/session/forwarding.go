package session

import (
	"fmt"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
)

// forwarding is a page that was sent to another host before it had a seat. It waits for that host's
// page to answer.
type forwarding struct {
	to      address.Endpoint
	why     string
	until   time.Time
	lookout lookout
}

func (s *Session) forward(to address.Endpoint, why string) state {
	return &forwarding{to: to, why: why, until: s.now.Add(answerTime)}
}

func (f *forwarding) update(s *Session) state {
	f.lookout.update(s, []address.Endpoint{f.to})
	if _, joinable := f.lookout.joinableFor(0, s.now); joinable {
		return leaveFor(f.to, f.why)
	}
	if s.now.After(f.until) {
		return refused(&wire.Farewell{Reason: wire.NoAnswer, Text: fmt.Sprintf(
			"The game is hosted at %s, whose page does not answer from here; ask the host for a link that does.", f.to)})
	}
	return f
}

func (f *forwarding) exit() { f.lookout.end() }
