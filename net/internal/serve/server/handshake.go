package server

import (
	"net/netip"
	"slices"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// visitor is a link that has no seat yet. It says Hello, perhaps Calls, then Join, then
// perhaps Proof, and after that perhaps HandoverParts.
type visitor struct {
	link  link.Link
	own   bool // the client in the server's own process
	since time.Time

	greeted   bool
	calls     int
	join      *wire.Join
	challenge *wire.Challenge
	seatProof wire.SeatProof // once it has been checked
	handover  []byte
	awaited   int  // bytes of the handover still to come
	finished  bool // seated or refused
}

func (v *visitor) home() netip.Prefix { return address.Household(v.link.Peer().Address) }

func (s *Server) receiveVisitors(now time.Time) {
	for _, v := range s.visitors {
		if farewell := s.receiveVisitor(v, now); farewell != nil {
			if farewell.Reason != wire.StandingBy && v.calls == 0 && v.link.Err() == nil && s.refusals.AllowN(now, 1) {
				s.config.Log.Info("refused", "address", v.link.Peer().Address.String(), "reason", farewell.Reason)
			}
			s.closing.hangUp(v.link, now, farewell)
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
	for !v.finished && !s.waitsForRoom(v) {
		if v.join != nil && v.challenge == nil {
			if farewell := s.challenge(v, now); farewell != nil {
				return farewell
			}
			continue
		}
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
		return errTooSlow
	}
	return nil
}

// waitsForRoom reports whether a room is lent that holds the visitor's seat, or that it asks for.
// A watcher who is quicker than the host's own window waits for that, too.
func (s *Server) waitsForRoom(v *visitor) bool {
	if v.join == nil {
		return false
	}
	if v.join.Watch && v.join.Game == "" && len(s.rooms) == 0 && !s.config.Lobby.Dedicated && s.standby == nil {
		return true
	}
	return slices.ContainsFunc(s.rooms, func(l *listing) bool {
		return l.lent() && (l.AnyHolder(v.join.Key) != nil || l.isNamed(s.roomName(v.join)))
	})
}

var (
	errNotTheProtocol = &wire.Farewell{Reason: wire.Failed, Text: "The handshake was not understood."}
	errTooSlow        = &wire.Farewell{Reason: wire.NoAnswer, Text: "The handshake was not finished in time."}
)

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
	if err != nil {
		return errNotTheProtocol
	}
	switch m := message.(type) {
	case *wire.Call:
		if v.join == nil {
			return s.answer(v, m, now)
		}
	case *wire.Join:
		if v.join == nil {
			v.join = m
			return nil
		}
	case *wire.Proof:
		if v.challenge != nil && v.awaited == 0 {
			return s.verify(v, m, now)
		}
	case *wire.HandoverPart:
		if len(m.Data) > 0 && len(m.Data) <= v.awaited {
			v.handover, v.awaited = append(v.handover, m.Data...), v.awaited-len(m.Data)
			return s.seatAgain(v, now)
		}
	}
	return errNotTheProtocol
}

// challenge answers a Join. Whoever claims a held seat must prove the token, and anybody else the password.
func (s *Server) challenge(v *visitor, now time.Time) *wire.Farewell {
	l, holder := s.seatOf(v.join.Key)
	if farewell := s.turnAway(v, l, holder); farewell != nil {
		return farewell
	}
	v.challenge = &wire.Challenge{Nonce: wire.NewNonce()}
	if s.config.Token != nil {
		v.challenge.Host = wire.KeyOf(s.config.Token)
	}
	if holder == nil && (!s.lock.locked() || v.own) {
		return s.admit(v, now)
	}
	if holder == nil {
		v.challenge.Salt = s.lock.salt
	}
	tell(v.link, now, wire.Encode(v.challenge))
	return nil
}

func (s *Server) verify(v *visitor, proof *wire.Proof, now time.Time) *wire.Farewell {
	l, holder := s.seatOf(v.join.Key)
	if farewell := s.turnAway(v, l, holder); farewell != nil {
		return farewell
	}
	if v.challenge.Salt != nil && s.lock.locked() && holder == nil {
		if farewell := s.lock.try(v.challenge, proof.Proof, v.home(), now); farewell != nil {
			return farewell
		}
		return s.admit(v, now)
	}
	seatProof := wire.SeatProof{Nonce: v.challenge.Nonce, Signature: proof.Proof}
	if !seatProof.Proves(v.join.Key, v.challenge.Host) {
		return errGone
	}
	v.seatProof, v.awaited = seatProof, proof.Handover
	return s.seatAgain(v, now)
}

// seatAgain seats a visitor that has proved its token, once all of its handover has come.
func (s *Server) seatAgain(v *visitor, now time.Time) *wire.Farewell {
	if v.awaited > 0 {
		return nil
	}
	l, holder := s.seatOf(v.join.Key)
	if farewell := s.turnAway(v, l, holder); farewell != nil {
		return farewell
	}
	if holder == nil {
		return errTooSlow // the seat has run out meanwhile; next time it joins as a newcomer
	}
	return s.readmit(l, holder.ID, v, now)
}
