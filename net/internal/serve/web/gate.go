//go:build !js

package web

import (
	"io"
	"net"
	"net/netip"
	"sync"
	"time"

	"wingmates/net/internal/peers/address"
)

const (
	maxConnections = 2048
	// maxConnectionsPerAddress admits a LAN party behind one router, each browser with several
	// connections. Loopback is exempt, because a reverse proxy's guests all come from there.
	maxConnectionsPerAddress = 256

	refusal        = "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\n\r\nThe server has too many connections. Try again in a minute.\n"
	refusalTimeout = 10 * time.Millisecond
)

// gate is a listener that turns away connections over its limits at once. Left waiting instead,
// one address could fill the queue for everybody.
type gate struct {
	net.Listener
	limit, limitEach int
	proxy            netip.Prefix // exempt, as loopback is

	mutex sync.Mutex
	total int
	open  map[netip.Prefix]int
}

func newGate(l net.Listener, limit, limitEach int) *gate {
	return &gate{Listener: l, limit: limit, limitEach: limitEach, open: map[netip.Prefix]int{}}
}

func (g *gate) Accept() (net.Conn, error) {
	for {
		conn, err := g.Listener.Accept()
		if err != nil {
			return nil, err
		}
		peer, _ := netip.ParseAddrPort(conn.RemoteAddr().String())
		if from := address.Household(peer); g.enter(from) {
			return &admitted{Conn: conn, leave: sync.OnceFunc(func() { g.leave(from) })}, nil
		}
		_ = conn.SetWriteDeadline(time.Now().Add(refusalTimeout))
		_, _ = io.WriteString(conn, refusal)
		_ = conn.Close()
	}
}

func (g *gate) enter(from netip.Prefix) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.total >= g.limit || g.open[from] >= g.limitEach && !from.Addr().IsLoopback() && from != g.proxy {
		return false
	}
	g.total++
	g.open[from]++
	return true
}

func (g *gate) leave(from netip.Prefix) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.total--
	g.open[from]--
	if g.open[from] == 0 {
		delete(g.open, from)
	}
}

func (g *gate) count() int {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.total
}

// admitted gives its place back when it is closed, also after a WebSocket has taken it over.
type admitted struct {
	net.Conn
	leave func()
}

func (a *admitted) Close() error {
	a.leave()
	return a.Conn.Close()
}
