// Package network owns dialling and listening. Sockets is the real network, and package
// badlink has one in memory.
package network

import (
	"context"
	"log/slog"
	"net/netip"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/peers/rendezvous"
	"wingmates/net/internal/serve/web"
	"wingmates/net/internal/transport/link"
)

// Network makes links.
type Network interface {
	// Dial never blocks. The attempt counts the earlier dials to the same address.
	Dial(to address.Address, transport link.Transport, attempt int) link.Link
	// Listen returns once connections can be made. Its error is a sentence for the player.
	Listen(on address.Address, service Service) (Listener, error)
	// Knock dials by a join code, and never blocks. The link's Err is package rendezvous's.
	Knock(services rendezvous.Services, code joincode.Code, wish rendezvous.Wish) link.Link
	// Await answers knocks, and never blocks. Of the service it uses Accept and Backlog.
	Await(services rendezvous.Services, code joincode.Code, identity rendezvous.Identity, service Service) *rendezvous.Listener
	// Resolves reports whether there is a host of that name, and waits for the answer.
	Resolves(ctx context.Context, name string) bool
	// Platform says what can be done here.
	Platform() Platform
}

// ProgramFinder is a Network that can ask a host whether it hands out the browser version.
type ProgramFinder interface {
	// HasProgram waits for the answer, for a few seconds at most.
	HasProgram(ctx context.Context, at address.Address) bool
}

// Platform is what a machine's network can do.
type Platform struct {
	UDP bool // it can dial by QUIC
	// Listens says that it can open a port. Without one it hosts, and stands by as an heir, by code alone.
	Listens bool
	// DialsAnywhere is false for a page, which can dial only the server that it came from. It
	// reaches another host by code, or by leaving for that one's page.
	DialsAnywhere bool
}

// The platforms.
var (
	Native  = Platform{UDP: true, Listens: true, DialsAnywhere: true}
	Browser = Platform{}
)

// Service is what a Listener offers.
type Service struct {
	Accept  func(link.Link)
	Backlog int // see link.Dial
	Status  func() web.Status
	Client  web.Client
	Metrics bool
	Log     *slog.Logger

	TrustProxy bool       // believe X-Forwarded-For from loopback
	Proxy      netip.Addr // and in any case from here

	PublicUDP address.Address // where WebRTC reaches the port, or zero for wherever the WebSocket does
}

// Listener is an open port.
type Listener interface {
	// Address returns what it listens on, with the port filled in.
	Address() address.Address
	// Publish announces the game on the LAN, and for the internet asks the router to forward the port.
	// On a loopback address it does nothing.
	Publish(name string, internet bool)
	// Unpublish stops announcing the game. The router goes on forwarding the port until Close:
	// it may be slow to answer, and a former host is still an heir.
	Unpublish()
	// Invites returns the ways to get here, best first.
	Invites() []address.Invite
	// Advice returns what the host should know, in plain words.
	Advice() []string
	// Close frees the port before it returns.
	Close()
}

// Sockets is the machine's real network.
type Sockets struct{}
