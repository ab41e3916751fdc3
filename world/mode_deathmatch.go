package world

// deathmatch is everyone for themselves: the first pilot to the kill limit wins.
type deathmatch struct{ arena }

const killLimit = 12

func (r deathmatch) begin(w *World)              { r.open(w, killLimit) }
func (r deathmatch) downed(w *World, _, by Slot) { r.credit(w, by) }

func (deathmatch) foes(w *World, slot Slot) uint32 { return w.presentSlots() &^ (1 << slot) }

func (r deathmatch) admit(w *World, slot Slot) {
	w.Aircraft[slot].Team = NoTeam
	r.enter(w, slot)
}

func (r deathmatch) judge(w *World) Outcome {
	r.respawn(w, respawnWait)
	r.stepRoundStart(w, getReady)
	t := tally{best: -1}
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.ID != 0 {
			t.count(i, a.Stats.Kills)
		}
	}
	outcome := r.decide(w, t)
	if outcome == Victory {
		w.Versus.WinnerSlot = Slot(t.leader)
	}
	return outcome
}

// teamDeathmatch is Red against Blue: the first side to the kill limit wins.
type teamDeathmatch struct{ teamModes }

// The limit grows with the number of pilots, so that a match takes about as long at any size.
const killsPerPilot = 5

func (r teamDeathmatch) begin(w *World) { r.open(w, 2*killsPerPilot) }

func (r teamDeathmatch) downed(w *World, _, by Slot) {
	if r.credit(w, by) {
		w.Versus.Scores[w.Aircraft[by].Team]++
	}
}

func (r teamDeathmatch) judge(w *World) Outcome {
	r.prepareTeams(w, respawnWait, getReady)
	w.Versus.Limit = max(w.Versus.Limit, killsPerPilot*w.scaling.pilots)
	return r.decideByTeams(w)
}
