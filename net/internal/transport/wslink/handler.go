//go:build !js

package wslink

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/coder/websocket"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// Handler upgrades requests and passes their sockets to accept, with the address at which each came in. It refuses pages
// from other origins. A request from an address that isProxy may name its peer in X-Forwarded-For.
func Handler(accept func(socket Socket, local netip.Addr), isProxy func(netip.Addr) bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A reverse proxy may rewrite Host and keep the original here. A page cannot set
		// headers on a WebSocket, so this gives another origin nothing.
		if forwarded := lastOf(r.Header, "X-Forwarded-Host"); forwarded != "" {
			r = r.Clone(r.Context())
			r.Host = forwarded
		}
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			return // Accept has answered with the reason
		}
		local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
		accept(watched{newSocket(conn, peerOf(r, isProxy), wire.MaxClientMessage)}, local.AddrPort().Addr().Unmap())
	})
}

// watched is a socket that closes when its peer no longer answers pings, which a browser does even for a
// hidden tab. TCP may take a quarter of an hour to give up on a machine that has vanished, and hold its seat as long.
type watched struct{ *socket }

func (w watched) Read(deliver func([]byte, bool)) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go w.watch(ctx)
	return w.socket.Read(deliver)
}

func (w watched) watch(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(link.KeepAlive):
		}
		ping, cancel := context.WithTimeout(ctx, link.IdleTimeout)
		err := w.conn.Ping(ping)
		cancel()
		if err != nil {
			w.Close()
			return
		}
	}
}

func peerOf(r *http.Request, isProxy func(netip.Addr) bool) netip.AddrPort {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	ip := peer.Addr()
	if forwarded, err := netip.ParseAddr(lastOf(r.Header, "X-Forwarded-For")); err == nil && isProxy(ip.Unmap()) {
		ip = forwarded
	}
	return netip.AddrPortFrom(ip.Unmap(), peer.Port())
}

// lastOf returns the value that the nearest proxy added to a header.
func lastOf(header http.Header, name string) string {
	all := strings.Join(header.Values(name), ",")
	return strings.TrimSpace(all[strings.LastIndex(all, ",")+1:])
}
