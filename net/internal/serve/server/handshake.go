package server

import (
	"slices"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// visitor is a link that has no seat yet. It says Hello, then Join, then perhaps Proof.
type visitor struct {
	link  link.Link
	own   bool // the client in the server's own process
	since time.Time

	greeted   bool
	join      *wire.Join
	challenge *wire.Challenge
	finished  bool // seated or refused
}

func (s *Server) receiveVisitors(now time.Time) {
	for _, v := range s.visitors {
		if farewell := s.receiveVisitor(v, now); farewell != nil {
			if farewell.Reason != wire.StandingBy && v.link.Err() == nil && s.refusals.AllowN(now, 1) {
				s.config.Log.Info("refused", "address", v.link.Peer().Address.String(), "reason", farewell.Reason)
			}
			s.hangUp(v.link, now, farewell)
			v.finished = true
		}
	}
	s.visitors = slices.DeleteFunc(s.visitors, func(v *visitor) bool { return v.finished })
}

// receiveVisitor takes a handshake as far as it goes, and returns the refusal if it ends in one.
func (s *Server) receiveVisitor(v *visitor, now time.Time) *wire.Farewell {
	if v.since.IsZero() {
		v.since = now
		tell(v.link, now, s.config.Hello.Encode())
		if farewell := s.crowded(v); farewell != nil {
			return farewell
		}
	}
	for !v.finished {
		packet, ok := v.link.Receive(now)
		if !ok {
			break
		}
		if !packet.Reliable {
			continue
		}
		if farewell := s.hear(v, packet.Data, now); farewell != nil {
			return farewell
		}
	}
	if !v.finished && (v.link.Err() != nil || now.Sub(v.since) > handshakeTime) {
		return &wire.Farewell{Reason: wire.NoAnswer, Text: "The handshake was not finished in time."}
	}
	return nil
}

// crowded refuses a newcomer when there are too many handshakes, or too many links from its address.
func (s *Server) crowded(newcomer *visitor) *wire.Farewell {
	if newcomer.own {
		return nil
	}
	home, visitors, links := address.Household(newcomer.link.Peer().Address), 0, 0
	for _, v := range s.visitors {
		if !v.since.IsZero() && !v.finished {
			visitors++
			if address.Household(v.link.Peer().Address) == home {
				links++
			}
		}
	}
	for _, r := range s.rooms {
		links += r.linksFrom(home)
	}
	switch {
	case visitors > maxVisitors:
		return overLimit(maxVisitors, "unfinished handshakes")
	case links > maxLinksPerAddress:
		return overLimit(maxLinksPerAddress, "connections from one address")
	}
	return nil
}

var errNotTheProtocol = &wire.Farewell{Reason: wire.Failed, Text: "The handshake was not understood."}

func (s *Server) hear(v *visitor, data []byte, now time.Time) *wire.Farewell {
	if !v.greeted {
		v.greeted = true
		hello, err := wire.DecodeHello(data)
		if err != nil {
			return errNotTheProtocol
		}
		return wire.Mismatch(s.config.Hello, hello)
	}
	message, err := wire.DecodeFromClient(data)
	if join, ok := message.(*wire.Join); err == nil && ok && v.join == nil {
		v.join = join
		return s.challenge(v, now)
	}
	if proof, ok := message.(*wire.Proof); err == nil && ok && v.challenge != nil {
		return s.verify(v, proof.Proof, now)
	}
	return errNotTheProtocol
}

// challenge answers a Join. Whoever claims a held seat must prove the token, and anybody else the password.
func (s *Server) challenge(v *visitor, now time.Time) *wire.Farewell {
	r, holder := s.seatOf(v.join.Key)
	if farewell := s.turnAway(v, r, holder); farewell != nil {
		return farewell
	}
	switch {
	case holder != nil:
		v.challenge = &wire.Challenge{Nonce: randomBytes(), Host: r.lobby.Host}
	case s.lock.salt != nil && !v.own:
		v.challenge = &wire.Challenge{Nonce: randomBytes(), Salt: s.lock.salt}
	default:
		return s.admit(v, now)
	}
	tell(v.link, now, wire.Encode(v.challenge))
	return nil
}

func (s *Server) verify(v *visitor, proof []byte, now time.Time) *wire.Farewell {
	r, holder := s.seatOf(v.join.Key)
	if farewell := s.turnAway(v, r, holder); farewell != nil {
		return farewell
	}
	if v.challenge.Salt != nil && s.lock.salt != nil && holder == nil {
		if farewell := s.lock.try(v.challenge, proof, address.Household(v.link.Peer().Address), now); farewell != nil {
			return farewell
		}
		return s.admit(v, now)
	}
	if holder == nil || !v.challenge.ProvesToken(holder.Key, proof) {
		return errGone
	}
	return s.readmit(r, r.guest(holder.ID), v, now)
}
