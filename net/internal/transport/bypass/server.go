//go:build !js

package bypass

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"slices"
	"time"

	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/rtclink"
	"wingmates/net/internal/transport/wslink"
)

const (
	lookupTime = time.Second
	maxName    = 253
)

// Server takes the datagrams of a port's WebSockets.
type Server struct {
	port   *rtclink.Port
	number uint16
	public rtclink.Place
	lookup func(ctx context.Context, network, host string) ([]netip.Addr, error)
}

// Serve owns conn, which has that port number. Public is where clients reach it, or zero if that is
// wherever they have reached the WebSocket. With only a port, it is at the host that they have dialled.
func Serve(conn net.PacketConn, number uint16, public rtclink.Place) *Server {
	return &Server{port: rtclink.NewPort(conn), number: number, public: public, lookup: net.DefaultResolver.LookupNetIP}
}

// Close leaves the WebSockets open.
func (s *Server) Close() { s.port.Close() }

// Accept wraps a WebSocket that came in at a local address. Its offer waits until it is sent a datagram, which
// only a member is: so WebRTC costs nothing before the limits and the password have been passed.
func (s *Server) Accept(ws wslink.Socket, local netip.Addr) link.Socket {
	accepted := newSocket(ws)
	accepted.connect = func(ctx context.Context, descriptions <-chan []byte) (link.Socket, error) {
		select {
		case <-accepted.sending:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		asked, err := await[offer](ctx, descriptions)
		if err != nil {
			return nil, err
		}
		pending, sdp, err := s.port.Answer(ctx, asked.SDP)
		if err != nil {
			return nil, err
		}
		defer pending.Close()
		if err := tell(ws, answer{SDP: sdp, Places: s.places(ctx, asked, local, ws.Peer().Address.Addr())}); err != nil {
			return nil, err
		}
		return pending.Connect(ctx, "")
	}
	return accepted
}

// places returns where a client should look for the port, best first.
func (s *Server) places(ctx context.Context, asked offer, local, client netip.Addr) (places []rtclink.Place) {
	host := cmp.Or(s.public.Host, asked.Dialled.Host)
	if len(host) > maxName {
		return nil
	}
	hosts, ports := []string{host}, []uint16{s.public.Port}
	if _, err := netip.ParseAddr(host); err != nil && asked.Lookup {
		hosts = append(hosts, s.addressesOf(ctx, host, local, client)...)
	}
	if s.public.Port == 0 {
		// A router may forward another number to ours, and a proxy on this machine passes on only TCP.
		ports = slices.Compact([]uint16{cmp.Or(asked.Dialled.Port, s.number), s.number})
	}
	for _, host := range hosts {
		for _, port := range ports {
			places = append(places, rtclink.Place{Host: host, Port: port})
		}
	}
	return places
}

// addressesOf stands in for a browser that takes no names. A stranger learns no private address by it.
func (s *Server) addressesOf(ctx context.Context, name string, local, client netip.Addr) (hosts []string) {
	const most = 3
	told := s.public.Host != ""
	if !told && (isPublic(local) || local.IsPrivate() && client.IsPrivate()) {
		hosts = append(hosts, local.String())
	}
	if !told && !isPublic(client) {
		return hosts
	}
	ctx, cancel := context.WithTimeout(ctx, lookupTime)
	defer cancel()
	ips, _ := s.lookup(ctx, "ip", name+".") // the dot keeps this network's own names out of it
	for _, ip := range ips {
		ip = ip.Unmap()
		if len(hosts) < most && (told || isPublic(ip)) && !slices.Contains(hosts, ip.String()) {
			hosts = append(hosts, ip.String())
		}
	}
	return hosts
}

func isPublic(ip netip.Addr) bool { return ip.IsGlobalUnicast() && !ip.IsPrivate() }
