package dial

import (
	"time"

	"wingmates/net/internal/protocol/wire"
)

// askEvery is short, since an heir that is standing by may be about to take over.
const askEvery = 300 * time.Millisecond

// Call keeps asking one member of a game whether it hosts. It believes only answers signed with
// that member's key, since an endpoint may lead to another machine from here than from the host.
type Call struct {
	Peer      wire.Peer
	DialEvery time.Duration

	credentials  Credentials
	dialer       Dialer
	conversation *conversation // nil while dialling
	question     wire.Call
	asked        time.Time
	pending      bool // the question is out
	ended        bool

	answer       *wire.Answer
	answered     time.Time
	hostingSince time.Time
}

// NewCall returns a call about the game that the credentials name. It begins with the first Poll.
func NewCall(peer wire.Peer, dialer Dialer, credentials Credentials) *Call {
	return &Call{
		Peer: peer, DialEvery: dialEvery, credentials: credentials, dialer: dialer,
		question: wire.Call{Game: credentials.Join.Game},
	}
}

// Poll dials, asks and listens.
func (c *Call) Poll(now time.Time) {
	if c.answer != nil && now.Sub(c.answered) > wire.Silence {
		c.answer = nil
	}
	if c.ended || c.conversation == nil && !c.connect(now) {
		return
	}
	switch m := c.conversation.next(now).(type) {
	case nil:
		c.keepAsking(now)
	case *wire.Answer:
		c.hear(m, now)
	case *wire.Farewell:
		if Passing(m) {
			c.Close()
		} else {
			c.End()
		}
	default:
		c.End()
	}
}

// Passing reports whether a refusal may not be the same next time.
func Passing(farewell *wire.Farewell) bool {
	switch farewell.Reason {
	case wire.NoAnswer, wire.OverLimit, wire.HostLeft, wire.StandingBy, wire.Draining, wire.NoPilots:
		return true
	default:
		return false
	}
}

func (c *Call) connect(now time.Time) bool {
	l := c.dialer.poll(now, c.DialEvery)
	if l == nil {
		return false
	}
	c.conversation = greet(l, c.credentials.Hello, now)
	c.ask(now)
	return true
}

func (c *Call) ask(now time.Time) {
	c.question.Nonce, c.asked, c.pending = wire.NewNonce(), now, true
	c.conversation.tell(&c.question, now)
}

func (c *Call) keepAsking(now time.Time) {
	switch waited := now.Sub(c.asked); {
	case c.conversation.link.Err() != nil, c.pending && waited > wire.Silence:
		c.Close()
	case !c.pending && waited >= askEvery:
		c.ask(now)
	}
}

func (c *Call) hear(answer *wire.Answer, now time.Time) {
	if !c.question.AnsweredBy(c.Peer.Key, answer) {
		c.End()
		return
	}
	if c.answer == nil || !c.answer.Hosting {
		c.hostingSince = now
	}
	c.answer, c.answered, c.pending = answer, now, false
}

// Answer returns what the member has lately said of itself, or nil.
func (c *Call) Answer() *wire.Answer {
	if c.conversation == nil {
		return nil
	}
	return c.answer
}

// HostingFor returns for how long the member has been saying that it hosts.
func (c *Call) HostingFor() time.Duration { return c.answered.Sub(c.hostingSince) }

// Join asks the member for a seat, on the link that its Answer came by. The call then dials again.
func (c *Call) Join(now time.Time) *Handshake {
	handshake := startHandshake(c.conversation, c.credentials, now)
	handshake.host = c.Peer.Key
	c.conversation, c.answer = nil, nil
	return handshake
}

// Close hangs up. Another Poll would dial again.
func (c *Call) Close() {
	if c.conversation != nil {
		c.conversation.link.Close()
		c.conversation = nil
	}
	c.dialer.hangUp()
}

// End hangs up for good, because the member or its game is not at that endpoint.
func (c *Call) End() {
	c.Close()
	c.ended = true
}

// Ended reports whether the call has ended for good.
func (c *Call) Ended() bool { return c.ended }
