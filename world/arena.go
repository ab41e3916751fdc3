package world

// arena is what the versus modes share: pilots who hurt each other, protected respawns, a
// warm-up until there is an opponent, and a clock that ends in sudden death.
type arena struct{}

const (
	matchTime       = 300 * second
	suddenDeathTime = 120 * second // then it is a draw
	longestWarmUp   = 600 * second // likewise

	respawnWait   = 3 * second
	respawnShield = 2 * second
	spawnChoices  = 16        // places of one name that are considered
	spawnStagger  = 56 * Unit // between aircraft that start from one place
	ammoShare     = 3         // a fresh aircraft has one part in this many of its load
	killScore     = 100
	captureScore  = 500
)

func (arena) customs() customs {
	// A remote pilot's shot is seen 13 ticks late at 150 ms. At this pace a person can still
	// sidestep one from a third of the field away.
	return customs{turning: true, contested: true, duel: true, shotPace: 45, beamWarning: 36}
}

func (arena) pace(*World, Slot) int32 { return 100 }
func (arena) withdrawn(*World, Slot)  {}

func (arena) open(w *World, limit int32) {
	w.Versus.Limit, w.Versus.TimeLeft = limit, matchTime
}

// credit pays for a kill, and reports whether a pilot made it.
func (arena) credit(w *World, by Slot) bool {
	if by == NoSlot || w.Aircraft[by].ID == 0 {
		return false
	}
	w.Aircraft[by].Stats.Kills++
	w.award(by, killScore)
	return true
}

// warmingUp reports whether the match has yet to begin. It begins once two foes are present,
// with everyone back at the start, so that whoever came first has gained nothing.
func (r arena) warmingUp(w *World, briefing string) bool {
	const reminderEvery = 10 * second
	switch {
	case w.Versus.Round > 0:
		return false
	case w.opposed() && !w.guess:
		r.kickOff(w, briefing)
		return false
	case w.Tick%reminderEvery == second:
		w.proclaim("Waiting for an opponent.")
	}
	return true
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

// kickOff begins a round, with every aircraft at its side's start.
func (r arena) kickOff(w *World, briefing string) {
	w.Versus.Round++
	w.Shots = w.Shots[:0]
	var placed [Blue + 1]int
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.present() {
			r.scramble(w, Slot(i), w.gridPlace(a.Team, placed[a.Team]))
			placed[a.Team]++
		} else if a.ID != 0 {
			a.State, a.downFor = Downed, respawnWait // so that it comes back at the start too
		}
	}
	w.tell(Event{Kind: RoundStarted, Pos: centre, Slot: NoSlot, Value: w.Versus.Round})
	w.proclaim(briefing)
}

// scramble launches an aircraft with no upgrades, so that a lead does not feed itself.
func (arena) scramble(w *World, slot Slot, pos Vec) {
	a := &w.Aircraft[slot]
	w.launch(slot, pos, centre.Sub(pos).Heading(), respawnShield)
	a.Spread, a.FireRate, a.Ammo = 0, 0, (w.craft(a).Ammo+ammoShare-1)/ammoShare
}

func (r arena) respawn(w *World) {
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.present() && a.State == Downed && a.downFor >= respawnWait {
			r.scramble(w, Slot(i), w.safestPlace(Slot(i)))
		}
	}
}

// A tally finds who leads.
type tally struct {
	best   int32
	leader int
	alone  bool
}

func (t *tally) count(who int, score int32) {
	if score >= t.best {
		*t = tally{best: score, leader: who, alone: score > t.best}
	}
}

// decide runs the clock. A sole leader wins at the limit or when time is up. A tie then goes
// to sudden death, which the next to take the lead wins.
func (arena) decide(w *World, t tally) Outcome {
	v := &w.Versus
	if v.Round == 0 {
		if w.Tick >= longestWarmUp {
			return Draw
		}
		return Undecided
	}
	v.TimeLeft = max(0, v.TimeLeft-1)
	switch due := v.TimeLeft == 0 || t.best >= v.Limit; {
	case w.guess || !due && !v.SuddenDeath:
	case t.alone:
		return Victory
	case !v.SuddenDeath:
		v.SuddenDeath, v.TimeLeft = true, suddenDeathTime
		w.proclaim("Sudden death! The next to take the lead wins.")
	case v.TimeLeft == 0:
		return Draw
	}
	return Undecided
}

// tell reports news of the match. All of it waits for confirmation, so a count is key enough.
func (w *World) tell(e Event) {
	const subject = 0x76657273
	w.Versus.news++
	e.By = NoSlot
	w.report(subject, w.Versus.news, e)
}

func (w *World) proclaim(text string) {
	w.tell(Event{Kind: Caption, Pos: centre, Slot: NoSlot, Text: text})
}
