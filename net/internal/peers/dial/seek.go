// Package dial owns a client's way to a seat: it dials one or several hosts until one answers,
// and takes the client through the handshake. It never blocks.
package dial

import (
	"slices"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

const (
	// A transport waits ever longer between its own retries, so a fresh dial finds a mended link sooner.
	dialEvery = time.Second
	dialLife  = 4 * time.Second
	// handshakeTime allows for several retransmissions on a long and lossy link.
	handshakeTime = 6 * time.Second
)

// Target is one host to try.
type Target struct {
	Address address.Address
	Dial    func(attempt int) link.Link
	Host    wire.MemberID // who should be hosting there, if that is known
	Start   time.Time     // no dial is made before this
	Wait    time.Duration // a link that is ready waits this long, in case another target answers
	Err     error         // why the last dial failed, if it did

	dials    []attempt
	attempts int
}

type attempt struct {
	link  link.Link
	since time.Time // when it was dialled, and then when it became ready
	ready bool
}

// Search tries targets. They are dialled side by side, but only one handshake runs at a time,
// so that the client never takes its seat in two places.
type Search struct {
	Credentials
	Targets []*Target

	shake *handshake
}

// Result is a host's answer: a seat on Link, or else a Farewell.
type Result struct {
	Target   *Target
	Link     link.Link
	Member   wire.MemberID
	Farewell *wire.Farewell
}

// Poll moves the search on, and returns an answer if one has come. After a Farewell the search
// goes on as before, with that target too unless it is dropped.
func (s *Search) Poll(now time.Time) *Result {
	for _, target := range s.Targets {
		if ready := target.poll(now, s.shake == nil); ready != nil {
			s.shake = startHandshake(&s.Credentials, target, ready, now)
		}
	}
	if s.shake == nil {
		return nil
	}
	shake := s.shake
	result := shake.poll(now)
	if result == nil && shake.link.Err() == nil && now.Sub(shake.since) < handshakeTime {
		return nil
	}
	if s.shake = nil; result == nil || result.Link == nil {
		shake.link.Close()
	}
	// It goes to the back of the queue, or a few that answer quickly would keep the rest from ever being asked.
	if i := slices.Index(s.Targets, shake.target); i >= 0 {
		s.Targets = append(slices.Delete(s.Targets, i, i+1), shake.target)
	}
	return result
}

// Shaking reports whether a host has answered, and the handshake with it is under way.
func (s *Search) Shaking() bool { return s.shake != nil }

// Drop stops trying a target.
func (s *Search) Drop(target *Target) {
	target.hangUp()
	s.Targets = slices.DeleteFunc(s.Targets, func(t *Target) bool { return t == target })
}

// Close hangs up on every target.
func (s *Search) Close() {
	if s.shake != nil {
		s.shake.abandon()
	}
	for _, target := range s.Targets {
		target.hangUp()
	}
	s.Targets, s.shake = nil, nil
}

// poll keeps dialling, and hands over a link that is ready if one is wanted.
func (t *Target) poll(now time.Time, wanted bool) (ready link.Link) {
	if wanted && !now.Before(t.Start) && !slices.ContainsFunc(t.dials, func(d attempt) bool { return d.link.Ready() }) {
		t.dials = append(t.dials, attempt{link: t.Dial(t.attempts), since: now})
		t.attempts, t.Start = t.attempts+1, now.Add(dialEvery)
	}
	for i, d := range t.dials {
		if !d.ready && d.link.Ready() {
			t.dials[i] = attempt{link: d.link, since: now, ready: true}
		}
	}
	t.dials = slices.DeleteFunc(t.dials, func(d attempt) bool {
		switch err := d.link.Err(); {
		case err == nil && wanted && ready == nil && d.ready && now.Sub(d.since) >= t.Wait:
			ready = d.link
			return true
		case err != nil:
			t.Err = err
		case now.Sub(d.since) < dialLife:
			return false
		}
		d.link.Close()
		return true
	})
	if ready != nil {
		t.hangUp()
	}
	return ready
}

func (t *Target) hangUp() {
	for _, d := range t.dials {
		d.link.Close()
	}
	t.dials = nil
}
