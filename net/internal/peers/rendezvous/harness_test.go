package rendezvous

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/peers/meeting/meetingtest"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/rtclink"
)

// delay is that between a machine and a meeting point: 80 ms from guest to host and back.
const delay = 20 * time.Millisecond

var (
	code  = joincode.New(rand.NewChaCha8([32]byte{}))
	relay = rtclink.Server{URL: "turn:relay.test:3478?transport=tcp", User: "pi:lot@", Password: "se cr%et\n:@/"}
)

func token(n byte) ed25519.PrivateKey { return ed25519.NewKeyFromSeed(slices.Repeat([]byte{n}, 32)) }

// lab is two meeting points, and a WebRTC that connects at once unless it is blocked.
type lab struct {
	*testing.T
	points []*meetingtest.Point

	mu      sync.Mutex
	offers  map[string]*call
	blocked bool
	given   []rtclink.Server // to the last guest
}

func inLab(t *testing.T, test func(*lab)) {
	code.Secret()
	synctest.Test(t, func(t *testing.T) {
		l := &lab{T: t, offers: map[string]*call{}, points: []*meetingtest.Point{{URL: "https://one.test"}, {URL: "https://two.test"}}}
		l.set(meetingtest.Faults{Delay: delay})
		test(l)
	})
}

func (l *lab) set(faults meetingtest.Faults) {
	for _, p := range l.points {
		p.Set(faults)
	}
}

// machine returns the services of a new one, with its own allowance.
func (l *lab) machine() Services {
	return Services{Meetings: []string{l.points[0].URL, l.points[1].URL}, Client: meetingtest.NewClient(l.points...), WebRTC: l}
}

type host struct {
	*Listener
	accepted chan link.Socket
}

func (l *lab) listen(identity Identity, servers ...rtclink.Server) *host {
	h, services := &host{accepted: make(chan link.Socket, 100)}, l.machine()
	services.ICE = servers
	h.Listener = Listen(services, code, identity, func(s link.Socket) { h.accepted <- s })
	l.Cleanup(h.Close)
	time.Sleep(time.Second)
	return h
}

func (l *lab) host(password string, seats ...wire.Key) *host {
	return l.listen(Identity{Token: token(1), Standing: Standing{Hosting: true, Password: password, Seats: seats}}, relay)
}

func (h *host) guests() int {
	synctest.Wait()
	return len(h.accepted)
}

func (l *lab) dial(wish Wish) (time.Duration, error) {
	began := time.Now()
	_, err := Dial(l.Context(), l.machine(), code, wish)
	return time.Since(began), err
}

func (l *lab) failure(wish Wish) error {
	_, err := l.dial(wish)
	return err
}

// said returns all that the first meeting point has been sent.
func (l *lab) said() (texts []string) {
	for _, post := range l.points[0].Requests("POST") {
		texts = append(texts, post.Body)
	}
	return texts
}

// forge publishes a letter as anybody can who holds the code.
func (l *lab) forge(forged letter, by ed25519.PrivateKey) {
	l.points[0].Say(newEnvelopes(code.Secret()).seal(forged, by))
}

func (l *lab) offered() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.offers)
}

type call struct {
	answer    string
	connected chan struct{}
	blocked   bool
}

type socket struct{ link.Socket }

func (socket) Close() {}

func (l *lab) Offer(context.Context, rtclink.Config) (Pending, string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	offer := fmt.Sprintf("host address %d\r\n\r\n%0*d", len(l.offers), rtclink.MaxDescription-20, 0)
	l.offers[offer] = &call{answer: fmt.Sprint("guest address ", len(l.offers)), connected: make(chan struct{}), blocked: l.blocked}
	return l.offers[offer], offer, nil
}

func (l *lab) Answer(_ context.Context, config rtclink.Config, offer string) (Pending, string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.given = config.Servers
	if l.offers[offer] == nil {
		return nil, "", rtclink.ErrDescription
	}
	return l.offers[offer], l.offers[offer].answer, nil
}

func (c *call) Connect(ctx context.Context, answer string) (link.Socket, error) {
	if answer == c.answer && !c.blocked {
		close(c.connected)
	}
	select {
	case <-c.connected:
		return socket{}, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (*call) Close() {}
