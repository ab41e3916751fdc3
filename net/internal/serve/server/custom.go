package server

import (
	"time"

	"wingmates/world"
)

// Offer replaces the host's own missions in the rooms that are open. Any goroutine may call it.
func (s *Server) Offer(missions []*world.Mission) {
	s.order(func(now time.Time) {
		s.eachRoom(now, func(r *room) { r.lobby.Offer(missions) })
	})
}
