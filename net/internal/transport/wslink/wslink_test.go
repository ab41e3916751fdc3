//go:build !js

package wslink

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// site is the Handler behind a real HTTP server, which is reached through pipes and on virtual time.
type site struct {
	conns    chan net.Conn
	accepted chan link.Link
}

func (s *site) Accept() (net.Conn, error) {
	if conn, ok := <-s.conns; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (s *site) Close() error {
	close(s.conns)
	return nil
}

func (s *site) Addr() net.Addr { return &net.TCPAddr{} }

func atSite(t *testing.T, test func(*testing.T, *site)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := &site{conns: make(chan net.Conn), accepted: make(chan link.Link, 1)}
		server := &http.Server{Handler: Handler(func(socket Socket, _ netip.Addr) { s.accepted <- link.Over(wire.MaxServerMessage, socket) }, func(netip.Addr) bool { return false })}
		go func() { _ = server.Serve(s) }()
		defer server.Close()
		test(t, s)
	})
}

// dial returns both ends, or the error with which the site refused.
func (s *site) dial(t *testing.T, header http.Header) (*websocket.Conn, link.Link, error) {
	t.Helper()
	transport := &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
		near, far := net.Pipe()
		s.conns <- far
		return near, nil
	}}
	defer transport.CloseIdleConnections()
	options := &websocket.DialOptions{HTTPClient: &http.Client{Transport: transport}, HTTPHeader: header}
	conn, _, err := websocket.Dial(t.Context(), "ws://game.test:21942/ws", options) //nolint:bodyclose // the library closes it
	if err != nil {
		return nil, nil, err
	}
	host := <-s.accepted
	t.Cleanup(func() {
		_ = conn.CloseNow()
		<-host.Close()
	})
	return conn, host, nil
}

func (s *site) call(t *testing.T) (client, host link.Link) {
	t.Helper()
	conn, host, err := s.dial(t, nil)
	require.NoError(t, err)
	client = link.Over(2*wire.MaxServerMessage, newSocket(conn, host.Peer().Address, wire.MaxServerMessage))
	t.Cleanup(func() { <-client.Close() })
	return client, host
}

func TestOnlyTheServersOwnPageCanOpenTheSocket(t *testing.T) {
	for name, c := range map[string]struct {
		header http.Header
		opens  bool
	}{
		"a native client":                 {nil, true},
		"its own page":                    {http.Header{"Origin": {"http://game.test:21942"}}, true},
		"its own page, behind a proxy":    {http.Header{"Origin": {"https://club.test"}, "X-Forwarded-Host": {"club.test"}}, true},
		"its own page, at a proxy's port": {http.Header{"Origin": {"https://club.test:8443"}, "X-Forwarded-Host": {"club.test:8443"}}, true},
		"another site":                    {http.Header{"Origin": {"http://other.test:21942"}}, false},
		"another port":                    {http.Header{"Origin": {"http://game.test"}}, false},
		"another site, behind a proxy":    {http.Header{"Origin": {"https://other.test"}, "X-Forwarded-Host": {"club.test"}}, false},
		"a sandboxed page":                {http.Header{"Origin": {"null"}}, false},
	} {
		atSite(t, func(t *testing.T, s *site) {
			if _, _, err := s.dial(t, c.header); c.opens {
				assert.NoError(t, err, name)
			} else {
				assert.ErrorContains(t, err, "403", name)
			}
		})
	}
}

func TestOversizeMessageEndsTheLink(t *testing.T) {
	for _, limit := range []int{wire.MaxClientMessage, wire.MaxServerMessage} {
		atSite(t, func(t *testing.T, s *site) {
			from, to := s.call(t)
			if limit == wire.MaxServerMessage {
				from, to = to, from
			}
			from.Send(link.Packet{Data: make([]byte, wire.MaxDatagram+1)})
			synctest.Wait()
			from.Send(link.Packet{Data: make([]byte, limit), Reliable: true})
			synctest.Wait()
			from.Send(link.Packet{Data: make([]byte, limit+1), Reliable: true})
			time.Sleep(6 * time.Second)

			packet, _ := to.Receive(time.Now())
			assert.Len(t, packet.Data, limit, "the long datagram is dropped, and the longest message passes")
			assert.ErrorIs(t, to.Err(), websocket.ErrMessageTooBig)
			assert.Error(t, from.Err())
		})
	}
}

func TestLinkOfAVanishedPeerDiesAndThatOfAHiddenTabLives(t *testing.T) {
	atSite(t, func(t *testing.T, s *site) {
		_, vanished, err := s.dial(t, nil) // nobody reads this end
		require.NoError(t, err)
		_, hidden := s.call(t)
		time.Sleep(20 * time.Second)
		assert.Error(t, vanished.Err())
		time.Sleep(10 * time.Minute)
		assert.NoError(t, hidden.Err())
	})
}
