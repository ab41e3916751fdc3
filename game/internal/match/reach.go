package match

import (
	"wingmates/game/internal/store"
	"wingmates/world"
)

// pathfinder notes each part and boss phase of the campaign that the player flies, for the trainer.
type pathfinder struct {
	mission *world.Mission
	at      world.Start
}

func (p *pathfinder) follow(w *world.World, saved *store.Store) {
	mission, at := w.Mission(), w.At()
	_, rushing := w.Rush()
	if mission == p.mission && at == p.at || mission.Source != nil || w.Setup.Mode != world.Coop && !rushing {
		return
	}
	p.mission, p.at = mission, at
	for _, start := range mission.Starts() {
		if start.Start == at || start.Start == (world.Start{Part: at.Part}) && !rushing {
			saved.Reach(mission.ID, start.ID)
		}
	}
}
