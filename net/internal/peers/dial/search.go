package dial

import "time"

// Search asks for a seat at one endpoint, over whichever of its Dialers connects first.
type Search struct {
	Credentials Credentials
	Dialers     []*Dialer

	handshake *Handshake
}

// Poll moves the search on, and returns the host's answer if one has come. After a Farewell the
// search goes on as before.
func (s *Search) Poll(now time.Time) *Result {
	for _, dialer := range s.Dialers {
		if s.handshake != nil {
			break
		}
		if l := dialer.poll(now, dialEvery); l != nil {
			s.handshake = startHandshake(greet(l, s.Credentials.Hello, now), s.Credentials, now)
		}
	}
	if s.handshake == nil {
		return nil
	}
	result := s.handshake.Poll(now)
	if result != nil {
		s.handshake = nil
	}
	return result
}

// Answered reports whether a host has picked up, and the handshake with it is under way.
func (s *Search) Answered() bool { return s.handshake != nil }

// Close hangs up.
func (s *Search) Close() {
	if s.handshake != nil {
		s.handshake.Close()
		s.handshake = nil
	}
	for _, dialer := range s.Dialers {
		dialer.hangUp()
	}
}
