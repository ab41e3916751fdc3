package lobby

import (
	"fmt"
	"slices"

	"wingmates/net/internal/protocol/text"
	"wingmates/net/internal/protocol/wire"
)

// Admit gives a newcomer a place and a first seat, or a place to watch from, or says why not.
func (l *Lobby) Admit(join *wire.Join) (wire.MemberID, *wire.Farewell) {
	if join.Watch {
		return l.admitWatcher(join)
	}
	if refusal := l.noSeat(); refusal != nil {
		return 0, refusal
	}
	member := l.newcomer(join)
	l.seat(member, join.Wish)
	return member.ID, nil
}

func (l *Lobby) newcomer(join *wire.Join) wire.Member {
	l.LastMember++
	return wire.Member{
		ID: l.LastMember, Nick: l.uniqueName(join.Nick, nil), Key: join.Key, Identity: l.hashIdentity(join.Identity),
		Bot: join.Bot, ByCode: join.ByCode,
	}
}

// makesWay reports whether a seat that is not its member's first goes to a newcomer who finds no free slot.
// A person comes before a bot wingman.
func makesWay(s *wire.Seat) bool { return s.Parked || s.Bot }

// noSeat returns the refusal if there is no room for another member.
func (l *Lobby) noSeat() *wire.Farewell {
	if len(l.Members) >= l.MaxPlayers {
		return l.Full()
	}
	kept := 0
	for _, seat := range l.Seats {
		if seat.Index == 0 || !makesWay(seat) {
			kept++
		}
	}
	if kept == slotCount {
		return l.full("The game is full, with %d aircraft; try again when somebody has left.", slotCount)
	}
	return nil
}

// seat adds a member for whom there is room, with its first seat.
func (l *Lobby) seat(member wire.Member, wish wire.Wish) {
	slot, _ := l.freeSlot(makesWay)
	member.Ready, member.Seats = member.Bot, []wire.Seat{l.newSeat(0, slot, wish, member.Nick)}
	if len(l.Members) > 0 {
		l.Announce(member.Nick, "joined")
	}
	l.Members = append(l.Members, member)
	l.Lost = slices.DeleteFunc(l.Lost, func(lost wire.Peer) bool { return lost.Key == member.Key })
	l.settle()
}

// Full returns the refusal for one player too many.
func (l *Lobby) Full() *wire.Farewell {
	return l.full("The game is full, with %d players; try again when somebody has left.", l.MaxPlayers)
}

func (l *Lobby) full(format string, limit int) *wire.Farewell {
	canWatch := l.Watching == wire.WatchingOn && l.WatchersPresent() < wire.MaxWatchers
	return &wire.Farewell{Reason: wire.Full, Text: fmt.Sprintf(format, limit), CanWatch: canWatch}
}

// Arrive notes that a member has a new link to this host, and the proof that it gave, if any.
func (l *Lobby) Arrive(id wire.MemberID, proof wire.SeatProof) {
	member := l.Member(id)
	member.Presence, member.Proof = wire.Present, proof
	l.placeBehindHost(id)
	l.settle()
}

// SetPresence says whether the host is in touch with a member or a watcher.
func (l *Lobby) SetPresence(id wire.MemberID, presence wire.Presence) {
	anyone := l.Anyone(id)
	if anyone.Presence == presence {
		return
	}
	anyone.Presence = presence
	if l.Watcher(id) != nil {
		l.audienceChanged = true
	} else {
		l.settle()
	}
}

// Remove takes a member and all its seats out of the room, and tells the others how it went. A watcher goes quietly.
func (l *Lobby) Remove(id wire.MemberID, how string) {
	if member := l.Member(id); member != nil {
		l.Announce(member.Nick, how)
		l.removeMember(id)
	} else {
		l.removeWatcher(id)
	}
}

func (l *Lobby) removeMember(id wire.MemberID) {
	l.Members = slices.DeleteFunc(l.Members, func(m wire.Member) bool { return m.ID == id })
	if len(l.Members) == 0 { // watchers keep no room alive
		l.Watchers = nil
	}
	l.settle()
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

// uniqueName returns name, with a suffix if a watcher or any seat but own has one like it.
func (l *Lobby) uniqueName(name string, own *wire.Seat) string {
	return text.Unique(name, func(folded string) bool {
		for _, seat := range l.Seats {
			if seat != own && text.Fold(seat.Name) == folded {
				return true
			}
		}
		return slices.ContainsFunc(l.Watchers, func(w wire.Member) bool { return text.Fold(w.Nick) == folded })
	})
}
