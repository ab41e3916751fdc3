package world

// arena is what the versus modes share: pilots who hurt each other, protected respawns, a
// warm-up until there is an opponent, and a clock that ends in sudden death.
type arena struct{}

const (
	matchTime       = 300 * second
	suddenDeathTime = 120 * second // then it is a draw
	longestWarmUp   = 600 * second // likewise

	respawnWait    = 3 * second
	respawnShield  = 2 * second
	spawnChoices   = 16        // places of one name that are considered
	spawnStagger   = 56 * Unit // between aircraft that start from one place
	spawnClearance = 44 * Unit // a spot with an aircraft nearer than this is taken
	ammoShare      = 3         // a fresh aircraft has one part in this many of its load
	killScore      = 100
	captureScore   = 500
)

func (arena) modeRules() modeRules {
	// A remote pilot's shot is seen 13 ticks late at 150 ms. At this pace a person can still
	// sidestep one from a third of the field away.
	return modeRules{turning: true, contested: true, versus: true, shotPace: 45, beamWarning: 36}
}

func (arena) withdrawn(*World, Slot) {}

func (arena) pace(w *World, _ Slot) int32 {
	if w.Versus.Countdown > 0 {
		return 0
	}
	return 100
}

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

// launchBare launches an aircraft with no upgrades, so that a leader cannot snowball.
func (arena) launchBare(w *World, slot Slot, pos Vec) {
	a := &w.Aircraft[slot]
	w.launch(slot, pos, centre.Sub(pos).Heading(), respawnShield)
	a.Spread, a.FireRate, a.Ammo = 0, 0, (w.craft(a).Ammo+ammoShare-1)/ammoShare
}

// enter puts an aircraft into the fight, or at its starting place if the round is about to begin.
func (r arena) enter(w *World, slot Slot) {
	r.launchBare(w, slot, w.safestPlace(slot))
	if w.Versus.Countdown > 0 {
		r.lineUp(w)
	}
}

func (r arena) respawn(w *World, wait Tick) {
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.present() && a.State == Downed && a.downFor >= wait {
			r.enter(w, Slot(i))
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
	if v.Countdown > 0 {
		return Undecided
	}
	v.TimeLeft = max(0, v.TimeLeft-1)
	switch due := v.TimeLeft == 0 || t.best >= v.Limit; {
	case w.guess || !due && !v.SuddenDeath:
	case t.alone:
		return Victory
	case !v.SuddenDeath:
		v.SuddenDeath, v.TimeLeft = true, suddenDeathTime
		w.showCaption("Sudden death! The next to take the lead wins.")
	case v.TimeLeft == 0:
		return Draw
	}
	return Undecided
}

// reportVersus reports an event of a versus match. These are shown only once confirmed, so a running
// count gives each a stable key.
func (w *World) reportVersus(e Event) {
	const subject = 0x76657273
	w.Versus.eventCount++
	e.By = NoSlot
	w.report(subject, w.Versus.eventCount, e)
}

func (w *World) showCaption(text string) {
	w.reportVersus(Event{Kind: Caption, Pos: centre, Slot: NoSlot, Text: text})
}
