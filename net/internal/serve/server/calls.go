package server

import (
	"time"

	"wingmates/net/internal/protocol/wire"
)

// maxCalls is how many Calls one link may make. The caller then dials again.
const maxCalls = 256

// standby is a server that does not host its game, not yet or no longer.
type standby struct {
	game string
	host wire.Peer
	room *wire.Room // see Expect
}

// StandBy makes the server an heir to a game that is hosted elsewhere. Any room of its own ends,
// and whoever is in it is sent there. See Expect for the room. Any goroutine may call it.
func (s *Server) StandBy(game string, host wire.Peer, expected *wire.Room) {
	s.order(func(now time.Time) {
		s.standby = &standby{game: game, host: host, room: expected}
		s.eachRoom(now, func(r *room) {
			r.dismissAll(now, &wire.Farewell{Reason: wire.Moved, Text: "The game has moved to another host.", Host: host})
		})
	})
}

// answer tells a member whether this machine hosts their game. The answer changes nothing here,
// and it is the caller who decides where to go.
func (s *Server) answer(v *visitor, call *wire.Call, now time.Time) *wire.Farewell {
	v.calls++
	if v.calls > maxCalls {
		return errTooSlow
	}
	var answer wire.Answer
	switch l := s.roomOfGame(call.Game); {
	case l != nil && !l.Dedicated:
		answer = wire.Answer{Hosting: true, Present: l.Present(), Unranked: l.Unranked}
	case s.standby != nil && s.standby.game == call.Game:
		answer = wire.Answer{Host: s.standby.host}
	default:
		return errGone
	}
	answer.Signature = call.Sign(s.config.Token)
	v.since = now
	tell(v.link, now, wire.Encode(&answer))
	return nil
}

func (s *Server) roomOfGame(game string) *listing {
	for _, l := range s.rooms {
		if l.Game == game {
			return l
		}
	}
	return nil
}
