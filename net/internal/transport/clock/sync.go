package clock

import (
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// samplesToSet is how many round trips a new link measures before the clock is trusted.
const samplesToSet = 5

// What goes into the input margin.
const (
	baseMargin = 6 * time.Millisecond // for the scheduler at both ends
	maxMargin  = 250 * time.Millisecond
	someLoss   = 0.005 // above this, leave time for a lost input to be repeated once
	heavyLoss  = 0.12  // and above this, twice
)

// How far a watcher's picture is behind the newest frame: far enough for three datagrams in a row
// to be lost, and well short of the gap that passes for a stall.
const (
	watchersLag    = 200 * time.Millisecond
	maxWatchersLag = 400 * time.Millisecond
)

// Sync works out where a client's clock should be: ahead of the server's by the trip there
// and a margin, so that each input arrives just before its tick.
type Sync struct {
	Meter

	origin   time.Time
	arrivals window // where the server will be when a packet sent at origin reaches it
	frames   window
}

// Observe takes in a timed datagram that the server sent as it stepped tick.
func (s *Sync) Observe(tick world.Tick, sample Sample, at time.Time) {
	if s.arrivals.added == 0 {
		s.origin = at
	}
	// The server has moved on by half the round trip, and our answer takes the other half.
	// As only the sum matters, a lopsided link does no harm.
	s.arrivals.add(time.Duration(tick)*wire.TickLength + sample.RoundTrip - at.Sub(s.origin))
}

// Forget drops what is known of the server's clock, after its ticks have slipped against time.
// What is known of the link stays.
func (s *Sync) Forget() { s.arrivals = window{} }

// Frame notes the time between two turns of the game loop.
func (s *Sync) Frame(elapsed time.Duration) { s.frames.add(elapsed) }

// Set reports whether there are enough samples for Target.
func (s *Sync) Set() bool { return s.trips.added >= samplesToSet && s.arrivals.added > 0 }

// Target returns where the client's clock should be now, in ticks, if it sends at the interval.
func (s *Sync) Target(now time.Time, sendInterval time.Duration) float64 {
	target := s.arrivals.quantile(0.5) + now.Sub(s.origin) + s.margin(sendInterval)
	return float64(target) / float64(wire.TickLength)
}

// WatchersTarget is Target for a client that sends no inputs, and plays only the frames that have come.
func (s *Sync) WatchersTarget(now time.Time) float64 {
	newest := s.arrivals.quantile(0.5) + now.Sub(s.origin) - s.RoundTrip()
	return float64(newest-min(watchersLag+2*s.Jitter(), maxWatchersLag)) / float64(wire.TickLength)
}

// margin returns how much earlier than just in time an input is sent.
func (s *Sync) margin(sendInterval time.Duration) time.Duration {
	// An input is read up to a tick before it is due, which pays for the first chance to send it.
	chance := max(s.frames.quantile(0.9), sendInterval)
	margin := baseMargin + s.Jitter() + chance - wire.TickLength
	if s.LossOut() > someLoss {
		margin += chance
	}
	if s.LossOut() > heavyLoss {
		margin += chance
	}
	return min(margin, maxMargin)
}
