package clock

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

const ms = time.Millisecond

func TestScrollSpeedCompensationIsOneInSyncAndStaysWithinFivePercent(t *testing.T) {
	assert.Equal(t, 1.0, ScrollSpeedCompensation(0))
	assert.Equal(t, 1.0, ScrollSpeedCompensation(-0.1))
	assert.InDelta(t, 1.024, ScrollSpeedCompensation(1), 1e-9)
	assert.InDelta(t, 0.976, ScrollSpeedCompensation(-1), 1e-9)
	assert.Equal(t, 1.05, ScrollSpeedCompensation(25))
	assert.Equal(t, 0.95, ScrollSpeedCompensation(-25))
}

func TestScrollSpeedCompensationClosesAGapAlikeEarlyAndLateInAMatch(t *testing.T) {
	for _, start := range []float64{0, 1e6} {
		for _, gap := range []float64{-10, 10} {
			c, target := Clock{Position: start, Compensation: 1}, start+gap
			for range 6 * world.TicksPerSecond {
				before := c.Position
				target++
				c.Advance(wire.TickLength, target)
				assert.InDelta(t, 1, c.Position-before, 0.0501)
			}
			assert.InDelta(t, target, c.Position, 0.25)
		}
	}
}

func TestOnlyAGapOfOverHalfASecondJumps(t *testing.T) {
	var c Clock
	c.Advance(0, 10)
	assert.Equal(t, 10.0, c.Position, "it starts where it should be")
	c.Advance(0, 40)
	assert.Equal(t, 10.0, c.Position)
	c.Advance(0, 41)
	assert.Equal(t, Clock{Position: 41, Compensation: 1}, c)
}

// exchange is a client and a server whose tick 0 was at start.
type exchange struct {
	Sync
	server Meter
	start  time.Time
	tick   world.Tick
}

func newExchange() *exchange { return &exchange{start: time.Unix(100, 0), tick: 600} }

func (e *exchange) now() time.Time { return e.start.Add(time.Duration(e.tick) * wire.TickLength) }

// trip carries one datagram up, in time for the server's next tick, and its answer down.
func (e *exchange) trip(up, down time.Duration) {
	e.tick++
	e.Frame(wire.TickLength)
	e.server.Hear(e.Stamp(e.now().Add(-up)), e.now())
	at := e.now().Add(down)
	e.Observe(e.tick, e.Hear(e.server.Stamp(e.now()), at), at)
}

// lead returns how far ahead of the server the client wants to be.
func (e *exchange) lead() time.Duration {
	return time.Duration((e.Target(e.now(), wire.TickLength) - float64(e.tick)) * float64(wire.TickLength))
}

func TestClockLeadsByTheTripThereEvenOnALopsidedLink(t *testing.T) {
	for _, up := range []time.Duration{20 * ms, 100 * ms, 180 * ms} {
		e := newExchange()
		for i := range 20 {
			assert.Equal(t, i >= samplesToSet, e.Set())
			e.trip(up, 200*ms-up)
		}
		assert.InDelta(t, up+baseMargin, e.lead(), float64(2*ms))
		assert.InDelta(t, 200*ms, e.RoundTrip(), float64(ms))
	}
}

func TestSpikesDoNotMoveTheClock(t *testing.T) {
	e := newExchange()
	for i := range 200 {
		if i%16 == 15 {
			e.trip(900*ms, 50*ms)
		} else {
			e.trip(50*ms, 50*ms)
		}
	}
	assert.InDelta(t, 50*ms+baseMargin, e.lead(), float64(2*ms))
}

func TestClockFollowsALinkThatChanges(t *testing.T) {
	e := newExchange()
	for _, up := range []time.Duration{150 * ms, 30 * ms} {
		for range windowSize {
			e.trip(up, 30*ms)
		}
		assert.InDelta(t, up+baseMargin, e.lead(), float64(2*ms))
	}
}

func TestMarginFollowsJitterFrameRateAndLoss(t *testing.T) {
	margin := func(each func(e *exchange, i int)) time.Duration {
		e := newExchange()
		for i := range 600 {
			each(e, i)
		}
		return e.margin(wire.TickLength) - baseMargin
	}
	assert.InDelta(t, 0, margin(func(e *exchange, _ int) { e.trip(50*ms, 50*ms) }), float64(ms))
	assert.InDelta(t, 20*ms, margin(func(e *exchange, i int) { e.trip(time.Duration(30+i%5*10)*ms, 50*ms) }), float64(2*ms))
	assert.InDelta(t, 50*ms-wire.TickLength, margin(func(e *exchange, _ int) {
		e.trip(50*ms, 50*ms)
		e.Frame(50 * ms)
	}), float64(ms))
	assert.InDelta(t, wire.TickLength, margin(func(e *exchange, i int) {
		if i%20 == 0 {
			e.Stamp(e.now()) // lost on the way up
		}
		e.trip(50*ms, 50*ms)
	}), float64(ms))
}

func TestReorderingIsNotLoss(t *testing.T) {
	var reordered, lossy Meter
	at := time.Unix(1, 0)
	for sequence := range 70_000 { // past the wrap
		reordered.Hear(wire.Stamp{Sequence: uint16(sequence ^ 3)}, at)
		if sequence%5 != 0 {
			lossy.Hear(wire.Stamp{Sequence: uint16(sequence)}, at)
		}
	}
	assert.Zero(t, reordered.LossIn())
	assert.InDelta(t, 0.2, lossy.LossIn(), 0.01)
}

func TestPeerIsFollowedAgainAfterHoursInAHiddenTab(t *testing.T) {
	var m Meter
	now := time.Unix(1, 0)
	m.Hear(wire.Stamp{Sequence: 1, Held: wire.NoEcho}, now)
	assert.True(t, m.Hear(wire.Stamp{Sequence: 40_000, Held: wire.NoEcho}, now.Add(6*time.Hour)).Newest)
}

func TestAResentDatagramIsNotTimed(t *testing.T) {
	var m Meter
	now := time.Unix(1, 0)
	ours := m.Stamp(now)
	m.Hear(wire.Stamp{Sequence: 100, Echo: ours.Sent}, now.Add(100*ms))
	assert.True(t, m.Hear(wire.Stamp{Sequence: 100 - reorderDepth, Echo: ours.Sent}, now.Add(120*ms)).Timed)
	assert.False(t, m.Hear(wire.Stamp{Sequence: 99 - reorderDepth, Echo: ours.Sent}, now.Add(time.Second)).Timed)
}
