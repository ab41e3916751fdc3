package session

import (
	"errors"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/peers/rendezvous"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// maxKnocks lets a first seat be asked for again when a link breaks off, or the host changes, meanwhile.
const maxKnocks = 3

// knocking asks for a first seat from whoever answers to a code.
type knocking struct {
	search dial.Search
	broken int // handshakes
}

func (s *Session) knock() state {
	s.chooseCode()
	s.routes.host = wire.Peer{Endpoint: address.ByCode}
	services, code, wish := s.services(), s.destination.Code, s.wishFor(wire.Key{})
	connect := func(int) link.Link { return s.config.Network.Knock(services, code, wish) }
	return &knocking{search: dial.Search{Credentials: s.config.Credentials, Dialers: []*dial.Dialer{{Dial: connect, ByCode: true}}}}
}

func (k *knocking) update(s *Session) state {
	if len(s.config.Services.Meetings) == 0 {
		return refused(&wire.Farewell{Reason: wire.NoMeeting, Text: "A join code needs a meeting point, and none is named; " +
			"add one to the settings, or join by address."})
	}
	k.search.Credentials = s.config.Credentials
	switch result := k.search.Poll(s.now); {
	case k.search.Dialers[0].Err != nil:
		return refused(whyNoLink(k.search.Dialers[0].Err))
	case result == nil:
	case result.Link != nil:
		return s.follow(result, s.routes.host, "")
	case result.Farewell.Reason != wire.NoAnswer && result.Farewell.Reason != wire.StandingBy, k.broken+1 == maxKnocks:
		return refused(result.Farewell)
	default:
		k.broken++
	}
	return k
}

func (k *knocking) exit() { k.search.Close() }

// knockRefusals puts the ways in which a knock fails into a player's words.
var knockRefusals = []struct {
	err error
	wire.Farewell
}{
	{rendezvous.ErrNobody, wire.Farewell{Reason: wire.NoAnswer, Text: "Nobody answers to that code: the game has ended, " +
		"has a new code, or uses other meeting points. Ask the host for the code again."}},
	{rendezvous.ErrNoMeeting, wire.Farewell{Reason: wire.NoMeeting, Text: "No meeting point can be reached; " +
		"check your connection and the meeting points in the settings, or join by address."}},
	{rendezvous.ErrLimited, wire.Farewell{Reason: wire.OverLimit, Text: "The meeting points take no more messages from your address for now; " +
		"try again later, or join by address."}},
	{rendezvous.ErrNoPath, wire.Farewell{Reason: wire.NoDirectWay, Text: "The host is there, but your routers allow no direct way between you. " +
		"Let another player host, use a dedicated server, or have the host name a TURN relay."}},
	{rendezvous.ErrNeedPassword, *wire.ErrNeedPassword},
	{rendezvous.ErrWrongPassword, *wire.ErrWrongPassword},
	{rendezvous.ErrTooManyTries, wire.Farewell{Reason: wire.OverLimit, Text: "There have been too many wrong passwords for this game; wait a minute."}},
}

func whyNoLink(err error) *wire.Farewell {
	if mismatch, is := errors.AsType[*rendezvous.VersionError](err); is {
		return mismatch.Farewell
	}
	for _, refusal := range knockRefusals {
		if errors.Is(err, refusal.err) {
			return &refusal.Farewell
		}
	}
	return &wire.Farewell{Reason: wire.Failed, Text: "Joining by code failed, because " + err.Error() + "; try again, or join by address."}
}
