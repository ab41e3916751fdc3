package badlink

import (
	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/transport/network"
)

// Probe asks, as a page does, whether a game can be joined at an address. It takes no time on the line.
func (m Stack) Probe(to address.Address) network.Probe {
	var listener *port
	m.locked(func() {
		if host, _ := m.route(to); host != nil && !host.firewalled && m.reaches(host) {
			listener = host.ports[to.Port]
		}
	})
	answer := make(probe, 1)
	// The status comes from the server's goroutine, which may be the caller's.
	go func() { answer <- listener != nil && listener.service.Status().HasGame() }()
	return answer
}

type probe chan bool

func (p probe) Result() (joinable, answered bool) {
	select {
	case joinable = <-p:
		return joinable, true
	default:
		return false, false
	}
}

func (probe) Close() {}
