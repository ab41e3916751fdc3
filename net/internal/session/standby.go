package session

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/host"
	"wingmates/net/internal/serve/server"
)

const (
	// probeTime is how long an heir has to answer a probe.
	probeTime = 3 * time.Second
	// One that does not is probed a few times more, since its link may only have been down.
	probeAgainAfter = 10 * time.Second
	maxProbes       = 3
)

// standby is what a guest does, for each link, to be ready for the loss of its host: it offers
// itself as an heir, and finds out which other heirs it can reach by address. To try them by code
// would spend the meeting points' few messages on a loss that may never come.
type standby struct {
	offered bool
	probes  []*probe
}

type probe struct {
	heir  wire.MemberID
	at    address.Endpoint // as the room names it
	call  *dial.Call
	since time.Time // the start of the last try
	tries int
}

func (sb *standby) update(s *Session) {
	if s.config.CanHost && !sb.offered && (s.platform().Listens || s.codeUse == codeChosen) {
		sb.offered = true
		s.offerToHost()
	}
	if !s.platform().Listens {
		return
	}
	sb.probes = slices.DeleteFunc(sb.probes, func(p *probe) bool {
		stillThere := slices.ContainsFunc(s.room().Line, func(h wire.Heir) bool { return h.Member == p.heir && h.Endpoint == p.at })
		if !stillThere {
			p.call.Close()
		}
		return !stillThere
	})
	for _, heir := range s.room().Juniors() {
		probed := slices.ContainsFunc(sb.probes, func(p *probe) bool { return p.heir == heir.Member })
		if probed || heir.Member == s.Client.Me || slices.Contains(heir.ReachedBy, s.Client.Me) {
			continue
		}
		peer := wire.Peer{Key: s.room().Member(heir.Member).Key, Endpoint: s.endpointOf(heir)}
		if dialer := s.dialerFor(peer); dialer != nil && !dialer.ByCode {
			sb.probes = append(sb.probes, &probe{heir: heir.Member, at: heir.Endpoint, call: s.call(peer, dialer), since: s.now, tries: 1})
		}
	}
	for _, p := range sb.probes {
		p.update(s)
	}
}

func (p *probe) update(s *Session) {
	waited := s.now.Sub(p.since)
	switch {
	case p.call.Answer() != nil:
		s.Client.Tell(&wire.Reached{Member: p.heir})
		p.call.End()
	case waited < probeTime:
		p.call.Poll(s.now)
	case waited < probeAgainAfter:
		p.call.Close()
	case p.tries < maxProbes:
		p.since, p.tries = s.now, p.tries+1
	}
}

func (sb *standby) stop() {
	for _, p := range sb.probes {
		p.call.Close()
	}
}

// offerToHost opens this guest's own port now, since the others must know it before the host is gone.
func (s *Session) offerToHost() {
	s.startServer()
	s.standByFor(s.routes.host)
	for _, on := range s.standbyAddresses() {
		if !s.platform().Listens || s.server.Port() != 0 || s.server.Listen(on) == nil {
			break
		}
	}
	if s.server.Port() != 0 || s.codeUse == codeChosen {
		s.Client.Tell(&wire.StandBy{Port: s.server.Port()})
	}
}

// standByFor has our server send whoever comes on to the host.
func (s *Session) standByFor(host wire.Peer) {
	s.expected = s.roomToExpect()
	s.server.Server.StandBy(s.room().Game, host, s.expected)
}

// startServer starts a server with no game of its own, unless there is one.
func (s *Session) startServer() {
	if s.server != nil {
		return
	}
	credentials := s.config.Credentials
	config := server.Config{Rules: s.config.Rules, Hello: credentials.Hello, Token: credentials.Token}
	if s.room().Locked {
		// One who came by a token alone does not know the password, and then lets no newcomer in.
		config.Password = cmp.Or(strings.TrimSpace(credentials.Password), rand.Text())
	}
	s.server = host.New(host.Config{Server: config, Network: s.config.Network, Services: s.services(), Client: s.config.Web})
	s.server.Start()
}

// standbyAddresses lists where to try to listen. A game on loopback stays on loopback.
func (s *Session) standbyAddresses() []address.Address {
	if on, err := address.ParseListen(s.config.Listen); err == nil && s.config.Listen != "" {
		return []address.Address{on}
	}
	hostAt, err := s.routes.host.Endpoint.Address()
	switch {
	case err != nil || !hostAt.Loopback():
		return []address.Address{{Port: address.DefaultPort}, {}}
	case hostAt.Port == address.DefaultPort: // some systems would let us take it from under the host
		return []address.Address{{Host: hostAt.Host}}
	}
	return []address.Address{{Host: hostAt.Host, Port: address.DefaultPort}, {Host: hostAt.Host}}
}
