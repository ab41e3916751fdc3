package server

import (
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/lobby"
	"wingmates/net/internal/transport/link"
	"wingmates/world"
)

// Any goroutine may call the methods in this file.

// order hands work to the goroutine that owns the server, unless it has shut down.
func (s *Server) order(work func(now time.Time)) bool {
	if isClosed(s.done) {
		return false
	}
	select {
	case s.orders <- work:
		return true
	case <-s.done:
		return false
	}
}

// Accept takes in a link that a listener has made.
func (s *Server) Accept(l link.Link) { s.visit(&visitor{link: l}) }

// Connect returns a link for the client in the server's own process, which is the host.
func (s *Server) Connect() link.Link {
	near, far := link.Pair()
	s.visit(&visitor{link: far, own: true})
	return near
}

func (s *Server) visit(v *visitor) {
	if !s.order(func(time.Time) { s.visitors = append(s.visitors, v) }) {
		v.link.Close()
	}
}

// Configure changes the name, description, limit and password of a running server.
func (s *Server) Configure(config lobby.Config, password string) {
	lock := newLock(password) // slow on purpose, so not on the server's tick
	config.Locked = lock.locked()
	s.order(func(now time.Time) {
		s.config.Lobby, s.config.Password, s.lock = config, password, lock
		s.eachRoom(now, func(r *room) { r.lobby.Configure(config) })
	})
}

// Status is what anybody may know of a server.
type Status struct {
	Name, Description string
	Password          bool
	Draining          bool
	Rooms             []RoomStatus
}

// RoomStatus is what anybody may know of a room.
type RoomStatus struct {
	*wire.Room
	Mission string // its id, also for one that is not built in
	Tick    world.Tick
	Pings   map[wire.MemberID]time.Duration
}

// Status returns the server's state at the start of each room's last turn, for reading only. It needs Run to be running.
func (s *Server) Status() Status {
	reply := make(chan Status, 1)
	s.order(func(time.Time) { reply <- s.status() })
	select {
	case status := <-reply:
		return status
	case <-s.done:
		return Status{}
	}
}

func (s *Server) status() Status {
	status := Status{Name: s.config.Lobby.Name, Description: s.config.Lobby.Description, Password: s.lock.locked(), Draining: s.draining}
	for _, l := range s.rooms {
		status.Rooms = append(status.Rooms, l.status())
	}
	return status
}
