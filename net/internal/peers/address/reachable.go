package address

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Invite is one way to reach a game.
type Invite struct {
	Address string // what friends type into Join
	Link    string // what they open in a browser
	For     string // whom it works for, such as "friends on the same network"
}

// audience is who can reach an address. The likeliest to be wanted come first.
type audience int

const (
	sameNetwork audience = iota
	internet
	sameVPN
	internetIPv6
	virtualMachines
	thisComputer
	whoeverKnowsTheName
)

func (who audience) String() string {
	return [...]string{
		sameNetwork:         "friends on the same network",
		internet:            "friends on the internet",
		sameVPN:             "friends on the same VPN",
		internetIPv6:        "friends with IPv6, if your router lets them in",
		virtualMachines:     "virtual machines on this computer",
		thisComputer:        "this computer only",
		whoeverKnowsTheName: "friends who can look up this name",
	}[who]
}

var (
	// Carriers number their customers from this range, and so do mesh VPNs.
	sharedRange = netip.MustParsePrefix("100.64.0.0/10")

	vpnAdapters     = []string{"tun", "tap", "utun", "wg", "zt", "zerotier", "tailscale", "ham", "radmin"}
	virtualAdapters = []string{"docker", "br-", "virbr", "lxc", "lxd", "podman", "cni", "vmnet", "vmware", "vbox", "virtualbox", "vethernet (wsl", "vethernet (default"}
)

// adapter is one address of a network interface.
type adapter struct {
	name string
	ip   netip.Addr
}

// Reachable lists the addresses of a server that listens on the given one, best first. It is never
// empty, and holds no unspecified address.
func Reachable(listening Address) []Invite {
	if listening.Everywhere() {
		return invites(adapters(), listening.Port)
	}
	return []Invite{listening.Invite()}
}

// Invite returns the invitation to this one address.
func (a Address) Invite() Invite {
	if a.Loopback() {
		return a.invite(thisComputer)
	}
	if ip, err := netip.ParseAddr(a.Host); err == nil {
		return a.invite(adapter{ip: ip}.audience())
	}
	return a.invite(whoeverKnowsTheName)
}

// Public reports whether the internet at large can route to ip.
func Public(ip netip.Addr) bool {
	return ip.IsGlobalUnicast() && !ip.IsPrivate() && !sharedRange.Contains(ip)
}

func (a Address) invite(who audience) Invite {
	return Invite{Address: a.String(), Link: a.Link(), For: who.String()}
}

func invites(adapters []adapter, port int) []Invite {
	slices.SortStableFunc(adapters, func(a, b adapter) int {
		return cmp.Or(cmp.Compare(a.audience(), b.audience()), cmp.Compare(a.ip.BitLen(), b.ip.BitLen()))
	})
	var list []Invite
	served := map[audience]bool{}
	for _, a := range adapters {
		// A machine has many IPv6 addresses and nobody wants to type one, so they only fill gaps.
		if a.ip.IsLoopback() || a.ip.Is6() && (served[a.audience()] || a.ip.IsLinkLocalUnicast()) {
			continue
		}
		served[a.audience()] = true
		list = append(list, Address{Host: a.ip.String(), Port: port}.invite(a.audience()))
	}
	return append(list, Address{Host: "127.0.0.1", Port: port}.invite(thisComputer))
}

func (a adapter) audience() audience {
	switch {
	case a.named(vpnAdapters), sharedRange.Contains(a.ip):
		return sameVPN
	case a.named(virtualAdapters):
		return virtualMachines
	case !Public(a.ip):
		return sameNetwork
	case a.ip.Is6():
		return internetIPv6
	}
	return internet
}

func (a adapter) named(prefixes []string) bool {
	name := strings.ToLower(a.name)
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// adapters lists what is plugged in. If the system will not say, loopback is all there is to offer.
func adapters() []adapter {
	var found []adapter
	interfaces, _ := net.Interfaces()
	for _, card := range interfaces {
		if card.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				found = append(found, adapter{card.Name, prefix.Addr().Unmap()})
			}
		}
	}
	return found
}
