package server

import (
	"cmp"
	"crypto/rand"
	"slices"
	"time"

	"wingmates/net/internal/protocol/text"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/lobby"
)

const defaultRoom = "main"

var errGone = &wire.Farewell{Reason: wire.Gone, Text: "The game is no longer holding your seat; join it afresh."}

// seatOf returns the member that holds a key, and its room, or nils.
func (s *Server) seatOf(key []byte) (*room, *wire.Member) {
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
		if farewell := r.kickOf(join.Key); farewell != nil {
			return farewell
		}
	}
	switch {
	case s.standingBy && (join.Game == "" || join.Game == s.game):
		return s.redirect()
	case join.Game != "" && !slices.ContainsFunc(s.rooms, func(r *room) bool { return r.lobby.Game == join.Game }):
		return errGone
	case holder != nil && holder.ID == seatedIn.lobby.Host && !v.own: // its search has been sent round to its own port
		return errGone
	case join.Probe:
		return s.redirect()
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
	if v.own {
		r.lobby.SetHost(id)
	}
	g := &guest{id: id}
	r.guests = append(r.guests, g)
	r.attach(g, v, now)
	return nil
}

// readmit gives a member its seat back, on a new link.
func (s *Server) readmit(r *room, g *guest, v *visitor, now time.Time) *wire.Farewell {
	// A browser's tab keeps its token, also when it opens a link to another room.
	if r.lobby.Dedicated && v.join.Room != "" && !r.isNamed(v.join.Room) {
		r.remove(g, "left", now, errReplaced)
		return s.admit(v, now)
	}
	if v.join.Rival != 0 && !r.lobby.Dedicated {
		if farewell := s.contest(r, g, v, now); farewell != nil {
			return farewell
		}
	}
	r.attach(g, v, now)
	return nil
}

// roomFor finds or makes a room. A player's server has just one, whatever name is asked for.
func (s *Server) roomFor(name string) (*room, *wire.Farewell) {
	dedicated := s.config.Settings.Dedicated
	if name = cmp.Or(name, defaultRoom); !dedicated {
		name = defaultRoom
	}
	for _, r := range s.rooms {
		if !dedicated || r.isNamed(name) {
			return r, nil
		}
	}
	if s.config.Settings.Setup.Mission == nil { // an heir's server has no game but the one that it inherits
		return nil, errGone
	}
	if len(s.rooms) >= maxRooms {
		return nil, overLimit(maxRooms, "rooms")
	}
	return s.open(lobby.New(s.config.Rules, name, rand.Text(), s.config.Settings)), nil
}

func (r *room) isNamed(name string) bool { return text.Fold(r.lobby.Name) == text.Fold(name) }

func (s *Server) open(l *lobby.Lobby) *room {
	r := &room{lobby: l, hangUp: s.hangUp, log: s.config.Log.With("room", l.Name)}
	r.log.Info("room opened")
	s.rooms = append(s.rooms, r)
	return r
}
