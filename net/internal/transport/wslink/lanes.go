// Package wslink carries a link over WebSocket, for browsers and for networks that block UDP.
// Each binary message is one packet, behind a byte that says whether it is a datagram.
package wslink

import (
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

const (
	datagramLane = 0
	messageLane  = 1
)

func pack(p link.Packet) []byte {
	lane := byte(datagramLane)
	if p.Reliable {
		lane = messageLane
	}
	return append([]byte{lane}, p.Data...)
}

func unpack(data []byte, deliver func(data []byte, reliable bool)) {
	switch {
	case len(data) == 0:
	case data[0] == messageLane:
		deliver(data[1:], true)
	case data[0] == datagramLane && len(data) <= 1+wire.MaxDatagram:
		deliver(data[1:], false)
	}
}
