package rtclink

import (
	"context"
	"slices"
	"time"
)

// A server that is down never says so, and WebRTC waits for it for many seconds. These bound the wait.
const (
	// firstAnswerTime is how long to wait while no server has answered.
	firstAnswerTime = 1200 * time.Millisecond
	// A relay takes up to three round trips where STUN takes one. It gets those, and this much more.
	relayGrace = 400 * time.Millisecond
	// lastGrace is for a second address, once there is one of each kind.
	lastGrace  = 50 * time.Millisecond
	gatherTime = 2500 * time.Millisecond
)

// gather adds this end's candidates to its description.
func (p *Pending) gather(ctx context.Context, local description, servers []Server) (*Pending, string, error) {
	start, wantsRelay := time.Now(), slices.ContainsFunc(servers, Server.IsRelay)
	deadline := time.NewTimer(firstAnswerTime)
	defer deadline.Stop()
	for {
		select {
		case line := <-p.socket.found:
			if line == "" {
				return p, local.String(), nil
			}
			c, ok := parseCandidate(line)
			if !ok {
				continue
			}
			if c.kind != hostKind && !local.has(c.kind) && !local.has(relayKind) {
				spent := time.Since(start)
				deadline.Reset(patience(spent, wantsRelay && c.kind != relayKind))
			}
			local.add(c)
		case <-deadline.C:
			return p, local.String(), nil
		case <-ctx.Done():
			p.Close()
			return nil, "", ctx.Err()
		}
	}
}

// patience returns how much longer to wait, when a server has first answered after the time spent.
func patience(spent time.Duration, relayMissing bool) time.Duration {
	if relayMissing {
		return min(2*spent+relayGrace, gatherTime-spent)
	}
	return lastGrace
}
