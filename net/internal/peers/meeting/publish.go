package meeting

import (
	"context"
	"io"
	"time"
)

// maxOutgoing bounds the messages that wait for a meeting point that is down.
const maxOutgoing = 2 * requestBurst

func (s *stream) enqueue(ctx context.Context, text string, priority Priority) {
	if s.outgoing >= maxOutgoing || priority == Ordinary && s.outgoing >= maxOutgoing/2 {
		return
	}
	if s.state == Down {
		select {
		case s.wanted <- struct{}{}:
		default:
		}
	}
	s.outgoing++
	opened := s.opened
	go func() {
		select {
		case <-opened:
			s.publish(text, priority)
		case <-time.After(patience):
		case <-ctx.Done():
		case <-s.ctx.Done():
		}
		s.locked(func() { s.outgoing-- })
	}()
}

func (s *stream) publish(text string, priority Priority) {
	var allowed bool
	var hangUp func()
	began := time.Now()
	s.locked(func() { allowed, hangUp = s.point.takeMessage(began, priority), s.hangUp })
	if !allowed {
		return
	}
	ctx, cancel := context.WithTimeout(s.ctx, patience)
	defer cancel()
	status, body, err := s.client.fetch(ctx, "POST", s.url+"?cache=no&firebase=no", text)
	if err == nil {
		_, _ = io.CopyN(io.Discard, body, maxLine) // so that the connection serves again
		_ = body.Close()
	}
	if status == statusTooMany {
		s.locked(func() { s.point.backOff(time.Now()) })
		return
	}
	// Our own message comes back on a stream that works. One that has died unnoticed, as when this
	// machine has changed networks, is found out here.
	time.AfterFunc(patience-time.Since(began), func() {
		s.locked(func() {
			if s.heard.Before(began) {
				hangUp()
			}
		})
	})
}
