package badlink

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/meeting"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/network"
)

// Network is a set of machines that can reach each other. Any goroutine may use it.
type Network struct {
	now  func() time.Time
	seed uint64

	mu        sync.Mutex
	machines  []*Machine
	homes     []*Home
	publicIPs int
	points    []*MeetingPoint
	offers    []*offer
}

// New returns an empty network that runs on the given clock.
func New(seed uint64, now func() time.Time) *Network { return &Network{now: now, seed: seed} }

// Machine is one computer and its line. It is a network.Network.
type Machine struct {
	network  *Network
	ip       netip.Addr
	home     *Home // nil for a machine on the internet itself
	ports    map[int]*port
	number   uint64
	dials    uint64
	name     string
	meetings *meeting.Client

	up, down   Conditions
	cut        bool
	apart      bool // on the far side of a Split
	firewalled bool
	noUDP      bool
	browser    bool
	sent       int
}

// Machine adds a computer whose line has the conditions.
func (n *Network) Machine(up, down Conditions) *Machine {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.add(n.publicIP(), up, down)
}

func (n *Network) add(ip netip.Addr, up, down Conditions) *Machine {
	m := &Machine{network: n, ip: ip, number: uint64(len(n.machines) + 1), ports: map[int]*port{}, up: up, down: down}
	m.meetings = meeting.NewClient(m.fetch)
	n.machines = append(n.machines, m)
	return m
}

func (n *Network) publicIP() netip.Addr {
	n.publicIPs++
	return netip.AddrFrom4([4]byte{198, 18, byte(n.publicIPs >> 8), byte(n.publicIPs)}) // a range set aside for tests
}

// Split leaves the machines in touch with each other and with nobody else. It ends any earlier split.
func (n *Network) Split(apart ...*Machine) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, m := range n.machines {
		m.apart = slices.Contains(apart, m)
	}
}

func (m *Machine) reaches(other *Machine) bool { return !m.cut && !other.cut && m.apart == other.apart }

// IP returns the machine's address.
func (m *Machine) IP() string { return m.ip.String() }

// SetConditions changes the line for all packets from now on.
func (m *Machine) SetConditions(up, down Conditions) { m.locked(func() { m.up, m.down = up, down }) }

// SetCut begins or ends an outage.
func (m *Machine) SetCut(cut bool) { m.locked(func() { m.cut = cut }) }

// Firewall keeps others from connecting to the machine, as a home router does.
func (m *Machine) Firewall() { m.locked(func() { m.firewalled = true }) }

// BlockUDP leaves the machine only WebSocket to dial with.
func (m *Machine) BlockUDP() { m.locked(func() { m.noUDP = true }) }

// MakeBrowser has the sessions on the machine behave as they do in a browser.
func (m *Machine) MakeBrowser() { m.locked(func() { m.browser = true }) }

// Browser reports whether MakeBrowser has been called.
func (m *Machine) Browser() (browser bool) {
	m.locked(func() { browser = m.browser })
	return browser
}

// Stack is a Machine as a session uses it: a network.Network. Machine is public, and these methods are not.
type Stack struct{ *Machine }

// Platform says what a session on the machine can do.
func (m Stack) Platform() network.Platform {
	if m.Browser() {
		return network.Browser
	}
	return network.Native
}

// Sent returns how many datagrams the machine has sent.
func (m *Machine) Sent() (datagrams int) {
	m.locked(func() { datagrams = m.sent })
	return datagrams
}

func (m *Machine) locked(work func()) {
	m.network.mu.Lock()
	defer m.network.mu.Unlock()
	work()
}

// Dial returns a link that is ready after a round trip, if somebody listens and nothing is in the way.
func (m *Machine) Dial(to address.Address, transport link.Transport, _ int) link.Link {
	if transport == link.WebRTC {
		transport = link.WebSocket // by an address it begins as that, and needs no UDP
	}
	near, far, listener := m.connect(to, transport)
	if listener != nil {
		listener.service.Accept(far)
	}
	return near
}

func (m *Machine) connect(to address.Address, transport link.Transport) (near, far *end, listener *port) {
	n := m.network
	n.mu.Lock()
	defer n.mu.Unlock()
	m.dials++
	blocked := m.noUDP && transport != link.WebSocket
	host, dialled := m.route(to)
	if host != nil && host.ports[to.Port] != nil && !host.firewalled && m.reaches(host) && !blocked {
		near, far = pair(m, host, dialled)
		near.transport, far.transport = transport, transport
		return near, far, host.ports[to.Port]
	}
	return m.unanswered(), nil, nil
}

func (m *Machine) unanswered() *end { return &end{machine: m, in: &pipe{}, out: &pipe{closed: true}} }

// Name gives a machine a host name.
func Name(m *Machine, name string) { m.locked(func() { m.name = name }) }

// Resolves reports whether a machine has been given the name.
func (m Stack) Resolves(_ context.Context, name string) (found bool) {
	m.locked(func() { found = m.network.named(name) != nil })
	return found
}

func (n *Network) named(name string) *Machine {
	if i := slices.IndexFunc(n.machines, func(m *Machine) bool { return m.name == name }); i >= 0 {
		return n.machines[i]
	}
	return nil
}

// Listen takes a port. Port 0 takes any.
func (m *Machine) Listen(on address.Address, service network.Service) (network.Listener, error) {
	const firstFree = 50000
	m.network.mu.Lock()
	defer m.network.mu.Unlock()
	for free := firstFree; on.Port == 0; free++ {
		if m.ports[free] == nil {
			on.Port = free
		}
	}
	if m.ports[on.Port] != nil {
		return nil, fmt.Errorf("port %d is already in use", on.Port)
	}
	on.Host = m.IP()
	m.ports[on.Port] = &port{machine: m, address: on, service: service}
	return m.ports[on.Port], nil
}

// port is a network.Listener. There is no LAN or router here to publish it to.
type port struct {
	machine *Machine
	address address.Address
	service network.Service
}

func (p *port) Address() address.Address  { return p.address }
func (p *port) Publish(string, bool)      {}
func (p *port) Unpublish()                {}
func (p *port) Invites() []address.Invite { return []address.Invite{p.address.Invite()} }
func (p *port) Advice() []string          { return nil }
func (p *port) Close()                    { p.machine.locked(func() { delete(p.machine.ports, p.address.Port) }) }
