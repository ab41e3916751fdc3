//go:build !js

package portmap

import (
	"context"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// homeRouter grants leases of a minute at most, and forgets them when they run out.
type homeRouter struct {
	mutex   sync.Mutex
	ip      string
	refuses func(forwarding) bool
	expiry  map[rule]time.Time
}

type rule struct {
	protocol protocol
	outside  int
}

func newHomeRouter(ip string, refuses func(forwarding) bool) *homeRouter {
	return &homeRouter{ip: ip, refuses: refuses, expiry: map[rule]time.Time{}}
}

func never(forwarding) bool { return false }

func (r *homeRouter) find(context.Context) []router { return []router{r} }

func (r *homeRouter) outsideIP(context.Context) (netip.Addr, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return netip.ParseAddr(r.ip)
}

func (r *homeRouter) setIP(ip string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.ip = ip
}

func (r *homeRouter) add(_ context.Context, f forwarding) (forwarding, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.refuses(f) {
		return f, errRefused
	}
	f.duration = min(f.duration, time.Minute)
	r.expiry[rule{f.protocol, f.outside}] = time.Now().Add(f.duration)
	return f, nil
}

func (r *homeRouter) remove(_ context.Context, f forwarding) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	delete(r.expiry, rule{f.protocol, f.outside})
	return nil
}

func (r *homeRouter) isAnothers(context.Context, forwarding) bool { return false }

func (r *homeRouter) rules() (live []rule) {
	synctest.Wait()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for rule, expiry := range r.expiry {
		if expiry.After(time.Now()) {
			live = append(live, rule)
		}
	}
	return live
}

func public(m *Mapping) string {
	synctest.Wait()
	if at, ok := m.Public(); ok {
		return at.String()
	}
	return ""
}

func TestThePortStaysOpenAllEveningAndClosesOnExit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newHomeRouter("203.0.113.7", never)
		m := open(4000, leaseTime, r.find)
		for range 200 {
			time.Sleep(77 * time.Second)
			assert.ElementsMatch(t, []rule{{"udp", 4000}, {"tcp", 4000}}, r.rules())
		}
		assert.Equal(t, "203.0.113.7:4000", public(m))
		assert.Empty(t, m.Advice())
		m.Close()
		assert.Empty(t, r.rules())
	})
}

func TestBothProtocolsMoveWhenOneFindsThePortTaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newHomeRouter("203.0.113.7", func(f forwarding) bool { return f.protocol == "tcp" && f.outside == 4000 })
		m := open(4000, leaseTime, r.find)
		defer m.Close()
		assert.Equal(t, "203.0.113.7:4001", public(m))
		assert.ElementsMatch(t, []rule{{"udp", 4001}, {"tcp", 4001}}, r.rules())
	})
}

func TestARouterThatRestartsIsAskedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newHomeRouter("203.0.113.7", never)
		m := open(4000, leaseTime, r.find)
		defer m.Close()
		synctest.Wait()
		r.setIP("down")
		time.Sleep(time.Minute)
		assert.Empty(t, public(m))
		r.setIP("203.0.113.8")
		time.Sleep(time.Minute)
		assert.Equal(t, "203.0.113.8:4000", public(m))
	})
}

func TestBehindTwoRoutersTheInnerIsMappedAndTheOuterExplained(t *testing.T) {
	for ip, target := range map[string]string{"192.168.0.2": "192.168.0.2", "0.0.0.0": "your router's outside (WAN) address"} {
		synctest.Test(t, func(t *testing.T) {
			r := newHomeRouter(ip, func(f forwarding) bool { return f.outside == 4000 })
			m := open(4000, leaseTime, r.find)
			time.Sleep(time.Hour)
			assert.ElementsMatch(t, []rule{{"udp", 4001}, {"tcp", 4001}}, r.rules())
			assert.Contains(t, m.Advice(), "On that one, forward UDP and TCP port 4001 to "+target)
			assert.Empty(t, public(m))
			m.Close()
			assert.Empty(t, r.rules())
		})
	}
}

func TestARouterWithAPublicAddressIsPreferred(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		idle, connected := newHomeRouter("0.0.0.0", never), newHomeRouter("203.0.113.7", never)
		m := open(4000, leaseTime, idle.find, connected.find)
		defer m.Close()
		assert.Equal(t, "203.0.113.7:4000", public(m))
		assert.Empty(t, idle.rules())
	})
}

func TestEachFailureSaysWhatToDo(t *testing.T) {
	for advice, find := range map[string]finder{
		"No router answered by UPnP or NAT-PMP. Forward UDP and TCP port 4000": func(context.Context) []router { return nil },
		"refused to forward the port. Forward UDP and TCP port 4000":           newHomeRouter("203.0.113.7", func(forwarding) bool { return true }).find,
		"forwarding a port cannot help":                                        newHomeRouter("100.64.0.9", never).find,
		"forward UDP and TCP port 4000 on both":                                newHomeRouter("192.168.0.2", func(forwarding) bool { return true }).find,
	} {
		synctest.Test(t, func(t *testing.T) {
			m := open(4000, leaseTime, find)
			<-m.done // it gives up by itself
			assert.Empty(t, public(m))
			assert.Contains(t, m.Advice(), advice)
			assert.Contains(t, m.Advice(), "let a friend host, or use a VPN, a tunnel or a dedicated server")
		})
	}
}
