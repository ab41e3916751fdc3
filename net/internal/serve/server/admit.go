package server

import (
	"crypto/rand"
	"slices"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/lobby"
)

var errGone = &wire.Farewell{Reason: wire.Gone, Text: "The game is no longer holding your seat; join it afresh."}

// seatOf returns the member or the watcher that holds a key, and its room, or nils.
func (s *Server) seatOf(key wire.Key) (*listing, *wire.Member) {
	for _, l := range s.rooms {
		if holder := l.AnyHolder(key); holder != nil {
			return l, holder
		}
	}
	return nil, nil
}

// turnAway refuses a Join that no proof could help.
func (s *Server) turnAway(v *visitor, seatedIn *listing, holder *wire.Member) *wire.Farewell {
	join := v.join
	for _, l := range s.rooms {
		if farewell := l.RemovalOf(join.Key); farewell != nil {
			return farewell
		}
	}
	switch {
	case s.standby != nil && (join.Game == "" || join.Game == s.standby.game):
		return &wire.Farewell{Reason: wire.StandingBy, Text: "That machine is not hosting the game.", Host: s.standby.host}
	case join.Game != "" && s.roomOfGame(join.Game) == nil:
		return errGone
	case holder != nil && holder.ID == seatedIn.Host && !v.own: // the host's seat is for its own process
		return errGone
	}
	return nil
}

// admit seats a newcomer.
func (s *Server) admit(v *visitor, now time.Time) *wire.Farewell {
	l, farewell := s.roomFor(v, now)
	if farewell != nil {
		return farewell
	}
	farewell = errRoomFailed // unless the room gets as far as an answer
	l.use(now, func(r *room) {
		farewell = r.admit(v, now)
		if farewell == nil && v.own && s.config.From != nil {
			r.goOn(s.config.From)
			s.config.From = nil
		}
	})
	return farewell
}

func (r *room) admit(v *visitor, now time.Time) *wire.Farewell {
	if !v.own && r.lobby.Banned(v.join.Identity) {
		return &wire.Farewell{Reason: wire.Banned, Text: "You are banned from this game."}
	}
	if !v.own && !v.join.Watch && r.lastPlaceIsTheHosts() {
		return r.lobby.Full()
	}
	id, farewell := r.lobby.Admit(v.join)
	if farewell != nil && farewell.Reason == wire.Full && r.makeWay(v.join, now) {
		id, farewell = r.lobby.Admit(v.join)
	}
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

// lastPlaceIsTheHosts reports whether a guest must wait, as it may when the port is open before the host's window is.
func (r *room) lastPlaceIsTheHosts() bool {
	return !r.lobby.Dedicated && r.lobby.Host == 0 && len(r.lobby.Members)+1 >= r.lobby.MaxPlayers
}

// makeWay frees a place that is only being held, for a newcomer who has found none. It reports whether it could.
func (r *room) makeWay(join *wire.Join, now time.Time) bool {
	if join.Watch {
		return r.freeWatchersPlace(now)
	}
	return r.freeHeldSeat(now)
}

// readmit gives a member its seat back, or a watcher its place, on a new link.
func (s *Server) readmit(l *listing, id wire.MemberID, v *visitor, now time.Time) *wire.Farewell {
	// A browser's tab keeps its token, also when it opens a link to another room.
	if l.Dedicated && v.join.Room != "" && !l.isNamed(v.join.Room) {
		l.use(now, func(r *room) { r.remove(r.guest(id), now, errReplaced) })
		return s.admit(v, now)
	}
	farewell := errRoomFailed // unless the room gets as far as an answer
	l.use(now, func(r *room) { farewell = r.readmit(r.guest(id), v, now) })
	return farewell
}

func (r *room) readmit(g *guest, v *visitor, now time.Time) *wire.Farewell {
	if len(v.handover) > 0 && !g.watches {
		r.considerHandover(g, v.handover, now)
	}
	if r.guest(g.id) != g { // it has handed over a game without itself
		return errGone
	}
	r.attach(g, v, now)
	// A watcher may have taken a seat with another host, or come back to fly. A seat is never lost this way.
	if g.watches && !v.join.Watch {
		r.takeSeat(g, v.join.Wish, now)
	}
	return nil
}

func (s *Server) roomName(join *wire.Join) string {
	if join.Room == "" || !s.config.Lobby.Dedicated {
		return address.DefaultRoom
	}
	return join.Room
}

// roomFor finds or makes a room. A player's server has just one, whatever name is asked for.
func (s *Server) roomFor(v *visitor, now time.Time) (*listing, *wire.Farewell) {
	s.closeEmptyRooms() // one that has just failed must seat nobody
	name := s.roomName(v.join)
	i := slices.IndexFunc(s.rooms, func(l *listing) bool { return !s.config.Lobby.Dedicated || l.isNamed(name) })
	alreadyThere := i >= 0 && s.rooms[i].seats(v.home())
	switch {
	case !alreadyThere && s.inTooManyRooms(v.home()):
		return nil, overLimit(maxRoomsPerAddress, "rooms for one address")
	case i >= 0:
		return s.rooms[i], nil
	case s.draining:
		return nil, errDraining
	case s.config.Lobby.Setup.Mission == nil: // an heir's server has no game but the one that it inherits
		return nil, errGone
	case v.join.Watch:
		return nil, lobby.ErrNoPilots
	case len(s.rooms) >= maxRooms:
		s.closeAbandonedRoom(now)
	}
	if len(s.rooms) >= maxRooms {
		return nil, overLimit(maxRooms, "rooms")
	}
	created := lobby.New(s.config.Rules, name, rand.Text(), s.config.Lobby)
	created.SetMeeting(s.meeting)
	return s.open(created), nil
}

func (s *Server) open(created *lobby.Lobby) *listing {
	r := &room{lobby: created, recorder: s.config.Recorder, audience: newAudience(), log: s.config.Log.With("room", created.Name)}
	r.log.Info("room opened")
	l := &listing{room: r, Room: created.Copy()}
	s.rooms = append(s.rooms, l)
	return l
}
