package badlink

import (
	"context"
	"net/netip"
	"slices"
	"strconv"
	"time"

	"wingmates/net/internal/peers/rendezvous"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/rtclink"
)

// pathTime is how long it takes to find a way and open the channels, and how often that is tried.
const pathTime = 600 * time.Millisecond

// RelayIP is where every guest who comes through a relay seems to be.
const RelayIP = "198.19.0.1"

// webRTC stands in for rtclink. A description is the number of an offer.
type webRTC struct{ machine *Machine }

// offer is a link that is being made.
type offer struct {
	host, guest         *Machine
	relayed             bool // one of them has a relay
	answered, withdrawn bool
	hostEnd, guestEnd   *end
}

func hasRelay(config rtclink.Config) bool {
	return slices.ContainsFunc(config.Servers, rtclink.Server.IsRelay)
}

func (w webRTC) Offer(_ context.Context, config rtclink.Config) (rendezvous.Pending, string, error) {
	n := w.machine.network
	n.mu.Lock()
	defer n.mu.Unlock()
	o := &offer{host: w.machine, relayed: hasRelay(config)}
	n.offers = append(n.offers, o)
	return pending{o, w.machine}, strconv.Itoa(len(n.offers) - 1), nil
}

func (w webRTC) Answer(_ context.Context, config rtclink.Config, description string) (rendezvous.Pending, string, error) {
	n := w.machine.network
	n.mu.Lock()
	defer n.mu.Unlock()
	number, err := strconv.Atoi(description)
	if err != nil || number < 0 || number >= len(n.offers) {
		return nil, "", rtclink.ErrDescription
	}
	o := n.offers[number]
	o.guest, o.relayed = w.machine, o.relayed || hasRelay(config)
	return pending{o, w.machine}, description, nil
}

// pending is one side of an offer.
type pending struct {
	offer   *offer
	machine *Machine
}

func (p pending) Connect(ctx context.Context, answer string) (link.Socket, error) {
	p.machine.locked(func() { p.offer.answered = p.offer.answered || answer != "" })
	for {
		select {
		case <-time.After(pathTime):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		var made *end
		p.machine.locked(func() {
			p.offer.findPath()
			made = p.offer.guestEnd
			if answer != "" {
				made = p.offer.hostEnd
			}
		})
		if made != nil {
			return channel{end: made}, nil
		}
	}
}

func (p pending) Close() { p.machine.locked(func() { p.offer.withdrawn = true }) }

func (o *offer) findPath() {
	if o.hostEnd != nil || !o.answered || o.withdrawn || !o.guest.reaches(o.host) {
		return
	}
	direct := o.guest.punchesThrough(o.host)
	if !direct && !o.relayed {
		return
	}
	o.guest.dials++
	o.guestEnd, o.hostEnd = pair(o.guest, o.host, netip.AddrPortFrom(o.host.ipSeenBy(o.guest), 1))
	o.guestEnd.transport, o.hostEnd.transport = link.WebRTC, link.WebRTC
	if !direct {
		o.hostEnd.peer = netip.AddrPortFrom(netip.MustParseAddr(RelayIP), o.hostEnd.peer.Port())
	}
}

// punchesThrough reports whether STUN finds a way between two machines.
func (m *Machine) punchesThrough(other *Machine) bool {
	if m.noUDP || other.noUDP {
		return false
	}
	return m.home == nil || other.home == nil || m.home == other.home || !m.home.strict && !other.home.strict
}

// channel carries an end through the rendezvous, which only ever closes its sockets.
type channel struct {
	link.Socket
	end *end
}

func (c channel) Close() { c.end.Close() }
