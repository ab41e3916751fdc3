//go:build !js

package portmap

import (
	"context"
	"errors"
	"net/netip"
	"time"

	"wingmates/net/internal/peers/address"
)

const (
	// portsToTry leaves room for others in the household who are hosting too.
	portsToTry     = 8
	maxPort        = 65535
	shortestLease  = 2 * time.Second
	requestTimeout = 5 * time.Second
)

var (
	errNoRouter = errors.New("no router answered")
	errPrivate  = errors.New("the router has no public address")
	errMoved    = errors.New("the router granted another port")
)

type protocol string

var protocols = []protocol{"udp", "tcp"}

// forwarding is one rule in a router.
type forwarding struct {
	protocol        protocol
	inside, outside int
	duration        time.Duration
}

// router is a gateway, spoken to in one protocol or the other.
type router interface {
	// publicIP returns the zero address if the router says that it has none.
	publicIP(ctx context.Context) (netip.Addr, error)
	// add makes or renews a rule, and returns it as granted.
	add(ctx context.Context, f forwarding) (forwarding, error)
	remove(ctx context.Context, f forwarding) error
}

// finder returns the routers that speak its protocol.
type finder func(context.Context) []router

// lease is a port forwarded for both protocols under one outside number, since an invite has one.
type lease struct {
	router          router
	inside, outside int
	wanted, granted time.Duration
	publicIP        netip.Addr
	rules           map[protocol]forwarding
}

// acquire returns a lease from the first router that grants one, or else every router's reason.
func acquire(ctx context.Context, port int, duration time.Duration, finders []finder) (*lease, error) {
	var reasons []error
	for _, find := range finders {
		for _, r := range find(ctx) {
			l := &lease{router: r, inside: port, wanted: duration, rules: map[protocol]forwarding{}}
			err := l.negotiate(ctx)
			if err == nil {
				return l, nil
			}
			reasons = append(reasons, err)
		}
	}
	if len(reasons) == 0 {
		return nil, errNoRouter
	}
	return nil, errors.Join(reasons...)
}

func (l *lease) negotiate(ctx context.Context) (err error) {
	for offset := range min(portsToTry, maxPort+1-l.inside) {
		l.outside = l.inside + offset
		err = l.renew(ctx)
		if err == nil {
			return nil
		}
		l.release(ctx)
		if errors.Is(err, errPrivate) || errors.Is(err, context.DeadlineExceeded) || ctx.Err() != nil {
			break
		}
	}
	return err
}

// renew asks for the public address each time, because providers change it.
func (l *lease) renew(ctx context.Context) (err error) {
	// A request is never cut short: the router might grant it all the same, and keep the rule.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
	defer cancel()
	l.publicIP, err = l.router.publicIP(ctx)
	if err != nil {
		return err
	}
	if !address.Public(l.publicIP) {
		return errPrivate
	}
	l.granted = l.wanted
	for i, p := range protocols {
		rule, err := l.router.add(ctx, forwarding{p, l.inside, l.outside, l.wanted})
		if err != nil {
			return err
		}
		l.rules[p] = rule
		if rule.outside == 0 || i > 0 && rule.outside != l.outside {
			return errMoved
		}
		l.outside, l.granted = rule.outside, max(min(l.granted, rule.duration), shortestLease)
	}
	return nil
}

func (l *lease) release(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
	defer cancel()
	for _, rule := range l.rules {
		_ = l.router.remove(ctx, rule) // what is not removed runs out
	}
	clear(l.rules)
}
