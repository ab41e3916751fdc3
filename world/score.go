package world

// The chain rewards risk. Kills, grazes and cut bullets lengthen it, and a kill at close
// range counts three times. It runs down in a lull, and a hit shortens it.
const (
	maxMultiplier = 8
	chainPerStep  = 20
	maxChain      = 999
	chainTime     = 3 * second
	chainDecay    = 4 // ticks for each link lost
	closeRange    = 180 * Unit
	closeLinks    = 3

	grazeScore  = 20
	cutScore    = 10
	pickupScore = 100
	rescueScore = 1000
)

// award pays a pilot and the team, at the chain's multiplier, and returns the sum.
func (w *World) award(slot Slot, points int32) int32 {
	if w.Outcome != Undecided || w.overdue() {
		return 0
	}
	points *= w.Multiplier
	w.Score += int64(points)
	if slot != NoSlot && w.Aircraft[slot].ID != 0 {
		w.Aircraft[slot].Score += int64(points)
	}
	return points
}

func (w *World) creditKill(slot Slot, e *Enemy, points int32) int32 {
	a, links := &w.Aircraft[slot], int32(1)
	if a.ID != 0 && !w.modeRules.versus {
		a.Stats.Kills++
	}
	if a.Pos.Within(e.Pos, closeRange) {
		links = closeLinks
	}
	w.lengthenChain(links)
	return w.award(slot, points)
}

// creditTeam pays for a boss: everyone present gets the kill, and an equal share of the sum.
func (w *World) creditTeam(points int32) int32 {
	points = w.award(NoSlot, points)
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.present() {
			a.Score += int64(points / w.scaling.pilots)
			a.Stats.Kills++
		}
	}
	return points
}

func (w *World) creditRisk(slot Slot, points int32) {
	w.lengthenChain(1)
	w.award(slot, points)
}

func (w *World) lengthenChain(links int32) {
	w.teamwork.chainTimer = chainTime
	w.setChain(w.Chain + links)
}

// breakChain halves a lone pilot's chain. In a team one pilot's slip costs the others less.
func (w *World) breakChain() {
	worth := min(w.Chain, maxMultiplier*chainPerStep)
	w.setChain(worth - worth/(w.scaling.pilots+1))
}

// decayChain runs the chain down while there is something to shoot and nobody does.
func (w *World) decayChain() {
	switch t := &w.teamwork; {
	case len(w.Enemies) == 0 || w.fight.boss != 0:
	case t.chainTimer > 0:
		t.chainTimer--
	case w.Tick%chainDecay == 0:
		w.setChain(min(w.Chain, maxMultiplier*chainPerStep) - 1)
	}
}

func (w *World) setChain(links int32) {
	w.Chain = max(0, min(maxChain, links))
	w.Multiplier = min(maxMultiplier, 1+w.Chain/chainPerStep)
}
