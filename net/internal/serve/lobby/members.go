package lobby

import (
	"fmt"
	"slices"

	"wingmates/net/internal/protocol/text"
	"wingmates/net/internal/protocol/wire"
)

// Admit gives a newcomer a place and a first seat, or says why not.
func (l *Lobby) Admit(join *wire.Join) (wire.MemberID, *wire.Farewell) {
	if len(l.Members) >= l.MaxPlayers {
		return 0, l.Full()
	}
	// A person comes before a bot wingman.
	slot, ok := l.freeSlot(func(s *wire.Seat) bool { return s.Parked || s.Bot })
	if !ok {
		return 0, full("The game is full, with %d aircraft; try again when somebody has left.", slotCount)
	}
	l.LastMember++
	member := wire.Member{
		ID: l.LastMember, Nick: l.uniqueName(join.Nick, nil), Key: join.Key, Identity: l.hashIdentity(join.Identity),
		Bot: join.Bot, Ready: join.Bot, ByCode: join.ByCode,
	}
	member.Seats = []wire.Seat{l.newSeat(0, slot, join.Wish, member.Nick)}
	if len(l.Members) > 0 {
		l.Announce(member.Nick, "joined")
	}
	l.Members = append(l.Members, member)
	l.Lost = slices.DeleteFunc(l.Lost, func(lost wire.Peer) bool { return lost.Key == join.Key })
	l.settle()
	return member.ID, nil
}

// Full returns the refusal for one player too many.
func (l *Lobby) Full() *wire.Farewell {
	return full("The game is full, with %d players; try again when somebody has left.", l.MaxPlayers)
}

func full(format string, limit int) *wire.Farewell {
	return &wire.Farewell{Reason: wire.Full, Text: fmt.Sprintf(format, limit)}
}

// Arrive notes that a member has a new link to this host, and the proof that it gave, if any.
func (l *Lobby) Arrive(id wire.MemberID, proof wire.SeatProof) {
	member := l.Member(id)
	member.Presence, member.Proof = wire.Present, proof
	l.placeBehindHost(id)
	l.settle()
}

// SetPresence says whether the host is in touch with a member.
func (l *Lobby) SetPresence(id wire.MemberID, presence wire.Presence) {
	if member := l.Member(id); member.Presence != presence {
		member.Presence = presence
		l.settle()
	}
}

// Remove takes a member and all its seats out of the room, and tells the others how it went.
func (l *Lobby) Remove(id wire.MemberID, how string) {
	if member := l.Member(id); member != nil {
		l.Announce(member.Nick, how)
		l.Members = slices.DeleteFunc(l.Members, func(m wire.Member) bool { return m.ID == id })
		l.settle()
	}
}

// settle draws the consequences of a change in who is present.
func (l *Lobby) settle() {
	l.changed = true
	l.settleLine()
	leader := l.rightfulLeader()
	if leader != l.Leader && l.Leader != 0 && leader != 0 && !l.Alone(leader) {
		l.Announce(l.Member(leader).Nick, "leads now")
	}
	l.Leader = leader
	if l.Pause == wire.PausedAlone && !l.Alone(leader) {
		l.Pause = wire.NotPaused
	}
}

// rightfulLeader is the host. While there is none, or its window stands still, it is the
// person who has been here longest and is not away.
func (l *Lobby) rightfulLeader() wire.MemberID {
	host := l.Member(l.Host)
	if host != nil && host.Presence != wire.Away {
		return host.ID
	}
	for _, member := range l.Members {
		if !member.Bot && member.Presence != wire.Away {
			return member.ID
		}
	}
	return l.Host
}

// uniqueName returns name, with a suffix if any seat but own has one like it.
func (l *Lobby) uniqueName(name string, own *wire.Seat) string {
	return text.Unique(name, func(folded string) bool {
		for _, seat := range l.Seats {
			if seat != own && text.Fold(seat.Name) == folded {
				return true
			}
		}
		return false
	})
}
