package headless

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"wingmates/game/internal/bot"
	"wingmates/game/internal/flight"
	"wingmates/game/internal/replay"
	"wingmates/net"
	"wingmates/world"
)

// longestMatch ends a simulation that nobody can lose, such as endless mode in practice, in a draw.
const longestMatch = 30 * 60 * world.TicksPerSecond

// simulation is a server and its clients, driven in turn on a clock of their own.
type simulation struct {
	now     time.Time
	server  *net.Server
	flights []*flight.Flight
}

// Simulated is a match that bots have flown.
type Simulated struct {
	Result    Result
	Recording *world.Recording
	Summary   replay.Summary
}

// Simulate lets bots of one style fly one match. Equal arguments give equal results; seed 0 draws one.
func Simulate(ctx context.Context, rules *world.Rules, setup world.Setup, bots int, style bot.Style) (match Simulated, err error) {
	if setup.Seed == 0 {
		setup.Seed = 1 + rand.Uint64N(1e9)
	}
	s := &simulation{now: time.Unix(1, 0)}
	defer s.close()
	if err := s.gather(rules, setup, bots, style); err != nil {
		return match, err
	}
	leader := s.flights[0]
	leader.OnConfirm = func(w *world.World) {
		match.Result.see(w)
		if w.Outcome != world.Undecided || w.Tick >= longestMatch {
			match.Result.finish(w)
			match.Recording, leader.OnConfirm = leader.Session.Recording().Clone(), nil
			match.Summary = replay.Summarise(match.Recording, w, time.Now())
		}
	}
	leader.Session.Launch()
	for match.Recording == nil && ctx.Err() == nil && leader.Session.Err() == nil {
		s.turn()
	}
	return match, errors.Join(ctx.Err(), leader.Session.Err())
}

// gather seats the bots in a lobby, as many to a client as fit, so that all begin together.
func (s *simulation) gather(rules *world.Rules, setup world.Setup, bots int, style bot.Style) (err error) {
	network := net.NewNetwork(setup.Seed, func() time.Time { return s.now })
	config := net.Config{Rules: rules, Machine: network.Machine(net.Conditions{}, net.Conditions{}), Wish: net.Wish{Bot: true}}
	s.server, err = net.Serve(config, net.ServerConfig{Setup: setup})
	if err != nil {
		return err
	}
	for i := range bots {
		control := bot.New(style, setup.Seed<<8+uint64(i))
		config.Wish.Craft = world.Craft(i % len(rules.Crafts()))
		if seat := i % net.MaxSeats; seat > 0 {
			s.flights[len(s.flights)-1].Sit(seat, control, config.Wish)
			continue
		}
		config.Bot = i > 0 // the first client leads
		session, err := net.Join(config, config.Machine.IP())
		if err != nil {
			return err
		}
		s.flights = append(s.flights, flight.New(session, control, nil))
	}
	for range world.TicksPerSecond {
		s.turn()
	}
	return nil
}

func (s *simulation) turn() {
	s.now = s.now.Add(tickLength)
	s.server.Advance(s.now)
	for _, f := range s.flights {
		f.Update(s.now)
	}
}

func (s *simulation) close() {
	for _, f := range s.flights {
		f.Session.Close()
	}
	if s.server != nil {
		s.server.Close()
	}
}
