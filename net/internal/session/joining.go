package session

import (
	"fmt"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/network"
)

const (
	// WebSocket stalls on every lost packet, so it is dialled later than QUIC.
	fallbackAfter = time.Second
	// Once it has connected, QUIC gets time for a fresh dial: the host may only just have come up.
	fallbackWait = 1500 * time.Millisecond
	// With no answer by then, the player is told.
	answerTime = 7 * time.Second
	// A handshake that is under way may take until then.
	handshakeDeadline = 9500 * time.Millisecond
)

// joining asks for a first seat at an address.
type joining struct {
	to         address.Address
	search     dial.Search
	since      time.Time
	redirected bool // a guest has sent us on to its host, which we follow only once
}

func (s *Session) join(at address.Endpoint) state {
	switch {
	case at == address.ByCode && s.codeUse == codeChosen:
		return s.knock()
	case at == address.ByCode:
		return refused(&wire.Farewell{Reason: wire.Gone, Text: "The game is hosted on another machine, which is reached by its join code; ask for that."})
	}
	to, err := at.Address()
	if err != nil {
		return refused(&wire.Farewell{Reason: wire.Gone, Text: "The game has moved to an address that cannot be read; ask the host for it."})
	}
	s.routes.host = wire.Peer{Endpoint: at}
	j := &joining{to: to, since: s.now}
	if only := s.routes.transportTo(to); only != link.Auto {
		j.search.Dialers = []*dial.Dialer{{Dial: s.routes.dialBy(only, to)}}
		return j
	}
	j.search.Dialers = []*dial.Dialer{
		{Dial: s.routes.dialBy(link.QUIC, to)},
		{Dial: s.routes.dialBy(link.WebSocket, to), Start: s.now.Add(fallbackAfter), Wait: fallbackWait},
	}
	return j
}

func (j *joining) update(s *Session) state {
	j.search.Credentials = s.config.Credentials
	result, waited := j.search.Poll(s.now), s.now.Sub(j.since)
	dialError := j.search.Dialers[0].Err
	_, noSuchName := network.LookupFailed(dialError)
	switch {
	case result != nil && result.Link != nil:
		return s.follow(result, s.routes.host, "")
	case result != nil && result.Farewell.Reason != wire.NoAnswer:
		return j.turnedAway(s, result.Farewell)
	case noSuchName, waited > handshakeDeadline, waited > answerTime && !j.search.Answered():
		return j.noAnswer(s, dialError)
	}
	return j
}

func (j *joining) exit() { j.search.Close() }

func (j *joining) turnedAway(s *Session, farewell *wire.Farewell) state {
	end, host := refused(farewell), farewell.Host.Endpoint.NamedBy(j.to.Endpoint())
	switch {
	case farewell.Reason == wire.WrongVersion:
		return s.mismatch(end, j.to)
	case farewell.Reason != wire.StandingBy || host == "":
	case !s.platform().DialsAnywhere && host != address.ByCode:
		return s.forward(host, farewell.Text)
	case !j.redirected:
		next := s.join(host)
		if again, is := next.(*joining); is {
			again.redirected = true
		}
		return next
	}
	return end
}

func (j *joining) noAnswer(s *Session, dialError error) state {
	protocol := map[link.Transport]string{link.Auto: "UDP (or TCP)", link.QUIC: "UDP", link.WebSocket: "TCP", link.WebRTC: "TCP"}[s.routes.transportTo(j.to)]
	text := fmt.Sprintf("Nobody answers at %s; check the address, that the game is being hosted, and that %s port %d is open there.",
		j.to.HostPort(), protocol, j.to.Port)
	switch unknown, _ := network.LookupFailed(dialError); {
	case unknown && s.destination.mistyped:
		text = "That join code has a typo, and no host has that name either; check it and try again."
	case unknown:
		text = fmt.Sprintf("The name %s cannot be found; check its spelling and your connection, or use the host's IP address.", j.to.Host)
	case s.destination.mistyped:
		text += " If that is a join code, it has a typo."
	}
	return refused(&wire.Farewell{Reason: wire.NoAnswer, Text: text})
}
