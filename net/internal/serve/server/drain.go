package server

import (
	"time"

	"wingmates/net/internal/protocol/wire"
)

// resultsTime is how long a draining server shows a match's results. It is less than an autostart waits.
const resultsTime = 8 * time.Second

var (
	errDraining = &wire.Farewell{Reason: wire.Draining, Text: "The server is about to shut down, and opens no new room; try again in a moment."}
	errDrained  = &wire.Farewell{Reason: wire.Draining, Text: "The server is shutting down. Looking for the next one."}
)

// lastMatch is the one that a room may finish on a draining server.
type lastMatch struct {
	epoch  uint32
	seenAt time.Time // when it was last being played
}

// Drain makes the server open no more rooms, and close each one once its match has ended. The channel is
// closed when none is left. Any goroutine may call it.
func (s *Server) Drain() <-chan struct{} {
	s.order(func(now time.Time) {
		if s.draining {
			return
		}
		s.draining = true
		for _, l := range s.rooms {
			l.use(now, func(*room) {}) // for a fresh copy
			l.last = lastMatch{epoch: l.Epoch, seenAt: now}
		}
		s.config.Log.Info("draining", "rooms", len(s.rooms))
	})
	return s.drained
}

// drain closes the rooms that have nothing left to finish. Their members dial again, and a proxy finds them another server.
func (s *Server) drain(now time.Time) {
	for _, l := range s.rooms {
		if l.Phase == wire.Playing {
			l.last.seenAt = now
		}
		over := l.Phase == wire.Lobby || l.Epoch != l.last.epoch || now.Sub(l.last.seenAt) > resultsTime
		if over && !l.lent() {
			l.use(now, func(r *room) { r.dismissAll(now, errDrained) })
		}
	}
	s.closeEmptyRooms()
	if len(s.rooms) == 0 && !isClosed(s.drained) {
		close(s.drained)
	}
}
