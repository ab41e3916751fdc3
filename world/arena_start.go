package world

const (
	countdownTime = 3 * second
	briefingAt    = countdownTime - second/2 // by then every machine shows the field
	reminderEvery = 10 * second

	getReady = "Get ready!"
)

// stepRoundStart runs the start of a round, and reports whether that is over. The first round begins
// once two foes are present, with everyone back at the start, so that whoever came first has
// gained nothing.
func (r arena) stepRoundStart(w *World, briefing string) bool {
	switch v := &w.Versus; {
	case v.Countdown > 0:
		r.countDown(w, briefing)
	case v.Round > 0:
		return true
	case w.foesPresent() && !w.guess:
		r.startCountdown(w)
	case w.Tick%reminderEvery == second:
		w.showCaption("Waiting for an opponent.")
	}
	return false
}

func (w *World) foesPresent() bool {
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

// startCountdown begins a round's countdown, with every aircraft as good as new.
func (r arena) startCountdown(w *World) {
	w.Versus.Round++
	w.Versus.Countdown, w.Shots = countdownTime, w.Shots[:0]
	w.Beams = keep(w.Beams, func(b *Beam) bool { return !b.Friendly })
	for i := range w.Aircraft {
		// Parked aircraft are downed too, so that they come back at a spawn and not where they were.
		if a := &w.Aircraft[i]; a.ID != 0 {
			a.State, a.downFor = Downed, respawnWait
		}
	}
	r.lineUp(w)
}

// lineUp puts every aircraft at its starting place, with its weapons locked until the round begins.
func (r arena) lineUp(w *World) {
	var placed [teamCount]int
	for slots := w.presentSlots(); slots != 0; slots &= slots - 1 {
		a, wait := &w.Aircraft[lowest(slots)], w.Versus.Countdown+1
		if pos := w.startPlace(a.Team, placed[a.Team]); a.State != Flying || a.Pos != pos {
			r.launchBare(w, lowest(slots), pos)
		}
		a.reload, a.specialReload, a.sweepRest, a.Shield = 100*int32(wait), wait, wait, wait+respawnShield
		placed[a.Team]++
	}
}

func (arena) countDown(w *World, briefing string) {
	v := &w.Versus
	v.Countdown--
	switch v.Countdown {
	case briefingAt:
		w.showCaption(briefing)
	case 0:
		w.reportVersus(Event{Kind: RoundStarted, Pos: centre, Slot: NoSlot, Value: v.Round})
	}
}
