package hud

import (
	"strconv"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

// rescues labels each beacon with the time that is left, and raises the alarm when no life is left to pay for it.
type rescues struct {
	now *moment

	winched    [world.MaxAircraft]int32 // each beacon's progress in the last frame
	lastChance int64                    // the seconds left of the most urgent last chance, or 0
}

func (rs *rescues) update() (signals Signals) {
	const winchStep = 100 // of the 1000
	view, least := rs.now.view, int64(0)
	for slot := range world.Slot(world.MaxAircraft) {
		a := &view.World.Aircraft[slot]
		if a.State == world.Downed && a.Revive/winchStep > rs.winched[slot]/winchStep {
			signals |= WinchTurned
		}
		rs.winched[slot] = a.Revive
		if left := max(1, wholeSeconds(a.BeaconLeft)); view.AwaitsRescue(slot) && rs.isLastChance() && (least == 0 || left < least) {
			least = left
		}
	}
	if least != 0 && least != rs.lastChance {
		signals |= LastChanceTick
	}
	rs.lastChance = least
	return signals
}

func (rs *rescues) isLastChance() bool {
	w := rs.now.confirmed()
	return w.Lives == 0 && w.Outcome == world.Undecided
}

func (rs *rescues) draw(c *ui.Canvas) {
	const lift = 66
	if rs.lastChance != 0 {
		drawAlarmEdges(c, rs.now)
	}
	for _, p := range rs.now.view.Players {
		if !rs.now.view.AwaitsRescue(p.Slot) {
			continue
		}
		a, word, tint, backing := &rs.now.view.World.Aircraft[p.Slot], "RESCUE ", ui.Gold, ui.Ink
		switch {
		case a.Revive > 0:
			word, tint = "STAY CLOSE ", ui.Good
		case rs.isLastChance():
			word, tint, backing = "LAST CHANCE ", ui.White, ui.Mix(crimson, ui.Ink, 0.25)
		}
		var buffer [32]byte
		text, at := strconv.AppendInt(append(buffer[:0], word...), wholeSeconds(a.BeaconLeft), 10), rs.now.view.Place(p)
		fadeNearBullets(c, rs.now, ui.Box(at.X-56, at.Y-lift-9, 112, 18), 0.4)
		drawSign(c, string(text), at.X, at.Y-lift, tint, backing)
		restoreOpacity(c)
	}
}
