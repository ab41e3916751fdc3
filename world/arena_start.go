package world

const (
	countdownTime = 3 * second
	briefingAt    = countdownTime - second/2 // by then every machine shows the field
	reminderEvery = 10 * second

	getReady = "Get ready!"
)

// underWay runs the start of a round, and reports whether that is over. The first round begins
// once two foes are present, with everyone back on the grid, so that whoever came first has
// gained nothing.
func (r arena) underWay(w *World, briefing string) bool {
	switch v := &w.Versus; {
	case v.Countdown > 0:
		r.countDown(w, briefing)
	case v.Round > 0:
		return true
	case w.opposed() && !w.guess:
		r.kickOff(w)
	case w.Tick%reminderEvery == second:
		w.proclaim("Waiting for an opponent.")
	}
	return false
}

func (w *World) opposed() bool {
	present := w.presentSlots()
	for slots := present; slots != 0; slots &= slots - 1 {
		if w.referee.foes(w, lowest(slots))&present != 0 {
			return true
		}
	}
	return false
}

func (w *World) presentSlots() (slots uint32) {
	for i := range w.Aircraft {
		if w.Aircraft[i].present() {
			slots |= 1 << i
		}
	}
	return slots
}

// kickOff begins a round's countdown, with every aircraft as good as new.
func (r arena) kickOff(w *World) {
	w.Versus.Round++
	w.Versus.Countdown, w.Shots = countdownTime, w.Shots[:0]
	w.Beams = keep(w.Beams, func(b *Beam) bool { return !b.Friendly })
	for i := range w.Aircraft {
		// A parked one too, which then comes back at a spawn and not where it was.
		if a := &w.Aircraft[i]; a.ID != 0 {
			a.State, a.downFor = Downed, respawnWait
		}
	}
	r.lineUp(w)
}

// lineUp puts every aircraft on its side's grid, with its weapons locked until the round begins.
func (r arena) lineUp(w *World) {
	var placed [teamCount]int
	for slots := w.presentSlots(); slots != 0; slots &= slots - 1 {
		a, wait := &w.Aircraft[lowest(slots)], w.Versus.Countdown+1
		if pos := w.gridPlace(a.Team, placed[a.Team]); a.State != Flying || a.Pos != pos {
			r.refit(w, lowest(slots), pos)
		}
		a.reload, a.specialReload, a.sweepRest, a.Shield = wait, wait, wait, wait+respawnShield
		placed[a.Team]++
	}
}

func (arena) countDown(w *World, briefing string) {
	v := &w.Versus
	switch v.Countdown--; v.Countdown {
	case briefingAt:
		w.proclaim(briefing)
	case 0:
		w.tell(Event{Kind: RoundStarted, Pos: centre, Slot: NoSlot, Value: v.Round})
	}
}
