package session

import (
	"slices"
	"time"

	"wingmates/net/internal/peers/succession"
	"wingmates/net/internal/protocol/wire"
)

// One who cannot host waits this long for a successor to a host that said goodbye.
const (
	successorTime       = 8 * time.Second
	successorTimeByCode = 20 * time.Second
)

// searching has lost the host of a player's game. It cannot tell a dead host from its own dead
// link, so it calls that host as well as those who may have taken over.
type searching struct {
	host    wire.Peer      // the one to go back to; zero if it has said goodbye
	goodbye *wire.Farewell // if it has
	news    string         // what has happened, for the player

	turnsBegin time.Time // the heirs' turns count from here
	until      time.Time
}

func (s *Session) searchForHost(silence time.Duration) state {
	s.needCode()
	patience := max(wire.Silence-silence, 0)
	return &searching{
		host: s.routes.host, news: "The host, " + s.hostNick() + ", is not answering.",
		turnsBegin: s.now.Add(patience), until: s.now.Add(wire.SeatHold),
	}
}

func (s *Session) searchForSuccessor(goodbye *wire.Farewell) state {
	if !s.mayHost() && len(s.room().Line) == 1 {
		return refused(goodbye)
	}
	s.needCode()
	wait := successorTime
	switch {
	case s.usesCode() && s.Client.Watching():
		wait = 2 * successorTimeByCode // it knocks after the pilots
	case s.usesCode():
		wait = successorTimeByCode
	}
	return &searching{
		goodbye: goodbye, news: "The host, " + s.hostNick() + ", has left.",
		turnsBegin: s.now, until: s.now.Add(wait),
	}
}

func (s *Session) searchForMovedGame(to wire.Peer, farewell *wire.Farewell) state {
	s.needCode()
	return &searching{host: to, news: farewell.Text, turnsBegin: s.now.Add(wire.Silence), until: s.now.Add(wire.SeatHold)}
}

func (s *Session) hostNick() string {
	if host := s.room().Holder(s.routes.host.Key); host != nil {
		return host.Nick
	}
	return string(s.routes.host.Endpoint)
}

// mayHost reports whether this member takes over when it finds nobody. A page always does, to fly
// on alone, and a watcher never.
func (s *Session) mayHost() bool {
	return (s.config.CanHost || !s.platform().Listens) && s.election.removal == nil && !s.Client.Watching()
}

func (sr *searching) update(s *Session) state {
	view := succession.View{Role: succession.Searching, MayHost: s.mayHost(), Searched: s.now.Sub(sr.turnsBegin)}
	s.election.preferred = sr.host.Key
	seat, host := s.election.update(s, view, sr.peers(s))
	switch {
	case seat != nil && host.Key == s.routes.host.Key:
		return s.follow(seat, host, "")
	case seat != nil:
		return s.follow(seat, host, sr.news)
	case s.election.removalStands(s):
		return refused(s.election.removal.farewell)
	case s.election.joining():
		return sr
	}
	if at, found := s.election.nextPage(s); found {
		return leaveFor(at, sr.news)
	}
	switch {
	case s.election.verdict == succession.TakeOver:
		return s.takeOver(sr)
	case s.now.After(sr.until):
		return sr.giveUp(s)
	}
	return sr
}

func (*searching) exit() {}

// peers lists whom to call. Those behind us in the line would come to us, if we can host.
func (sr *searching) peers(s *Session) []wire.Peer {
	line := s.room().Line
	if s.mayHost() {
		line = line[:max(s.room().Rank(s.Client.Me), s.room().Rank(s.room().Host))]
	}
	peers := s.peersOf(line)
	if sr.goodbye != nil {
		return slices.DeleteFunc(peers, func(p wire.Peer) bool { return p.Key == s.routes.host.Key })
	}
	return append(peers, sr.host)
}

func (sr *searching) giveUp(s *Session) state {
	switch {
	case s.election.removal != nil:
		return refused(s.election.removal.farewell)
	case sr.goodbye != nil:
		return refused(sr.goodbye)
	}
	return connectionLost(sr.host.Endpoint)
}
