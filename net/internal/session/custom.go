package session

import "wingmates/world"

// Offer replaces the host's own missions, if this machine is the host.
func (s *Session) Offer(missions []*world.Mission) {
	if s.Hosting() {
		s.server.Server.Offer(missions)
	}
}
