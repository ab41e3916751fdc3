package net_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
	"wingmates/world"
)

func TestLocalKeyMovesItsAircraftOnTheSameTickAt200msRoundTrip(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		l.line = line(200 * time.Millisecond)
		guest := l.join(host.machine, "Guest")
		l.run(2 * time.Second)
		slot := guest.seat(0).Slot
		before, _ := guest.Drawn(slot)

		var moves []float64
		guest.inputs[0], guest.ticked = left, func() {
			now, was := guest.Drawn(slot)
			moves = append(moves, now.X-was.X)
		}
		l.run(10 * tick)
		require.NotEmpty(l, moves)
		for _, move := range moves {
			assert.Equal(l, -5.0, move)
		}
		assert.InDelta(l, 200, guest.Stats().RoundTrip.Milliseconds(), 20)

		// The server applies each input at its own tick, so nothing is taken back.
		guest.inputs[0], guest.ticked = world.Input{}, nil
		l.run(time.Second)
		assert.Equal(l, before.X-5*float64(len(moves)), float64(host.Confirmed().Aircraft[slot].Pos.X)/float64(world.Unit))
	})
}

func TestLateJoinerSeesEverythingAlreadyOnScreen(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		host.inputs[0].Buttons = world.Fire
		hashes := map[world.Tick]uint64{}
		l.until("a busy field", time.Minute, func() bool {
			w := host.Confirmed()
			return len(w.Enemies) > 2 && len(w.Bullets) > 2 && w.Score > 0
		})
		host.ticked = func() { hashes[host.Confirmed().Tick] = host.Confirmed().Hash() }
		guest := l.join(host.machine, "Guest")

		first := guest.Confirmed()
		require.Contains(l, hashes, first.Tick)
		assert.Equal(l, hashes[first.Tick], first.Hash())
		assert.NotEmpty(l, first.Enemies)
		assert.Len(l, guest.sees(), 1, "the world comes first, and only then the joiner's aircraft")
		l.untilAllSee(2, time.Second, host, guest)
		assert.True(l, host.told("Guest joined"))
	})
}

func TestAircraftIDsAreNeverReused(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		for want := world.AircraftID(2); want < 6; want++ {
			guest := l.join(host.machine, "Guest")
			l.untilAllSee(2, time.Second, host)
			assert.Equal(l, []world.AircraftID{1, want}, host.sees())
			guest.Close()
			l.untilAllSee(1, time.Second, host)
		}
	})
}

func TestLeavingRemovesAllOfAPlayersAircraftAtOnce(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		guest := l.join(host.machine, "Guest")
		guest.Sit(1, net.Wish{})
		l.untilAllSee(3, time.Second, host)
		guest.Close()
		l.untilAllSee(1, 100*time.Millisecond, host)
		assert.True(l, host.told("Guest left"))
	})
}

func TestSecondPlayerComesBackAsTheyLeft(t *testing.T) {
	inLab(t, func(l *lab) {
		config := practice()
		config.Setup.Difficulty = world.Normal
		p := l.solo(config)
		p.Sit(1, net.Wish{})
		l.run(time.Second)
		p.inputs[1].Buttons = world.Fire | world.Special
		l.until("a score", time.Minute, func() bool { return p.aircraft(1).Score > 0 })
		p.inputs[1] = world.Input{}
		p.Stand(1)
		l.untilAllSee(1, time.Second, p)
		l.run(5 * time.Second)
		was := p.aircraft(1)

		p.Sit(1, net.Wish{})
		l.untilAllSee(2, time.Second, p)
		now := p.aircraft(1)
		assert.Equal(l, []int64{int64(was.ID), int64(was.Health), int64(was.Ammo), was.Score}, []int64{int64(now.ID), int64(now.Health), int64(now.Ammo), now.Score})
		assert.Equal(l, "Solo 2", p.seat(1).Name)
	})
}

func TestFullServerSaysSoAndTakesPlayersAgainLater(t *testing.T) {
	inLab(t, func(l *lab) {
		_, at := l.serve(practice())
		for i := range net.MaxPlayers {
			l.join(at, fmt.Sprint("Pilot ", i)).Sit(1, net.Wish{})
		}
		first := l.players[0]
		l.untilAllSee(world.MaxAircraft, 2*time.Second, first)
		first.Sit(2, net.Wish{})
		l.until("a refusal of the seat", time.Second, func() bool { return first.told("the most is 32") })

		refusal := l.refusal(l.join(at, "Late"))
		assert.Equal(l, net.Full, refusal.Reason)
		assert.Contains(l, refusal.Text, "full")
		first.Close()
		assert.Equal(l, net.Connected, l.join(at, "Later").State())
	})
}

func TestPauseFreezesALoneMatchUntilSomebodyJoins(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		l.run(time.Second)
		host.Pause(true)
		l.run(100 * time.Millisecond)
		frozen := host.World().Tick
		l.run(10 * time.Second)
		assert.Equal(l, frozen, host.World().Tick)
		assert.Len(l, host.sees(), 1)

		l.join(host.machine, "Guest")
		l.run(time.Second)
		assert.False(l, host.Room().Paused)
		assert.InDelta(l, int(frozen)+60, int(host.World().Tick), 8, "it goes on from where it stood")
	})
}

func TestLeadersPauseHoldsEverybodyAndCostsNoInput(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		l.line = line(150 * time.Millisecond)
		var tally net.Tally
		guest := l.join(host.machine, "Guest", func(c *net.Config) { c.Tally = &tally })
		guest.ticked = func() { guest.inputs[0] = []world.Input{left, right}[guest.World().Tick/7%2] }
		l.run(4 * time.Second)
		host.Pause(true)
		l.run(time.Second)
		frozen := guest.World().Tick
		l.run(5 * time.Second)
		assert.Equal(l, frozen, guest.World().Tick)

		host.Pause(false)
		l.run(3 * time.Second)
		assert.Greater(l, guest.World().Tick, frozen+150)
		assert.Zero(l, tally.LateInputs)
	})
}

func TestEachEventShowsOnceHoweverOftenItsTickIsRerun(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		l.line = line(200 * time.Millisecond)
		guest := l.join(host.machine, "Guest")
		host.inputs[0].Buttons, guest.inputs[0].Buttons = world.Fire, world.Fire
		l.run(12 * time.Second)

		seen := map[uint64]bool{}
		for _, event := range guest.events {
			require.False(l, seen[event.Key], "%+v came twice", event)
			seen[event.Key] = true
		}
		assert.Greater(l, len(seen), 100)
	})
}

func TestSoloGameOpensToFriendsWithoutRestarting(t *testing.T) {
	inLab(t, func(l *lab) {
		p := l.solo(practice())
		l.run(2 * time.Second)
		assert.Empty(l, p.Invites())
		require.NoError(l, p.Open(net.ServerConfig{Name: "Open house", Password: "pw"}))
		assert.NotEmpty(l, p.Invites())
		assert.Equal(l, net.NeedPassword, l.refusal(l.join(p.machine, "Stranger")).Reason)

		guest := l.join(p.machine, "Guest", func(c *net.Config) { c.Password = "pw" })
		l.untilAllSee(2, time.Second, p, guest)
		assert.Equal(l, "Open house", guest.Room().Server)
		assert.EqualValues(l, 1, guest.Epoch())
		assert.Greater(l, guest.World().Tick, world.Tick(120))
	})
}

func TestNobodyAnsweringNamesAddressPortAndProtocolWithinTenSeconds(t *testing.T) {
	inLab(t, func(l *lab) {
		nobody := l.network.Machine(net.Conditions{}, net.Conditions{})
		refusal := l.refusal(l.join(nobody, "Guest"))
		assert.Equal(l, net.NoAnswer, refusal.Reason)
		for _, fact := range []string{nobody.IP(), "21942", "UDP"} {
			assert.Contains(l, refusal.Text, fact)
		}
	})
}

func TestCancelledJoinLeavesNoGhost(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		config := l.config("Hasty", line(200*time.Millisecond))
		session, err := net.Join(config, host.machine.IP())
		require.NoError(l, err)
		l.players = append(l.players, &player{Session: session})
		l.until("the server to seat the guest", time.Second, func() bool { return len(host.nicks()) == 2 })
		require.Equal(l, net.Connecting, session.State())
		session.Close()
		l.until("the seat to be given up", time.Second, func() bool { return len(host.nicks()) == 1 })
	})
}

func TestPilotsFirstInputsAreInTimeOnAnyLink(t *testing.T) {
	for _, roundTrip := range []time.Duration{0, 30 * time.Millisecond, 100 * time.Millisecond, 300 * time.Millisecond} {
		inLab(t, func(l *lab) {
			host := l.host(practice())
			l.line = line(roundTrip)
			guest := l.join(host.machine, "Guest")
			l.untilAllSee(2, 2*time.Second, guest)
			start, ticks := guest.aircraft(0).Pos.X, 0
			guest.inputs[0], guest.ticked = left, func() { ticks++ }
			l.run(10 * tick)
			guest.inputs[0], guest.ticked = world.Input{}, nil
			l.run(time.Second)
			assert.InDelta(l, 10, ticks, 1)
			assert.Equal(l, start-5*world.Unit*world.Fixed(ticks), guest.aircraft(0).Pos.X)
		})
	}
}

func TestWindowThatStallsWhileJoiningStillGetsIn(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		session, err := net.Join(l.config("Slow", l.line), host.machine.IP())
		require.NoError(l, err)
		slow := &player{Session: session}
		l.players = append(l.players, slow)
		l.turn()
		slow.frozen = true
		l.run(15 * time.Second)
		slow.frozen = false
		l.untilAllSee(2, 3*time.Second, host, slow)
	})
}
