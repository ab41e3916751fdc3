package server

import (
	"time"

	"wingmates/net/internal/protocol/wire"
)

// Reception is whom the server wants to hear from by code at present. It is never changed.
type Reception struct {
	Meeting   wire.Meeting // zero for nobody
	Newcomers bool         // it answers for the game, and not only to its own key
	Password  string

	rooms []*wire.Room
}

// Members returns the keys that hold a seat, or did until they were lost with most of the team.
func (r Reception) Members() (keys []wire.Key) {
	for _, room := range r.rooms {
		for _, member := range room.Members {
			keys = append(keys, member.Key)
		}
		for _, lost := range room.Lost {
			keys = append(keys, lost.Key)
		}
	}
	return keys
}

// Watchers returns the keys that hold a place to watch from.
func (r Reception) Watchers() (keys []wire.Key) {
	for _, room := range r.rooms {
		for _, watcher := range room.Watchers {
			keys = append(keys, watcher.Key)
		}
	}
	return keys
}

// SetMeeting gives the game a code. Any goroutine may call it.
func (s *Server) SetMeeting(meeting wire.Meeting) {
	s.order(func(now time.Time) {
		s.meeting = meeting
		s.eachRoom(now, func(r *room) { r.lobby.SetMeeting(meeting) })
	})
}

// Expect has a server that stands by answer the members of a room by code, or with nil nobody.
// It only reads the room. Any goroutine may call it.
func (s *Server) Expect(room *wire.Room) {
	s.order(func(time.Time) {
		if s.standby != nil {
			s.standby.room = room
		}
	})
}

func (s *Server) reception() Reception {
	r := Reception{Password: s.config.Password}
	if s.standby != nil {
		if room := s.standby.room; room != nil {
			r.Meeting, r.rooms = room.Meeting, []*wire.Room{room}
		}
		return r
	}
	r.Meeting, r.Newcomers = s.meeting, true
	for _, l := range s.rooms {
		r.Meeting, r.Newcomers, r.rooms = l.Meeting, l.Dedicated || l.TakesNewcomers(), append(r.rooms, l.Room)
	}
	return r
}
