package match

import (
	"math"
	"slices"

	"wingmates/game/internal/profile"
	"wingmates/game/internal/store"
	"wingmates/net"
	"wingmates/world"
)

// SavedRun is the run that Continue goes on with.
type SavedRun struct {
	store.Run
	Next    world.Setup
	SitsOut [net.MaxSeats]bool // by seat: its pilot is not here today

	profile *profile.Profile
}

// Saved returns the saved run, if there is one that these rules can go on with.
func Saved(p *profile.Profile) (*SavedRun, bool) {
	run, saved := p.Store.Run()
	next, goesOn := run.Campaign.Continuation(p.Catalog.Rules)
	if !saved || !goesOn {
		return nil, false
	}
	r := &SavedRun{Run: run, Next: next, profile: p}
	r.TakeNick()
	return r, true
}

// TakeNick gives the first seat the nickname of today, so that a new one loses no refits.
func (r *SavedRun) TakeNick() {
	first := slices.IndexFunc(r.Seats, func(s store.RunSeat) bool { return s.Index == 0 })
	if first < 0 {
		return
	}
	was, nick := r.Seats[first].Name, net.CleanNick(r.profile.Nick())
	r.Seats, r.Pilots = slices.Clone(r.Seats), slices.Clone(r.Pilots) // the store has them too
	r.Campaign, r.Seats[first].Name = r.Campaign.Rename(called(was), nick), nick
	if listed := slices.Index(r.Pilots, was); listed >= 0 {
		r.Pilots[listed] = nick
	}
}

// seated lists the seats that will be taken.
func (r *SavedRun) seated() []store.RunSeat {
	return slices.DeleteFunc(slices.Clone(r.Seats), func(s store.RunSeat) bool { return r.SitsOut[s.Index] })
}

// called returns the pilot with a name. No room gives out its aircraft, so only the name can match.
func called(name string) world.Entrant { return world.Entrant{Aircraft: math.MaxUint32, Name: name} }

// Team lists the run's pilots, with this machine's first. Only those have a Seat; the others have -1.
func (r *SavedRun) Team() (team []Outfit) {
	for _, seat := range r.Seats {
		o := r.outfit(seat.Name)
		wish := r.profile.Wish(seat.Index)
		o.Seat, o.Livery.Slot, o.Craft, o.Paint = seat.Index, world.Slot(len(team)), wish.Craft, wish.Paint
		o.Bot, o.Here = seat.Bot, !seat.Bot && !r.SitsOut[seat.Index]
		o.Absent = r.SitsOut[seat.Index]
		if o.Here {
			o.Offer = r.Campaign.Offer(called(seat.Name))
		}
		team = append(team, o)
	}
	for _, name := range r.Pilots {
		if !slices.ContainsFunc(r.Seats, func(s store.RunSeat) bool { return s.Name == name }) {
			team = append(team, r.outfit(name))
		}
	}
	return team
}

func (r *SavedRun) outfit(name string) Outfit {
	return Outfit{
		Wish: net.Wish{Name: name}, Absent: true, Seat: -1, Livery: Livery{Slot: world.NoSlot},
		Refits: r.Campaign.Loadout(called(name)).Refits,
	}
}

// Pick takes one of the refits that were on offer to a seat when the run was saved.
func (r *SavedRun) Pick(index int, refit world.Refit) {
	for _, seat := range r.Seats {
		if seat.Index == index {
			r.Campaign = r.Campaign.Pick(called(seat.Name), refit)
			r.profile.Store.SaveRun(r.Run)
		}
	}
}

// Server makes a server go on with the run.
func (r *SavedRun) Server(server net.ServerConfig) net.ServerConfig {
	server.Setup, server.Saved = r.Next, &r.Campaign
	return server
}

// Resume seats the run's other players and its bots in a match whose server goes on with it, and
// saves the run from then on.
func (r *SavedRun) Resume(m *Match) {
	m.Seats.restore(r.seated())
	m.Keeper.owns = true
}
