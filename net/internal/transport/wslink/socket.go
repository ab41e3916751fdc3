//go:build !js

package wslink

import (
	"context"
	"net/netip"

	"github.com/coder/websocket"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

type socket struct {
	unpacker
	conn *websocket.Conn
	peer netip.AddrPort
}

func newSocket(conn *websocket.Conn, peer netip.AddrPort, maxMessage int64) *socket {
	conn.SetReadLimit(1 + maxMessage)
	return &socket{conn: conn, peer: peer}
}

// Dial connects to a ws:// or wss:// URL.
func Dial(ctx context.Context, url string) (Socket, error) {
	conn, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // the library closes it
	if err != nil {
		return nil, err
	}
	return newSocket(conn, netip.AddrPort{}, wire.MaxServerMessage), nil
}

func (s *socket) Read(deliver func([]byte, bool)) error {
	for {
		_, data, err := s.conn.Read(context.Background())
		if err != nil {
			return err
		}
		s.unpack(data, deliver)
	}
}

func (s *socket) Write(p link.Packet) error {
	return s.conn.Write(context.Background(), websocket.MessageBinary, pack(p))
}

func (s *socket) Signal(signal []byte) error {
	return s.conn.Write(context.Background(), websocket.MessageBinary, packSignal(signal))
}

func (s *socket) Finish() { _ = s.conn.Close(websocket.StatusNormalClosure, "") }
func (s *socket) Close()  { _ = s.conn.CloseNow() }

func (s *socket) Peer() link.Peer { return link.Peer{Transport: link.WebSocket, Address: s.peer} }
