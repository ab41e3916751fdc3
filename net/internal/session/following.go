package session

import (
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/peers/succession"
	"wingmates/net/internal/protocol/wire"
)

// loadTime is how long the room and the world have to come, however often the link is made anew.
const loadTime = 30 * time.Second

// following is a guest with a link to its host.
type following struct {
	news    string // why the host has changed; shown once the new one's name is known
	standby standby
}

// follow goes on with the game over the link of a host that has granted a seat.
func (s *Session) follow(seat *dial.Result, host wire.Peer, news string) state {
	s.Client.Attach(seat.Link, seat.Member)
	s.routes.arrive(host, seat.Link.Peer().Transport)
	return &following{news: news}
}

func (f *following) update(s *Session) state {
	if !s.seated && s.now.Sub(time.Time{}) > loadTime {
		s.Client.GiveUp("The host answers, but its game has not arrived; check your connection, and join again.")
	}
	room := s.room()
	if s.Client.HasRoom() {
		s.routes.learn(room)
	}
	if lost, farewell := s.Client.Lost(); lost {
		return s.loseHost(farewell)
	}
	if !s.seated || !s.Client.HasRoom() || room.Host == 0 {
		return f
	}
	if f.news != "" {
		s.Client.Announce(f.news + " " + room.Member(room.Host).Nick + " hosts now.")
		f.news = ""
	}
	if s.codeUse == codeNeeded && s.routes.host.Endpoint != address.ByCode && len(room.Seniors()) == 0 {
		s.codeUse = codeUnused
	}
	if s.Client.Watching() { // it is no heir, and goes wherever its host sends it
		f.standby.stop()
		f.standby = standby{}
		s.election.end()
		return f
	}
	f.standby.update(s)

	view := succession.View{Role: succession.Guest, Host: s.candidate(s.routes.host.Key)}
	if seat, host := s.election.update(s, view, s.peersOf(room.Seniors())); seat != nil {
		return s.follow(seat, host, reunited)
	}
	if s.election.removalStands(s) {
		return refused(s.election.removal.farewell)
	}
	return f
}

func (f *following) exit() { f.standby.stop() }

// loseHost answers the end of a guest's link, with the host's last word if there was one.
func (s *Session) loseHost(farewell *wire.Farewell) state {
	silence, room := s.Client.Silence(), s.room()
	s.Client.Detach()
	hasHeirs := s.seated && room.Host != 0
	switch {
	case farewell == nil:
	case farewell.Reason == wire.OverLimit, farewell.Reason == wire.Draining:
		s.Client.Announce(farewell.Text)
	case farewell.Reason == wire.Moved:
		return s.followMove(farewell)
	case farewell.Reason == wire.HostLeft && hasHeirs:
		return s.searchForSuccessor(farewell)
	case isRemoval(farewell) && hasHeirs && len(room.Seniors()) > 0 && !room.HasMajority():
		// A successor with a minority does not speak for the game.
		s.election.noteRemoval(s, farewell, s.routes.host.Key)
	default:
		return refused(farewell)
	}
	switch {
	case hasHeirs:
		return s.searchForHost(silence)
	case s.seated:
		return s.redial()
	}
	return s.join(s.routes.host.Endpoint)
}

// followMove goes where the host has gone.
func (s *Session) followMove(farewell *wire.Farewell) state {
	to := wire.Peer{Key: farewell.Host.Key, Endpoint: farewell.Host.Endpoint.NamedBy(s.routes.host.Endpoint)}
	switch {
	case s.seated && s.room().Host != 0:
		return s.searchForMovedGame(to, farewell)
	case s.codeUse == codeChosen:
		return s.knock()
	case !s.platform().DialsAnywhere && to.Endpoint != address.ByCode:
		return s.forward(to.Endpoint, farewell.Text)
	}
	return s.join(to.Endpoint)
}
