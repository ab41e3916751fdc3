package session

import (
	"slices"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/peers/succession"
	"wingmates/net/internal/protocol/wire"
)

// A member whose seat has run out is unlikely to answer, and is dialled less often.
const dialLostEvery = 5 * time.Second

// maxCalls allows three ways to each member, whatever others name.
const maxCalls = 3 * wire.MaxMembers

const (
	// Each call by code costs messages at the meeting points, and the first heir nearly always answers.
	// So after the host and that heir, one more is begun at this interval.
	knockApart = 3 * time.Second
	// Those whose seats have run out are sought for minutes. Any of them names the host of the rest.
	maxKnocksForLost = 3
	// Watchers let the pilots knock first, and then come one after another. They are many, so each is
	// slower to try the next heir.
	watchersKnockAfter, watchersApart, watchersKnockApart = 2 * time.Second, 100 * time.Millisecond, 10 * time.Second
)

const reunited = "The team is back in touch."

// election gathers the facts for succession.Decide, and carries out its verdict to join. It
// outlives the states, so that a change of state breaks no call off.
type election struct {
	calls     []*dial.Call
	preferred wire.Key // a host that we have been with, or been sent to by ours
	verdict   succession.Action
	lookout   lookout // in a browser, on those whom it cannot call

	handshake *dial.Handshake // nil unless it is joining
	with      *dial.Call

	removal *removal
}

// removal is a kick or a ban by a successor. It does not stand while a better host may still seat us.
type removal struct {
	farewell *wire.Farewell
	by       wire.Key
}

// update calls the peers, and returns a seat once a better host has granted one.
func (e *election) update(s *Session, view succession.View, peers []wire.Peer) (*dial.Result, wire.Peer) {
	if e.handshake != nil {
		return e.pollHandshake(s)
	}
	if view.Role != succession.Guest && len(peers) > 0 {
		peers = append(peers, e.referrals(s)...)
	}
	e.keepCalling(s, s.alsoByCode(peers))
	if view.Role != succession.Guest && !s.platform().DialsAnywhere && s.codeUse != codeChosen {
		e.lookOut(s, peers)
	}

	view.ByCode = s.room().HasGuestsByCode()
	view.Self = s.candidate(s.key())
	view.Self.Present, view.Self.Unranked = s.room().Present(), s.room().Unranked
	for _, call := range e.calls {
		if hosts(call) {
			view.Found = append(view.Found, e.found(s, call, view.Role))
		}
	}
	var chosen succession.Candidate
	e.verdict, chosen = succession.Decide(view)
	if e.verdict == succession.Join {
		e.with = e.calls[slices.IndexFunc(e.calls, func(c *dial.Call) bool { return c.Peer.Key == chosen.Key && hosts(c) })]
		e.handshake = e.with.Join(s.now)
		if chosen.Rank < view.Self.Rank {
			e.handshake.Handover = s.handover
		}
	}
	return nil, wire.Peer{}
}

func hosts(call *dial.Call) bool { return call.Answer() != nil && call.Answer().Hosting }

func (e *election) found(s *Session, call *dial.Call, role succession.Role) succession.Candidate {
	found := s.candidate(call.Peer.Key)
	found.Present, found.Unranked, found.HostingFor = call.Answer().Present, call.Answer().Unranked, call.HostingFor()
	// A searcher goes back to that host at once, wherever its old copy of the line has it.
	if role == succession.Searching && found.Key == e.preferred {
		found.Rank, found.Turns = min(found.Rank, s.room().Rank(s.room().Host)), succession.NoTurn
	}
	return found
}

// candidate returns what our room says of the member with a key.
func (s *Session) candidate(key wire.Key) succession.Candidate {
	room := s.room()
	member := room.Holder(key)
	if member == nil { // behind every member, also those who are not in the line
		return succession.Candidate{Key: key, Rank: len(room.Line) + 1, Turns: len(room.Line)}
	}
	candidate := succession.Candidate{Key: key, Rank: room.Rank(member.ID), Turns: succession.NoTurn}
	if candidate.Rank > room.Rank(room.Host) {
		candidate.Turns = 0
		for _, heir := range room.Heirs() {
			if room.Rank(heir.Member) < candidate.Rank {
				candidate.Turns++
			}
		}
	}
	return candidate
}

// referrals lists the hosts that those who are standing by have named.
func (e *election) referrals(s *Session) (hosts []wire.Peer) {
	for _, call := range e.calls {
		if answer := call.Answer(); answer != nil && answer.Host.Endpoint != "" && answer.Host.Key != s.key() {
			hosts = append(hosts, wire.Peer{Key: answer.Host.Key, Endpoint: answer.Host.Endpoint.NamedBy(call.Peer.Endpoint)})
		}
	}
	// Our own last host is being called already, unless it has said goodbye.
	return slices.DeleteFunc(hosts, func(p wire.Peer) bool { return p.Key == s.routes.host.Key })
}

// alsoByCode adds the way by code to each of the peers, if that is in use.
func (s *Session) alsoByCode(peers []wire.Peer) (ways []wire.Peer) {
	lost := 0
	for _, peer := range peers {
		if peer.Endpoint != address.ByCode {
			ways = append(ways, peer)
		}
		byCode := wire.Peer{Key: peer.Key, Endpoint: address.ByCode}
		if !s.usesCode() || slices.Contains(ways, byCode) {
			continue
		}
		if slices.ContainsFunc(s.room().Lost, func(p wire.Peer) bool { return p.Key == peer.Key }) {
			lost++
			if lost > maxKnocksForLost {
				continue
			}
		}
		ways = append(ways, byCode)
	}
	return ways
}

// keepCalling polls one call for each of the peers, and hangs up on all others.
func (e *election) keepCalling(s *Session, peers []wire.Peer) {
	e.calls = slices.DeleteFunc(e.calls, func(call *dial.Call) bool {
		wanted := slices.Contains(peers, call.Peer)
		if !wanted {
			call.Close()
		}
		return !wanted
	})
	knocks := 0
	for _, peer := range peers[:min(len(peers), maxCalls)] {
		if slices.ContainsFunc(e.calls, func(call *dial.Call) bool { return call.Peer == peer }) {
			continue
		}
		dialer := s.dialerFor(peer)
		if dialer == nil {
			continue
		}
		switch {
		case dialer.ByCode && peer.Key != e.preferred:
			dialer.Start = s.timeToKnock(knocks)
			knocks++
		case dialer.ByCode:
			dialer.Start = s.timeToKnock(0)
		}
		e.calls = append(e.calls, s.call(peer, dialer))
	}
	for _, call := range e.calls {
		if s.room().Holder(call.Peer.Key) == nil && call.Peer.Key != e.preferred {
			call.DialEvery = dialLostEvery
		}
		call.Poll(s.now)
	}
}

// timeToKnock returns when to begin a call by code that has so many others ahead of it.
func (s *Session) timeToKnock(ahead int) time.Time {
	if !s.Client.Watching() {
		return s.now.Add(time.Duration(ahead) * knockApart)
	}
	place := max(slices.IndexFunc(s.room().Watchers, func(w wire.Member) bool { return w.ID == s.Client.Me }), 0)
	return s.now.Add(watchersKnockAfter + time.Duration(place)*watchersApart + time.Duration(ahead)*watchersKnockApart)
}

func (s *Session) call(peer wire.Peer, dialer *dial.Dialer) *dial.Call {
	return dial.NewCall(peer, *dialer, s.credentialsFor(s.room().Game))
}

func (e *election) pollHandshake(s *Session) (*dial.Result, wire.Peer) {
	result, call := e.handshake.Poll(s.now), e.with
	if result == nil {
		return nil, wire.Peer{}
	}
	e.handshake, e.with = nil, nil
	switch farewell := result.Farewell; {
	case farewell == nil:
		e.end()
		return result, call.Peer
	case dial.Passing(farewell):
	case isRemoval(farewell), farewell.Reason == wire.NoWatchers:
		call.End()
		e.noteRemoval(s, farewell, call.Peer.Key)
	case farewell.Reason == wire.Gone:
		call.End()
	default:
		call.End()
		s.Client.Announce("The others fly on " + call.Peer.Endpoint.Where() + ". " + farewell.Text)
	}
	return nil, wire.Peer{}
}

func (e *election) joining() bool { return e.handshake != nil }

// hasEnded reports whether a member is known not to have the game.
func (e *election) hasEnded(key wire.Key) bool {
	called := func(call *dial.Call) bool { return call.Peer.Key == key }
	open := func(call *dial.Call) bool { return called(call) && !call.Ended() }
	return slices.ContainsFunc(e.calls, called) && !slices.ContainsFunc(e.calls, open)
}

func isRemoval(farewell *wire.Farewell) bool {
	return farewell.Reason == wire.Kicked || farewell.Reason == wire.Banned
}

func (e *election) noteRemoval(s *Session, farewell *wire.Farewell, by wire.Key) {
	if e.removal == nil {
		s.Client.Announce(farewell.Text)
	}
	e.removal = &removal{farewell: farewell, by: by}
}

// removalStands reports whether we have been removed, and nobody ahead of that host is left to call.
func (e *election) removalStands(s *Session) bool {
	return e.removal != nil && !e.joining() && !slices.ContainsFunc(e.calls, func(call *dial.Call) bool {
		return !call.Ended() && s.candidate(call.Peer.Key).Rank < s.candidate(e.removal.by).Rank
	})
}

// end hangs up on everybody, and forgets what they said.
func (e *election) end() {
	if e.handshake != nil {
		e.handshake.Close()
	}
	for _, call := range e.calls {
		call.Close()
	}
	e.lookout.end()
	*e = election{}
}
