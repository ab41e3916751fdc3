package dial

import (
	"crypto/ed25519"
	"strings"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// Credentials is what a client shows a host.
type Credentials struct {
	Hello    wire.Hello
	Join     wire.Join
	Token    ed25519.PrivateKey
	Password string
}

// handshake sends Hello and Join together, so that a seat without a challenge takes one round trip.
type handshake struct {
	*Credentials
	target *Target
	link   link.Link
	since  time.Time

	greeted, proved bool
}

func startHandshake(credentials *Credentials, target *Target, l link.Link, now time.Time) *handshake {
	h := &handshake{Credentials: credentials, target: target, link: l, since: now}
	h.tell(h.Hello.Encode(), now)
	h.tell(wire.Encode(&h.Join), now)
	return h
}

func (h *handshake) tell(data []byte, now time.Time) {
	h.link.Send(link.Packet{Data: data, Reliable: true, At: now})
}

// abandon ends a handshake. A newcomer may have been seated already, and must not leave a ghost.
func (h *handshake) abandon() {
	if h.Join.Game == "" {
		h.tell(wire.Encode(&wire.Goodbye{}), h.since)
	}
	h.link.Close()
}

func (h *handshake) poll(now time.Time) *Result {
	for {
		packet, ok := h.link.Receive(now)
		if !ok {
			return nil
		}
		if !packet.Reliable {
			continue
		}
		member, farewell := h.hear(packet.Data, now)
		if farewell != nil {
			return &Result{Target: h.target, Farewell: farewell}
		}
		if member != 0 {
			return &Result{Target: h.target, Link: h.link, Member: member}
		}
	}
}

var errStranger = &wire.Farewell{Reason: wire.Gone, Text: "What answers at that address is not the game; check the address and port."}

func (h *handshake) hear(data []byte, now time.Time) (wire.MemberID, *wire.Farewell) {
	if !h.greeted {
		h.greeted = true
		hello, err := wire.DecodeHello(data)
		if err != nil {
			return 0, errStranger
		}
		return 0, wire.Mismatch(hello, h.Hello)
	}
	message, err := wire.DecodeFromServer(data)
	if err != nil {
		return 0, errStranger
	}
	switch m := message.(type) {
	case *wire.Challenge:
		return 0, h.prove(m, now)
	case *wire.Welcome:
		if m.Member != 0 {
			return m.Member, nil
		}
	case *wire.Farewell:
		return 0, m
	}
	return 0, errStranger
}

func (h *handshake) prove(challenge *wire.Challenge, now time.Time) *wire.Farewell {
	var proof wire.Proof
	switch {
	case h.proved, challenge.Salt == nil && h.target.Host != 0 && challenge.Host != h.target.Host:
		return errStranger
	case challenge.Salt == nil:
		proof.Proof = challenge.TokenProof(h.Token)
	case strings.TrimSpace(h.Password) == "":
		return &wire.Farewell{Reason: wire.NeedPassword, Text: "This game needs a password; ask the host for it."}
	default:
		proof.Proof = challenge.PasswordProof(wire.PasswordKey(h.Password, challenge.Salt))
	}
	h.proved = true
	h.tell(wire.Encode(&proof), now)
	return nil
}
