package network

import (
	"context"

	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/peers/rendezvous"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// Knock connects by WebRTC.
func (Sockets) Knock(services rendezvous.Services, code joincode.Code, wish rendezvous.Wish) link.Link {
	return link.Dial(2*wire.MaxServerMessage, func(ctx context.Context) (link.Socket, error) {
		return rendezvous.Dial(ctx, services, code, wish)
	})
}

// Await needs no port.
func (Sockets) Await(services rendezvous.Services, code joincode.Code, identity rendezvous.Identity, service Service) *rendezvous.Listener {
	return rendezvous.Listen(services, code, identity, func(socket link.Socket) { service.Accept(link.Over(service.Backlog, socket)) })
}
