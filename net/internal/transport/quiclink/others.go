//go:build !js

package quiclink

import (
	"context"
	"net"
	"time"

	"github.com/quic-go/quic-go"
)

// Others returns the port as another protocol sees it, whose packets begin with two zero bits, as STUN's and DTLS's
// do. Closing it leaves the port open. It has no deadlines, which would be QUIC's too.
func (l *Listener) Others() net.PacketConn {
	ctx, cancel := context.WithCancel(context.Background())
	return &others{transport: l.transport, ctx: ctx, cancel: cancel}
}

type others struct {
	transport *quic.Transport
	ctx       context.Context
	cancel    context.CancelFunc
}

func (o *others) ReadFrom(packet []byte) (int, net.Addr, error) {
	return o.transport.ReadNonQUICPacket(o.ctx, packet)
}

func (o *others) WriteTo(packet []byte, to net.Addr) (int, error) {
	return o.transport.WriteTo(packet, to)
}

func (o *others) Close() error {
	o.cancel()
	return nil
}

func (o *others) LocalAddr() net.Addr            { return o.transport.Conn.LocalAddr() }
func (*others) SetDeadline(time.Time) error      { return nil }
func (*others) SetReadDeadline(time.Time) error  { return nil }
func (*others) SetWriteDeadline(time.Time) error { return nil }
