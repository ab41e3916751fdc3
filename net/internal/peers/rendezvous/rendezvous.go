// Package rendezvous owns the way from a join code to a WebRTC link: a guest's knock, the host's
// offer and the guest's answer, which pass through meeting points that can read none of them.
package rendezvous

import (
	"context"
	"errors"
	"time"

	"wingmates/net/internal/peers/meeting"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/rtclink"
)

// connectTime is how long WebRTC has to find a way. The player is told within 20 s of giving the code.
const connectTime = 14 * time.Second

// Why Dial fails. It may also return a *VersionError.
var (
	ErrNoMeeting     = errors.New("no meeting point can be reached")
	ErrLimited       = errors.New("the meeting points take no more messages from this address for now")
	ErrNobody        = errors.New("nobody answers to the code")
	ErrNeedPassword  = errors.New("the game needs a password")
	ErrWrongPassword = errors.New("the password is wrong")
	ErrTooManyTries  = errors.New("there have been too many wrong passwords")
	ErrNoPath        = rtclink.ErrNoPath
)

// VersionError says that the host runs another version.
type VersionError struct {
	Farewell *wire.Farewell // names both
}

func (e *VersionError) Error() string { return e.Farewell.Text }

// Services is what a rendezvous uses. With no Meetings it contacts nobody.
type Services struct {
	Meetings []string
	ICE      []rtclink.Server // a host lends the relays among them to its guests

	Client *meeting.Client // nil for the real network
	WebRTC WebRTC          // nil for rtclink
}

// WebRTC is what package rtclink does.
type WebRTC interface {
	Offer(context.Context, rtclink.Config) (Pending, string, error)
	Answer(ctx context.Context, config rtclink.Config, offer string) (Pending, string, error)
}

// Pending is an rtclink.Pending.
type Pending interface {
	Connect(ctx context.Context, answer string) (link.Socket, error)
	Close()
}

func (s Services) withDefaults() Services {
	if s.Client == nil {
		s.Client = meeting.Shared
	}
	if s.WebRTC == nil {
		s.WebRTC = realWebRTC{}
	}
	return s
}

type realWebRTC struct{}

func (realWebRTC) Offer(ctx context.Context, config rtclink.Config) (Pending, string, error) {
	return rtclink.Offer(ctx, config)
}

func (realWebRTC) Answer(ctx context.Context, config rtclink.Config, offer string) (Pending, string, error) {
	return rtclink.Answer(ctx, config, offer)
}

func connect(ctx context.Context, pending Pending, answer string) (link.Socket, error) {
	limited, cancel := context.WithTimeoutCause(ctx, connectTime, ErrNoPath)
	defer cancel()
	socket, err := pending.Connect(limited, answer)
	if err != nil && limited.Err() != nil {
		return nil, context.Cause(limited)
	}
	return socket, err
}
