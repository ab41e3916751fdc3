//go:build !js

package bypass

import (
	"context"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/rtclink"
)

// end is one end of a connection in memory, which stands for either transport.
type end struct {
	other   *end
	in      chan func(deliver func([]byte, bool))
	signal  func([]byte)
	closed  context.Context
	close   context.CancelFunc
	blocked atomic.Bool // what it sends is lost
	sent    atomic.Int32
}

func pair() (a, b *end) {
	closed, cancel := context.WithCancel(context.Background())
	a = &end{in: make(chan func(func([]byte, bool)), 100), closed: closed, close: cancel}
	b = &end{in: make(chan func(func([]byte, bool)), 100), closed: closed, close: cancel, other: a}
	a.other = b
	return a, b
}

func (e *end) Read(deliver func([]byte, bool)) error {
	for {
		select {
		case arrive := <-e.in:
			arrive(deliver)
		case <-e.closed.Done():
			return link.ErrClosed
		}
	}
}

func (e *end) Write(p link.Packet) error {
	e.sent.Add(1)
	if !e.blocked.Load() {
		e.other.in <- func(deliver func([]byte, bool)) { deliver(p.Data, p.Reliable) }
	}
	return nil
}

func (e *end) Signal(signal []byte) error {
	e.other.in <- func(func([]byte, bool)) { e.other.signal(signal) }
	return nil
}

func (e *end) OnSignal(take func([]byte)) { e.signal = take }
func (e *end) Finish()                    { e.close() }
func (e *end) Close()                     { e.close() }
func (e *end) Peer() link.Peer            { return link.Peer{Transport: link.WebSocket} }

func over(ws *end, fast <-chan *end) link.Link {
	s := newSocket(ws)
	s.connect = func(ctx context.Context, _ <-chan []byte) (link.Socket, error) {
		select {
		case next := <-fast:
			return next, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return link.Over(100, s)
}

// fly has both send each tick, and returns the longest that either has gone without a datagram.
func fly(span time.Duration, links ...link.Link) (silence time.Duration) {
	heard := []time.Time{time.Now(), time.Now()}
	for range span / wire.TickLength {
		for i, l := range links {
			l.Send(link.Packet{Data: []byte{1}})
			synctest.Wait()
			for p, ok := l.Receive(time.Now()); ok; p, ok = l.Receive(time.Now()) {
				heard[i] = p.At
			}
			silence = max(silence, time.Since(heard[i]))
		}
		time.Sleep(wire.TickLength)
	}
	return silence
}

func TestDatagramsLeaveTheWebSocketWhileUDPWorksAndComeBackWhenItStops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		upWS, downWS := pair()
		forClient, forServer := make(chan *end), make(chan *end)
		client, server := over(upWS, forClient), over(downWS, forServer)
		defer func() { link.Wait(time.Minute, client.Close(), server.Close()) }()
		goBy := func(up, down link.Transport, mostSilence time.Duration) {
			t.Helper()
			assert.LessOrEqual(t, fly(2*time.Second, client, server), mostSilence)
			upWS.sent.Store(0)
			fly(time.Second, client, server)
			assert.Equal(t, []link.Transport{up, down}, []link.Transport{client.Peer().Transport, server.Peer().Transport})
			assert.Equal(t, up == link.WebSocket, upWS.sent.Load() > 0)
		}
		goBy(link.WebSocket, link.WebSocket, wire.TickLength)

		for range 2 {
			up, down := pair()
			forClient <- up
			forServer <- down
			goBy(link.WebRTC, link.WebRTC, wire.TickLength)
			up.blocked.Store(true)
			goBy(link.WebSocket, link.WebRTC, wire.Silence/2)
			up.blocked.Store(false)
			goBy(link.WebRTC, link.WebRTC, wire.TickLength)
			up.Close()
			goBy(link.WebSocket, link.WebSocket, wire.TickLength)
		}
	})
}

// noPort is a UDP socket at which nothing arrives.
type noPort struct {
	net.PacketConn
	closed chan struct{}
}

func (p noPort) ReadFrom([]byte) (int, net.Addr, error) {
	<-p.closed
	return 0, nil, net.ErrClosed
}

func (p noPort) SetWriteDeadline(time.Time) error { return nil }

func (p noPort) Close() error {
	close(p.closed)
	return nil
}

func TestOnlyAMemberHasItsOffersAnsweredAndOnlyAFewOfThem(t *testing.T) {
	pending, sdp, err := rtclink.OfferToPort(t.Context(), rtclink.Config{Loopback: true})
	require.NoError(t, err)
	pending.Close()
	synctest.Test(t, func(t *testing.T) {
		s := Serve(noPort{closed: make(chan struct{})}, 21942, rtclink.Place{})
		defer s.Close()
		client, ws := pair()
		var answers atomic.Int32
		client.OnSignal(func([]byte) { answers.Add(1) })
		var reading sync.WaitGroup
		reading.Go(func() { _ = client.Read(func([]byte, bool) {}) })
		server := link.Over(100, s.Accept(ws, netip.Addr{}))
		insist := func() int {
			for range 2 * maxOffers {
				require.NoError(t, tell(client, offer{SDP: sdp}))
				time.Sleep(2 * link.IdleTimeout)
			}
			return int(answers.Load())
		}
		server.Send(link.Packet{Data: []byte("challenge"), Reliable: true})
		assert.Zero(t, insist())
		server.Send(link.Packet{Data: []byte("datagram")})
		assert.Equal(t, maxOffers, insist())
		<-server.Close()
		reading.Wait()
	})
}

func lookUp(context.Context, string, string) ([]netip.Addr, error) {
	return []netip.Addr{netip.MustParseAddr("10.9.9.9"), netip.MustParseAddr("203.0.113.7")}, nil
}

func TestAClientIsSentToTheNameThatItDialledUnlessTheServerHasBeenToldBetter(t *testing.T) {
	type place = rtclink.Place
	at := func(host string, port uint16) place { return place{Host: host, Port: port} }
	const stranger, neighbour = "198.51.100.1", "192.168.1.3"
	for name, c := range map[string]struct {
		public, dialled place
		client          string
		want            []place
	}{
		"a forwarded port":  {place{}, at("203.0.113.7", 30000), stranger, []place{at("203.0.113.7", 30000), at("203.0.113.7", 21942)}},
		"a proxy":           {place{}, at("game.test", 0), stranger, []place{at("game.test", 21942), at("203.0.113.7", 21942)}},
		"a name on the LAN": {place{}, at("hal", 21942), neighbour, []place{at("hal", 21942), at("192.168.1.2", 21942)}},
		"told its port":     {at("", 5000), at("203.0.113.7", 80), stranger, []place{at("203.0.113.7", 5000)}},
		"told its address":  {at("203.0.113.8", 5000), at("game.test", 0), stranger, []place{at("203.0.113.8", 5000)}},
	} {
		s := Server{number: 21942, public: c.public, lookup: lookUp}
		got := s.places(t.Context(), offer{Dialled: c.dialled, Lookup: true}, netip.MustParseAddr("192.168.1.2"), netip.MustParseAddr(c.client))
		assert.Equal(t, c.want, got, name)
	}
}

func FuzzSignal(f *testing.F) {
	f.Add([]byte("\x00" + `{"sdp":"v=0","dialled":{"host":"game.test","port":80},"lookup":true}`))
	f.Add([]byte{hearingSignal})
	f.Fuzz(func(t *testing.T, signal []byte) {
		ws, _ := pair()
		s := newSocket(ws)
		s.takeSignal(signal)
		if len(s.descriptions) == 0 {
			return
		}
		if asked, err := await[offer](t.Context(), s.descriptions); err == nil {
			server, public := Server{number: 21942, lookup: lookUp}, netip.MustParseAddr("198.51.100.1")
			require.LessOrEqual(t, len(server.places(t.Context(), asked, public, public)), 8)
		}
	})
}
