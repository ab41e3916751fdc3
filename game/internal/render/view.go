package render

import (
	"cmp"
	"image/color"
	"math"

	"wingmates/game/internal/player"
	"wingmates/world"
)

// View is one moment of a match, as this machine sees it.
type View struct {
	World     *world.World // predicted
	Confirmed *world.World // may be nil, where nothing is predicted
	Players   []*player.Player
	Alpha     float64 // how far the frame is from the tick before World's to World's own, 0 to 1
	Options   Options
}

// Options are the player's settings for the picture.
type Options struct {
	Shake           bool
	ReducedFlashing bool
	ColourBlind     bool
	Quality         Quality
}

// Continues reports whether the View shows the same match as an earlier one, given that one's setup and tick.
func (v View) Continues(setup world.Setup, tick world.Tick) bool {
	const restartGap = 2 * world.TicksPerSecond // further back than any rollback goes
	return v.World.Setup == setup && v.World.Tick >= tick-restartGap
}

// Place returns where a Player's aircraft, or its beacon, is drawn in this frame.
func (v View) Place(p *player.Player) player.Point {
	if a := &v.World.Aircraft[p.Slot]; a.State == world.Downed {
		at := point(a.Pos).minus(point(a.Vel).times(1 - float32(v.Alpha)))
		return player.Point{X: float64(at.x), Y: float64(at.y)}
	}
	return player.Point{X: p.Was.X + (p.At.X-p.Was.X)*v.Alpha, Y: p.Was.Y + (p.At.Y-p.Was.Y)*v.Alpha}
}

// settled returns the newest world that no rollback will change.
func (v View) settled() *world.World { return cmp.Or(v.Confirmed, v.World) }

// bouts returns the bout of a boss rush, as predicted and as settled. The ground follows one and the sky
// the other, so a change of scene begins the picture afresh twice, while it is veiled.
func (v View) bouts() [2]int {
	predicted, _ := v.World.Rush()
	settled, _ := v.settled().Rush()
	return [2]int{predicted.Bout, settled.Bout}
}

// landscape names the landscape that the match has reached.
func (v View) landscape() string { return v.settled().Landscape() }

// heading returns a Player's heading in this frame, in turns.
func (v View) heading(p *player.Player) float32 {
	turned := math.Remainder(p.Heading-p.WasHeading, 2*math.Pi)
	return float32((p.Heading - turned*(1-v.Alpha)) / (2 * math.Pi))
}

// Color returns an aircraft's colour: its team's where it has one, or else its own.
func (v View) Color(slot world.Slot) color.RGBA {
	if slot < world.MaxAircraft && v.World.Aircraft[slot].Team != world.NoTeam && v.World.Setup.Mode.Teams() {
		return TeamColor(v.World.Aircraft[slot].Team, v.Options.ColourBlind)
	}
	return SlotColor(slot, v.Options.ColourBlind)
}

// Shows reports whether a slot has anything on the field: its aircraft, or a beacon where wingmates can revive it.
func (v View) Shows(slot world.Slot) bool {
	a := &v.World.Aircraft[slot]
	return a.OnField() || a.ID != 0 && !a.Parked && a.State == world.Downed && !v.World.Setup.Mode.Versus()
}

// AwaitsRescue reports whether a slot's beacon is waiting for a wingmate, and one is flying who could come.
func (v View) AwaitsRescue(slot world.Slot) bool {
	if a := &v.World.Aircraft[slot]; a.OnField() || a.Assist || !v.Shows(slot) {
		return false
	}
	for i := range v.World.Aircraft {
		if v.World.Aircraft[i].OnField() {
			return true
		}
	}
	return false
}

// Locals returns a bit for each slot that a person at this machine flies.
func (v View) Locals() (slots uint32) {
	for _, p := range v.Players {
		if p.Source == player.Local {
			slots |= 1 << p.Slot
		}
	}
	return slots
}

// threatens reports whether the shots of the aircraft in slot can hurt a person at this machine.
func (v View) threatens(slot world.Slot) bool {
	if !v.World.Setup.Mode.Versus() {
		return false
	}
	for _, p := range v.Players {
		allied := v.World.Setup.Mode.Teams() && v.World.Aircraft[p.Slot].Team == v.World.Aircraft[slot].Team
		if p.Source == player.Local && p.Slot != slot && !allied {
			return true
		}
	}
	return false
}
