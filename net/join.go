package net

import (
	"cmp"
	"fmt"
	"net/netip"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/network"
)

const (
	// WebSocket stalls on every lost packet. So it is dialled later than QUIC, and once it has connected, QUIC
	// gets time for a fresh dial: the host may only just have come up.
	fallbackAfter, fallbackWait = time.Second, 1500 * time.Millisecond
	// With no answer by then, the player is told. A handshake under way may take a little longer.
	answerTime, lastCall = 7 * time.Second, 9500 * time.Millisecond
	// The room and the world have this long to come, however often the link is made anew.
	loadTime = 30 * time.Second
)

// joining is the search for a first seat.
type joining struct {
	dial.Search
	since time.Time
}

// Join starts connecting to the game at an address, as a person types or pastes it. It fails only
// for one that cannot be understood; after that, State and Err tell how it goes.
func Join(config Config, typed string) (*Session, error) {
	to, err := address.Parse(typed)
	if err != nil {
		return nil, err
	}
	config.Room = cmp.Or(config.Room, to.Room)
	if config.network().Browser() || config.Transport == Auto && (to.Secure || to.Path != "") {
		config.Transport = WebSocket // a reverse proxy carries nothing else
	}
	s := newSession(config)
	s.host, s.joining = to, s.newJoining()
	return s, nil
}

func (s *Session) newJoining() *joining {
	return &joining{Search: dial.Search{Credentials: s.credentials}}
}

func (s *Session) join() {
	j := s.joining
	if j.since.IsZero() {
		j.since = s.now
	}
	if len(j.Targets) == 0 {
		j.Targets = s.firstTargets()
	}
	result, waited := j.Poll(s.now), s.now.Sub(j.since)
	_, unknownName := network.LookupFailed(j.Targets[0].Err)
	switch {
	case result != nil && result.Link != nil:
		j.Close()
		s.joining = nil
		s.attach(result)
	case result != nil && result.Farewell.Reason != NoAnswer: // that one says that we were too slow
		s.refused(result)
	case s.hosting: // our own server is bound to answer
	case waited > lastCall, waited > answerTime && !j.Shaking(), unknownName:
		s.fail(s.noAnswer(j.Targets[0].Err))
	}
}

func (s *Session) firstTargets() []*dial.Target {
	if s.config.Transport != Auto {
		return []*dial.Target{s.target(s.host, s.config.Transport, 0)}
	}
	fallback := s.target(s.host, WebSocket, 0)
	fallback.Start, fallback.Wait = s.now.Add(fallbackAfter), fallbackWait
	return []*dial.Target{s.target(s.host, QUIC, 0), fallback}
}

func (s *Session) target(at address.Address, transport Transport, host MemberID) *dial.Target {
	return &dial.Target{Address: at, Host: host, Dial: func(attempt int) link.Link {
		return s.config.network().Dial(at, transport, attempt)
	}}
}

// attach goes on with the game over the link that a search has found.
func (s *Session) attach(seat *dial.Result) {
	s.client.Attach(seat.Link, seat.Member)
	s.scout.stop()
	s.scout = scout{hostPeer: peerOf(seat)}
	if transport := seat.Link.Peer().Transport; transport != link.Memory {
		s.formerHost, s.host, s.transport = s.host, seat.Target.Address, transport
	}
}

// peerOf returns the address of the host that has granted a seat. A WebSocket does not know it,
// so there it is the one that was dialled, unless that was a name.
func peerOf(seat *dial.Result) netip.AddrPort {
	dialled, _ := netip.ParseAddrPort(seat.Target.Address.HostPort())
	return cmp.Or(seat.Link.Peer().Address, dialled)
}

func (s *Session) refused(result *dial.Result) {
	farewell, refusal := result.Farewell, refusalOf(result.Farewell)
	switch {
	case farewell.Reason == WrongVersion:
		refusal.Link = s.host.Link()
	case farewell.Reason != wire.StandingBy || !farewell.Address.IsValid():
	case s.inBrowser():
		refusal.Reason, refusal.Link = Moved, s.addressOf(farewell.Address).Link()
	case s.formerHost == (address.Address{}): // a guest has sent us to its host, and we follow once
		s.joining.Close()
		s.formerHost, s.host = s.host, s.addressOf(farewell.Address)
		return
	}
	s.fail(refusal)
}

// addressOf reads an address that the host has named. Its loopback is not ours.
func (s *Session) addressOf(at netip.AddrPort) address.Address {
	named := address.Address{Host: at.Addr().String(), Port: int(at.Port())}
	if at.Addr().IsLoopback() && !s.hosting && s.host.Host != "" && !s.host.Loopback() {
		named.Host = s.host.Host
	}
	return named
}

func (s *Session) noAnswer(cause error) *Refusal {
	if failed, _ := network.LookupFailed(cause); failed {
		return &Refusal{Reason: NoAnswer, Text: fmt.Sprintf(
			"The name %s cannot be found; check its spelling and your connection, or use the host's IP address.", s.host.Host)}
	}
	protocol := map[Transport]string{Auto: "UDP (or TCP)", QUIC: "UDP", WebSocket: "TCP"}[s.config.Transport]
	return &Refusal{Reason: NoAnswer, Text: fmt.Sprintf(
		"Nobody answers at %s; check the address, that the game is being hosted, and that %s port %d is open there.",
		s.host.HostPort(), protocol, s.host.Port)}
}
