//go:build !js

package portmap

import (
	"context"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"time"

	"github.com/huin/goupnp/httpu"
	"github.com/huin/goupnp/ssdp"

	"wingmates/net/internal/peers/address"
)

const (
	searchTime   = 2 * time.Second
	searchCopies = 3
)

// multicastAddresses lists this machine's addresses that a search can leave from, the default route's first.
func multicastAddresses() []netip.Addr {
	const usable = net.FlagUp | net.FlagMulticast
	var found []netip.Addr
	cards, _ := net.Interfaces()
	for _, card := range cards {
		if card.Flags&(usable|net.FlagLoopback) != usable {
			continue
		}
		addresses, _ := card.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil && prefix.Addr().Is4() {
				found = append(found, prefix.Addr())
			}
		}
	}
	if i := slices.Index(found, address.OfDefaultRoute()); i > 0 {
		found[0], found[i] = found[i], found[0]
	}
	return found
}

// search returns where the devices that offer a service describe themselves. It asks from one address,
// because the library's own search asks from all, and finds nothing if any one of them cannot send.
func search(ctx context.Context, from netip.Addr, service string) (locations []*url.URL) {
	client, err := httpu.NewHTTPUClientAddr(from.String())
	if err != nil {
		return nil
	}
	defer client.Close()
	ctx, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	answers, _ := ssdp.RawSearch(ctx, client, service, searchCopies) //nolint:bodyclose // they are datagrams in memory
	for _, answer := range answers {
		if location, err := answer.Location(); err == nil {
			locations = append(locations, location)
		}
	}
	return locations
}
