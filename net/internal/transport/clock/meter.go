// Package clock owns time across the link: the round trip, the server's clock as a client
// sees it, and the scroll-speed compensation that keeps the client's clock where it should be.
package clock

import (
	"math"
	"time"

	"wingmates/net/internal/protocol/wire"
)

const (
	// maxRoundTrip rules out echoes that are forged, or have wrapped around.
	maxRoundTrip = 10 * time.Second
	// lossGain averages the loss over about this fraction's inverse in datagrams.
	lossGain = 1.0 / 128
	// reorderDepth is how many later datagrams arrive before a missing one counts as lost.
	reorderDepth = 8
	queueSamples = 4
)

// Meter measures one link from the stamps on its ordinary datagrams. Each end has one.
// The zero Meter is ready, and is what a new link starts with.
type Meter struct {
	start    time.Time
	sequence uint16

	newest   wire.Stamp
	newestAt time.Time
	arrived  uint64 // bit n is set if the datagram n before the newest came

	trips window
	loss  float64
}

// Stamp returns the stamp for a datagram that is sent now.
func (m *Meter) Stamp(now time.Time) wire.Stamp {
	if m.start.IsZero() {
		m.start = now
	}
	m.sequence++
	stamp := wire.Stamp{
		Sequence: m.sequence,
		Sent:     m.millisecond(now),
		Held:     wire.NoEcho,
		Loss:     uint8(math.Round(m.loss * wire.LossScale)),
	}
	if held := max(now.Sub(m.newestAt).Milliseconds(), 0); !m.newestAt.IsZero() && held < wire.NoEcho {
		stamp.Echo, stamp.Held = m.newest.Sent, uint16(held)
	}
	return stamp
}

// Sample is what one datagram tells.
type Sample struct {
	Newest    bool // no later datagram has overtaken it
	Timed     bool // it has a RoundTrip
	RoundTrip time.Duration
}

// Hear takes in the stamp of a datagram that arrived at the given time.
func (m *Meter) Hear(stamp wire.Stamp, at time.Time) Sample {
	sample := Sample{Newest: m.count(stamp.Sequence, at)}
	if sample.Newest {
		m.newest, m.newestAt = stamp, at
	}
	// One that already counts as lost has been resent, and its trip says nothing of the link.
	resent := int16(m.newest.Sequence-stamp.Sequence) > reorderDepth
	if resent || stamp.Held == wire.NoEcho || m.start.IsZero() {
		return sample
	}
	// Signed, because rounding to milliseconds can make an instant link seem to take -1.
	trip := time.Duration(int16(m.millisecond(at)-stamp.Echo-stamp.Held)) * time.Millisecond
	if trip > -wire.TickLength && trip < maxRoundTrip {
		sample.Timed, sample.RoundTrip = true, max(trip, 0)
		m.trips.add(sample.RoundTrip)
	}
	return sample
}

// count notes a datagram's arrival for the loss figure, and reports whether it is the newest.
func (m *Meter) count(sequence uint16, at time.Time) bool {
	// After a long gap the sequence may have wrapped around, so it says nothing.
	if m.newestAt.IsZero() || at.Sub(m.newestAt) > maxRoundTrip {
		m.arrived = math.MaxUint64
		return true
	}
	ahead := int(int16(sequence - m.newest.Sequence))
	if ahead <= 0 {
		m.arrived |= 1 << -ahead
		return false
	}
	for range min(ahead, 64) {
		m.arrived <<= 1
		m.loss += (float64(^m.arrived>>reorderDepth&1) - m.loss) * lossGain
	}
	m.arrived |= 1
	return true
}

func (m *Meter) millisecond(t time.Time) uint16 { return uint16(t.Sub(m.start).Milliseconds()) }

// RoundTrip returns the median of the recent round trips.
func (m *Meter) RoundTrip() time.Duration { return m.trips.quantile(0.5) }

// Queued returns the shortest of the last few round trips, or 0 if there are too few. It rises
// as soon as a queue builds on the way, but not with jitter.
func (m *Meter) Queued() time.Duration { return m.trips.least(queueSamples) }

// Jitter returns how much longer than usual a slow round trip is, spikes aside.
func (m *Meter) Jitter() time.Duration { return m.trips.quantile(0.9) - m.RoundTrip() }

// LossIn returns the share of the peer's datagrams that get lost.
func (m *Meter) LossIn() float64 { return m.loss }

// LossOut returns the share of our datagrams that the peer says get lost.
func (m *Meter) LossOut() float64 { return float64(m.newest.Loss) / wire.LossScale }
