// Package rtclink carries a link over two WebRTC data channels: with pion natively, and with the
// browser's own WebRTC in a page. The caller brings the offer and the answer to the other side.
package rtclink

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"wingmates/net/internal/transport/link"
)

// connectTime is the longest that finding a path and the handshakes on it may take.
const connectTime = link.IdleTimeout

// Why no link comes about.
var (
	ErrNoPath      = errors.New("there is no way through to the other side")
	ErrDescription = errors.New("the other side's WebRTC offer or answer is malformed")
	errUnavailable = errors.New("WebRTC is not available here")
)

// Config describes one end.
type Config struct {
	Servers    []Server
	MaxMessage int // the longest message to take from the other side
	// Loopback keeps a native end to this machine, as one is anyway that has no other network.
	Loopback bool
}

// Pending is an end that is not yet connected. Connect or Close must be called.
type Pending struct {
	socket    *socket
	offered   bool
	remote    description
	connected atomic.Bool
}

// Offer returns a whole offer, with its candidates. The context bounds only this call.
func Offer(ctx context.Context, config Config) (*Pending, string, error) {
	p, local, err := begin(ctx, config, nil)
	if err != nil {
		return nil, "", err
	}
	return p.gather(ctx, local, config.Servers)
}

// Answer returns the whole answer to an offer. The context bounds only this call.
func Answer(ctx context.Context, config Config, offer string) (*Pending, string, error) {
	remote, err := parseDescription(offer, true)
	if err != nil {
		return nil, "", err
	}
	p, local, err := begin(ctx, config, &remote)
	if err != nil {
		return nil, "", err
	}
	return p.gather(ctx, local, config.Servers)
}

// begin makes an end that answers the offer, or else offers. Its description has no candidates yet.
func begin(ctx context.Context, config Config, offer *description) (*Pending, description, error) {
	s := newSocket(config.MaxMessage)
	var err error
	s.peer, err = newPeer(config, s)
	if err != nil {
		return nil, description{}, errors.Join(errUnavailable, err)
	}
	return describe(ctx, s, offer)
}

func describe(ctx context.Context, s *socket, offer *description) (*Pending, description, error) {
	p := &Pending{socket: s, offered: offer == nil}
	if offer != nil {
		if err := p.hear(ctx, *offer); err != nil {
			p.Close()
			return nil, description{}, err
		}
	}
	text, err := s.peer.describe(ctx, p.offered)
	if err != nil {
		p.Close()
		return nil, description{}, err
	}
	local, err := parseDescription(text, p.offered)
	if err != nil {
		p.Close()
		return nil, description{}, errUnavailable
	}
	local.candidates = nil
	return p, local, nil
}

func (p *Pending) hear(ctx context.Context, remote description) error {
	remote.candidates = slices.DeleteFunc(remote.candidates, func(c candidate) bool { return !p.socket.peer.mayTry(c) })
	p.remote = remote
	if err := p.socket.peer.hear(ctx, remote); err != nil {
		return errors.Join(ErrDescription, err)
	}
	return nil
}

// Connect waits for the link, at most until ErrNoPath. The answer is "" on the answering side.
// If it fails, it has closed the Pending.
func (p *Pending) Connect(ctx context.Context, answer string) (link.Socket, error) {
	defer p.Close()
	if p.offered {
		remote, err := parseDescription(answer, false)
		if err != nil {
			return nil, err
		}
		if err := p.hear(ctx, remote); err != nil {
			return nil, err
		}
	}
	return p.await(ctx)
}

func (p *Pending) await(ctx context.Context) (link.Socket, error) {
	deadline := time.NewTimer(connectTime)
	defer deadline.Stop()
	select {
	case <-p.socket.opened:
	case <-p.socket.ended:
		// A refusal may have come, and the link have closed, before we looked.
		if !isDone(p.socket.opened) {
			return nil, ErrNoPath
		}
	case <-deadline.C:
		return nil, ErrNoPath
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	p.socket.address = p.socket.peer.remoteAddress(ctx, p.remote)
	p.connected.Store(true)
	return p.socket, nil
}

// Close gives up. It never blocks, may be called again, and does nothing once Connect has returned a socket.
func (p *Pending) Close() {
	if !p.connected.Load() {
		p.socket.hangUp()
	}
}

func isDone(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}
