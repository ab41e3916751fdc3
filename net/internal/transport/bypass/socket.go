// Package bypass moves a WebSocket's datagrams to WebRTC, on the game's UDP port, where a lost one holds up no
// other. The link works from the moment that the WebSocket does. Messages stay on that, and datagrams go
// back to it whenever UDP does not get through.
package bypass

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/wslink"
)

const (
	// maxOffers is how often one WebSocket may try for WebRTC.
	maxOffers = 3
	// deafAfter is two of the longest gaps between datagrams, and well short of what parks an aircraft.
	deafAfter = 1100 * time.Millisecond
)

// connect makes one try for WebRTC. The other side's offers or answers come from descriptions.
type connect func(ctx context.Context, descriptions <-chan []byte) (link.Socket, error)

// socket is a WebSocket and, at times, WebRTC beside it.
type socket struct {
	wslink.Socket
	connect      connect
	descriptions chan []byte
	sending      chan struct{} // closed with the first datagram
	began        sync.Once

	ctx     context.Context
	cancel  context.CancelFunc
	stopped chan struct{}

	fast    atomic.Pointer[link.Socket]
	heardAt atomic.Pointer[time.Time] // the last datagram by WebRTC
	heard   atomic.Bool               // the other side says that ours arrive by WebRTC
	hearing bool                      // what we last said of its
}

func newSocket(ws wslink.Socket) *socket {
	s := &socket{Socket: ws, descriptions: make(chan []byte, 1), sending: make(chan struct{}), stopped: make(chan struct{})}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	ws.OnSignal(s.takeSignal)
	return s
}

func (s *socket) takeSignal(signal []byte) {
	switch {
	case len(signal) == 0, len(signal) > maxSignal:
	case signal[0] == hearingSignal, signal[0] == deafSignal:
		s.heard.Store(signal[0] == hearingSignal)
	case signal[0] == descriptionSignal:
		select {
		case s.descriptions <- signal[1:]:
		default:
		}
	}
}

func (s *socket) Read(deliver func([]byte, bool)) error {
	defer s.cancel()
	go func() {
		defer close(s.stopped)
		for try := 0; try < maxOffers && s.ctx.Err() == nil; try++ {
			if fast, err := s.connect(s.ctx, s.descriptions); err == nil {
				s.carry(fast, deliver)
			}
		}
	}()
	return s.Socket.Read(deliver)
}

// carry returns when either link has ended.
func (s *socket) carry(fast link.Socket, deliver func([]byte, bool)) {
	defer fast.Close()
	defer context.AfterFunc(s.ctx, fast.Close)()
	s.fast.Store(&fast)
	defer s.fast.Store(nil)
	_ = fast.Read(func(data []byte, reliable bool) {
		if !reliable {
			s.heardAt.Store(new(time.Now()))
			deliver(data, false)
		}
	})
}

// Write sends a datagram both ways until the other side says that WebRTC will do.
func (s *socket) Write(p link.Packet) error {
	if p.Reliable {
		return s.Socket.Write(p)
	}
	s.began.Do(func() { close(s.sending) })
	fast := s.fast.Load()
	sent := fast != nil && (*fast).Write(p) == nil
	if err := s.report(); err != nil || sent && s.heard.Load() {
		return err
	}
	return s.Socket.Write(p)
}

// report tells the other side when its datagrams have begun or ceased to come by WebRTC. Only this end can know.
func (s *socket) report() error {
	at := s.heardAt.Load()
	hearing := at != nil && time.Since(*at) < deafAfter
	if hearing == s.hearing {
		return nil
	}
	s.hearing = hearing
	if hearing {
		return s.Signal([]byte{hearingSignal})
	}
	return s.Signal([]byte{deafSignal})
}

func (s *socket) Close() {
	s.cancel()
	s.Socket.Close()
	link.Wait(link.Linger, s.stopped)
}

// Peer names the transport by which our datagrams go just now.
func (s *socket) Peer() link.Peer {
	peer := s.Socket.Peer()
	if s.fast.Load() != nil && s.heard.Load() {
		peer.Transport = link.WebRTC
	}
	return peer
}
