// Package dial owns a client's way to a seat: dialling an endpoint until it answers, asking a
// member whether it hosts, and the handshake. It never blocks.
package dial

import (
	"slices"
	"time"

	"wingmates/net/internal/transport/link"
)

const (
	// dialEvery is how often to dial. A transport waits ever longer between its own retries, so a fresh
	// dial finds a mended link sooner.
	dialEvery = time.Second

	attemptLife = 4 * time.Second

	// A meeting point takes few messages, so the pause between two dials by code doubles up to this.
	longestPause = 2 * time.Minute
)

// Func starts one connection. The attempt counts the earlier ones to the same endpoint.
type Func func(attempt int) link.Link

// Dialer dials one endpoint again and again.
type Dialer struct {
	Dial  Func
	Start time.Time     // no dial is made before this
	Wait  time.Duration // a link that is ready waits this long, in case a better Dialer connects
	Err   error         // why the last dial failed, if it did
	// ByCode makes one dial at a time, which repeats its own knocks and is left to end by itself.
	ByCode bool

	attempts []attempt
	pause    time.Duration // after a dial by code
	count    int
}

type attempt struct {
	link  link.Link
	since time.Time // when it was dialled, and then when it became ready
	ready bool
}

// poll dials at the interval, and returns a link once one is ready. It then hangs up on the others.
func (d *Dialer) poll(now time.Time, interval time.Duration) link.Link {
	busy := slices.ContainsFunc(d.attempts, func(a attempt) bool { return d.ByCode || a.link.Ready() })
	if !busy && !now.Before(d.Start) {
		d.attempts = append(d.attempts, attempt{link: d.Dial(d.count), since: now})
		d.count, d.Start = d.count+1, now.Add(interval)
		d.pause = min(max(2*d.pause, interval), longestPause)
	}
	if d.ByCode && len(d.attempts) > 0 {
		d.Start = now.Add(d.pause)
	}
	d.dropFailed(now)
	for i := range d.attempts {
		a := &d.attempts[i]
		if !a.ready && a.link.Ready() {
			a.since, a.ready = now, true
		}
		if a.ready && now.Sub(a.since) >= d.Wait {
			ready := a.link
			d.attempts = slices.Delete(d.attempts, i, i+1)
			d.hangUp()
			return ready
		}
	}
	return nil
}

func (d *Dialer) dropFailed(now time.Time) {
	d.attempts = slices.DeleteFunc(d.attempts, func(a attempt) bool {
		err := a.link.Err()
		if err == nil && (d.ByCode || now.Sub(a.since) < attemptLife) {
			return false
		}
		if err != nil {
			d.Err = err
		}
		a.link.Close()
		return true
	})
}

func (d *Dialer) hangUp() {
	for _, a := range d.attempts {
		a.link.Close()
	}
	d.attempts = nil
}
