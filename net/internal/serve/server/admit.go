package server

import (
	"crypto/rand"
	"time"

	"wingmates/net/internal/protocol/text"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/lobby"
)

const defaultRoom = "main"

var errGone = &wire.Farewell{Reason: wire.Gone, Text: "The game is no longer holding your seat; join it afresh."}

// seatOf returns the member that holds a key, and its room, or nils.
func (s *Server) seatOf(key wire.Key) (*room, *wire.Member) {
	for _, r := range s.rooms {
		if holder := r.lobby.Holder(key); holder != nil {
			return r, holder
		}
	}
	return nil, nil
}

// turnAway refuses a Join that no proof could help.
func (s *Server) turnAway(v *visitor, seatedIn *room, holder *wire.Member) *wire.Farewell {
	join := v.join
	for _, r := range s.rooms {
		if farewell := r.lobby.RemovalOf(join.Key); farewell != nil {
			return farewell
		}
	}
	switch {
	case s.standby != nil && (join.Game == "" || join.Game == s.standby.game):
		return &wire.Farewell{Reason: wire.StandingBy, Text: "That machine is not hosting the game.", Host: s.standby.host}
	case join.Game != "" && s.roomOfGame(join.Game) == nil:
		return errGone
	case holder != nil && holder.ID == seatedIn.lobby.Host && !v.own: // the host's seat is for its own process
		return errGone
	}
	return nil
}

// admit seats a newcomer.
func (s *Server) admit(v *visitor, now time.Time) *wire.Farewell {
	r, farewell := s.roomFor(v.join.Room)
	if farewell != nil {
		return farewell
	}
	if !v.own && r.lobby.Banned(v.join.Identity) {
		return &wire.Farewell{Reason: wire.Banned, Text: "You are banned from this game."}
	}
	// The port is open before the host's window is, and the last place is the host's.
	if !v.own && !r.lobby.Dedicated && r.lobby.Host == 0 && len(r.guests)+1 >= r.lobby.MaxPlayers {
		return r.lobby.Full()
	}
	id, farewell := r.lobby.Admit(v.join)
	if farewell != nil {
		return farewell
	}
	if v.own && r.lobby.Host == 0 {
		r.lobby.Found(id)
	}
	r.matchGuests(now)
	r.attach(r.guest(id), v, now)
	return nil
}

// readmit gives a member its seat back, on a new link.
func (s *Server) readmit(r *room, g *guest, v *visitor, now time.Time) *wire.Farewell {
	// A browser's tab keeps its token, also when it opens a link to another room.
	if r.lobby.Dedicated && v.join.Room != "" && !r.isNamed(v.join.Room) {
		r.remove(g, now, errReplaced)
		return s.admit(v, now)
	}
	if len(v.handover) > 0 {
		r.considerHandover(g, v.handover, now)
	}
	if r.guest(g.id) != g { // it has handed over a game without itself
		return errGone
	}
	r.attach(g, v, now)
	return nil
}

// roomFor finds or makes a room. A player's server has just one, whatever name is asked for.
func (s *Server) roomFor(name string) (*room, *wire.Farewell) {
	dedicated := s.config.Lobby.Dedicated
	if name == "" || !dedicated {
		name = defaultRoom
	}
	for _, r := range s.rooms {
		if !dedicated || r.isNamed(name) {
			return r, nil
		}
	}
	if s.config.Lobby.Setup.Mission == nil { // an heir's server has no game but the one that it inherits
		return nil, errGone
	}
	if len(s.rooms) >= maxRooms {
		return nil, overLimit(maxRooms, "rooms")
	}
	return s.open(lobby.New(s.config.Rules, name, rand.Text(), s.config.Lobby)), nil
}

func (r *room) isNamed(name string) bool { return text.Fold(r.lobby.Name) == text.Fold(name) }

func (s *Server) open(l *lobby.Lobby) *room {
	r := &room{lobby: l, hangUp: s.hangUp, log: s.config.Log.With("room", l.Name)}
	r.log.Info("room opened")
	s.rooms = append(s.rooms, r)
	return r
}
