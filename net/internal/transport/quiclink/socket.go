//go:build !js

// Package quiclink carries a link over QUIC: datagrams as datagrams, and messages on one stream.
package quiclink

import (
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"time"

	"github.com/quic-go/quic-go"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// alpn never changes, so that different versions get as far as exchanging Hellos.
const alpn = "wingmates"

const handshakeTimeout = 5 * time.Second

func config(window uint64, streams int64) *quic.Config {
	// The game's traffic is far too light for the buffer size to matter.
	_ = os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true")
	// A connection sends one small packet at a time. With segmentation offload, each would hold a 20 kB buffer.
	_ = os.Setenv("QUIC_GO_DISABLE_GSO", "true")
	return &quic.Config{
		EnableDatagrams:                true,
		HandshakeIdleTimeout:           handshakeTimeout,
		MaxIdleTimeout:                 link.IdleTimeout,
		KeepAlivePeriod:                link.KeepAlive,
		MaxIncomingStreams:             streams,
		MaxIncomingUniStreams:          -1,
		InitialStreamReceiveWindow:     window,
		MaxStreamReceiveWindow:         window,
		InitialConnectionReceiveWindow: window,
		MaxConnectionReceiveWindow:     window,
		InitialPacketSize:              1200, // the least there is, to pass through any VPN
		DisablePathMTUDiscovery:        true,
	}
}

type socket struct {
	conn       *quic.Conn
	stream     *quic.Stream
	address    netip.AddrPort // where the connection began: limits count by it
	maxMessage uint32
	release    func()
}

func (s *socket) Read(deliver func([]byte, bool)) error {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		s.readDatagrams(ctx, deliver)
	}()
	err := s.readMessages(deliver)
	cancel()
	<-done
	return err
}

func (s *socket) readDatagrams(ctx context.Context, deliver func([]byte, bool)) {
	for {
		data, err := s.conn.ReceiveDatagram(ctx)
		if err != nil {
			return
		}
		if len(data) <= wire.MaxDatagram {
			deliver(data, false)
		}
	}
}

func (s *socket) readMessages(deliver func([]byte, bool)) error {
	for {
		var size uint32
		if err := binary.Read(s.stream, binary.BigEndian, &size); err != nil {
			return err
		}
		if size > s.maxMessage {
			reason := fmt.Errorf("%w of %d bytes", link.ErrTooBig, s.maxMessage)
			_ = s.conn.CloseWithError(1, reason.Error())
			return reason
		}
		data := make([]byte, size)
		if _, err := io.ReadFull(s.stream, data); err != nil {
			return err
		}
		deliver(data, true)
	}
}

func (s *socket) Write(p link.Packet) error {
	if !p.Reliable {
		return s.conn.SendDatagram(p.Data)
	}
	_, err := s.stream.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(p.Data))), p.Data...))
	return err
}

func (s *socket) Finish() { _ = s.stream.Close() }

func (s *socket) Close() {
	_ = s.conn.CloseWithError(0, "")
	s.release()
}

func (s *socket) Peer() link.Peer {
	return link.Peer{Transport: link.QUIC, Address: s.address}
}

func addressOf(addr net.Addr) netip.AddrPort {
	udp, ok := addr.(*net.UDPAddr)
	if !ok {
		return netip.AddrPort{}
	}
	return netip.AddrPortFrom(udp.AddrPort().Addr().Unmap(), udp.AddrPort().Port())
}
