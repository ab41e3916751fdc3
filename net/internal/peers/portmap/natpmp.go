//go:build !js

package portmap

import (
	"context"
	"net/netip"
	"time"

	"github.com/jackpal/gateway"
	natpmp "github.com/jackpal/go-nat-pmp"
)

// natpmpTimeout is long enough for three tries. The library takes no context.
const natpmpTimeout = 900 * time.Millisecond

type natpmpRouter struct{ client *natpmp.Client }

func findNATPMP(ctx context.Context) []router {
	ip, err := gateway.DiscoverGateway()
	if err != nil {
		return nil
	}
	r := natpmpRouter{natpmp.NewClientWithTimeout(ip, natpmpTimeout)}
	if _, err := r.publicIP(ctx); err != nil {
		return nil
	}
	return []router{r}
}

func (r natpmpRouter) publicIP(context.Context) (netip.Addr, error) {
	reply, err := r.client.GetExternalAddress()
	if err != nil {
		return netip.Addr{}, err
	}
	return netip.AddrFrom4(reply.ExternalIPAddress), nil
}

func (r natpmpRouter) add(_ context.Context, f forwarding) (forwarding, error) {
	reply, err := r.client.AddPortMappingWithDuration(string(f.protocol), f.inside, f.outside, f.duration)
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
