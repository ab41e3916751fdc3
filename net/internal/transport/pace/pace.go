// Package pace owns the send rate: it backs off on a congested or silent link, and recovers by itself.
package pace

import (
	"time"

	"wingmates/net/internal/protocol/wire"
)

const (
	// A round trip this much longer than the link's best means that a queue is building.
	queueing = 120 * time.Millisecond
	// The best round trip is forgotten after one to two of these, in case the route has changed.
	bestMemory = 8 * time.Second

	backOffEvery = 500 * time.Millisecond
	recoverEvery = time.Second
	maxBackOff   = 3 // halvings of the rate

	// On a link silent for this long, the interval is a quarter of the silence, up to probe.
	quiet = 400 * time.Millisecond
	probe = 500 * time.Millisecond
)

// Pacer says when the next datagram may go. The zero Pacer is ready.
type Pacer struct {
	sent, heard time.Time

	best      [2]time.Duration // in this period and the last
	bestSince time.Time
	backOff   int
	changed   time.Time
}

// Heard notes that the peer is there, and the round trip as it is just now.
func (p *Pacer) Heard(now time.Time, roundTrip time.Duration) {
	p.heard = now
	switch {
	case roundTrip == 0: // not yet measured, or no network to congest
		p.backOff = 0
		return
	case p.bestSince.IsZero():
		p.best, p.bestSince = [2]time.Duration{roundTrip, roundTrip}, now
	case now.Sub(p.bestSince) > bestMemory:
		p.best, p.bestSince = [2]time.Duration{roundTrip, p.best[0]}, now
	}
	p.best[0] = min(p.best[0], roundTrip)

	congested, since := roundTrip > min(p.best[0], p.best[1])+queueing, now.Sub(p.changed)
	if congested && p.backOff < maxBackOff && since >= backOffEvery {
		p.backOff, p.changed = p.backOff+1, now
	} else if !congested && p.backOff > 0 && since >= recoverEvery {
		p.backOff, p.changed = p.backOff-1, now
	}
}

// Shortest returns the least interval that the link bears at present.
func (p *Pacer) Shortest() time.Duration { return wire.TickLength << p.backOff }

// Due reports whether a sender that would like the wanted interval should send now,
// and if so counts the datagram as sent.
func (p *Pacer) Due(now time.Time, wanted time.Duration) bool {
	if p.heard.IsZero() {
		p.heard = now
	}
	interval := max(wanted, p.Shortest())
	if silence := now.Sub(p.heard); silence > quiet {
		interval = max(interval, min(silence/4, probe))
	}
	// Senders wake on ticks or frames, and one that is a little early must not wait for the next.
	if now.Sub(p.sent) < interval-wire.TickLength/2 {
		return false
	}
	p.sent = now
	return true
}
