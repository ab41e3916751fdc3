//go:build !js

// Package portmap asks the home router to forward a port, by NAT-PMP or UPnP, and says in plain words
// what to do when it will not.
package portmap

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"wingmates/net/internal/peers/address"
)

const (
	// leaseTime is how long a mapping outlives a game that crashed.
	leaseTime = 20 * time.Minute
	// A router that is restarting gets a few more chances.
	retryAfter  = 30 * time.Second
	maxFailures = 4
	closeWait   = time.Second

	otherWays = "let a friend host, or use a VPN, a tunnel or a dedicated server."
)

// Mapping is a port that the router is being asked to forward, for both UDP and TCP.
type Mapping struct {
	state  atomic.Pointer[state]
	cancel context.CancelFunc
	done   chan struct{}
}

type state struct {
	public address.Address // zero unless the port is forwarded from the internet
	advice string
}

// Open starts asking for the port, and keeps the lease alive until Close. It never blocks.
func Open(port int) *Mapping { return open(port, leaseTime, findNATPMP, findUPnP) }

func open(port int, duration time.Duration, finders ...finder) *Mapping {
	ctx, cancel := context.WithCancel(context.Background())
	m := &Mapping{cancel: cancel, done: make(chan struct{})}
	m.state.Store(&state{advice: fmt.Sprintf("Asking your router to forward port %d…", port)})
	go func() {
		defer close(m.done)
		for failures := 0; failures < maxFailures && ctx.Err() == nil; failures++ {
			r := round{port: port, duration: duration}
			l, err := r.acquire(ctx, finders)
			if err == nil {
				failures, err = 0, m.keep(ctx, l)
			}
			if ctx.Err() == nil {
				m.state.Store(&state{advice: explain(err, port)})
			}
			r.rest(ctx)
		}
	}()
	return m
}

// keep renews a lease until that fails or ctx ends, and then gives it back.
func (m *Mapping) keep(ctx context.Context, l *lease) error {
	defer l.release(ctx)
	for {
		m.state.Store(forwarded(l))
		if !sleep(ctx, l.granted/2) {
			return ctx.Err()
		}
		if err := l.renew(ctx); err != nil {
			return err
		}
	}
}

// Public returns the address for friends on the internet, while the port is forwarded.
func (m *Mapping) Public() (address.Address, bool) {
	public := m.state.Load().public
	return public, public.Port != 0
}

// Advice says what is going on or what to do instead. It is empty while there is a public address.
func (m *Mapping) Advice() string { return m.state.Load().advice }

// Close removes the mapping. It waits a second at most for a slow router.
func (m *Mapping) Close() {
	m.cancel()
	select {
	case <-m.done:
	case <-time.After(closeWait):
	}
}

func forwarded(l *lease) *state {
	if address.Public(l.outsideIP) {
		return &state{public: address.Address{Host: l.outsideIP.String(), Port: l.outside}}
	}
	inner := "your router's outside (WAN) address"
	if l.outsideIP.IsPrivate() {
		inner = l.outsideIP.String()
	}
	return &state{advice: fmt.Sprintf("Your router forwards the port, but stands behind another. On that one, forward UDP and TCP "+
		"port %d to %s, and give friends its public address with that port. If it is your provider's, %s", l.outside, inner, otherWays)}
}

func explain(err error, port int) string {
	byHand := fmt.Sprintf("Forward UDP and TCP port %d to this computer in the router's settings, %s", port, otherWays)
	switch {
	case errors.Is(err, errShared):
		return "Your router has no public address of its own, so forwarding a port cannot help. Instead, " + otherWays
	case errors.Is(err, errInner):
		return fmt.Sprintf("Your router has no public address, and did not forward the port. If it stands behind another of yours, "+
			"forward UDP and TCP port %d on both: from the outer to the inner, and from that to this computer. Otherwise, %s", port, otherWays)
	case errors.Is(err, errNoRouter):
		return "No router answered by UPnP or NAT-PMP. " + byHand
	case errors.Is(err, errRefused):
		return "Your router refused to forward the port. " + byHand
	}
	return "Your router gave no clear answer in time. " + byHand
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
