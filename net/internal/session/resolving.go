package session

import (
	"context"
	"time"
)

// resolveTime is how long a name server may hold up a code.
const resolveTime = 1500 * time.Millisecond

// resolving has been given text that is a good code, and could be a host's name as well.
type resolving struct {
	isName chan bool
	cancel context.CancelFunc
}

func (s *Session) resolve() state {
	ctx, cancel := context.WithTimeout(context.Background(), resolveTime)
	r := &resolving{isName: make(chan bool, 1), cancel: cancel}
	on, name := s.config.Network, s.destination.Address.Host
	go func() { r.isName <- on.Resolves(ctx, name) }()
	return r
}

func (r *resolving) update(s *Session) state {
	select {
	case isName := <-r.isName:
		if isName {
			return s.join(s.destination.Address.Endpoint())
		}
		return s.knock()
	default:
		return r
	}
}

func (r *resolving) exit() { r.cancel() }
