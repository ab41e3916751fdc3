package net_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

// stall stops a player's game loop for a while.
func (l *lab) stall(p *player, d time.Duration) {
	p.frozen = true
	l.run(d)
	p.frozen = false
}

func TestASoloBattleStandsStillWhileItsWindowDoesAndGoesOnFromThere(t *testing.T) {
	for _, stall := range []time.Duration{350 * time.Millisecond, time.Second, 5 * time.Second, 2 * time.Minute} {
		inLab(t, func(l *lab) {
			p := l.solo(practice())
			l.run(2 * time.Second)
			before := p.World().Tick
			l.stall(p, stall)
			for turn := range 2 * world.TicksPerSecond {
				l.turn()
				require.InDelta(l, int(before)+turn, int(p.World().Tick), 4, "after %v", stall)
			}
			assert.Empty(l, p.notices, "nobody has lost a connection")
		})
	}
}

func TestASoloBattleKeepsItsSpeedAtTenFramesASecond(t *testing.T) {
	inLab(t, func(l *lab) {
		p := l.solo(practice())
		l.run(2 * time.Second)
		before := p.World().Tick
		for range 100 {
			l.stall(p, 5*tick)
			l.turn()
		}
		assert.InDelta(l, 600, int(p.World().Tick-before), 15)
	})
}

func TestASoloBattleStillMovesWhenEveryFrameIsAStall(t *testing.T) {
	inLab(t, func(l *lab) {
		p := l.solo(practice())
		for range 40 {
			l.stall(p, 400*time.Millisecond)
			l.turn()
		}
		assert.Greater(l, p.Confirmed().Tick, world.Tick(2*world.TicksPerSecond))
	})
}

func TestABattleWithAGuestRunsOnWhileTheHostsWindowStandsStill(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		guest := l.join(host.machine, "Guest")
		l.run(2 * time.Second)
		before := guest.World().Tick
		l.stall(host, 5*time.Second)
		assert.InDelta(l, 5*world.TicksPerSecond, int(guest.World().Tick-before), 4)
	})
}
