//go:build !js

package quiclink

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"sync"
	"sync/atomic"

	"github.com/quic-go/quic-go"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// Limits on connections that have not yet opened their stream.
const (
	maxUnfinished = 256
	// Above this many, a newcomer must first show that its address is its own. That costs
	// it a round trip, and keeps forged packets from using up the rest.
	verifyAbove = 64
)

var errBusy = errors.New("too many unfinished handshakes")

// Listener accepts QUIC connections.
type Listener struct {
	transport  *quic.Transport
	unfinished atomic.Int32
	group      sync.WaitGroup
}

// finishedKey finds, in a connection's context, the function that stops counting it as unfinished.
type finishedKey struct{}

// Listen passes each connection made to conn to accept. It owns conn from then on.
func Listen(conn net.PacketConn, accept func(link.Socket)) (*Listener, error) {
	// With this key, a client that wakes on a connection that has timed out is told so at once.
	var resetKey quic.StatelessResetKey
	_, _ = rand.Read(resetKey[:]) // it never fails
	l := &Listener{}
	l.transport = &quic.Transport{
		Conn:                gathering(conn),
		StatelessResetKey:   &resetKey,
		ConnContext:         l.count,
		VerifySourceAddress: func(net.Addr) bool { return l.unfinished.Load() > verifyAbove },
	}
	certificate, err := selfSigned()
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	listener, err := l.transport.Listen(&tls.Config{
		Certificates:           []tls.Certificate{certificate},
		NextProtos:             []string{alpn},
		SessionTicketsDisabled: true,
	}, config(4*wire.MaxClientMessage, 1))
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	l.group.Go(func() { l.serve(listener, accept) })
	return l, nil
}

// Close ends every connection, and frees the port before it returns.
func (l *Listener) Close() {
	_ = l.transport.Close()
	_ = l.transport.Conn.Close()
	l.group.Wait()
}

func (l *Listener) count(ctx context.Context, _ *quic.ClientInfo) (context.Context, error) {
	if l.unfinished.Add(1) > maxUnfinished {
		l.unfinished.Add(-1)
		return nil, errBusy
	}
	finished := sync.OnceFunc(func() { l.unfinished.Add(-1) })
	context.AfterFunc(ctx, finished)
	return context.WithValue(ctx, finishedKey{}, finished), nil
}

func (l *Listener) serve(listener *quic.Listener, accept func(link.Socket)) {
	for {
		conn, err := listener.Accept(context.Background())
		if err != nil {
			return
		}
		l.group.Go(func() { awaitStream(conn, accept) })
	}
}

func awaitStream(conn *quic.Conn, accept func(link.Socket)) {
	ctx, cancel := context.WithTimeout(conn.Context(), 2*handshakeTimeout)
	defer cancel()
	stream, err := conn.AcceptStream(ctx)
	if err != nil {
		_ = conn.CloseWithError(1, "no hello in time")
		return
	}
	if finished, ok := ctx.Value(finishedKey{}).(func()); ok {
		finished()
	}
	accept(&socket{conn: conn, stream: stream, address: addressOf(conn.RemoteAddr()), maxMessage: wire.MaxClientMessage, release: func() {}})
}

// selfSigned makes a throwaway certificate: QUIC insists on one, though nobody checks it.
func selfSigned() (tls.Certificate, error) {
	public, private, err := ed25519.GenerateKey(rand.Reader)
	if err != nil {
		return tls.Certificate{}, err
	}
	var template x509.Certificate
	der, err := x509.CreateCertificate(rand.Reader, &template, &template, public, private)
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: private}, err
}
