package badlink

import (
	"net/netip"

	"wingmates/net/internal/peers/address"
)

// Home is machines behind a router. They share one public address, and nothing gets in unasked but
// through a forwarded port. Every home numbers its machines from 192.168.1.2, as real ones do.
type Home struct {
	network   *Network
	publicIP  netip.Addr
	machines  []*Machine
	forwardTo *Machine
	strict    bool
}

// NewHome adds a home to the network.
func NewHome(n *Network) *Home {
	n.mu.Lock()
	defer n.mu.Unlock()
	h := &Home{network: n, publicIP: n.publicIP()}
	n.homes = append(n.homes, h)
	return h
}

// Machine adds a computer to the home.
func (h *Home) Machine(up, down Conditions) *Machine {
	h.network.mu.Lock()
	defer h.network.mu.Unlock()
	m := h.network.add(netip.AddrFrom4([4]byte{192, 168, 1, byte(2 + len(h.machines))}), up, down)
	m.home = h
	h.machines = append(h.machines, m)
	return m
}

// MakeStrict has the router take a new port for each destination, as on mobile networks. A link by
// code to another home then needs a relay.
func (h *Home) MakeStrict() {
	h.network.mu.Lock()
	defer h.network.mu.Unlock()
	h.strict = true
}

// Forward has the router pass the game's port on to one of its machines, and returns the public address.
func (h *Home) Forward(to *Machine) string {
	to.locked(func() { h.forwardTo = to })
	return h.publicIP.String()
}

// route returns the machine that an address leads to from this one, or nil.
func (m *Machine) route(to address.Address) (*Machine, netip.AddrPort) {
	if named := m.network.named(to.Host); named != nil {
		to.Host = named.IP()
	}
	dialled, err := netip.ParseAddrPort(to.HostPort())
	if err != nil {
		return nil, dialled
	}
	for _, other := range m.network.machines {
		if other.ip == dialled.Addr() && (other.home == nil || other.home == m.home) {
			return other, dialled
		}
	}
	for _, home := range m.network.homes {
		// Like most routers, it does not turn its own machines' packets round.
		if home.publicIP == dialled.Addr() && home != m.home && to.Port == address.DefaultPort {
			return home.forwardTo, dialled
		}
	}
	return nil, dialled
}

func (m *Machine) ipSeenBy(other *Machine) netip.Addr {
	if m.home != nil && m.home != other.home {
		return m.home.publicIP
	}
	return m.ip
}
