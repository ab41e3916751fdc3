package match

import (
	"slices"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

// Outfit is a pilot, with the refits that they have and those that they may pick one from.
type Outfit struct {
	net.Wish
	Livery        Livery
	Here          bool // a person at this machine
	Absent        bool // away, or not here today
	Seat          int
	Refits, Offer world.Refits // a bot, or somebody who is away, has no Offer to wait for
}

// Refits follows the team's refits, and tells the people here of any that they did not pick.
type Refits struct {
	session  *net.Session
	roster   Roster
	catalog  catalog.Catalog
	announce func(string)

	seats [net.MaxSeats]seatRefits
}

// seatRefits is what the person in a seat knows of their refits.
type seatRefits struct {
	aircraft world.AircraftID
	known    world.Refits
	checked  uint32 // the epoch in which the aircraft was last looked at
}

// Team lists the pilots, with the people at this machine first.
func (r *Refits) Team() []Outfit {
	var here, others []Outfit
	for _, member := range r.session.Room().Members {
		for _, seat := range member.Seats {
			person := !member.Bot && !seat.Bot
			o := Outfit{Wish: seat.Wish, Livery: r.roster.Livery(seat), Seat: seat.Index, Refits: seat.Loadout.Refits}
			if flown, flying := r.flown(seat); flying {
				o.Refits = flown
			}
			if person && !member.Away {
				o.Offer = seat.Offer
			}
			o.Bot, o.Absent, o.Here = !person, member.Away, person && member.ID == r.session.Me()
			switch {
			case seat.Parked:
			case o.Here:
				here = append(here, o)
			default:
				others = append(others, o)
			}
		}
	}
	return append(here, others...)
}

// flown returns the refits of a seat's aircraft, while it is in a battle.
func (r *Refits) flown(seat net.Seat) (world.Refits, bool) {
	w := r.session.Confirmed()
	if w == nil || r.session.Room().Phase != net.Playing || w.Outcome != world.Undecided ||
		seat.Slot >= world.MaxAircraft || w.Aircraft[seat.Slot].ID != seat.Aircraft {
		return 0, false
	}
	return w.Aircraft[seat.Slot].Refits, true
}

// Pick takes one of the refits on offer to a seat.
func (r *Refits) Pick(seat int, refit world.Refit) {
	r.seats[seat].known = r.seats[seat].known.With(refit)
	r.session.Pick(seat, refit)
}

// Offered reports whether somebody at this machine has a refit to pick.
func (r *Refits) Offered() bool {
	return slices.ContainsFunc(r.Team(), func(o Outfit) bool { return o.Here && o.Offer != 0 })
}

// Due is like Offered, but only if the mission that is chosen would be flown with that refit.
func (r *Refits) Due() bool {
	choice := r.session.Room().Choice
	place := slices.IndexFunc(r.catalog.Campaign(), func(m *world.Mission) bool { return m.ID == choice.Mission })
	return place > 0 && choice.Mode == world.Coop && r.Offered()
}

// Fitted reports whether any pilot has a refit.
func (r *Refits) Fitted() bool {
	return slices.ContainsFunc(r.Team(), func(o Outfit) bool { return o.Refits != 0 })
}

// Choosing names the people who are still to pick.
func (r *Refits) Choosing() (names []string) {
	for _, o := range r.Team() {
		if o.Offer != 0 {
			names = append(names, o.Name)
		}
	}
	return names
}

func (r *Refits) update() {
	for _, seat := range r.roster.Self().Seats {
		s := &r.seats[seat.Index]
		if s.aircraft != seat.Aircraft {
			*s = seatRefits{aircraft: seat.Aircraft, known: seat.Loadout.Refits}
		}
		flown, flying := r.flown(seat)
		if !flying || seat.Bot {
			continue
		}
		if s.checked != r.session.Epoch() { // what comes later in a battle, the pilot has flown into
			r.tell(seat, flown&^s.known)
		}
		s.known, s.checked = flown, r.session.Epoch()
	}
}

func (r *Refits) tell(seat net.Seat, given world.Refits) {
	var names []string
	for _, refit := range r.catalog.Refits(given) {
		names = append(names, refit.Name)
	}
	const mostNamed = 3
	if len(names) > mostNamed {
		names = []string{words.Count(len(names), "refit")}
	}
	switch {
	case len(names) == 0:
	case given&^seat.Loadout.Refits == 0:
		r.announce(seat.Name + " did not pick in time, and gets " + words.List(names))
	default:
		r.announce(seat.Name + " is brought level with " + words.List(names) + ". The pause menu explains refits.")
	}
}
