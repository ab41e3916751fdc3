package address

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/jackpal/gateway"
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
	sameCable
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
		sameCable:           "friends on the same cable or switch, with no router",
		thisComputer:        "this computer only",
		whoeverKnowsTheName: "friends who can look up this name",
	}[who]
}

var (
	// Carriers number their customers from this range, and so do mesh VPNs.
	sharedRange = netip.MustParsePrefix("100.64.0.0/10")
	// Windows calls VirtualBox's adapter "Ethernet 2" or the like, so it is known by its address.
	virtualBoxHost = netip.MustParseAddr("192.168.56.1")

	vpnAdapters     = []string{"tun", "tap", "utun", "wg", "zt", "zerotier", "tailscale", "ham", "radmin"}
	virtualAdapters = []string{"docker", "br-", "virbr", "lxc", "lxd", "podman", "cni", "vmnet", "vmware", "vbox", "virtualbox", "vethernet (wsl", "vethernet (default"}
)

// adapter is one address of a network interface.
type adapter struct {
	name   string
	ip     netip.Addr
	routed bool // the default route leaves by this interface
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
	return ip.IsGlobalUnicast() && !ip.IsPrivate() && !Shared(ip)
}

// Shared reports whether ip is one that a provider gives to customers who share a public address.
func Shared(ip netip.Addr) bool { return sharedRange.Contains(ip) }

// OfDefaultRoute returns this machine's IPv4 address towards the internet, or the zero address.
// It only reads the routing table.
func OfDefaultRoute() netip.Addr {
	ip, _ := gateway.DiscoverInterface()
	found, _ := netip.AddrFromSlice(ip)
	return found.Unmap()
}

func (a Address) invite(who audience) Invite {
	return Invite{Address: a.String(), Link: a.Link(), For: who.String()}
}

func invites(adapters []adapter, port int) []Invite {
	slices.SortStableFunc(adapters, func(a, b adapter) int {
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.ip.BitLen(), b.ip.BitLen()))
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

// rank puts the default route's address before all others, unless it is a VPN's: one that carries
// all of a machine's traffic seldom lets anybody in.
func (a adapter) rank() int {
	who := a.audience()
	if a.routed && a.ip.Is4() && (who == sameNetwork || who == internet) {
		return -1
	}
	return int(who)
}

func (a adapter) audience() audience {
	switch {
	case a.ip.IsLinkLocalUnicast():
		return sameCable
	case a.named(vpnAdapters), Shared(a.ip) && !a.routed:
		return sameVPN
	case (a.named(virtualAdapters) || a.ip == virtualBoxHost) && !a.routed:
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
				found = append(found, adapter{name: card.Name, ip: prefix.Addr().Unmap()})
			}
		}
	}
	return markRouted(found, OfDefaultRoute())
}

// markRouted marks the interface that has the default route's address.
func markRouted(adapters []adapter, route netip.Addr) []adapter {
	if at := slices.IndexFunc(adapters, func(a adapter) bool { return a.ip == route }); at >= 0 {
		for i := range adapters {
			adapters[i].routed = adapters[i].name == adapters[at].name
		}
	}
	return adapters
}
