package match

import (
	"cmp"

	"wingmates/game/internal/profile"
	"wingmates/net"
	"wingmates/world"
)

// Roster answers who is in the room.
type Roster struct{ session *net.Session }

// Member returns a member, or a watcher as a member with no seats, if it is still in the room.
func (r Roster) Member(id net.MemberID) (net.Member, bool) {
	if member := r.session.Room().Member(id); member != nil {
		return *member, true
	}
	for _, watcher := range r.session.Room().Watchers {
		if watcher.ID == id {
			return net.Member{ID: id, Nick: watcher.Nick}, true
		}
	}
	return net.Member{}, false
}

// Self returns this machine's member, which is empty while connecting.
func (r Roster) Self() net.Member {
	me, _ := r.Member(r.session.Me())
	return me
}

// LeaderName names the leader within a sentence.
func (r Roster) LeaderName() string {
	if leader, ok := r.Member(r.session.Room().Leader); ok {
		return leader.Nick
	}
	return "the leader"
}

// PilotName names whoever flies a slot.
func (r Roster) PilotName(slot world.Slot) string {
	return cmp.Or(r.wish(slot).Name, profile.DefaultNick)
}

// Paint returns the paint of whoever flies a slot.
func (r Roster) Paint(slot world.Slot) uint8 { return r.wish(slot).Paint }

func (r Roster) wish(slot world.Slot) net.Wish {
	for _, member := range r.session.Room().Members {
		for _, seat := range member.Seats {
			if seat.Slot == slot {
				return seat.Wish
			}
		}
	}
	return net.Wish{}
}

// OwnSeat returns one of this machine's seats as the server has granted it.
func (r Roster) OwnSeat(index int) (net.Seat, bool) {
	for _, seat := range r.Self().Seats {
		if seat.Index == index {
			return seat, true
		}
	}
	return net.Seat{}, false
}

// FlownHere reports whether a person at this machine flies a slot.
func (r Roster) FlownHere(slot world.Slot) bool {
	for _, seat := range r.Self().Seats {
		if seat.Slot == slot {
			return !seat.Bot
		}
	}
	return false
}

// Livery is what decides an aircraft's colour: its team if it has one, and else its slot.
type Livery struct {
	Slot world.Slot // world.NoSlot for somebody with no aircraft
	Team world.Team
}

// Livery returns the livery that a seat has in this battle, or will have in the next.
func (r Roster) Livery(seat net.Seat) Livery {
	w, room := r.session.World(), r.session.Room()
	flying := w != nil && room.Phase != net.Lobby && seat.Slot < world.MaxAircraft
	switch {
	case flying && w.Setup.Mode.Teams():
		return Livery{seat.Slot, w.Aircraft[seat.Slot].Team}
	case !flying && room.Choice.Mode.Teams():
		return Livery{seat.Slot, seat.Team}
	}
	return Livery{seat.Slot, world.NoTeam}
}

// MemberLivery returns the livery of a member's first seat.
func (r Roster) MemberLivery(id net.MemberID) Livery {
	if member, ok := r.Member(id); ok && len(member.Seats) > 0 {
		return r.Livery(member.Seats[0])
	}
	return Livery{world.NoSlot, world.NoTeam}
}
