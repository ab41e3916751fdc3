package session

import (
	"slices"

	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/peers/rendezvous"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/rtclink"
)

// codeUse says whether a session may contact the meeting points, which are third parties.
type codeUse uint8

const (
	codeUnused codeUse = iota // it came by address, or hosts without a code
	codeNeeded                // it came by address, and has lost the host of a team that has guests by code
	codeChosen                // its player gave a code, or made one
)

func (s *Session) chooseCode() { s.codeUse, s.config.Credentials.Join.ByCode = codeChosen, true }

// needCode is called on losing the host. Nothing else keeps a mixed team together.
func (s *Session) needCode() {
	someByCode := s.room().HasGuestsByCode() || s.room().HasWatchersByCode()
	if s.codeUse == codeUnused && someByCode && len(s.config.Services.Meetings) > 0 {
		s.codeUse = codeNeeded
		s.Client.Announce("Looking for the others at the meeting points, since some of them came by code.")
	}
}

// usesCode reports whether members are called, and answered, by code.
func (s *Session) usesCode() bool {
	return s.codeUse != codeUnused && !s.room().Meeting.FirstCode.IsZero()
}

// services returns the player's own, and the relays that a host has lent.
func (s *Session) services() rendezvous.Services {
	services := s.config.Services
	if lent := s.lent.Load(); lent != nil {
		others := slices.DeleteFunc(slices.Clone(*lent), func(relay rtclink.Server) bool { return slices.Contains(services.ICE, relay) })
		services.ICE = slices.Concat(services.ICE, others)
	}
	return services
}

// wishFor asks for one member, patiently, or with the zero key for whoever hosts.
func (s *Session) wishFor(member wire.Key) rendezvous.Wish {
	credentials := s.config.Credentials
	return rendezvous.Wish{
		Member: member, Patient: member != wire.Key{},
		Hello: credentials.Hello, Token: credentials.Token, Password: credentials.Password,
		Borrow: func(relays []rtclink.Server) {
			if len(relays) > 0 {
				s.lent.Store(&relays)
			}
		},
	}
}

// dialerByCode reaches the holder of a key, and nobody who poses as it. It is nil if the code is not in use.
func (s *Session) dialerByCode(key wire.Key) *dial.Dialer {
	if !s.usesCode() || key == (wire.Key{}) {
		return nil
	}
	code := s.room().Meeting.FirstCode
	return &dial.Dialer{ByCode: true, Dial: func(int) link.Link { return s.config.Network.Knock(s.services(), code, s.wishFor(key)) }}
}

// expectCalls keeps a server that stands by in step with the room, so that it knows whom to answer by code.
func (s *Session) expectCalls() {
	if room := s.roomToExpect(); s.server != nil && !s.Hosting() && !s.Closed() && room != s.expected {
		s.expected = room
		s.server.Server.Expect(room)
	}
}

func (s *Session) roomToExpect() *wire.Room {
	if s.usesCode() && s.config.CanHost && !s.Client.Watching() {
		return s.room()
	}
	return nil
}

// Code returns the code by which friends can join, or "".
func (s *Session) Code() string { return s.room().Meeting.Code.String() }
