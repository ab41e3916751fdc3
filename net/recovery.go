package net

import (
	"fmt"
	"slices"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/protocol/wire"
)

const (
	// Each heir gives the one before it this long to take over. After a few, everybody does.
	heirsTurn = 1500 * time.Millisecond
	maxTurns  = 3
	// Only one handshake runs at a time, so each heir is first called this much before the next.
	headStart = time.Second
	// An heir that is still standing by may be about to notice what we have noticed.
	askAgain = 300 * time.Millisecond
	// One who cannot fly alone waits this long for a successor to a host that said goodbye.
	successorTime = 8 * time.Second
	// A browser that leaves for an heir's page while its own link is down loses the game's page too.
	// So when the host has merely fallen silent, it waits this long first.
	browsersPatience = 12 * time.Second
)

// recovery is the search for the game after its host was lost. A guest cannot tell a dead host from
// its own dead link, so it calls on everybody who may be hosting, and goes on calling even
// after it has taken over itself.
type recovery struct {
	dial.Search
	until    time.Time
	takeOver time.Time // when to stop waiting for others and host; zero for never, or done

	oldHost   *dial.Target // nil if it said goodbye, or is known to have the game no longer
	hostLeft  *Refusal     // that goodbye
	hostNick  string
	rank      int  // our own; see rankOf
	toldAlone bool // and not yet that somebody has come after all
}

// lose answers the end of the client's link, with the server's last word if there was one.
func (s *Session) lose(farewell *wire.Farewell) {
	silence := s.client.Silence()
	s.client.Detach()
	s.stopSearching()
	switch {
	case farewell != nil && farewell.Reason == Moved:
		s.follow(farewell)
	case farewell != nil && farewell.Reason == HostLeft && s.seated && !s.Room().Dedicated:
		s.seekSuccessor(refusalOf(farewell))
	case farewell != nil && farewell.Reason != wire.OverLimit:
		s.fail(refusalOf(farewell))
	case s.hosting:
		s.joinOwnServer(s.Room().Game)
	case !s.seated:
		s.joining = s.newJoining()
	default:
		if farewell != nil {
			s.client.Announce(farewell.Text)
		}
		s.seekHost(silence)
	}
}

// newRecovery starts a search among the contacts. Our own turn to host comes after the patience and the heirs' turns.
func (s *Session) newRecovery(patience time.Duration) *recovery {
	room := s.Room()
	r := &recovery{Search: dial.Search{Credentials: s.credentials}, until: s.now.Add(wire.SeatHold), rank: rankOf(room, s.Me())}
	s.recovery = r
	if room.Dedicated {
		return r // no Game is named, so that a restarted server takes us as new
	}
	r.Join.Game = room.Game
	if host := room.Member(room.Host); host != nil {
		r.hostNick = host.Nick
	}
	for _, member := range room.Members {
		if at, known := s.contacts[member.ID]; known && member.ID != room.Host && !s.inBrowser() {
			s.callOn(at, member.ID).Start = s.now.Add(time.Duration(rankOf(room, member.ID)) * headStart)
		}
	}
	if s.config.CanHost || s.inBrowser() {
		r.takeOver = s.now.Add(patience + time.Duration(min(r.rank, maxTurns))*heirsTurn)
	}
	return r
}

// rankOf returns a member's place among the heirs, or the one behind them all.
func rankOf(room *Room, id MemberID) int {
	if rank := slices.IndexFunc(room.Heirs, func(h wire.Heir) bool { return h.Member == id }); rank >= 0 {
		return rank
	}
	return len(room.Heirs)
}

// callOn adds a target to the search, unless it has it. Members behind one router share an
// address, so it takes the member too to tell two targets apart.
func (s *Session) callOn(at address.Address, host MemberID) *dial.Target {
	r := s.recovery
	if i := slices.IndexFunc(r.Targets, func(t *dial.Target) bool { return t.Address == at && t.Host == host }); i >= 0 {
		return r.Targets[i]
	}
	target := s.target(at, s.transport, host)
	r.Targets = append(r.Targets, target)
	return target
}

func (r *recovery) drop(target *dial.Target) {
	if r.Drop(target); target == r.oldHost {
		r.oldHost = nil
	}
}

func (s *Session) seekHost(silence time.Duration) {
	patience := max(wire.Silence-silence, 0)
	if s.inBrowser() && silence > wire.Silence && len(s.Room().Heirs) > 0 {
		patience = browsersPatience
	}
	r := s.newRecovery(patience)
	r.oldHost = s.callOn(s.host, s.Room().Host)
}

func (s *Session) seekSuccessor(goodbye *Refusal) {
	r := s.newRecovery(0)
	r.hostLeft = goodbye
	switch {
	case r.takeOver.IsZero() && len(r.Targets) == 0:
		s.fail(goodbye)
	case r.takeOver.IsZero():
		r.until = s.now.Add(successorTime)
	case s.inBrowser():
		r.takeOver = s.now
	}
}

// follow goes where the host says that the game has moved. That host may be our own server.
func (s *Session) follow(farewell *wire.Farewell) {
	to := s.formerHost
	if farewell.Address.IsValid() {
		to = s.addressOf(farewell.Address)
	}
	if s.inBrowser() {
		s.fail(&Refusal{Reason: Moved, Text: farewell.Text, Link: to.Link()})
		return
	}
	if s.hosting {
		s.resign()
	}
	if !s.seated {
		s.host, s.joining = to, s.newJoining()
		return
	}
	s.client.Announce(farewell.Text)
	r := s.newRecovery(wire.Silence)
	r.oldHost, r.rank = s.callOn(to, 0), max(r.rank, 1)
}

func (s *Session) recover() {
	r := s.recovery
	// This comes first, or in a large team one handshake would follow another and leave no moment for it.
	if !r.takeOver.IsZero() && !s.now.Before(r.takeOver) && !r.Shaking() {
		s.takeOver()
		return
	}
	if s.hosting && s.Room().Host == s.Me() {
		s.presentClaim()
	}
	result := r.Poll(s.now)
	switch {
	case result != nil && result.Link != nil:
		s.rejoin(result)
	case result != nil:
		s.turnedAway(result)
	case s.now.After(r.until), len(r.Targets) == 0 && r.takeOver.IsZero():
		s.giveUpSearch()
	}
}

func (s *Session) rejoin(seat *dial.Result) {
	r := s.recovery
	s.stopSearching()
	if s.hosting {
		s.server.core.StandBy(s.Room().Game, peerOf(seat))
		s.resign()
	}
	if heir := s.Room().Member(seat.Target.Host); heir != nil && seat.Target != r.oldHost {
		s.client.Announce(fmt.Sprintf("%s %s hosts now.", r.whatHappened(), heir.Nick))
	}
	s.attach(seat)
}

func (s *Session) turnedAway(result *dial.Result) {
	r, farewell := s.recovery, result.Farewell
	switch farewell.Reason {
	case wire.StandingBy:
		switch yielded := result.Target == r.oldHost && farewell.Address.IsValid(); {
		case yielded && s.inBrowser():
			s.follow(farewell)
		case yielded:
			r.oldHost = nil
			s.callOn(s.addressOf(farewell.Address), 0)
		case !s.hosting:
			result.Target.Start = s.now.Add(askAgain)
		}
	case wire.OverLimit, NoAnswer, HostLeft: // try again
	case Kicked, Banned:
		s.fail(refusalOf(farewell))
	default: // the game is not there, or the old host has yielded to us
		if r.drop(result.Target); s.Room().Dedicated {
			s.fail(refusalOf(farewell))
		}
	}
}

func (s *Session) giveUpSearch() {
	r := s.recovery
	switch {
	case s.hosting:
		r.Close()
		s.recovery = nil
	case r.hostLeft != nil:
		s.fail(r.hostLeft)
	default:
		s.fail(&Refusal{Reason: NoAnswer, Text: fmt.Sprintf(
			"The connection to %s was lost and did not come back; check your network, and join again.", s.host)})
	}
}

// unsettled reports whether the player should know that a search is on.
func (s *Session) unsettled() bool { return !s.hosting || s.recovery.oldHost != nil && !s.joined() }

// SeatHeldFor returns how much longer a Reconnecting session keeps trying.
func (s *Session) SeatHeldFor() time.Duration {
	if s.recovery == nil {
		return 0
	}
	return max(s.recovery.until.Sub(s.now), 0)
}

func (r *recovery) whatHappened() string {
	if r.hostLeft != nil {
		return "The host, " + r.hostNick + ", has left."
	}
	return "The host, " + r.hostNick + ", is not answering."
}
