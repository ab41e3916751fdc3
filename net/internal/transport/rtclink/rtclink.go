// Package rtclink carries a link over two WebRTC data channels: with pion natively, and with the
// browser's own WebRTC in a page. The caller brings the offer and the answer to the other side.
package rtclink

import (
	"context"
	"errors"

	"wingmates/net/internal/transport/link"
)

// MaxDescription is the most bytes in an offer or an answer.
const MaxDescription = 2048

// Why no link comes about.
var (
	ErrNoPath      = errors.New("there is no way through to the other side")
	ErrDescription = errors.New("the other side's WebRTC offer or answer is malformed")
	ErrUnavailable = errors.New("WebRTC is not available here")
)

// Config describes one end.
type Config struct {
	Servers    []Server
	MaxMessage int // the longest message to take from the other side
}

// Pending is an end that is not yet connected. Connect or Close must be called.
type Pending struct{}

// Offer returns a whole offer, with its candidates. The context bounds only this call.
func Offer(context.Context, Config) (*Pending, string, error) { return nil, "", ErrUnavailable }

// Answer returns the whole answer to an offer. The context bounds only this call.
func Answer(_ context.Context, _ Config, _ string) (*Pending, string, error) {
	return nil, "", ErrUnavailable
}

// Connect waits for the link, at most until ErrNoPath. The answer is "" on the answering side.
// If it fails, it has closed the Pending.
func (*Pending) Connect(_ context.Context, _ string) (link.Socket, error) { return nil, ErrUnavailable }

// Close gives up. It may be called again, and does nothing once Connect has returned a socket.
func (*Pending) Close() {}
