//go:build !js

package quiclink

import (
	"context"
	"crypto/tls"
	"net"
	"net/netip"
	"sync/atomic"

	"github.com/quic-go/quic-go"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// Dial connects to a host by name or number. A name may stand for several addresses, and
// the game may listen on any one: attempt counts the tries so far, and picks which.
func Dial(ctx context.Context, host string, port uint16, attempt int) (link.Socket, error) {
	ip, err := resolve(ctx, host, attempt)
	if err != nil {
		return nil, err
	}
	network, local := "udp6", &net.UDPAddr{}
	if ip.Is4() {
		network = "udp4"
	}
	if ip.IsLoopback() {
		local.IP = ip.AsSlice() // so that a game on one machine troubles no firewall
	}
	conn, err := net.ListenUDP(network, local)
	if err != nil {
		return nil, err
	}
	return DialOver(ctx, conn, net.UDPAddrFromAddrPort(netip.AddrPortFrom(ip, port)))
}

func resolve(ctx context.Context, host string, attempt int) (netip.Addr, error) {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.Unmap(), nil
	}
	ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip", host)
	if err != nil {
		return netip.Addr{}, err
	}
	// IPv4 goes first, since that is what home routers forward.
	first := 0
	for i := len(ips) - 1; i >= 0; i-- {
		if ips[i].Unmap().Is4() {
			first = i
		}
	}
	return ips[(first+attempt)%len(ips)].Unmap(), nil
}

// DialOver connects through conn, which it owns from then on.
func DialOver(ctx context.Context, conn net.PacketConn, to net.Addr) (link.Socket, error) {
	transport := &quic.Transport{Conn: &doublingConn{PacketConn: conn}}
	release := func() {
		_ = transport.Close()
		_ = conn.Close()
	}
	connection, err := transport.Dial(ctx, to, &tls.Config{
		// A friend's computer has no certificate that anybody could vouch for.
		InsecureSkipVerify: true, //nolint:gosec // see above, and docs/hosting.md
		NextProtos:         []string{alpn},
		// The post-quantum default takes two packets each way, and either may be lost.
		CurvePreferences: []tls.CurveID{tls.X25519},
	}, config(wire.MaxServerMessage, -1))
	if err != nil {
		release()
		return nil, err
	}
	s := &socket{conn: connection, address: addressOf(to), maxMessage: wire.MaxServerMessage, release: release}
	s.stream, err = connection.OpenStream()
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// repeated is how many packets it takes to ask for a seat: the handshake, then Hello and Join.
const repeated = 4

// doublingConn sends its first packets twice, and the host drops the copies. Until it has measured the link,
// QUIC is slow to notice a loss: one costs 200 ms or more.
type doublingConn struct {
	net.PacketConn
	sent atomic.Int64
}

func (c *doublingConn) WriteTo(packet []byte, to net.Addr) (int, error) {
	if c.sent.Add(1) <= repeated {
		_, _ = c.PacketConn.WriteTo(packet, to) // the second would fail alike
	}
	return c.PacketConn.WriteTo(packet, to)
}
