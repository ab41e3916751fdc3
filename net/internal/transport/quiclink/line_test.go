//go:build !js

package quiclink

import (
	"bytes"
	"net"
	"net/netip"
	"os"
	"sync"
	"time"
)

// line joins two sockets. The client's is behind a router that may give it another port.
type line struct {
	client, host *end
	delay        time.Duration

	mu      sync.Mutex
	outside netip.AddrPort
	lost    func(fromClient bool) bool
}

func newLine(delay time.Duration, lost func(fromClient bool) bool) *line {
	l := &line{delay: delay, outside: netip.MustParseAddrPort("198.18.0.2:1000"), lost: lost}
	l.client, l.host = newEnd(l, "192.168.0.2:1000"), newEnd(l, "198.18.0.1:21942")
	return l
}

func (l *line) rebind() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.outside = netip.AddrPortFrom(l.outside.Addr(), l.outside.Port()+1)
}

type datagram struct {
	data []byte
	from netip.AddrPort
}

// end is a net.PacketConn.
type end struct {
	line    *line
	address netip.AddrPort
	in      chan datagram
	stopped chan struct{}
	stop    func()
}

func newEnd(l *line, address string) *end {
	e := &end{line: l, address: netip.MustParseAddrPort(address), in: make(chan datagram, 1024), stopped: make(chan struct{})}
	e.stop = sync.OnceFunc(func() { close(e.stopped) })
	return e
}

func (e *end) WriteTo(data []byte, to net.Addr) (int, error) {
	l := e.line
	l.mu.Lock()
	defer l.mu.Unlock()
	sent, receiver := datagram{bytes.Clone(data), l.outside}, l.host
	if e == l.host {
		sent.from, receiver = e.address, l.client
	}
	if !l.lost(e == l.client) && (e == l.client || addressOf(to) == l.outside) {
		time.AfterFunc(l.delay, func() {
			select {
			case receiver.in <- sent:
			default:
			}
		})
	}
	return len(data), nil
}

func (e *end) ReadFrom(data []byte) (int, net.Addr, error) {
	select {
	case got := <-e.in:
		return copy(data, got.data), net.UDPAddrFromAddrPort(got.from), nil
	case <-e.stopped:
		return 0, nil, os.ErrDeadlineExceeded
	}
}

// SetReadDeadline is how a quic.Transport stops reading, for good.
func (e *end) SetReadDeadline(time.Time) error { return e.Close() }

func (e *end) Close() error {
	e.stop()
	return nil
}

func (e *end) LocalAddr() net.Addr              { return net.UDPAddrFromAddrPort(e.address) }
func (e *end) SetDeadline(time.Time) error      { return nil }
func (e *end) SetWriteDeadline(time.Time) error { return nil }
