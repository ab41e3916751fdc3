package dial

import (
	"crypto/ed25519"
	"slices"
	"strings"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// handshakeTime allows for several retransmissions on a long and lossy link.
const handshakeTime = 6 * time.Second

var errBrokenOff = &wire.Farewell{Reason: wire.NoAnswer, Text: "The handshake was broken off."}

// Credentials is what a client shows a host.
type Credentials struct {
	Hello    wire.Hello
	Join     wire.Join
	Token    ed25519.PrivateKey
	Password string
}

// Result is how a Handshake has ended: with a seat on Link, or else with a Farewell.
type Result struct {
	Link     link.Link
	Member   wire.MemberID
	Farewell *wire.Farewell // NoAnswer if the link has failed
}

// Handshake asks one host for a seat.
type Handshake struct {
	// Handover, if not nil, returns the encoded game to offer a host that still holds our seat.
	Handover func() []byte

	conversation *conversation
	credentials  Credentials
	host         wire.Key // if it is known who should be there
	since        time.Time
	proved       bool
}

func startHandshake(c *conversation, credentials Credentials, now time.Time) *Handshake {
	c.tell(&credentials.Join, now)
	return &Handshake{conversation: c, credentials: credentials, since: now}
}

// Poll returns nil until the handshake has ended.
func (h *Handshake) Poll(now time.Time) *Result {
	l := h.conversation.link
	var farewell *wire.Farewell
	switch m := h.nextMessage(now).(type) {
	case nil:
		if l.Err() != nil || now.Sub(h.since) >= handshakeTime {
			farewell = errBrokenOff
		}
	case *wire.Challenge:
		farewell = h.prove(m, now)
	case *wire.Welcome:
		if m.Member != 0 {
			return &Result{Link: l, Member: m.Member}
		}
		farewell = errStranger
	case *wire.Farewell:
		farewell = m
	default:
		farewell = errStranger
	}
	if farewell == nil {
		return nil
	}
	l.Close()
	return &Result{Farewell: farewell}
}

// nextMessage passes over the answer to a Call that was on its way.
func (h *Handshake) nextMessage(now time.Time) wire.Message {
	message := h.conversation.next(now)
	if _, late := message.(*wire.Answer); late {
		return h.conversation.next(now)
	}
	return message
}

func (h *Handshake) prove(challenge *wire.Challenge, now time.Time) *wire.Farewell {
	var proof wire.Proof
	var handover []byte
	switch {
	case h.proved, h.host != wire.Key{} && challenge.Host != h.host:
		return errStranger
	case challenge.Salt == nil:
		if h.Handover != nil {
			handover = h.Handover()
		}
		proof = wire.Proof{Proof: challenge.TokenProof(h.credentials.Token), Handover: len(handover)}
	case strings.TrimSpace(h.credentials.Password) == "":
		return wire.ErrNeedPassword
	default:
		proof.Proof = challenge.PasswordProof(wire.PasswordKey(h.credentials.Password, challenge.Salt))
	}
	h.proved = true
	h.conversation.tell(&proof, now)
	for part := range slices.Chunk(handover, wire.MaxHandoverPart) {
		h.conversation.tell(&wire.HandoverPart{Data: part}, now)
	}
	return nil
}

// Close breaks the handshake off. A newcomer may have been seated already, and must not leave a ghost.
func (h *Handshake) Close() {
	if h.credentials.Join.Game == "" {
		h.conversation.tell(&wire.Goodbye{}, h.since)
	}
	h.conversation.link.Close()
}
