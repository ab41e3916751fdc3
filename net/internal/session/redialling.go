package session

import (
	"time"

	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/protocol/wire"
)

// redialling waits for a server that has no heirs. It names no game, so that a server that has been
// restarted takes it as a newcomer.
type redialling struct {
	search dial.Search
	until  time.Time
}

func (s *Session) redial() state {
	dialer := s.dialerFor(wire.Peer{Key: s.room().Meeting.ServerKey, Endpoint: s.routes.host.Endpoint})
	if dialer == nil {
		return connectionLost(s.routes.host.Endpoint)
	}
	return &redialling{
		search: dial.Search{Credentials: s.config.Credentials, Dialers: []*dial.Dialer{dialer}},
		until:  s.now.Add(wire.SeatHold),
	}
}

func (r *redialling) update(s *Session) state {
	result := r.search.Poll(s.now)
	switch {
	case result != nil && result.Link != nil:
		return s.follow(result, s.routes.host, "")
	case result != nil && !dial.Passing(result.Farewell):
		return refused(result.Farewell)
	case s.now.After(r.until) && !r.search.Answered():
		return connectionLost(s.routes.host.Endpoint)
	}
	return r
}

func (r *redialling) exit() { r.search.Close() }
