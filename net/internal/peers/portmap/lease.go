//go:build !js

package portmap

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"sync"
	"time"

	"wingmates/net/internal/peers/address"
)

const (
	// portsToTry leaves room for others in the household who are hosting too.
	portsToTry    = 8
	maxPort       = 65535
	shortestLease = 2 * time.Second
	// requestTimeout is long because some routers reload their whole firewall for each rule.
	requestTimeout = 15 * time.Second
)

var (
	errNoRouter = errors.New("no router answered")
	errShared   = errors.New("the router's address is shared by its provider")
	errRefused  = errors.New("the router refused")
	errInner    = errors.New("the router has no public address")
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
	// outsideIP returns the zero address if the router says that it has none.
	outsideIP(ctx context.Context) (netip.Addr, error)
	// add makes or renews a rule, and returns it as granted. It fails with errRefused if the router
	// said no. After any other error the rule may have been made all the same.
	add(ctx context.Context, f forwarding) (forwarding, error)
	remove(ctx context.Context, f forwarding) error
	// isAnothers reports whether the router says that the rule's port leads to another machine.
	isAnothers(ctx context.Context, f forwarding) bool
}

// lease is a port forwarded for both protocols under one outside number, since an invite has one.
type lease struct {
	router          router
	inside, outside int
	wanted, granted time.Duration
	outsideIP       netip.Addr
	rules           map[protocol]forwarding
	unanswered      []forwarding // asked for, and perhaps made
}

// negotiate tries the next port only after a refusal. A router that does not answer would be left
// with a rule for every port tried.
func (l *lease) negotiate(ctx context.Context) (err error) {
	for offset := range min(portsToTry, maxPort+1-l.inside) {
		l.outside = l.inside + offset
		err = l.addRules(ctx)
		if err == nil {
			return nil
		}
		l.release(ctx)
		if !errors.Is(err, errRefused) {
			break
		}
	}
	return err
}

// renew asks for the outside address each time, because providers change it.
func (l *lease) renew(ctx context.Context) error {
	if err := l.askOutsideIP(ctx); err != nil {
		return err
	}
	return l.addRules(ctx)
}

func (l *lease) askOutsideIP(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	l.outsideIP, err = l.router.outsideIP(ctx)
	if err == nil && address.Shared(l.outsideIP) {
		return errShared
	}
	return err
}

func (l *lease) addRules(ctx context.Context) error {
	l.granted = l.wanted
	for i, p := range protocols {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		rule, err := l.add(ctx, forwarding{p, l.inside, l.outside, l.wanted})
		if err != nil {
			return err
		}
		l.rules[p] = rule
		if rule.outside == 0 || i > 0 && rule.outside != l.outside {
			return fmt.Errorf("%w: it granted another port", errRefused)
		}
		l.outside, l.granted = rule.outside, max(min(l.granted, rule.duration), shortestLease)
	}
	return nil
}

func (l *lease) add(ctx context.Context, asked forwarding) (forwarding, error) {
	ctx, cancel := toTheEnd(ctx)
	defer cancel()
	rule, err := l.router.add(ctx, asked)
	if err != nil && !errors.Is(err, errRefused) {
		l.unanswered = append(l.unanswered, asked)
	}
	return rule, err
}

// release removes every rule that the router may have. It can be called again, for a rule that
// the router was still working on.
func (l *lease) release(ctx context.Context) {
	var removals sync.WaitGroup // all at once, so that they are sent even if the game then exits
	for _, rule := range l.rules {
		removals.Go(func() { l.remove(ctx, rule) })
	}
	for _, rule := range l.unanswered {
		removals.Go(func() {
			ctx, cancel := toTheEnd(ctx)
			defer cancel()
			if !l.router.isAnothers(ctx, rule) {
				l.remove(ctx, rule)
			}
		})
	}
	removals.Wait()
	clear(l.rules)
}

func (l *lease) remove(ctx context.Context, rule forwarding) {
	ctx, cancel := toTheEnd(ctx)
	defer cancel()
	_ = l.router.remove(ctx, rule) // what is not removed runs out
}

// toTheEnd is for a request that must not be cut short when the game closes.
func toTheEnd(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
}
