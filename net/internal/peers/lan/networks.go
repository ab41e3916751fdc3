//go:build !js

package lan

import (
	"net"
	"net/netip"

	"wingmates/net/internal/peers/address"
)

// network is a local network that this machine is on.
type network struct {
	card   net.Interface
	prefix netip.Prefix // with this machine's address in it
}

// networks leaves out public addresses: a rented server's neighbours are not its friends.
func networks() []network {
	const usable = net.FlagUp | net.FlagRunning | net.FlagMulticast
	var found []network
	cards, _ := net.Interfaces()
	for _, card := range cards {
		if card.Flags&(usable|net.FlagLoopback) != usable {
			continue
		}
		addresses, _ := card.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil && prefix.Addr().Is4() && !address.Public(prefix.Addr()) {
				found = append(found, network{card, prefix})
			}
		}
	}
	return found
}
