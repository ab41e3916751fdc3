// Package wslink carries a link over WebSocket, for browsers and for networks that block UDP.
// Each binary message is one packet, behind a byte that says which lane it is on.
package wslink

import (
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

const (
	datagramLane = 0
	messageLane  = 1
	signalLane   = 2
)

// Socket has a third lane, on which the two ends' transports talk to each other.
type Socket interface {
	link.Socket
	// Signal may be called from any goroutine.
	Signal([]byte) error
	// OnSignal is called before Read, which otherwise drops signals.
	OnSignal(take func([]byte))
}

type unpacker struct{ takeSignal func([]byte) }

func (u *unpacker) OnSignal(take func([]byte)) { u.takeSignal = take }

func packSignal(signal []byte) []byte { return append([]byte{signalLane}, signal...) }

func pack(p link.Packet) []byte {
	lane := byte(datagramLane)
	if p.Reliable {
		lane = messageLane
	}
	return append([]byte{lane}, p.Data...)
}

func (u *unpacker) unpack(data []byte, deliver func(data []byte, reliable bool)) {
	switch {
	case len(data) == 0:
	case data[0] == messageLane:
		deliver(data[1:], true)
	case data[0] == datagramLane && len(data) <= 1+wire.MaxDatagram:
		deliver(data[1:], false)
	case data[0] == signalLane && u.takeSignal != nil:
		u.takeSignal(data[1:])
	}
}
