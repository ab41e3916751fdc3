// Package server owns time and the order of inputs. Its core is synchronous and is handed
// the time: Run drives it from a clock, and a simulation calls Advance as fast as it can.
package server

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"log/slog"
	"runtime/debug"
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
	Log      *slog.Logger
}

// Server runs rooms. One goroutine owns its state: the one that calls Run or Advance. Other
// goroutines send it orders, through the methods in orders.go.
type Server struct {
	config Config
	orders chan func(now time.Time)
	done   chan struct{}

	rooms    []*room
	visitors []*visitor
	lock     lock
	closing  []<-chan struct{}
	refusals *rate.Limiter // how many are logged

	standby  *standby // nil while it hosts
	nextTick time.Time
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
		s.Advance(time.Now())
		if len(s.rooms)+len(s.visitors) > 0 {
			timer.Reset(time.Until(s.nextTick))
		}
	}
}

// Advance carries out waiting orders, runs every tick that is due by now, and sends the result.
func (s *Server) Advance(now time.Time) {
	for len(s.orders) > 0 {
		(<-s.orders)(now)
	}
	if now.Before(s.nextTick) {
		return
	}
	s.eachRoom(now, func(r *room) { r.noticeFreeze(now) })
	// After a long stall, racing through the missed ticks would play them with nobody at the stick.
	if now.Sub(s.nextTick) > maxCatchUp {
		s.nextTick = now
		s.eachRoom(now, func(r *room) { r.clockResets++ })
	}
	s.receiveVisitors(now)
	s.eachRoom(now, func(r *room) { r.receive(now) })
	for ; !now.Before(s.nextTick); s.nextTick = s.nextTick.Add(wire.TickLength) {
		s.eachRoom(now, func(r *room) { r.step(now) })
	}
	s.eachRoom(now, func(r *room) { r.send(now) })
	s.closing = slices.DeleteFunc(s.closing, isClosed)
}

// eachRoom runs work on every room, and removes those that it leaves empty or broken.
func (s *Server) eachRoom(now time.Time, work func(*room)) {
	s.rooms = slices.DeleteFunc(s.rooms, func(r *room) bool {
		s.contain(r, now, work)
		if len(r.guests) == 0 {
			r.log.Info("room closed")
		}
		return len(r.guests) == 0
	})
}

// contain keeps one room's failure from the others.
func (s *Server) contain(r *room, now time.Time, work func(*room)) {
	defer func() {
		if cause := recover(); cause != nil {
			r.log.Error("room failed", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			r.dismissAll(now, &wire.Farewell{Reason: wire.Failed, Text: "The room failed on the server; join again to start afresh."})
		}
	}()
	work(r)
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
		s.hangUp(v.link, now, farewell)
	}
	link.Wait(goodbyeTime, s.closing...)
}

// hangUp closes a link, with a last word if there is one.
func (s *Server) hangUp(l link.Link, now time.Time, farewell *wire.Farewell) {
	if farewell != nil {
		tell(l, now, wire.Encode(farewell))
	}
	s.closing = append(s.closing, l.Close())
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
