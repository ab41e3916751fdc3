// Package succession owns the rule for who hosts a player's game: the first in line who can be reached.
//
// Every member applies the rule for itself, to what it has seen for itself. Nobody is told to move,
// so nobody can be talked into it. docs/netcode.md follows a change of host step by step.
package succession

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"wingmates/net/internal/protocol/wire"
)

const (
	// turnByAddress is how long each heir has to take over before the next one may.
	turnByAddress = 1500 * time.Millisecond
	// turnByCode allows for a knock that is repeated, and for finding a way through two routers.
	turnByCode = 4 * time.Second
	// maxTurns keeps the last of a large team from waiting for ever. If several take over, they unite later.
	maxTurns = 3
	// successorsLead lets a successor reach a returning host before its guests do, and hand their battle over.
	successorsLead = 3 * time.Second
	// successorsLeadByCode is longer than the gap between a successor's knocks.
	successorsLeadByCode = 15 * time.Second
	// patience is how long a host waits for another that should be coming to it.
	patience = 6 * time.Second
	// tieBreak keeps two hosts that each wait for the other from swapping places.
	tieBreak = 3 * time.Second
)

// NoTurn marks a candidate that is joined as soon as it is found: the lost host, or one ahead of it.
const NoTurn = -1

// Role is a member's part in the game at present.
type Role uint8

// The roles.
const (
	Searching Role = iota // it has lost its host
	Guest
	Host
)

// Candidate is a member that hosts, or might.
type Candidate struct {
	Key   wire.Key
	Rank  int // its place in our line: lower is better
	Turns int // how many heirs are ahead of it, not counting those who are away; NoTurn if it is no heir

	// What a host says of itself. A lie here can only keep us from going to the liar.
	Present  int  // members with it, itself included
	Unranked bool // it has been outnumbered for longer than seats are held

	HostingFor time.Duration // how long we have seen it host
}

// View is all that one member knows.
type View struct {
	Role   Role
	Self   Candidate
	Found  []Candidate // the members that it has itself connected to, and that host
	ByCode bool        // some members can call each other only through a meeting point, which is slower

	// For a member that is Searching.
	MayHost  bool
	Searched time.Duration // since the host was given up; negative before that

	// For a Guest.
	Host Candidate

	// For a Host.
	Founder     bool
	Outnumbered bool
}

// Action is what a member does next.
type Action uint8

// The actions.
const (
	Stay     Action = iota // go on searching, flying or hosting
	TakeOver               // host from the confirmed world
	Join                   // ask another host for a seat, and leave only once that is granted
)

// Decide says who hosts, as one member sees it. For Join it also returns whom to join.
func Decide(v View) (Action, Candidate) {
	for _, found := range slices.SortedStableFunc(slices.Values(v.Found), compare) {
		if v.joins(found) {
			return Join, found
		}
	}
	if v.Role == Searching && v.MayHost && v.turnHasCome(v.Self) {
		return TakeOver, v.Self
	}
	return Stay, Candidate{}
}

// compare orders hosts by the line, with those who have lost their rank behind all others.
func compare(a, b Candidate) int {
	switch {
	case a.Unranked == b.Unranked:
		return cmp.Compare(a.Rank, b.Rank)
	case a.Unranked:
		return 1
	}
	return -1
}

func (v View) joins(found Candidate) bool {
	switch v.Role {
	case Searching:
		return v.searcherJoins(found)
	case Guest:
		return outranks(found, v.Host) && found.HostingFor >= v.successorsLead()
	default:
		return outranks(found, v.Self) || v.yieldsTo(found)
	}
}

func outranks(a, b Candidate) bool { return !a.Unranked && a.Rank < b.Rank }

// searcherJoins waits for each heir's turn, so that one who was flying on alone does not gather
// the team before a better one has taken over.
func (v View) searcherJoins(found Candidate) bool {
	behindUs := v.MayHost && found.Rank > v.Self.Rank
	return !behindUs && (found.Turns == NoTurn || v.turnHasCome(found))
}

func (v View) turnHasCome(c Candidate) bool {
	return v.Searched >= time.Duration(min(max(c.Turns, 0), maxTurns))*v.turn()
}

func (v View) turn() time.Duration {
	if v.ByCode {
		return turnByCode
	}
	return turnByAddress
}

func (v View) successorsLead() time.Duration {
	if v.ByCode {
		return successorsLeadByCode
	}
	return successorsLead
}

// yieldsTo reports whether a host goes to one that does not outrank it. It does so only when it
// misses most of its own team, and the other has as many pilots.
func (v View) yieldsTo(found Candidate) bool {
	if !v.Outnumbered || found.Present < v.Self.Present {
		return false
	}
	switch {
	case v.Founder:
		return v.Self.Unranked // until then it stays, since everybody is known to reach it
	case v.Self.Unranked && (!found.Unranked || found.Present > v.Self.Present):
		return true
	}
	// The other should come to us. If it has not after a while, it cannot reach us, and we go.
	if bytes.Compare(v.Self.Key[:], found.Key[:]) > 0 {
		return found.HostingFor >= patience+tieBreak
	}
	return found.HostingFor >= patience
}
