//go:build linux

package rtclink

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pion/transport/v5/vnet"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/world"
)

const delay = 75 * time.Millisecond

// line is pion's network in memory, on virtual time.
type line struct {
	*testing.T
	router   *vnet.Router
	machines int

	mutex  sync.Mutex
	random *rand.Rand
	loss   float64
	sent   map[string]int // bytes, by where they went
}

func onLine(t *testing.T, test func(*line)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		router, err := vnet.NewRouter(&vnet.RouterConfig{CIDR: "10.0.0.0/24", MinDelay: delay, LoggerFactory: quiet})
		require.NoError(t, err)
		l := &line{T: t, router: router, random: rand.New(rand.NewPCG(1, 2)), sent: map[string]int{}}
		router.AddChunkFilter(func(c vnet.Chunk) bool {
			l.mutex.Lock()
			defer l.mutex.Unlock()
			l.sent[c.DestinationAddr().String()] += len(c.UserData())
			return l.random.Float64() >= l.loss
		})
		require.NoError(t, router.Start())
		defer func() {
			_ = router.Stop()
			time.Sleep(time.Minute)
		}()
		test(l)
	})
}

func (l *line) lose(share float64) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.loss = share
}

// carried returns the bytes that have been sent so far, either way.
func (l *line) carried() (total int) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, sent := range l.sent {
		total += sent
	}
	return total
}

// begin puts a new machine on the line, which answers the offer if there is one.
func (l *line) begin(offer string) (*Pending, string) {
	l.machines++
	card, err := vnet.NewNet(&vnet.NetConfig{StaticIPs: []string{fmt.Sprint("10.0.0.", l.machines)}})
	require.NoError(l, err)
	require.NoError(l, l.router.AddNet(card))
	e, s := settings(), newSocket(wire.MaxServerMessage)
	e.SetNet(card)
	s.peer, err = newPeerWith(e, Config{}, s)
	require.NoError(l, err)
	var remote *description
	if offer != "" {
		remote = new(description)
		*remote, err = parseDescription(offer, true)
		require.NoError(l, err)
	}
	pending, local, err := describe(l.Context(), s, remote)
	require.NoError(l, err)
	_, text, err := pending.gather(l.Context(), local, nil)
	require.NoError(l, err)
	return pending, text
}

func (l *line) connect() (host, guest link.Link) {
	first, offer := l.begin("")
	second, answer := l.begin(offer)
	host = link.Dial(2*wire.MaxServerMessage, func(ctx context.Context) (link.Socket, error) { return first.Connect(ctx, answer) })
	guest = link.Dial(2*wire.MaxServerMessage, func(ctx context.Context) (link.Socket, error) { return second.Connect(ctx, "") })
	waitFor(l.T, func() bool { return host.Ready() && guest.Ready() })
	return host, guest
}

// hangUp cuts the line first. If an end hears the other close, pion may wait for a timer while it
// holds a lock, and virtual time then stands still.
func (l *line) hangUp(host, guest link.Link) {
	l.lose(1)
	link.Wait(time.Minute, host.Close(), guest.Close())
}

// fly sends a datagram each tick, and returns the share that came, the share that came without waiting, and the messages.
func fly(from, to link.Link, span time.Duration) (share, prompt float64, messages [][]byte) {
	ticks := int(span / wire.TickLength)
	for range ticks {
		from.Send(link.Packet{Data: binary.BigEndian.AppendUint64(make([]byte, 0, 60), uint64(time.Now().UnixNano()))[:60]})
		time.Sleep(wire.TickLength)
		for p, ok := to.Receive(time.Now()); ok; p, ok = to.Receive(time.Now()) {
			if p.Reliable {
				messages = append(messages, p.Data)
				continue
			}
			share += 1 / float64(ticks)
			if p.At.Sub(time.Unix(0, int64(binary.BigEndian.Uint64(p.Data)))) < delay+wire.TickLength {
				prompt += 1 / float64(ticks)
			}
		}
	}
	return share, prompt, messages
}

func TestALossyLineDelaysNoDatagramAndLosesNoSnapshot(t *testing.T) {
	onLine(t, func(l *line) {
		l.lose(0.1)
		host, guest := l.connect()
		_, prompt, _ := fly(host, guest, 5*time.Second)
		assert.Greater(l, prompt, 0.8)

		snapshot := bytes.Repeat([]byte("0123456789"), 10_000)
		host.Send(link.Packet{Data: snapshot, Reliable: true})
		share, _, messages := fly(host, guest, 5*time.Second)
		assert.Equal(l, [][]byte{snapshot}, messages)
		assert.Greater(l, share, 0.8)
		l.hangUp(host, guest)
	})
}

func TestAcknowledgementsCostLessThanTheDatagramsAtAnyLoss(t *testing.T) {
	const seconds, datagramPacket = 10, 129 // bytes, with SCTP's and DTLS's headers
	for _, loss := range []float64{0, 0.01, 0.05, 0.2} {
		onLine(t, func(l *line) {
			host, guest := l.connect()
			l.lose(loss)
			before := l.carried()
			fly(host, guest, seconds*time.Second)
			assert.Less(l, l.carried()-before, 2*datagramPacket*seconds*world.TicksPerSecond, "at a loss of %v", loss)
			l.hangUp(host, guest)
		})
	}
}

func TestALinkOutlastsAStalledGameAndAnOutageButNotTheIdleTimeout(t *testing.T) {
	onLine(t, func(l *line) {
		host, guest := l.connect()
		time.Sleep(5 * link.IdleTimeout)

		l.lose(1)
		host.Send(link.Packet{Data: []byte("chat"), Reliable: true})
		fly(host, guest, link.IdleTimeout*2/3)
		l.lose(0)
		_, prompt, messages := fly(host, guest, 3*time.Second)
		assert.Equal(l, [][]byte{[]byte("chat")}, messages)
		assert.Greater(l, prompt, 0.5)

		l.lose(1)
		time.Sleep(link.IdleTimeout + link.KeepAlive + time.Second)
		assert.ErrorIs(l, host.Err(), errLost)
		assert.ErrorIs(l, guest.Err(), errLost)
		l.hangUp(host, guest)
	})
}

func TestAnOfferFullOfAddressesHasLittleSentToThem(t *testing.T) {
	onLine(t, func(l *line) {
		gone, offer := l.begin("")
		gone.Close()
		offer, _, _ = strings.Cut(offer, "a=candidate")
		for i := 0; len(offer) < MaxDescription-60; i++ {
			offer += fmt.Sprintf("a=candidate:1 1 udp 1 10.0.0.%d 5000 typ %s\n", 100+i, []string{hostKind, routerKind, relayKind}[i%3])
		}
		pending, _ := l.begin(offer)
		_, err := pending.Connect(l.Context(), "")
		require.ErrorIs(l, err, ErrNoPath)
		time.Sleep(time.Minute)
		l.mutex.Lock()
		defer l.mutex.Unlock()
		assert.Len(l, l.sent, 7)
		for to, sent := range l.sent {
			assert.Less(l, sent, 2048, to)
		}
	})
}
