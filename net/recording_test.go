package net_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"wingmates/net"
	"wingmates/world"
)

// fidget makes players move their sticks at random, so that no two seconds are alike.
func fidget(players ...*player) {
	for _, p := range players {
		random := rand.New(rand.NewPCG(uint64(p.Me()), 0))
		p.ticked = func() {
			if random.IntN(8) == 0 {
				p.inputs[0] = world.Input{Stick: world.Stick(random.IntN(17)), Buttons: world.Fire}
			}
		}
	}
}

// playsBack says why the player's recording does not lead to their confirmed world.
func (p *player) playsBack() error {
	r := p.Recording()
	if r.Missing() > 0 {
		return fmt.Errorf("member %d misses %d s", p.Me(), r.Missing())
	}
	w := world.New(r.Setup)
	for w.Tick < r.Ticks() {
		if err := r.Play(w); err != nil {
			return err
		}
	}
	if w.Hash() != p.Confirmed().Hash() {
		return fmt.Errorf("member %d has recorded %d ticks of %d, or other ones", p.Me(), w.Tick, p.Confirmed().Tick)
	}
	return nil
}

func (l *lab) untilRecorded(within time.Duration, p *player) {
	l.Helper()
	l.until("the start of the match", within, func() bool { return p.Recording().Missing() == 0 })
}

func TestLatecomerRecordsTheMatchFromItsStart(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		fidget(host)
		l.run(30 * time.Second)
		l.line = net.Conditions{Delay: 75 * time.Millisecond, Loss: 0.05}
		late := l.join(host.machine, "Late")
		assert.Positive(l, late.Recording().Missing(), "it flies before it has the start")
		l.untilRecorded(3*time.Second, late)
		require.NoError(l, late.playsBack())
		require.NoError(l, host.playsBack())
		assert.Equal(l, []world.Pilot{{Aircraft: 1, Name: "Host"}, {Aircraft: 2, Name: "Late"}}, late.Recording().Pilots)
	})
}

func TestARecordingLastsThroughAChangeOfHostButNotThroughARetry(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob")
		fidget(host, guests[0], guests[1])
		l.run(3 * time.Second)
		first := guests[1].Recording()
		host.Close()
		l.until("a successor", 10*time.Second, func() bool { return united(guests...) })
		l.run(2 * time.Second)
		assert.Same(l, first, guests[1].Recording())
		require.NoError(l, guests[1].playsBack())

		guests[0].Retry()
		guests[1].Retry()
		l.run(time.Second)
		assert.NotSame(l, first, guests[1].Recording(), "though the seed is the same")
		assert.Greater(l, first.Ticks(), guests[1].Recording().Ticks())
		require.NoError(l, guests[1].playsBack())
	})
}

func TestHeirWhoNeverGotTheStartStopsAskingForIt(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		fidget(host)
		l.run(90 * time.Second)
		l.line = line(200 * time.Millisecond)
		late := l.join(host.machine, "Late")
		l.until("an heir", 5*time.Second, host.HasSuccessor)
		host.Close()
		l.until("the takeover", 10*time.Second, late.Hosting)
		l.run(5 * time.Second)
		assert.Positive(l, late.Recording().Missing())
		assert.Equal(l, late.Confirmed().Tick, late.Recording().Ticks())
		assert.Equal(l, net.Connected, late.State())
	})
}

type recorderFunc func(room string) func(*world.Recording, *world.World)

func (f recorderFunc) Match(room string) func(*world.Recording, *world.World) { return f(room) }

func TestServersRecorderIsShownEachSecondAndTheOutcome(t *testing.T) {
	inLab(t, func(l *lab) {
		var ticks []world.Tick
		var last *world.Recording
		config := practice()
		config.Setup.Mission = shortHop(t)
		config.Recorder = recorderFunc(func(room string) func(*world.Recording, *world.World) {
			assert.Equal(l, "red", room)
			return func(r *world.Recording, w *world.World) { ticks, last = append(ticks, w.Tick), r.Clone() }
		})
		server, machine := l.serve(config)
		p := l.join(machine, "Ann", func(c *net.Config) { c.Room = "red" })
		l.until("the results", 20*time.Second, func() bool { return p.Room().Phase == net.Results })
		l.run(2 * time.Second)
		server.Close()
		assert.Equal(l, []world.Tick{60, 120}, ticks[:2])
		assert.Equal(l, p.Recording().Ticks(), ticks[len(ticks)-1])
		assert.Equal(l, p.Recording().Since(new(world.Recording)), last.Since(new(world.Recording)))
		assert.Equal(l, "Ann", last.Pilots[0].Name)
	})
}

func TestWhateverBefallsAMatchOnABadLinkItsRecordingsPlayBackToItsHash(t *testing.T) {
	if testing.Short() {
		t.Skip("shorter tests run the same goroutines")
	}
	rapid.Check(t, func(r *rapid.T) {
		conditions := anyLine(r)
		hostGoes := mishap{What: rapid.SampledFrom([]string{"crash", "quit", "cut"}).Draw(r, "host"), Then: 8 * time.Second}
		mishaps := slices.Insert(rapid.SliceOfN(rapid.Custom(anyMishap), 1, 4).Draw(r, "mishaps"), 0, hostGoes)
		var faults []string
		inLab(t, func(l *lab) {
			l.line, l.hashes = conditions, nil // those who are apart fly different battles
			host, players := l.team("Ann", "Bob", "Cy")
			players = append([]*player{host}, players...)
			for _, m := range mishaps {
				fidget(players...)
				l.run(2 * time.Second)
				players = l.suffer(m, players)
				l.run(m.Then)
			}
			faults = l.mend(players)
			for _, p := range players {
				if err := p.playsBack(); err != nil {
					faults = append(faults, err.Error())
				}
			}
		})
		require.Empty(r, faults)
	})
}
