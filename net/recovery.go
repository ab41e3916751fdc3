package net

import (
	"fmt"
	"slices"
	"time"

	"wingmates/net/internal/network"
	"wingmates/net/internal/seek"
	"wingmates/net/internal/wire"
)

const (
	// Each heir gives the one before it this long to take over. After a few, everybody does.
	heirsTurn = 1500 * time.Millisecond
	maxTurns  = 3
	// An heir that is still standing by may be about to notice what we have noticed.
	askAgain = 300 * time.Millisecond
	// One who cannot fly alone waits this long for a successor to a host that said goodbye.
	successorTime = 8 * time.Second
)

// recovery is the search for the game after its host was lost. A guest cannot tell a dead host from
// its own dead link, so it tries the old host and the heirs side by side, and goes on trying even
// after it has taken over itself.
type recovery struct {
	seek.Search
	until    time.Time
	takeOver time.Time // when to stop waiting for others and host; zero for never, or done

	oldHost  *seek.Target // nil if it said goodbye
	hostLeft *Refusal     // that goodbye
	hostNick string
	rank     int // among the heirs, or behind them all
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
		s.joining = &joining{Search: seek.Search{Credentials: s.credentials}}
	default:
		if farewell != nil {
			s.client.Announce(farewell.Text)
		}
		s.seekHost(max(wire.Silence-silence, 0))
	}
}

// newRecovery starts a search among the heirs. Our own turn to host comes after the patience and theirs.
func (s *Session) newRecovery(patience time.Duration) *recovery {
	room := s.Room()
	r := &recovery{Search: seek.Search{Credentials: s.credentials}, until: s.now.Add(wire.SeatHold), rank: len(room.Heirs)}
	s.recovery = r
	if room.Dedicated {
		return r // no Game is named, so that a restarted server takes us as new
	}
	r.Join.Game = room.Game
	if host := room.Member(room.Host); host != nil {
		r.hostNick = host.Nick
	}
	for rank, heir := range room.Heirs {
		if heir.Member == s.Me() {
			r.rank = rank
		} else if !network.Browser {
			r.Targets = append(r.Targets, s.target(s.addressOf(heir.Address), s.transport, heir.Member))
		}
	}
	if s.config.CanHost || network.Browser {
		r.takeOver = s.now.Add(patience + time.Duration(min(r.rank, maxTurns))*heirsTurn)
	}
	return r
}

func (s *Session) seekHost(patience time.Duration) {
	r := s.newRecovery(patience)
	r.oldHost = s.target(s.host, s.transport, s.Room().Host)
	r.Targets = append(r.Targets, r.oldHost)
}

func (s *Session) seekSuccessor(goodbye *Refusal) {
	r := s.newRecovery(0)
	r.hostLeft = goodbye
	switch {
	case r.takeOver.IsZero() && len(r.Targets) == 0:
		s.fail(goodbye)
	case r.takeOver.IsZero():
		r.until = s.now.Add(successorTime)
	case network.Browser:
		r.takeOver = s.now
	}
}

// follow goes where the host says that the game has moved. That host may be our own server.
func (s *Session) follow(farewell *wire.Farewell) {
	to := s.formerHost
	if farewell.Address.IsValid() {
		to = s.addressOf(farewell.Address)
	}
	if network.Browser {
		s.fail(&Refusal{Reason: Moved, Text: farewell.Text, Link: to.Link()})
		return
	}
	if s.hosting {
		s.resign()
	}
	s.client.Announce(farewell.Text)
	r := s.newRecovery(wire.Silence)
	r.oldHost, r.rank = s.target(to, s.transport, 0), max(len(s.Room().Heirs), 1)
	r.Targets = []*seek.Target{r.oldHost}
}

func (s *Session) recover() {
	r := s.recovery
	s.presentClaim()
	result := r.Poll(s.now)
	switch {
	case result != nil && result.Link != nil:
		s.rejoin(result)
	case result != nil:
		s.turnedAway(result)
	case !r.takeOver.IsZero() && !s.now.Before(r.takeOver) && !r.Shaking():
		s.takeOver()
	case s.now.After(r.until), len(r.Targets) == 0 && r.takeOver.IsZero():
		s.giveUpSearch()
	}
}

func (s *Session) rejoin(seat *seek.Result) {
	r := s.recovery
	s.stopSearching()
	if s.hosting {
		s.server.core.StandBy(s.Room().Game, seat.Link.Peer().Address)
		s.resign()
	}
	if heir := s.Room().Member(seat.Target.Host); heir != nil && seat.Target != r.oldHost {
		s.client.Announce(fmt.Sprintf("%s %s hosts now.", r.whatHappened(), heir.Nick))
	}
	s.attach(seat)
}

func (s *Session) turnedAway(result *seek.Result) {
	r, farewell := s.recovery, result.Farewell
	switch farewell.Reason {
	case wire.StandingBy:
		if result.Target == r.oldHost && farewell.Address.IsValid() { // it has yielded to somebody
			r.Drop(r.oldHost)
			s.seekAlso(farewell)
		} else if !r.takeOver.IsZero() {
			result.Target.Start = s.now.Add(askAgain)
		}
	case wire.OverLimit, NoAnswer, HostLeft: // try again
	case Kicked, Banned:
		s.fail(refusalOf(farewell))
	default: // the game is not there, or the old host has yielded to us
		if r.Drop(result.Target); s.Room().Dedicated {
			s.fail(refusalOf(farewell))
		}
	}
}

func (s *Session) seekAlso(farewell *wire.Farewell) {
	r, at := s.recovery, s.addressOf(farewell.Address)
	if !s.joined() && !slices.ContainsFunc(r.Targets, func(t *seek.Target) bool { return t.Address == at }) {
		r.Targets = append(r.Targets, s.target(at, s.transport, 0))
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
