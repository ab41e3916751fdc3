package rendezvous

import (
	"context"
	"crypto/ecdh"
	"crypto/ed25519"
	"crypto/rand"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/peers/meeting"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/rtclink"
)

const (
	// replyTime outlasts a change of host, so a newcomer who knocks during one gets in.
	replyTime = 11 * time.Second
	// urgentLetters of a dial may use the last of the allowance. One that knocks for long may not.
	urgentLetters = 6
)

// repeats are the waits between the copies of a letter that gets no reply. They are at most 15 s
// while a seat is held, and the last goes on for ever.
var repeats = []time.Duration{
	2 * time.Second, 3 * time.Second, 4 * time.Second, 7 * time.Second, 12 * time.Second, 14 * time.Second, 14 * time.Second,
	30 * time.Second, time.Minute, 2 * time.Minute,
}

// Wish says whom a guest wants, and what it has to show.
type Wish struct {
	Member   wire.Key // zero for whoever hosts
	Hello    wire.Hello
	Token    ed25519.PrivateKey // if it holds a seat, no password is asked for
	Password string

	// Patient goes on knocking, ever more seldom, until the context ends or somebody replies.
	Patient bool
	// Borrow, if not nil, is handed the relays that the host has lent, before Dial returns a link.
	Borrow func([]rtclink.Server)
}

// Dial knocks, and returns a link to the host. It takes three messages, or five with a password.
func Dial(ctx context.Context, services Services, code joincode.Code, wish Wish) (link.Socket, error) {
	if len(services.Meetings) == 0 {
		return nil, ErrNoMeeting
	}
	wish.Token = tokenOrNew(wish.Token)
	g := &guest{services: services.withDefaults(), wish: wish, envelopes: newEnvelopes(code.Secret()), inbox: make(chan letter, 16)}
	g.self.key = wire.KeyOf(wish.Token)
	g.secret, g.self.share = newShare()
	_, _ = rand.Read(g.dial[:]) // it never fails
	g.topic = g.services.Client.Subscribe(services.Meetings, g.envelopes.topic, g.hear)
	defer g.topic.Close()

	reply, err := g.knock(ctx)
	if err == nil && reply.kind == challenge {
		reply, err = g.prove(ctx)
	}
	if err != nil {
		return nil, err
	}
	if reply.kind != offer {
		return nil, g.refusal(reply)
	}
	return g.answer(ctx, reply)
}

// guest is one Dial.
type guest struct {
	services  Services
	wish      Wish
	envelopes envelopes
	topic     *meeting.Subscription
	inbox     chan letter
	echoed    atomic.Bool // a meeting point has passed on a letter of ours

	dial    dialID
	number  uint16
	secret  *ecdh.PrivateKey
	self    party
	host    party // zero until one has replied
	private private
}

func (g *guest) hear(text string, _ meeting.Point) {
	l, ok := g.envelopes.open(text)
	if !ok || l.dial != g.dial {
		return
	}
	if l.from == g.self.key {
		g.echoed.Store(true)
	}
	wanted := g.wish.Member == wire.Key{} || l.from == g.wish.Member
	if l.kind.fromHost() && l.to == g.self.key && wanted && g.envelopes.signed(l) {
		select {
		case g.inbox <- l:
		default:
		}
	}
}

// knock settles on the first host that replies.
func (g *guest) knock(ctx context.Context) (letter, error) {
	reply, err := g.ask(ctx, knock, encodeKnock(time.Now(), g.wish.Hello), g.wish.Patient, func(letter) bool { return true })
	if err != nil {
		return letter{}, err
	}
	g.host = party{key: reply.from, share: reply.share}
	if reply.kind == challenge || reply.kind == offer {
		g.private, err = newPrivate(g.secret, g.host.share, g.self, g.host)
	}
	return reply, err
}

func (g *guest) prove(ctx context.Context) (letter, error) {
	if strings.TrimSpace(g.wish.Password) == "" {
		return letter{}, ErrNeedPassword
	}
	key := wire.PasswordKey(g.wish.Password, []byte(g.envelopes.topic))
	return g.ask(ctx, proof, g.private.seal(proof, g.private.binding.PasswordProof(key)), false, func(l letter) bool {
		return l.kind != challenge && g.host == party{key: l.from, share: l.share}
	})
}

func (g *guest) refusal(reply letter) error {
	switch reply.kind {
	case wrongPassword:
		return ErrWrongPassword
	case tooManyTries:
		return ErrTooManyTries
	case wrongVersion:
		if host, err := wire.DecodeHello(reply.body); err == nil && wire.Mismatch(host, g.wish.Hello) != nil {
			return &VersionError{Farewell: wire.Mismatch(host, g.wish.Hello)}
		}
	}
	return wire.ErrMalformed
}

func (g *guest) answer(ctx context.Context, reply letter) (link.Socket, error) {
	body, err := g.private.open(reply)
	if err != nil {
		return nil, wire.ErrMalformed
	}
	relays, offered, err := decodeOffer(body)
	if err != nil {
		return nil, err
	}
	lent := slices.DeleteFunc(slices.Clone(relays), func(s rtclink.Server) bool { return slices.Contains(g.services.ICE, s) })
	config := rtclink.Config{Servers: slices.Concat(g.services.ICE, lent), MaxMessage: wire.MaxServerMessage}
	pending, description, err := g.services.WebRTC.Answer(ctx, config, offered)
	if err != nil {
		return nil, err
	}
	defer pending.Close()
	// Only the link itself says that the answer has arrived.
	repeating, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		_, _ = g.ask(repeating, answer, g.private.seal(answer, []byte(description)), false, func(letter) bool { return false })
	}()
	socket, err := connect(ctx, pending, "")
	if err == nil && g.wish.Borrow != nil {
		g.wish.Borrow(relays)
	}
	return socket, err
}

// ask sends a letter again and again, until a reply is wanted. The host repeats nothing unasked.
func (g *guest) ask(ctx context.Context, k kind, body []byte, patient bool, wanted func(letter) bool) (letter, error) {
	var giveUp <-chan time.Time
	if !patient {
		giveUp = time.After(replyTime)
	}
	for copies := 0; ; copies++ {
		sending, cancel := context.WithCancel(ctx)
		g.send(sending, k, body)
		reply, err := g.await(ctx, time.After(repeats[min(copies, len(repeats)-1)]), giveUp, wanted)
		cancel()
		switch {
		case reply != nil:
			return *reply, nil
		case err != nil:
			return letter{}, err
		case !patient && !g.echoed.Load() && g.topic.State() == meeting.Down:
			return letter{}, ErrNoMeeting
		}
	}
}

func (g *guest) send(ctx context.Context, k kind, body []byte) {
	g.number++
	l := letter{kind: k, number: g.number, dial: g.dial, to: g.host.key, share: g.self.share, body: body}
	if k == knock {
		l.to = g.wish.Member
	}
	g.topic.Publish(ctx, meeting.Everywhere, g.envelopes.seal(l, g.wish.Token), k != knock || g.number <= urgentLetters)
}

// await returns nothing at all when it is time to send again.
func (g *guest) await(ctx context.Context, again, giveUp <-chan time.Time, wanted func(letter) bool) (*letter, error) {
	for {
		select {
		case l := <-g.inbox:
			if wanted(l) {
				return &l, nil
			}
		case <-again:
			return nil, nil
		case <-giveUp:
			return nil, g.silence()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (g *guest) silence() error {
	switch {
	case g.echoed.Load():
		return ErrNobody
	case g.topic.State() == meeting.Limited:
		return ErrLimited
	}
	return ErrNoMeeting
}
