package session

import (
	"context"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/transport/network"
)

// mismatched has been refused by a host of another version. Before it closes, it finds out whether
// the player could join there in a browser instead.
type mismatched struct {
	end    *closed
	link   string
	found  chan bool
	cancel context.CancelFunc
}

func (s *Session) mismatch(end *closed, host address.Address) state {
	finder, canAsk := s.config.Network.(network.ProgramFinder)
	if !canAsk { // as in a page, which came from that host
		end.refusal.Link = host.Link()
		return end
	}
	ctx, cancel := context.WithCancel(context.Background())
	m := &mismatched{end: end, link: host.Link(), found: make(chan bool, 1), cancel: cancel}
	go func() { m.found <- finder.HasProgram(ctx, host) }()
	return m
}

func (m *mismatched) update(*Session) state {
	select {
	case found := <-m.found:
		if found {
			m.end.refusal.Link = m.link
		}
		return m.end
	default:
		return m
	}
}

func (m *mismatched) exit() { m.cancel() }
