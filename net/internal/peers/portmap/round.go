//go:build !js

package portmap

import (
	"context"
	"errors"
	"slices"
	"time"

	"wingmates/net/internal/peers/address"
)

// finder returns the routers that speak its protocol.
type finder func(context.Context) []router

// round is one try at getting a port from any router.
type round struct {
	port     int
	duration time.Duration
	leases   []*lease // one for each router that was asked
}

// acquire returns a lease from the first router that grants one, or else every router's reason.
// Routers without a public address come last: they stand behind another, or are not connected.
func (r *round) acquire(ctx context.Context, finders []finder) (*lease, error) {
	var (
		reasons        []error
		inner, unknown []*lease
	)
	for _, find := range finders {
		for _, found := range find(ctx) {
			l := &lease{router: found, inside: r.port, wanted: r.duration, rules: map[protocol]forwarding{}}
			r.leases = append(r.leases, l)
			switch err := l.askOutsideIP(ctx); {
			case err != nil:
				reasons = append(reasons, err)
			case l.outsideIP.IsPrivate():
				inner = append(inner, l)
			case !address.Public(l.outsideIP):
				unknown = append(unknown, l)
			default:
				if err := l.negotiate(ctx); err != nil {
					reasons = append(reasons, err)
					continue
				}
				return l, nil
			}
		}
	}
	// A router that is known to face the internet, or the provider, is the one that matters.
	if err := errors.Join(reasons...); errors.Is(err, errRefused) || errors.Is(err, errShared) {
		return nil, err
	}
	for _, l := range slices.Concat(inner, unknown) {
		if l.negotiate(ctx) == nil {
			return l, nil
		}
		reasons = append(reasons, errInner)
	}
	if len(reasons) == 0 {
		return nil, errNoRouter
	}
	return nil, errors.Join(reasons...)
}

// rest waits for the next round, and then removes what slow routers have granted after we stopped
// waiting. If there may be any such rule, it goes on after the game has closed.
func (r *round) rest(ctx context.Context) {
	if slices.ContainsFunc(r.leases, func(l *lease) bool { return len(l.unanswered) > 0 }) {
		ctx = context.WithoutCancel(ctx)
	}
	sleep(ctx, retryAfter)
	for _, l := range r.leases {
		l.release(ctx)
	}
}
