package lobby

import (
	"cmp"
	"slices"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
)

// Found makes a member the founding host, and so the first in line.
func (l *Lobby) Found(host wire.MemberID) {
	l.Host, l.Founder = host, host
	l.Line = slices.Insert(l.Line, 0, wire.Heir{Member: host})
	l.settle()
}

// StandBy gives a guest that listens a place in the line, or a new endpoint.
func (l *Lobby) StandBy(id wire.MemberID, at address.Endpoint) {
	if l.Dedicated || id == l.Host {
		return
	}
	heir := l.placeOf(id)
	if heir.Endpoint != at {
		heir.Endpoint, heir.ReachedBy = at, nil
	}
	l.settle()
}

// placeOf returns a member's place in the line. One who has none gets the last.
func (l *Lobby) placeOf(id wire.MemberID) *wire.Heir {
	if l.Rank(id) == len(l.Line) {
		l.Line = append(l.Line, wire.Heir{Member: id})
	}
	return &l.Line[l.Rank(id)]
}

func (l *Lobby) noteReached(heir, by wire.MemberID) {
	if rank := l.Rank(heir); rank < len(l.Line) && heir != by {
		l.Line[rank].ReachedBy = appendNewest(l.Line[rank].ReachedBy, wire.MaxMembers, by)
		l.settle()
	}
}

// placeBehindHost ends the claim of a senior that has come as a guest.
func (l *Lobby) placeBehindHost(id wire.MemberID) {
	rank := l.Rank(id)
	if l.Host == 0 || rank >= l.Rank(l.Host) {
		return
	}
	heir := l.Line[rank]
	l.Line = slices.Delete(l.Line, rank, rank+1)
	l.Line = slices.Insert(l.Line, l.Rank(l.Host)+1, heir)
	if l.Founder == id {
		l.Founder = 0
	}
}

// Expire frees the seats of a member that has been away for too long. An outnumbered host remembers it as Lost.
func (l *Lobby) Expire(id wire.MemberID) {
	if l.Host != 0 && l.Member(id) != nil {
		lost := wire.Peer{Key: l.Member(id).Key, Endpoint: l.placeOf(id).Endpoint}
		l.Lost = appendNewest(l.Lost, wire.MaxMembers, lost)
	}
	l.Remove(id, "did not come back")
}

// SetUnranked says whether the host has been outnumbered for longer than seats are held.
func (l *Lobby) SetUnranked(unranked bool) {
	if l.Unranked != unranked {
		l.Unranked, l.changed = unranked, true
	}
}

// settleLine keeps the line in step with the members.
func (l *Lobby) settleLine() {
	gone := func(id wire.MemberID) bool { return l.Member(id) == nil }
	l.Line = slices.DeleteFunc(l.Line, func(h wire.Heir) bool { return gone(h.Member) })
	for i := range l.Line {
		// A host tries no heirs. What it reported as a guest would favour those who joined early.
		l.Line[i].ReachedBy = slices.DeleteFunc(l.Line[i].ReachedBy, func(id wire.MemberID) bool { return gone(id) || id == l.Host })
	}
	if gone(l.Host) {
		l.Host = 0
	}
	if gone(l.Founder) {
		l.Founder = 0
	}
	if l.Host == 0 || l.Outnumbered() {
		return
	}
	l.Lost = nil
	if len(l.Seniors()) == 0 {
		l.Founder = l.Host
	}
	// Members who are apart must agree on the order, so it changes only while all are here to be told.
	if l.Present() == len(l.Members) {
		slices.SortFunc(l.Juniors(), func(a, b wire.Heir) int {
			return cmp.Or(len(b.ReachedBy)-len(a.ReachedBy), cmp.Compare(a.Member, b.Member))
		})
	}
}
