//go:build !js

package portmap

import (
	"context"
	"fmt"
	"net/netip"
	"strings"
	"time"

	"github.com/jackpal/gateway"
	natpmp "github.com/jackpal/go-nat-pmp"
)

// probeTimeout is long enough for three tries. Most routers do not speak NAT-PMP, and some say nothing.
const probeTimeout = 900 * time.Millisecond

// natpmpRouter ignores contexts, because the library takes none.
type natpmpRouter struct{ client *natpmp.Client }

func findNATPMP(context.Context) []router {
	ip, err := gateway.DiscoverGateway()
	if err != nil {
		return nil
	}
	if _, err := natpmp.NewClientWithTimeout(ip, probeTimeout).GetExternalAddress(); err != nil {
		return nil
	}
	return []router{natpmpRouter{natpmp.NewClientWithTimeout(ip, requestTimeout)}}
}

func (r natpmpRouter) outsideIP(context.Context) (netip.Addr, error) {
	reply, err := r.client.GetExternalAddress()
	if err != nil {
		return netip.Addr{}, err
	}
	return netip.AddrFrom4(reply.ExternalIPAddress), nil
}

func (r natpmpRouter) add(_ context.Context, f forwarding) (forwarding, error) {
	reply, err := r.client.AddPortMappingWithDuration(string(f.protocol), f.inside, f.outside, f.duration)
	// The library's errors have no types, so a refusal is known by its words.
	if err != nil && strings.HasPrefix(err.Error(), "Non-zero result code") {
		return f, fmt.Errorf("%w: %w", errRefused, err)
	}
	if err != nil {
		return f, err
	}
	f.outside = int(reply.MappedExternalPort)
	f.duration = time.Duration(reply.PortMappingLifetimeInSeconds) * time.Second
	return f, nil
}

func (r natpmpRouter) remove(_ context.Context, f forwarding) error {
	_, err := r.client.AddPortMapping(string(f.protocol), f.inside, 0, 0)
	return err
}

// isAnothers is never so: a NAT-PMP request can reach only its sender's rules.
func (natpmpRouter) isAnothers(context.Context, forwarding) bool { return false }
