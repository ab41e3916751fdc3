package bot

import "wingmates/world"

// still never moves. It holds fire, and presses every other button whenever that would do something.
// It shows what can be won without flying.
type still struct{}

func (still) Fly(w *world.World, slot world.Slot) world.Input {
	if slot >= world.MaxAircraft {
		return world.Input{}
	}
	me := &w.Aircraft[slot]
	var buttons world.Buttons
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if !e.Vulnerable() {
			continue
		}
		buttons |= world.Special
		if ahead, right := e.Pos.Sub(me.Pos).Along(me.Heading); ahead > 0 && right.Abs() < e.Radius {
			buttons |= world.Focus
		}
		if me.InSweep(e.Pos, e.Radius) {
			buttons |= world.Sweep
		}
	}
	for i := 0; i < len(w.Bullets) && buttons&world.Sweep == 0; i++ {
		if me.InSweep(w.Bullets[i].Pos, 0) {
			buttons |= world.Sweep
		}
	}
	if attack := w.TeamAttack(); attack.Ready || attack.AnswerLeft > 0 {
		buttons |= world.Rally
	}
	// These two need a fresh press each time.
	buttons &^= me.Input.Buttons & (world.Sweep | world.Rally)
	return world.Input{Buttons: buttons | world.Fire}
}
