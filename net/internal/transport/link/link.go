// Package link owns the seam between the netcode and its transports: a Link never blocks,
// whatever the socket beneath it does, and its queues are bounded.
package link

import (
	"errors"
	"net/netip"
	"time"
)

// Packet is a datagram, which may be lost, repeated or late, or a reliable message.
type Packet struct {
	Data     []byte
	Reliable bool
	At       time.Time // when it was sent, for Send; when it arrived, from Receive
}

// Link is one end of a connection. One goroutine uses it.
type Link interface {
	// Send queues a packet, and owns its Data from then on.
	Send(Packet)
	// Receive returns the next packet that has arrived by now.
	Receive(now time.Time) (Packet, bool)
	// Ready reports whether the connection has been made.
	Ready() bool
	// Err says why the link is dead, once all that arrived has been received.
	Err() error
	// Close sends what is queued and hangs up. The channel closes when that is over.
	Close() <-chan struct{}
	// Peer describes the other end of a ready link.
	Peer() Peer
}

// Peer is the other end of a Link.
type Peer struct {
	Transport Transport
	Address   netip.AddrPort // zero within a process
}

// Transport names a way to carry packets.
type Transport string

// The transports.
const (
	Auto      Transport = ""
	QUIC      Transport = "quic"
	WebSocket Transport = "websocket"
	Memory    Transport = "memory"
	WebRTC    Transport = "webrtc"
)

// Why links die.
var (
	ErrClosed  = errors.New("the connection was closed")
	ErrBacklog = errors.New("the other side stopped reading")
	ErrTooBig  = errors.New("a message was over the size limit")
)

const (
	// KeepAlive is how often a transport asks after its peer, whatever the game loop does.
	KeepAlive = 2 * time.Second
	// IdleTimeout is how long it waits for an answer before the link is dead.
	IdleTimeout = 12 * time.Second
	// Linger is how long a closing link tries to deliver its last messages.
	Linger = time.Second
)

// Done is what Close returns for a link that closes at once.
var Done = func() <-chan struct{} {
	done := make(chan struct{})
	close(done)
	return done
}()

// Wait returns when all the links have finished closing, or after most.
func Wait(most time.Duration, closing ...<-chan struct{}) {
	deadline := time.NewTimer(most)
	defer deadline.Stop()
	for _, done := range closing {
		select {
		case <-done:
		case <-deadline.C:
			return
		}
	}
}
