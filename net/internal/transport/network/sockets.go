//go:build !js

package network

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"syscall"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/web"
	"wingmates/net/internal/transport/bypass"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/quiclink"
	"wingmates/net/internal/transport/rtclink"
	"wingmates/net/internal/transport/wslink"
)

// Platform is Native here.
func (Sockets) Platform() Platform { return Native }

// Dial connects by the transport asked for, and else by QUIC.
func (Sockets) Dial(to address.Address, transport link.Transport, attempt int) link.Link {
	return link.Dial(2*wire.MaxServerMessage, func(ctx context.Context) (link.Socket, error) {
		switch transport {
		case link.WebSocket:
			return wslink.Dial(ctx, to.SocketURL())
		case link.WebRTC:
			return bypass.Dial(ctx, to)
		}
		return quiclink.Dial(ctx, to.Host, uint16(to.Port), attempt)
	})
}

// Resolves asks the system.
func (Sockets) Resolves(ctx context.Context, name string) bool {
	_, err := net.DefaultResolver.LookupHost(ctx, name)
	return err == nil
}

// HasProgram implements ProgramFinder.
func (Sockets) HasProgram(ctx context.Context, at address.Address) bool {
	return web.HasProgram(ctx, at)
}

// Listen opens one port number twice: UDP for QUIC and WebRTC, and TCP for HTTP.
func (Sockets) Listen(on address.Address, service Service) (Listener, error) {
	tcp, udp, err := bind(on)
	if err != nil {
		return nil, err
	}
	accept := func(socket link.Socket) { service.Accept(link.Over(service.Backlog, socket)) }
	quic, err := quiclink.Listen(udp, accept)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot start QUIC: %w", err), tcp.Close())
	}
	bound := tcpAddress(tcp)
	on.Port = bound.Port
	datagrams := bypass.Serve(quic.Others(), uint16(on.Port), rtclink.Place{Host: service.PublicUDP.Host, Port: uint16(service.PublicUDP.Port)})
	isProxy := func(ip netip.Addr) bool { return service.TrustProxy && ip.IsLoopback() || ip == service.Proxy }
	sockets := wslink.Handler(func(ws wslink.Socket, local netip.Addr) { accept(datagrams.Accept(ws, local)) }, isProxy)
	site := web.Serve(tcp, web.Options{
		Status: service.Status, Socket: sockets, Client: service.Client, Metrics: service.Metrics, Proxy: service.Proxy, Log: service.Log,
	})
	return &port{address: on, loopback: bound.IP.IsLoopback(), quic: quic, bypass: datagrams, site: site, status: service.Status, local: address.Reachable(on)}, nil
}

// bind tries several times for "any free port", since one that is free for TCP may be taken for UDP.
func bind(on address.Address) (net.Listener, *net.UDPConn, error) {
	const tries = 20
	for try := 1; ; try++ {
		tcp, err := new(net.ListenConfig).Listen(context.Background(), "tcp", on.HostPort())
		if err != nil {
			return nil, nil, explain(err, "TCP", on)
		}
		at := tcpAddress(tcp)
		udp, err := net.ListenUDP("udp", &net.UDPAddr{IP: at.IP, Port: at.Port, Zone: at.Zone})
		if err == nil {
			return tcp, udp, nil
		}
		_ = tcp.Close()
		if on.Port != 0 || try == tries {
			return nil, nil, explain(err, "UDP", on)
		}
	}
}

func tcpAddress(l net.Listener) *net.TCPAddr {
	at, _ := l.Addr().(*net.TCPAddr)
	return at
}

// Winsock's numbers for the same errors.
const (
	errWindowsInUse        syscall.Errno = 10048
	errWindowsNotAvailable syscall.Errno = 10049
)

func explain(err error, protocol string, on address.Address) error {
	_, unknown := errors.AsType[*net.DNSError](err)
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, errWindowsInUse):
		return fmt.Errorf("%s port %d is already in use; close the other game or server, or pick another port with --listen", protocol, on.Port)
	case errors.Is(err, syscall.EADDRNOTAVAIL), errors.Is(err, errWindowsNotAvailable), unknown:
		return fmt.Errorf("%s is not an address of this machine; use --listen :%d to listen on all of them", on.Host, on.Port)
	case errors.Is(err, os.ErrPermission):
		return fmt.Errorf("listening on %s port %d is not permitted; pick a port above 1023 with --listen", protocol, on.Port)
	}
	return fmt.Errorf("cannot listen on %s port %d: %w", protocol, on.Port, err)
}
