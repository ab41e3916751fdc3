// Package server owns time and the order of inputs. Its core is synchronous and is handed
// the time: Run drives it from a clock, and a simulation calls Advance as fast as it can.
//
// The server's goroutine does the handshakes, and at each tick gives every room a turn. On a dedicated
// server, Run lends each room to another goroutine for that turn and does not wait for it: see listing.
package server

import (
	"context"
	"crypto/ed25519"
	"log/slog"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/lobby"
	"wingmates/net/internal/transport/link"
	"wingmates/world"
)

// Config is what a server is started with.
type Config struct {
	Rules    *world.Rules
	Hello    wire.Hello
	Lobby    lobby.Config
	Token    ed25519.PrivateKey // of the member in whose process it runs; nil if dedicated
	Password string
	From     *Moment         // may be nil
	Recorder Recorder        // may be nil
	Log      *slog.Logger    // must never block
	Receive  func(Reception) // is told at every turn; it may be nil, and must never block
}

// Server runs rooms. One goroutine owns its state: the one that calls Run or Advance. Other
// goroutines send it orders, through the methods in orders.go.
type Server struct {
	config Config
	orders chan func(now time.Time)
	done   chan struct{}

	rooms    []*listing
	visitors []*visitor
	lock     lock
	closing  closingLinks
	refusals *rate.Limiter // how many are logged

	meeting  wire.Meeting // that a new room starts with
	standby  *standby     // nil while it hosts
	nextTick time.Time

	draining bool
	drained  chan struct{}
}

// New returns a server with no rooms and no links.
func New(config Config) *Server {
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	lock := newLock(config.Password)
	config.Lobby.Locked = lock.locked()
	return &Server{
		config:   config,
		orders:   make(chan func(time.Time), maxVisitors),
		done:     make(chan struct{}),
		drained:  make(chan struct{}),
		lock:     lock,
		refusals: rate.NewLimiter(refusalsLoggedPerSecond, refusalLogBurst),
	}
}

// Run drives the server from the clock until ctx ends, and then says goodbye to everybody.
// With nobody to serve it sleeps.
func (s *Server) Run(ctx context.Context) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			s.ShutDown(time.Now())
			return
		case order := <-s.orders:
			order(time.Now())
		case <-timer.C:
		}
		// A player's server has one room, which has nobody to keep waiting.
		s.advance(time.Now(), s.config.Lobby.Dedicated)
		if len(s.rooms)+len(s.visitors) > 0 || s.draining {
			timer.Reset(time.Until(s.nextTick))
		}
	}
}

// Advance carries out waiting orders, runs every tick that is due by now, and sends the result.
// The rooms take their turns one after another, on the caller's goroutine.
func (s *Server) Advance(now time.Time) { s.advance(now, false) }

func (s *Server) advance(now time.Time, parallel bool) {
	for len(s.orders) > 0 {
		(<-s.orders)(now)
	}
	if s.config.Receive != nil && !isClosed(s.done) {
		s.config.Receive(s.reception())
	}
	if now.Before(s.nextTick) {
		return
	}
	stalled := now.Sub(s.nextTick) > maxCatchUp
	if stalled {
		s.nextTick = now
	}
	ticks := 0
	for ; !now.Before(s.nextTick); s.nextTick = s.nextTick.Add(wire.TickLength) {
		ticks++
	}

	for _, l := range s.rooms {
		l.due.stalled = l.due.stalled || stalled
		if !l.lent() || isClosed(l.turnOver) {
			l.use(now, func(r *room) { r.noticeFreeze(now) })
		}
	}
	s.closeEmptyRooms()
	if s.draining {
		s.drain(now)
	}
	s.receiveVisitors(now)
	for _, l := range s.rooms {
		l.due.ticks += ticks
		if !l.lent() {
			l.startTurn(now, parallel)
		}
	}
	s.closeEmptyRooms()
	s.closing = slices.DeleteFunc(s.closing, isClosed)
}

// closeEmptyRooms removes the rooms that are empty or broken, and takes over every room's closing links.
func (s *Server) closeEmptyRooms() {
	s.rooms = slices.DeleteFunc(s.rooms, func(l *listing) bool {
		if l.lent() {
			return false
		}
		r := l.room
		s.closing, r.closing = append(s.closing, r.closing...), nil
		if r.empty() {
			r.log.Info("room closed")
		}
		return r.empty()
	})
}

// eachRoom runs work on every room, and waits for those that are lent.
func (s *Server) eachRoom(now time.Time, work func(*room)) {
	for _, l := range s.rooms {
		l.use(now, work)
	}
	s.closeEmptyRooms()
}

// ShutDown says goodbye to everybody. Run calls it, and so must whoever calls Advance instead.
func (s *Server) ShutDown(now time.Time) {
	if isClosed(s.done) {
		return
	}
	farewell := &wire.Farewell{Reason: wire.HostLeft, Text: "The host has left the game."}
	if s.config.Lobby.Dedicated {
		farewell.Text = "The server has shut down."
	}
	close(s.done)
	s.eachRoom(now, func(r *room) {
		r.publish(now) // so that everybody has the same line of heirs
		r.dismissAll(now, farewell)
	})
	for len(s.orders) > 0 {
		(<-s.orders)(now)
	}
	for _, v := range s.visitors {
		s.closing.hangUp(v.link, now, farewell)
	}
	link.Wait(goodbyeTime, s.closing...)
}

// closingLinks are links that may still be delivering their last messages.
type closingLinks []<-chan struct{}

// hangUp closes a link, with a last word if there is one.
func (c *closingLinks) hangUp(l link.Link, now time.Time, farewell *wire.Farewell) {
	if farewell != nil {
		tell(l, now, wire.Encode(farewell))
	}
	*c = append(*c, l.Close())
}

func tell(l link.Link, now time.Time, message []byte) {
	l.Send(link.Packet{Data: message, Reliable: true, At: now})
}

func isClosed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}
