package hud

import (
	"image/color"
	"math"

	"wingmates/game/internal/player"
	"wingmates/game/internal/render"
	"wingmates/world"
)

// moment is the instant that is being shown. Every part reads it, and only the HUD changes it.
type moment struct {
	view   render.View
	setup  world.Setup
	tick   world.Tick
	clock  float64 // seconds of this match that have been shown
	attack world.TeamAttackStatus
}

// confirmed returns the world that no rollback will change. Read kills and lives from it.
func (m *moment) confirmed() *world.World {
	if m.view.Confirmed != nil {
		return m.view.Confirmed
	}
	return m.view.World
}

// player returns who flies a slot, or nil.
func (m *moment) player(slot world.Slot) *player.Player {
	for _, p := range m.view.Players {
		if p.Slot == slot {
			return p
		}
	}
	return nil
}

func (m *moment) isLocal(slot world.Slot) bool {
	return slot < world.MaxAircraft && m.view.Locals()&(1<<slot) != 0
}

func (m *moment) teamColor(team world.Team) color.RGBA {
	return render.TeamColor(team, m.view.Options.ColourBlind)
}

// pulse swings between 0 and 1 one and a half times a second, which is too slow to count as flashing.
func (m *moment) pulse() float64 { return 0.5 + 0.5*math.Sin(3*math.Pi*m.clock) }
