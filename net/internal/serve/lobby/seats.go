package lobby

import (
	"cmp"
	"fmt"
	"slices"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

const slotCount = world.MaxAircraft

func (l *Lobby) sit(member *wire.Member, index int, wish wire.Wish) error {
	name, seat := cmp.Or(wish.Name, member.Nick), member.Seat(index)
	if seat != nil && index > 0 && seat.Bot != wish.Bot {
		removeSeat(member, index) // a bot does not take over a person's aircraft, nor the reverse
		seat = nil
	}
	if seat == nil {
		return l.addSeat(member, index, wish, name)
	}
	if seat.Parked {
		l.Announce(seat.Name, "is back")
	}
	seat.Parked, seat.Wish = false, l.granted(wish, l.uniqueName(name, seat))
	member.Nick = member.Seats[0].Name
	return nil
}

func (l *Lobby) addSeat(member *wire.Member, index int, wish wire.Wish, name string) error {
	slot, ok := l.freeSlot(func(s *wire.Seat) bool { return s.Parked })
	if !ok {
		return advice(fmt.Sprintf("There is no room for another aircraft: the most is %d.", slotCount))
	}
	seat := l.newSeat(index, slot, wish, l.uniqueName(name, nil))
	member.Seats = append(member.Seats, seat)
	slices.SortFunc(member.Seats, func(a, b wire.Seat) int { return a.Index - b.Index })
	l.Announce(seat.Name, "joined")
	return nil
}

// stand parks a person's aircraft during a battle, so that leaving and coming back gains nothing.
func (l *Lobby) stand(member *wire.Member, index int) {
	seat := member.Seat(index)
	if seat == nil || index == 0 || seat.Parked {
		return
	}
	l.Announce(seat.Name, "left")
	seat.Parked = true
	if seat.Bot || l.Phase == wire.Lobby {
		removeSeat(member, index)
	}
}

func removeSeat(member *wire.Member, index int) {
	member.Seats = slices.DeleteFunc(member.Seats, func(s wire.Seat) bool { return s.Index == index })
}

func (l *Lobby) newSeat(index int, slot world.Slot, wish wire.Wish, name string) wire.Seat {
	l.LastAircraft++
	return wire.Seat{Index: index, Slot: slot, Aircraft: l.LastAircraft, Wish: l.granted(wish, name)}
}

func (l *Lobby) granted(wish wire.Wish, name string) wire.Wish {
	wish.Name = name
	if int(wish.Craft) >= len(l.rules.Crafts()) {
		wish.Craft = 0
	}
	return wish
}

// freeSlot returns the lowest free slot. With none free, it takes one from a seat that is
// expendable and is not its member's first.
func (l *Lobby) freeSlot(expendable func(*wire.Seat) bool) (world.Slot, bool) {
	var taken [slotCount]bool
	for _, seat := range l.Seats {
		taken[seat.Slot] = true
	}
	if slot := slices.Index(taken[:], false); slot >= 0 {
		return world.Slot(slot), true
	}
	for member, seat := range l.Seats {
		if slot := seat.Slot; seat.Index > 0 && expendable(seat) {
			removeSeat(member, seat.Index)
			return slot, true
		}
	}
	return 0, false
}
