package client

import (
	"cmp"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// stallAfter is the silence at which the lag sign appears, if prediction has not run out before.
const stallAfter = 500 * time.Millisecond

// Stats is the state of the link.
type Stats struct {
	Transport    link.Transport
	RoundTrip    time.Duration
	Loss         float64 // the share of datagrams lost, in the worse direction
	Predicted    int     // ticks beyond the confirmed world
	Compensation float64 // the scroll-speed compensation
	BytesUp      int     // in the last second, without the transport's headers
	BytesDown    int
	Resyncs      int  // worlds fetched again after joining
	Stalled      bool // show the lag sign
}

// Stats returns the state of the link.
func (c *Client) Stats() Stats {
	stats := Stats{
		RoundTrip:    c.sync.RoundTrip(),
		Loss:         max(c.sync.LossIn(), c.sync.LossOut()),
		Compensation: cmp.Or(c.clock.Compensation, 1),
		BytesUp:      c.up.rate(c.now),
		BytesDown:    c.down.rate(c.now),
		Resyncs:      c.Resyncs,
		Stalled:      c.link == nil || c.silence > stallAfter,
	}
	if c.link != nil {
		stats.Transport = c.link.Peer().Transport
	}
	if c.timeline != nil {
		stats.Predicted = int(c.timeline.Predicted.Tick - c.timeline.Confirmed.Tick)
		stats.Stalled = stats.Stalled || stats.Predicted >= int(wire.MaxPrediction)
	}
	return stats
}

// byteRate counts bytes, a second at a time.
type byteRate struct {
	since         time.Time
	current, last int
}

func (g *byteRate) add(bytes int, now time.Time) {
	if now.Sub(g.since) >= time.Second {
		*g = byteRate{since: now, last: g.current}
	}
	g.current += bytes
}

func (g *byteRate) rate(now time.Time) int {
	if now.Sub(g.since) >= 2*time.Second {
		return 0
	}
	return g.last
}
