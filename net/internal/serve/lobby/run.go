package lobby

import (
	"slices"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// carryUpgrades lets everybody keep what they ended a won mission with.
func (l *Lobby) carryUpgrades() {
	if l.World.Outcome != world.Victory {
		return
	}
	for _, seat := range l.Seats {
		if l.World.Aircraft[seat.Slot].ID == seat.Aircraft {
			seat.Loadout = l.World.Loadout(seat.Slot)
		}
	}
}

// continueRun decides whether a match that is about to launch begins a run through the campaign,
// goes on with one, or breaks it off.
func (l *Lobby) continueRun(setup world.Setup) {
	place := slices.Index(l.campaign(), setup.Mission)
	// A new campaign begins without upgrades, and so does any match outside one.
	if place == 0 || setup.Mode != world.Coop || l.World != nil && l.World.Setup.Mode != world.Coop {
		for _, seat := range l.Seats {
			seat.Loadout = world.Loadout{}
		}
	}
	switch {
	case place == 0:
		l.Run = wire.Run{Ranked: true}
	case place != l.Run.Won || setup.Difficulty != l.Run.Difficulty:
		l.Run = wire.Run{}
	}
	l.Run.Complete, l.Run.Standard, l.Run.Difficulty = false, true, setup.Difficulty
	for _, seat := range l.Seats {
		l.Run.Standard = l.Run.Standard && seat.Loadout == world.Loadout{}
	}
	l.runBefore = l.Run
}

// recordRun adds a won campaign mission to the run, and unlocks the next.
func (l *Lobby) recordRun() {
	w, campaign := l.World, l.campaign()
	place := slices.Index(campaign, w.Setup.Mission)
	if place < 0 || w.Outcome != world.Victory {
		return
	}
	if place == l.Run.Won {
		l.Run.Won++
		l.Run.Score += w.Score
		l.Run.Ranked = l.Run.Ranked && !w.Unranked
		l.Run.LargestTeam = max(l.Run.LargestTeam, int(w.LargestTeam))
	}
	l.Run.Complete = place == len(campaign)-1
	if !l.Run.Complete && l.offered(campaign[place+1].ID) == nil {
		l.offer(place + 2)
	}
}
