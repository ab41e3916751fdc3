package match

import (
	"slices"

	"wingmates/game/internal/profile"
	"wingmates/game/internal/store"
	"wingmates/net"
	"wingmates/world"
)

// Keeper saves the room's run whenever it moves on, on the machine that hosts it. There is one
// place for a run, and the Keeper takes it from another run only when told to.
type Keeper struct {
	session *net.Session
	roster  Roster
	profile *profile.Profile

	owns bool      // the saved run is the room's
	room *net.Room // as last looked at
}

// Saved reports whether Continue will go on with the room's run, even after the game is closed.
func (k *Keeper) Saved() bool { return k.owns && k.profile.Store.RunWritten() }

// Unsaved reports whether the room has a run that would be saved, if another were not in its place.
func (k *Keeper) Unsaved() bool {
	room := k.session.Room()
	justWon := slices.ContainsFunc(k.roster.Self().Seats, func(s net.Seat) bool { return s.Offer != 0 })
	return !k.owns && k.session.Hosting() && k.place(k.session.Campaign()) > 0 && (room.Run.Won > 0 || justWon)
}

// Replace saves the room's run in place of any other, and from then on.
func (k *Keeper) Replace() {
	k.profile.Store.SaveRun(store.Run{Campaign: k.campaign(), Pilots: k.pilots(), Seats: k.seats()})
	k.owns = true
}

func (k *Keeper) update() {
	room, before := k.session.Room(), k.room
	if room == before || k.session.State() != net.Connected {
		return
	}
	k.room = room
	if k.owns {
		k.follow(before == nil || before.Phase == net.Lobby)
	}
	if k.Unsaved() {
		k.profile.Store.RefreshRun()
		if _, taken := k.profile.Store.Run(); !taken {
			k.Replace()
		}
	}
}

// follow keeps the saved run up with the room's, or lets go of it once the room flies something else.
func (k *Keeper) follow(fromLobby bool) {
	saved, _ := k.profile.Store.Run()
	now := k.campaign()
	step := k.place(now) - k.place(saved.Campaign)
	won, wonBefore := now.Run().Won, saved.Campaign.Run().Won
	switch {
	case now.Run().Complete && k.place(saved.Campaign) == len(k.profile.Catalog.Campaign())-1:
		k.owns = false
		k.profile.Store.EndRun()
	case k.place(now) < 0, step < -1, step > 1, wonBefore > 0 && won != wonBefore+step, step < 0 && fromLobby:
		k.owns = false
	case step < 0: // the last victory is being flown again, and stands until it is bettered
	case k.room.Phase == net.Results:
		k.Replace()
	default: // the team of a resumed run may still be arriving
		saved.Campaign, saved.Seats = now, k.renamed(saved.Seats)
		k.profile.Store.SaveRun(saved)
	}
}

// place returns the index of the mission with which a campaign goes on, or -1.
func (k *Keeper) place(c world.Campaign) int {
	next, _ := c.Continuation(k.profile.Catalog.Rules)
	return slices.Index(k.profile.Catalog.Campaign(), next.Mission)
}

// campaign returns the room's, with each pilot under the name that they have now.
func (k *Keeper) campaign() world.Campaign {
	c := k.session.Campaign()
	for _, member := range k.session.Room().Members {
		for _, seat := range member.Seats {
			c = c.Rename(world.Entrant{Aircraft: seat.Aircraft, Name: seat.Name}, seat.Name)
		}
	}
	return c
}

func (k *Keeper) pilots() (names []string) {
	for _, member := range k.session.Room().Members {
		for _, seat := range member.Seats {
			if !seat.Parked {
				names = append(names, seat.Name)
			}
		}
	}
	return names
}

func (k *Keeper) seats() (seats []store.RunSeat) {
	for _, seat := range k.roster.Self().Seats {
		if !seat.Parked {
			seats = append(seats, store.RunSeat{Index: seat.Index, Name: seat.Name, Bot: seat.Bot && seat.Index > 0})
		}
	}
	return seats
}

func (k *Keeper) renamed(seats []store.RunSeat) []store.RunSeat {
	seats = slices.Clone(seats)
	for i := range seats {
		if seat, taken := k.roster.OwnSeat(seats[i].Index); taken && seat.Bot == seats[i].Bot {
			seats[i].Name = seat.Name
		}
	}
	return seats
}
