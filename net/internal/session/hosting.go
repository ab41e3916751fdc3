package session

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/peers/succession"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/lobby"
	"wingmates/net/internal/serve/server"
	"wingmates/net/internal/transport/link"
	"wingmates/world"
)

const (
	// A host that has lost its rank looks for its team for this long,
	lookFor = 10 * time.Minute
	// and tells its player after this long that it has not found it.
	tellAfter = 5 * time.Second
)

// hosting runs the game's server. With nobody else in touch, that is flying on alone.
type hosting struct {
	ownSeat *dial.Search // nil once the client has its link to the server

	// After a takeover from a host that may come back.
	lostHost wire.Key
	until    time.Time

	unrankedFor time.Duration
	toldAlone   bool
	advice      []string // on the code, that has been shown
	whereabouts string   // of the team, once it has been looked for in vain
}

// Hosting reports whether the game's server runs in this process.
func (s *Session) Hosting() bool {
	_, is := s.state.(*hosting)
	return is
}

// ownSeat returns the search for a seat in our own server, in the given game or a new one.
func (s *Session) ownSeat(game string) *dial.Search {
	connect := func(int) link.Link { return s.server.Server.Connect() }
	return &dial.Search{Credentials: s.credentialsFor(game), Dialers: []*dial.Dialer{{Dial: connect}}}
}

// takeOver starts to host from the confirmed world.
func (s *Session) takeOver(from *searching) state {
	room := s.room().Clone()
	for i, heir := range room.Line {
		room.Line[i].Endpoint = s.endpointOf(heir)
	}
	if !s.usesCode() {
		room.Meeting = wire.Meeting{} // nobody would answer to it
	}
	s.startServer()
	w, recording := s.copyOfMatch()
	s.server.Server.TakeOver(server.Inheritance{
		Room: room, World: w, Recording: recording, Custom: s.Client.Known(), Heir: s.Client.Me,
		HostAt: s.routes.known[room.Member(room.Host).Key], HostLeft: from.goodbye != nil,
	})
	s.server.Publish(room.Server)

	h := &hosting{ownSeat: s.ownSeat(room.Game), lostHost: from.host.Key, until: from.until}
	h.toldAlone = s.candidate(s.key()).Turns > 0
	if h.toldAlone {
		s.Client.Announce(from.news + " No other player can be reached, so you fly on alone.")
	} else {
		s.Client.Announce(from.news + " You host now.")
	}
	return h
}

// copyOfMatch returns the confirmed world and its recording, or nil if the room's has not come.
func (s *Session) copyOfMatch() (*world.World, *world.Recording) {
	confirmed, _ := s.Client.Worlds()
	if confirmed == nil || s.Client.Epoch() != s.room().Epoch {
		return nil, nil
	}
	copied := new(world.World)
	copied.CopyFrom(confirmed)
	return copied, s.Client.Recording().Clone()
}

func (h *hosting) update(s *Session) state {
	if lost, farewell := s.Client.Lost(); lost {
		s.Client.Detach()
		if farewell != nil && farewell.Reason != wire.OverLimit {
			return refused(farewell)
		}
		h.ownSeat = s.ownSeat(s.room().Game)
	}
	if h.ownSeat != nil {
		return h.takeOwnSeat(s)
	}
	if !s.Client.HasRoom() {
		return h
	}
	if s.codeUse == codeUnused && !s.room().Meeting.Code.IsZero() {
		s.chooseCode() // no successor keeps a code that it does not use, so it was made here
	}
	h.tellNews(s)
	h.tellAdvice(s)

	room := s.room()
	view := succession.View{Role: succession.Host, Founder: room.Founder == s.Client.Me, Outnumbered: room.Outnumbered()}
	if seat, host := s.election.update(s, view, h.peers(s)); seat != nil {
		s.standByFor(host)
		s.server.Unpublish()
		return s.follow(seat, host, reunited)
	}
	if s.election.removalStands(s) {
		return refused(s.election.removal.farewell)
	}
	if at, found := s.election.nextPage(s); found {
		return leaveFor(at, "The others fly on with another host.")
	}
	return h
}

func (h *hosting) exit() {
	if h.ownSeat != nil {
		h.ownSeat.Close()
	}
}

func (h *hosting) takeOwnSeat(s *Session) state {
	switch result := h.ownSeat.Poll(s.now); {
	case result == nil:
	case result.Link != nil:
		s.Client.Attach(result.Link, result.Member)
		h.ownSeat = nil
	case result.Farewell.Reason != wire.NoAnswer:
		return refused(result.Farewell)
	}
	return h
}

// peers lists whom to call: those ahead of us in the line and, if we could yield, all whom we miss.
func (h *hosting) peers(s *Session) []wire.Peer {
	room := s.room()
	peers := s.peersOf(room.Seniors())
	if !room.Outnumbered() || room.Founder == s.Client.Me && !room.Unranked || h.unrankedFor > lookFor {
		return peers
	}
	return append(peers, missing(s)...)
}

// missing lists the heirs behind us that are away, or have been for too long.
func missing(s *Session) []wire.Peer {
	room := s.room()
	away := slices.DeleteFunc(slices.Clone(room.Juniors()), func(h wire.Heir) bool { return room.Member(h.Member).Presence != wire.Away })
	peers := s.peersOf(away)
	for _, lost := range room.Lost {
		peers = append(peers, s.routes.peers(lost.Key, lost.Endpoint)...)
	}
	return peers
}

func (h *hosting) tellNews(s *Session) {
	room := s.room()
	if h.toldAlone && room.Present() > 1 {
		h.toldAlone = false
		s.Client.Announce("Another player has reached you. You host now.")
	}
	if !room.Unranked {
		h.unrankedFor, h.whereabouts = 0, ""
		return
	}
	h.unrankedFor += s.elapsed
	if h.unrankedFor < tellAfter || h.whereabouts != "" || room.Founder != s.Client.Me {
		return
	}
	if heirs := missing(s); len(heirs) > 0 {
		heir := "the next in line"
		if member := room.Holder(heirs[0].Key); member != nil {
			heir = member.Nick
		}
		h.whereabouts = fmt.Sprintf("The others have been out of touch for over a minute. If they have flown on, "+
			"%s hosts them %s, which cannot be reached from here. They can join you again.", heir, heirs[0].Endpoint.Where())
		s.Client.Announce(h.whereabouts)
	}
}

// tellAdvice lets a host who is in flight know that friends cannot get in.
func (h *hosting) tellAdvice(s *Session) {
	advice := s.server.CodeAdvice()
	for _, line := range advice {
		if !slices.Contains(h.advice, line) && s.room().Phase == wire.Playing {
			s.Client.Announce(line)
		}
	}
	h.advice = advice
}

// waitsForLostHost reports whether this is a guest flying on alone, whose seat is still held.
func (h *hosting) waitsForLostHost(s *Session) bool {
	room := s.room()
	alone := !s.Client.HasRoom() || room.Present() == 1
	return alone && room.Holder(h.lostHost) != nil && !s.election.hasEnded(h.lostHost)
}

// handover returns this host's game for one that has come back, or nil if that would not take it.
func (s *Session) handover() []byte {
	if !s.Hosting() || !s.room().HasMajority() {
		return nil
	}
	handover := wire.Handover{Room: s.room()}
	if w, recording := s.copyOfMatch(); w != nil {
		handover.Snapshot = wire.NewSnapshot(w, recording, wire.HandoverFrames)
	}
	if data := handover.Encode(); len(data) <= wire.MaxHandover {
		return data
	}
	return nil
}

// Open lets friends join a solo game as it stands.
func (s *Session) Open(config lobby.Config, password, listen string, internet bool) error {
	if !s.Hosting() || s.server.Port() != 0 || s.server.Opened() || s.destination != (Destination{}) {
		return errors.New("only a solo game can be opened to friends")
	}
	// The password is in place before the port opens.
	s.server.Server.Configure(config, password)
	s.config.Credentials.Password = password
	_, err := s.server.Open(listen, config.Name, internet)
	return err
}

// Advice returns what a host should know, in plain words.
func (s *Session) Advice() []string {
	h, is := s.state.(*hosting)
	switch {
	case !is:
		return nil
	case h.whereabouts != "":
		return append([]string{h.whereabouts}, s.server.Advice()...)
	}
	return s.server.Advice()
}
