package rendezvous

import (
	"context"
	"crypto/ed25519"
	"slices"
	"strings"
	"sync"
	"time"

	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/peers/meeting"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// Identity is who listens.
type Identity struct {
	Hello wire.Hello
	Token ed25519.PrivateKey // signs the replies; nil for one that nobody knows
	Standing
}

// Standing is the part of an Identity that changes during a game.
type Standing struct {
	Hosting   bool       // if not, only knocks for the token's key are answered
	Password  string     // blank for an open game
	Seats     []wire.Key // who needs no password, and has a budget of its own
	Watchers  []wire.Key // likewise, but replies to them leave the meeting points' reserve to the Seats
	SeatsOnly bool       // nobody else gets a reply, as at a code that has been replaced
}

// Listener answers knocks at one code.
type Listener struct {
	services Services
	hello    wire.Hello
	token    ed25519.PrivateKey
	accept   func(link.Socket)
	ctx      context.Context
	cancel   context.CancelFunc

	mu          sync.Mutex
	envelopes   envelopes
	topic       *meeting.Subscription // nil until the code's key has been derived
	standing    Standing
	passwordKey func() []byte // nil in an open game
	visits      map[visitID]*visit
	// Newcomers who flood must not push the seats' letters out of memory.
	heardSeats, heardOthers memory
	budget                  budget
	noPath                  time.Time // when a guest last found no way here
}

// Listen returns at once, and listens until Close. accept is called from other goroutines, possibly
// just after Close.
func Listen(services Services, code joincode.Code, identity Identity, accept func(link.Socket)) *Listener {
	l := &Listener{
		services: services.withDefaults(), hello: identity.Hello, token: tokenOrNew(identity.Token), accept: accept,
		visits: map[visitID]*visit{}, budget: newBudget(),
	}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	l.Update(identity.Standing)
	go func() {
		secret := code.Secret()
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.ctx.Err() == nil {
			l.envelopes = newEnvelopes(secret)
			l.topic = l.services.Client.Subscribe(services.Meetings, secret.Topic, l.hear)
		}
	}()
	return l
}

// Update is cheap, and may be called whenever the room changes.
func (l *Listener) Update(standing Standing) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case strings.TrimSpace(standing.Password) == "":
		l.passwordKey = nil
	case standing.Password != l.standing.Password:
		l.passwordKey = sync.OnceValue(func() []byte { return wire.PasswordKey(standing.Password, []byte(l.envelopes.topic)) })
	}
	l.standing = standing
	l.standing.Seats, l.standing.Watchers = slices.Concat(standing.Seats, standing.Watchers), slices.Clone(standing.Watchers)
	l.budget.keep(l.standing.Seats)
}

// Close leaves alone the links that have been accepted.
func (l *Listener) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.cancel()
	if l.topic != nil {
		l.topic.Close()
	}
}

func (l *Listener) hear(text string, from meeting.Point) {
	got, ok := l.envelopes.open(text)
	own := wire.KeyOf(l.token)
	forAnyHost := got.kind == knock && got.to == wire.Key{}
	if !ok || got.kind.fromHost() || got.from == own || got.to != own && !forAnyHost {
		return
	}
	id := visitID{guest: got.from, dial: got.dial}
	l.mu.Lock()
	fresh := l.isFresh(id, got.number)
	l.mu.Unlock()
	if fresh && !l.envelopes.signed(got) {
		return
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	if fresh && l.isFresh(id, got.number) { // another meeting point may just have brought it
		l.take(id, got)
	}
	if v := l.visits[id]; v != nil && got.kind != answer {
		v.heardAt(from)
	}
}

func (l *Listener) take(id visitID, got letter) {
	// An heir remembers what it does not answer, so that it cannot be replayed once it hosts.
	seated := slices.Contains(l.standing.Seats, got.from)
	if seated {
		l.heardSeats.add(id, got.number)
	} else {
		l.heardOthers.add(id, got.number)
	}
	switch {
	case l.visits[id] != nil:
		l.visits[id].pass(got)
	case got.kind == knock && (l.standing.Hosting || got.to != wire.Key{}):
		l.begin(id, got, seated)
	}
}

func (l *Listener) isFresh(id visitID, number uint16) bool {
	return number > max(l.heardSeats.highest(id), l.heardOthers.highest(id))
}

func (l *Listener) begin(id visitID, knocked letter, seated bool) {
	began, hello, err := decodeKnock(knocked.body)
	if err != nil || l.standing.SeatsOnly && !seated {
		return
	}
	v := &visit{listener: l, id: id, allowance: l.budget.of(id.guest, seated, began), seated: seated, inbox: make(chan letter, 4)}
	v.urgent = seated && !slices.Contains(l.standing.Watchers, id.guest)
	if !v.allowance.Allow() {
		return
	}
	if !seated {
		v.passwordKey = l.passwordKey
	}
	l.visits[id] = v
	go func() {
		v.run(knocked, hello)
		l.mu.Lock()
		defer l.mu.Unlock()
		delete(l.visits, id)
	}()
}
