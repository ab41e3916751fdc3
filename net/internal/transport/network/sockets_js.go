package network

import (
	"context"
	"errors"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/bypass"
	"wingmates/net/internal/transport/link"
)

// Platform is Browser here.
func (Sockets) Platform() Platform { return Browser }

// Dial connects by WebSocket and then WebRTC, whatever the transport asked for.
func (Sockets) Dial(to address.Address, _ link.Transport, _ int) link.Link {
	return link.Dial(2*wire.MaxServerMessage, func(ctx context.Context) (link.Socket, error) {
		return bypass.Dial(ctx, to)
	})
}

// Resolves is false, since a page can look no name up.
func (Sockets) Resolves(context.Context, string) bool { return false }

// Listen always fails.
func (Sockets) Listen(address.Address, Service) (Listener, error) {
	return nil, errors.New("a browser can host only on the internet, by a join code")
}
