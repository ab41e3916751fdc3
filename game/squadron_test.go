package game

import (
	"math"
	"sync"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/bot"
	"wingmates/game/internal/flight"
	"wingmates/game/internal/player"
	"wingmates/net"
	"wingmates/world"
)

const tick = time.Second / world.TicksPerSecond

var rules = sync.OnceValue(func() *world.Rules {
	r, err := world.LoadRules(assets.Rules())
	if err != nil {
		panic(err)
	}
	return r
})

// squadron is a server goroutine and bots on bad links, all on a synctest bubble's virtual time.
type squadron struct {
	t       require.TestingT
	network *net.Network
	server  *net.Server
	address string
	seed    uint64
	wings   []*wing

	hashes   map[moment]uint64
	compared int
}

type moment struct {
	epoch uint32
	tick  world.Tick
}

// wing is one machine.
type wing struct {
	*flight.Flight
	machine *net.Machine
	tally   net.Tally

	started time.Time
	drift   float64 // how much too fast its clock runs
	every   int     // ticks between its frames
}

// route is a machine's line, both ways.
type route struct{ up, down net.Conditions }

func evenRoute(roundTrip, jitter time.Duration, loss float64) route {
	line := net.Conditions{Delay: roundTrip / 2, Jitter: jitter / 2, Loss: loss}
	return route{line, line}
}

var (
	badRoute   = evenRoute(150*time.Millisecond, 20*time.Millisecond, 0.05)
	awfulRoute = evenRoute(300*time.Millisecond, 50*time.Millisecond, 0.2)
)

func newSquadron(t require.TestingT, setup world.Setup) *squadron {
	s := &squadron{t: t, network: net.NewNetwork(setup.Seed, time.Now), seed: setup.Seed, hashes: map[moment]uint64{}}
	machine := s.network.Machine(net.Conditions{}, net.Conditions{})
	server, err := net.Serve(net.Config{Rules: rules(), Machine: machine}, net.ServerConfig{Setup: setup, Autostart: true})
	require.NoError(t, err)
	server.Start()
	s.server, s.address = server, machine.IP()
	return s
}

func (s *squadron) close() {
	for _, w := range s.wings {
		w.Session.Close()
	}
	s.server.Close()
}

func (s *squadron) join(r route, style bot.Style) *wing {
	w := &wing{machine: s.network.Machine(r.up, r.down), started: time.Now(), every: 1}
	session, err := net.Join(net.Config{Rules: rules(), Machine: w.machine, Bot: true, Tally: &w.tally}, s.address)
	require.NoError(s.t, err)
	s.seed++
	w.Flight = flight.New(session, bot.New(style, s.seed), nil)
	w.OnConfirm = func(confirmed *world.World) { s.compare(session.Epoch(), confirmed) }
	s.wings = append(s.wings, w)
	return w
}

// run flies on, and fails if two machines ever confirm different worlds for one tick.
func (s *squadron) run(d time.Duration) {
	for turn := range int(d / tick) {
		time.Sleep(tick)
		synctest.Wait()
		for _, w := range s.wings {
			if turn%w.every == 0 {
				w.Update(w.started.Add(time.Duration(float64(time.Since(w.started)) * (1 + w.drift))))
				synctest.Wait()
			}
		}
	}
}

// compare sees every tick, however many a slow frame confirms at once.
func (s *squadron) compare(epoch uint32, confirmed *world.World) {
	const sample, remember = 4, 10_000
	if confirmed.Tick%sample != 0 {
		return
	}
	at, hash := moment{epoch, confirmed.Tick}, confirmed.Hash()
	if known, ok := s.hashes[at]; ok {
		s.compared++
		require.Equal(s.t, known, hash, "two screens differ at %+v", at)
	}
	if len(s.hashes) == remember {
		clear(s.hashes)
	}
	s.hashes[at] = hash
}

// figures is what the squadron has measured.
type figures struct {
	latePercent, poppedPercent  float64
	bullets, resyncs            int
	hits, addedHits, undoneHits int
}

func (s *squadron) figures() (f figures) {
	var ticks, late, popped int
	for _, w := range s.wings {
		ticks, late = ticks+w.tally.Ticks, late+w.tally.LateInputs
		f.bullets, popped = f.bullets+w.tally.Bullets, popped+w.tally.PoppedBullets
		f.hits, f.addedHits, f.undoneHits = f.hits+w.tally.Hits, f.addedHits+w.tally.AddedHits, f.undoneHits+w.tally.UndoneHits
		f.resyncs += w.Session.Stats().Resyncs
	}
	f.latePercent, f.poppedPercent = 100*float64(late)/float64(ticks), 100*float64(popped)/float64(max(f.bullets, 1))
	return f
}

// remoteError flies on, and returns how far from where its pilot sees it a remote aircraft is drawn, on average.
func (s *squadron) remoteError(d time.Duration) float64 {
	type sighting struct {
		tick     world.Tick
		aircraft world.AircraftID
	}
	truth, drawn := map[sighting]player.Point{}, map[sighting][]player.Point{}
	for range d / tick {
		s.run(tick)
		for _, w := range s.wings {
			for _, p := range w.Players() {
				if at := (sighting{w.World().Tick, p.Aircraft}); p.Source == player.Server {
					drawn[at] = append(drawn[at], p.At)
				} else {
					truth[at] = p.At
				}
			}
		}
	}
	var sum, count float64
	for at, own := range truth {
		for _, seen := range drawn[at] {
			sum, count = sum+math.Hypot(seen.X-own.X, seen.Y-own.Y), count+1
		}
	}
	return sum / count
}
