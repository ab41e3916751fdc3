// Package session owns one machine's stay in a game: which host it is with, or whether it hosts.
//
// A session is always in one of these states, each in a file of its name:
//
//	resolving   finds out whether what was typed is a host's name or a code
//	knocking    asks for a first seat by code
//	joining     asks for a first seat by address
//	mismatched  has met another version, and asks whether a browser could join
//	forwarding  is a page that has been sent to another host, and waits for its page
//	following   is a guest
//	redialling  has lost a dedicated server
//	searching   has lost a player's game
//	hosting     runs the server
//	closed
//
// docs/netcode.md has the diagram. Ticks are the client's business, and the rule for who hosts is
// package succession's.
package session

import (
	"crypto/ed25519"
	"sync/atomic"
	"time"

	"wingmates/net/internal/follow/client"
	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/peers/rendezvous"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/host"
	"wingmates/net/internal/serve/web"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/network"
	"wingmates/net/internal/transport/rtclink"
	"wingmates/world"
)

// goodbyeTime is the longest that Close waits for its goodbye to get through.
const goodbyeTime = 500 * time.Millisecond

// Config is what a session is started with.
type Config struct {
	Rules       *world.Rules
	Credentials dial.Credentials
	Network     network.Network
	Transport   link.Transport
	Services    rendezvous.Services

	CanHost bool   // stand by as an heir
	Listen  string // where; by default the game's port, or any free one
	Web     web.Client
}

// Session is one machine's part in a game. One goroutine calls its methods.
type Session struct {
	Client *client.Client

	config   Config
	state    state
	routes   routes
	election election
	server   *host.Host // nil until it hosts or stands by
	seated   bool       // it has held the room, and the world if there is one

	destination Destination
	codeUse     codeUse
	expected    *wire.Room                       // what the server has last been told to Expect
	lent        atomic.Pointer[[]rtclink.Server] // by a host; a dial's goroutine sets it

	// Time-outs go by a clock that stands still while the game loop does, as in a slow browser's
	// first frames. It starts from the zero Time.
	now      time.Time
	elapsed  time.Duration // in this turn
	lastTurn time.Time
}

// state is what a session is doing about its links.
type state interface {
	// update does one turn's work, and returns the next state or itself.
	update(s *Session) state
	// exit hangs up on whatever the state has dialled.
	exit()
}

// Join starts to connect to a game.
func Join(config Config, c *client.Client, to Destination) *Session {
	s := &Session{Client: c, config: config, routes: newRoutes(config.Network, config.Credentials.Join.Room, config.Transport), destination: to}
	s.state = s.begin()
	return s
}

// Host seats the client in a server of its own process, which the session owns from then on.
func Host(config Config, c *client.Client, server *host.Host) *Session {
	s := &Session{Client: c, config: config, routes: newRoutes(config.Network, config.Credentials.Join.Room, config.Transport), server: server}
	s.state = &hosting{ownSeat: s.ownSeat("")}
	return s
}

// Update looks after the links, once the client has had its turn.
func (s *Session) Update(now time.Time) {
	s.elapsed = min(now.Sub(s.lastTurn), client.LongestTurn)
	s.now, s.lastTurn = s.now.Add(s.elapsed), now
	confirmed, _ := s.Client.Worlds()
	if s.Client.HasRoom() && (s.room().Phase == wire.Lobby || confirmed != nil) {
		s.seated = true
	}
	if s.Client.HasRoom() { // it comes back as what it was last
		s.config.Credentials.Join.Watch = s.Client.Watching()
	}
	s.enter(s.state.update(s))
	s.expectCalls()
}

func (s *Session) enter(next state) {
	if next == s.state {
		return
	}
	s.state.exit()
	s.state = next
	if s.Closed() {
		s.election.end()
		if s.server != nil {
			s.server.Close()
		}
		s.Client.Detach()
	}
}

// Close says goodbye, and stops the server if there is one.
func (s *Session) Close() {
	if s.Closed() {
		return
	}
	if !s.Hosting() {
		s.Client.Tell(&wire.Goodbye{})
		link.Wait(goodbyeTime, s.Client.Detach())
	}
	s.enter(&closed{})
}

// Seated reports whether the session has ever held its room, and the world if there was one.
func (s *Session) Seated() bool { return s.seated }

// Reconnecting reports whether the host is out of touch, and for how much longer it is sought.
// The session may be flying on alone meanwhile.
func (s *Session) Reconnecting() (bool, time.Duration) {
	var until time.Time
	switch state := s.state.(type) {
	case *redialling:
		until = state.until
	case *searching:
		until = state.until
	case *hosting:
		if !state.waitsForLostHost(s) {
			return false, 0
		}
		until = state.until
	default:
		return false, 0
	}
	return true, max(until.Sub(s.now), 0)
}

// Token returns the secret that holds this player's seat.
func (s *Session) Token() ed25519.PrivateKey { return s.config.Credentials.Token }

// SetWish changes what the first seat asks for, should it have to join as a newcomer again.
func (s *Session) SetWish(wish wire.Wish) { s.config.Credentials.Join.Wish = wish }

// Wish returns what the first seat asks for.
func (s *Session) Wish() wire.Wish { return s.config.Credentials.Join.Wish }

// Transport returns the one that has last reached a host.
func (s *Session) Transport() link.Transport { return s.routes.last }

// Invites returns the ways for friends to reach the game, best first. A solo game has none.
func (s *Session) Invites() []address.Invite {
	if s.Hosting() {
		return s.server.Invites()
	}
	at, err := s.routes.host.Endpoint.Address()
	if err != nil {
		return nil
	}
	if s.room().Dedicated {
		at.Room = s.config.Credentials.Join.Room
	}
	return []address.Invite{at.Invite()}
}

func (s *Session) room() *wire.Room { return s.Client.Room }

func (s *Session) key() wire.Key { return s.config.Credentials.Join.Key }

func (s *Session) platform() network.Platform { return s.config.Network.Platform() }

// credentialsFor returns credentials that are good for one game only.
func (s *Session) credentialsFor(game string) dial.Credentials {
	credentials := s.config.Credentials
	credentials.Join.Game = game
	return credentials
}
