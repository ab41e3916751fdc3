package wire

import (
	"slices"

	"wingmates/net/internal/peers/address"
)

// Succession is who hosts a player's game, and who would. It is empty on a dedicated server.
type Succession struct {
	Host MemberID `json:"host"`
	// Founder is the member that the team is known to reach: the founding host, and once that has
	// gone for good, the successor that most of the team has joined.
	Founder MemberID `json:"founder"`
	// Line is the order in which members host. Those ahead of Host are away, and may take the game back.
	Line []Heir `json:"line"`
	// Lost is the heirs whose seats ran out while the host was outnumbered. They may have flown on together.
	Lost []Peer `json:"lost"`
	// Unranked says that the host has been outnumbered for longer than seats are held.
	Unranked bool `json:"unranked"`
}

// Heir is a member's place in the line.
type Heir struct {
	Member    MemberID         `json:"member"`
	Endpoint  address.Endpoint `json:"endpoint"` // as the host sees it; "" if it does not know
	ReachedBy []MemberID       `json:"reached_by"`
}

// Peer names a machine: its key says who it is, and its endpoint how to reach it.
type Peer struct {
	Key      Key              `json:"key"`
	Endpoint address.Endpoint `json:"endpoint"`
}

// Rank returns a member's place in the line, from 0. All who are not in it share the place behind it.
func (s *Succession) Rank(id MemberID) int {
	if rank := slices.IndexFunc(s.Line, func(h Heir) bool { return h.Member == id }); rank >= 0 {
		return rank
	}
	return len(s.Line)
}

// Seniors returns the part of the line that is ahead of the host.
func (s *Succession) Seniors() []Heir { return s.Line[:s.Rank(s.Host)] }

// Juniors returns the part of the line that is behind the host.
func (s *Succession) Juniors() []Heir { return s.Line[min(s.Rank(s.Host)+1, len(s.Line)):] }

// Heirs returns who would take over if the host went now, in order.
func (r *Room) Heirs() []Heir {
	return slices.DeleteFunc(slices.Clone(r.Juniors()), func(h Heir) bool {
		return h.Endpoint == "" || r.Member(h.Member).Presence == Away
	})
}

// Present counts the members who are with the host, itself included.
func (r *Room) Present() (count int) {
	for _, member := range r.Members {
		if member.Presence == Present || member.ID == r.Host {
			count++
		}
	}
	return count
}

// HasMajority reports whether more than half of the members are with the host, leaving out the one
// that it stands in for.
func (r *Room) HasMajority() bool { return 2*r.Present() > len(r.Members)-1 }

// Outnumbered reports whether the host misses at least as many members as it has.
func (r *Room) Outnumbered() bool { return len(r.Members)+len(r.Lost) >= 2*r.Present() }
