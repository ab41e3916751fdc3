package badlink

import (
	"errors"
	"net/netip"
	"slices"
	"time"

	"wingmates/net/internal/transport/link"
)

const (
	// A receiver that is not reading has room for this many packets, and then loses datagrams.
	maxWaiting = 512
	// A lost message is sent again after a round trip and this.
	retransmitAfter = 25 * time.Millisecond
)

var errTimedOut = errors.New("the connection timed out")

// pipe is one direction of a link: the sender's line up, then the receiver's line down.
type pipe struct {
	from, to    *Machine
	up, down    *line
	packets     []link.Packet // by At, which is when each arrives
	lastMessage time.Time
	closed      bool
}

// end is a link.Link. One that has no peer is a dial that nobody answers.
type end struct {
	machine   *Machine
	in, out   *pipe
	peer      netip.AddrPort
	transport link.Transport
	readyAt   time.Time
	touched   time.Time // when the way was last seen open
	err       error
}

func pair(guest, host *Machine, dialled netip.AddrPort) (near, far *end) {
	n, now := guest.network, guest.network.now()
	flow := guest.number<<48 | guest.dials<<2
	there := &pipe{from: guest, to: host, up: newLine(n.seed, flow), down: newLine(n.seed, flow|1)}
	back := &pipe{from: host, to: guest, up: newLine(n.seed, flow|2), down: newLine(n.seed, flow|3)}
	near = &end{machine: guest, in: back, out: there, peer: dialled, readyAt: now.Add(there.roundTrip()), touched: now}
	far = &end{machine: host, in: there, out: back, peer: netip.AddrPortFrom(guest.ipSeenBy(host), uint16(guest.dials)), readyAt: now, touched: now}
	return near, far
}

func (p *pipe) roundTrip() time.Duration {
	return p.from.up.Delay + p.to.down.Delay + p.to.up.Delay + p.from.down.Delay
}

func (p *pipe) severed() bool { return p.from == nil || !p.from.reaches(p.to) }

func (p *pipe) arrivals(size int, sent time.Time) (arrivals []time.Time) {
	for _, midway := range p.up.carry(p.from.up, size+headerBytes, sent) {
		arrivals = append(arrivals, p.down.carry(p.to.down, size+headerBytes, midway)...)
	}
	return arrivals
}

func (p *pipe) sendDatagram(data []byte, now time.Time) {
	p.from.sent++
	if p.severed() || len(p.packets) >= maxWaiting {
		return
	}
	for _, at := range p.arrivals(len(data), now) {
		p.insert(link.Packet{Data: data, At: at})
	}
}

// sendMessage repeats a message until it gets through, and keeps it behind those before it.
func (p *pipe) sendMessage(data []byte, now time.Time) {
	for sent := now; sent.Sub(now) < link.IdleTimeout; sent = sent.Add(p.roundTrip() + retransmitAfter) {
		if arrivals := p.arrivals(len(data), sent); len(arrivals) > 0 {
			now = arrivals[0]
			break
		}
	}
	if now.After(p.lastMessage) {
		p.lastMessage = now
	}
	p.insert(link.Packet{Data: data, Reliable: true, At: p.lastMessage})
}

func (p *pipe) insert(packet link.Packet) {
	place := len(p.packets)
	for place > 0 && p.packets[place-1].At.After(packet.At) {
		place--
	}
	p.packets = slices.Insert(p.packets, place, packet)
}

func (e *end) Send(packet link.Packet) {
	e.machine.locked(func() {
		switch now := e.machine.network.now(); {
		case e.out.closed:
		case packet.Reliable:
			e.out.sendMessage(append([]byte{}, packet.Data...), now)
		default:
			e.out.sendDatagram(packet.Data, now)
		}
	})
}

// Receive tells arrival times by the caller's clock, which may run fast or slow against the network's.
func (e *end) Receive(callers time.Time) (link.Packet, bool) {
	e.machine.network.mu.Lock()
	defer e.machine.network.mu.Unlock()
	now := e.machine.network.now()
	if !e.in.severed() {
		e.touched = now
	} else if e.in.from != nil && now.Sub(e.touched) > link.IdleTimeout {
		e.err = errTimedOut
	}
	if e.err != nil || e.in.severed() || len(e.in.packets) == 0 || e.in.packets[0].At.After(now) {
		return link.Packet{}, false
	}
	packet := e.in.packets[0]
	e.in.packets = slices.Delete(e.in.packets, 0, 1)
	if packet.Reliable && packet.Data == nil { // how Close says so
		e.err = link.ErrClosed
		return link.Packet{}, false
	}
	packet.At = callers.Add(packet.At.Sub(now))
	return packet, true
}

func (e *end) Ready() bool { return e.peer.IsValid() && !e.machine.network.now().Before(e.readyAt) }
func (e *end) Err() error  { return e.err }

// Peer names the transport that was asked for, though every link behaves like QUIC.
func (e *end) Peer() link.Peer { return link.Peer{Transport: e.transport, Address: e.peer} }

func (e *end) Close() <-chan struct{} {
	e.machine.locked(func() {
		switch {
		case e.out.closed:
		case e.out.severed(): // nothing gets through, not even the goodbye
			e.out.packets = nil
			e.out.sendMessage(nil, e.machine.network.now().Add(link.IdleTimeout))
		default:
			e.out.sendMessage(nil, e.machine.network.now())
		}
		e.out.closed = true
	})
	return link.Done
}
