package lobby

import (
	"slices"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// Hosts that are apart must give out different epochs, member ids and aircraft ids. So the successor
// in slot 0 skips this many of each, the one in slot 1 twice as many, and so on.
const numbersApart = 100

// TakeOver makes an heir the host of a restored room. The old host stays ahead of it in the line,
// at the endpoint where the heir reached it.
func (l *Lobby) TakeOver(heir wire.MemberID, oldHostAt address.Endpoint) {
	for i := range l.Members {
		member := &l.Members[i]
		member.Proof = wire.SeatProof{}
		switch {
		case member.ID == heir:
			member.Presence = wire.Present
		case member.ID == l.Host:
			member.Presence = wire.Away
			l.placeOf(member.ID).Endpoint = oldHostAt
		case member.Presence == wire.Present:
			member.Presence = wire.Expected
		}
	}
	for i := range l.Watchers {
		if watcher := &l.Watchers[i]; watcher.Presence == wire.Present {
			watcher.Presence = wire.Expected
		}
	}
	l.placeOf(heir)
	l.Host, l.Unranked = heir, false

	skip := numbersApart * (1 + uint32(l.Member(heir).Seats[0].Slot))
	l.Epoch += skip
	l.LastMember += wire.MemberID(skip)
	l.LastAircraft += world.AircraftID(skip)
	l.settle()
}

// Adopt goes on with the game that a successor has carried on: its match, campaign, members, watchers and
// bans. The settings and the line stay this host's own, and nobody who is here loses their place
// unless they have been removed there.
func (l *Lobby) Adopt(theirs *wire.Room, w *world.World) {
	ours := l.Clone()
	theirs = theirs.Clone()
	theirs.Pardon(*ours.Member(ours.Host))
	l.Removals = appendNewest(l.Removals, wire.MaxRemovals, theirs.Removals...)
	l.Bans = appendNewest(l.Bans, wire.MaxBans, theirs.Bans...)
	l.adoptCode(theirs.Meeting)
	l.LastMember, l.LastAircraft = max(l.LastMember, theirs.LastMember), max(l.LastAircraft, theirs.LastAircraft)

	l.Members = nil
	for _, member := range theirs.Members {
		l.adoptMember(member, ours)
	}
	for _, member := range ours.Members {
		if l.Member(member.ID) == nil && (member.ID == l.Host || member.Presence == wire.Present && l.RemovalOf(member.Key) == nil) {
			l.reseat(member)
		}
	}
	l.adoptWatchers(theirs.Watchers)
	for _, heir := range theirs.Juniors() {
		if l.Rank(heir.Member) == len(l.Line) {
			l.placeOf(heir.Member).Endpoint = heir.Endpoint
		}
	}

	l.Match, l.World = theirs.Match, nil
	l.Epoch = ours.Epoch + 1
	l.resume(w)
	l.settle()
}

// adoptMember takes one of the successor's members, unless this host knows its key or its id as another's.
func (l *Lobby) adoptMember(member wire.Member, ours *wire.Room) {
	known := ours.Anyone(member.ID)
	if known != ours.AnyHolder(member.Key) || l.RemovalOf(member.Key) != nil {
		return
	}
	member.Presence, member.Proof = wire.Away, wire.SeatProof{}
	if known != nil {
		member.Identity, member.Presence, member.Proof = known.Identity, known.Presence, known.Proof
	}
	for i := range member.Seats {
		member.Seats[i].Wish = l.granted(member.Seats[i].Wish, member.Seats[i].Name)
	}
	l.Members = append(l.Members, member)
}

// adoptWatchers holds places for the successor's watchers, behind those who are here.
func (l *Lobby) adoptWatchers(theirs []wire.Member) {
	for i := range theirs {
		theirs[i].Presence = wire.Away
	}
	here := slices.DeleteFunc(slices.Clone(l.Watchers), func(w wire.Member) bool { return w.Presence == wire.Away })
	l.SetWatchers(slices.Concat(here, theirs))
	l.audienceChanged = true
}

// reseat gives a member whom the successor did not know a new first seat. It asks for its others
// again by itself. In a full room, the newest member who is away makes way for it.
func (l *Lobby) reseat(member wire.Member) {
	for i := len(l.Members) - 1; len(l.Members) >= wire.MaxMembers; i-- {
		if l.Members[i].Presence != wire.Present && l.Members[i].ID != l.Host {
			l.Members = slices.Delete(l.Members, i, i+1)
		}
	}
	slot, _ := l.freeSlot(func(*wire.Seat) bool { return true }) // there are twice as many slots as first seats
	member.Nick = l.uniqueName(member.Nick, nil)
	member.Seats = []wire.Seat{l.newSeat(0, slot, member.Seats[0].Wish, member.Nick)}
	l.Members = append(l.Members, member)
}
