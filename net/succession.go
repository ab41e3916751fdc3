package net

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/server"
	"wingmates/world"
)

const (
	// probeTime is how long an heir has to answer a guest's probe.
	probeTime = 3 * time.Second
	// A successor skips this many epochs for each slot up to its own. So guests that take over at the
	// same time do so in different epochs, and none is that of the old host's next launch.
	epochsApart = 100
)

// scout is what a guest does, once for each link, to be ready for the loss of its host:
// it offers itself as an heir, and finds out which other heirs it can reach.
type scout struct {
	hostPeer netip.AddrPort
	offered  bool
	probed   []MemberID
	probe    *dial.Search
	until    time.Time
}

func (s *scout) stop() {
	if s.probe != nil {
		s.probe.Close()
		s.probe = nil
	}
}

// noteContacts remembers where each member would host. The Room lists only the heirs that are
// present, and it is the absent who may be carrying the game on elsewhere.
func (s *Session) noteContacts() {
	room := s.Room()
	if room == s.noted {
		return
	}
	s.noted = room
	for _, heir := range room.Heirs {
		s.contacts[heir.Member] = s.addressOf(heir.Address)
	}
	s.contacts[room.Host] = s.host
	maps.DeleteFunc(s.contacts, func(id MemberID, _ address.Address) bool { return id == s.Me() || room.Member(id) == nil })
}

func (s *Session) prepareSuccession() {
	if s.inBrowser() {
		return
	}
	if !s.scout.offered && s.config.CanHost {
		s.scout.offered = true
		s.standBy()
	}
	if s.scout.probe == nil {
		s.probeNextHeir()
		return
	}
	result := s.scout.probe.Poll(s.now)
	if result != nil && result.Farewell != nil && result.Farewell.Reason == wire.StandingBy {
		s.client.Tell(&wire.Reached{Member: result.Target.Host})
	}
	if result != nil && result.Link != nil {
		result.Link.Close()
	}
	if result != nil || s.now.After(s.scout.until) {
		s.scout.stop()
	}
}

func (s *Session) probeNextHeir() {
	for _, heir := range s.Room().Heirs {
		if heir.Member == s.Me() || slices.Contains(s.scout.probed, heir.Member) {
			continue
		}
		probe := &dial.Search{Credentials: s.credentials}
		probe.Join.Game, probe.Join.Probe = s.Room().Game, true
		probe.Targets = []*dial.Target{s.target(s.addressOf(heir.Address), s.transport, heir.Member)}
		s.scout.probed = slices.DeleteFunc(s.scout.probed, func(id MemberID) bool { return s.Room().Member(id) == nil })
		s.scout.probe, s.scout.until, s.scout.probed = probe, s.now.Add(probeTime), append(s.scout.probed, heir.Member)
		return
	}
}

// standBy opens this guest's own port now, since the others must know it before the host is gone.
func (s *Session) standBy() {
	s.startSpareServer()
	s.server.core.StandBy(s.Room().Game, s.scout.hostPeer)
	for _, on := range s.standByAddresses() {
		if s.server.listener != nil || s.server.listen(on) == nil {
			s.client.Tell(&wire.StandBy{Port: uint16(s.server.listener.Address().Port)})
			return
		}
	}
}

func (s *Session) startSpareServer() {
	if s.server == nil {
		config := ServerConfig{Password: s.credentials.Password}
		s.server = newServer(&s.config, &config, config.settings())
		s.server.Start()
	}
}

func (s *Session) standByAddresses() []address.Address {
	if on, err := address.ParseListen(s.config.Listen); err == nil && s.config.Listen != "" {
		return []address.Address{on}
	}
	if !s.host.Loopback() {
		return []address.Address{{Port: address.DefaultPort}, {}}
	}
	if s.host.Port == address.DefaultPort { // some systems would let us take it from under the host
		return []address.Address{{Host: s.host.Host}}
	}
	return []address.Address{{Host: s.host.Host, Port: address.DefaultPort}, {Host: s.host.Host}}
}

// takeOver starts a server from the confirmed world. Whoever can reach it may join; with nobody,
// that is flying on alone.
func (s *Session) takeOver() {
	r, room := s.recovery, s.Room()
	if s.inBrowser() && len(room.Heirs) > 0 {
		s.fail(&Refusal{Reason: Moved, Text: r.whatHappened(), Link: s.addressOf(room.Heirs[0].Address).Link()})
		return
	}
	estate := server.Estate{Room: room.Clone(), Custom: s.client.Known(), Heir: s.Me(), HostLeft: r.hostLeft != nil && room.Host != s.Me()}
	estate.Epoch = room.Epoch + epochsApart*(1+uint32(room.Member(s.Me()).Seats[0].Slot))
	if confirmed := s.Confirmed(); confirmed != nil && s.Epoch() == room.Epoch {
		estate.World = new(world.World)
		estate.World.CopyFrom(confirmed)
	}
	s.startSpareServer()
	s.server.core.Inherit(estate)
	s.joinOwnServer(room.Game)
	if s.server.listener != nil {
		s.server.listener.Publish(room.Server, false)
	}

	r.takeOver, r.Join.Rival = time.Time{}, estate.Epoch
	if r.toldAlone = r.rank > 0; r.toldAlone {
		s.client.Announce(r.whatHappened() + " No other player can be reached, so you fly on alone.")
		return
	}
	s.client.Announce(r.whatHappened() + " You host now.")
}

// presentClaim decides whom a guest that has taken over calls on, and what it says: it calls on the
// members who are not with it, and tells them whether it has guests. Their servers decide who goes to whom.
func (s *Session) presentClaim() {
	r := s.recovery
	r.Join.Yield = 0
	if s.joined() {
		r.Join.Yield = uint16(s.server.listener.Address().Port)
	}
	if s.joined() && r.toldAlone {
		r.toldAlone = false
		s.client.Announce("Another player has reached you. You host now.")
	}
	for _, target := range slices.Clone(r.Targets) {
		switch member := s.Room().Member(target.Host); {
		case member == nil && target.Host != 0:
			r.drop(target)
		case member != nil && !member.Away:
			target.Start = s.now.Add(headStart)
		}
	}
}

// joined reports whether this session hosts, and a guest has come to its server.
func (s *Session) joined() bool {
	return s.hosting && s.server.listener != nil && s.Room().Host == s.Me() && !s.Alone()
}

func (s *Session) resign() {
	s.hosting, s.transport = false, cmp.Or(s.transport, QUIC)
	if s.server.listener != nil {
		s.server.listener.Unpublish()
	}
}

// HasSuccessor reports whether the others could play on together if the host left now.
func (s *Session) HasSuccessor() bool {
	room := s.Room()
	if len(room.Heirs) == 0 {
		return false
	}
	return room.Heirs[0].Reached > 0 || !slices.ContainsFunc(room.Members, func(m Member) bool {
		return !m.Away && m.ID != room.Host && m.ID != room.Heirs[0].Member
	})
}
