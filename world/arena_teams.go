package world

// teamModes is what the team modes share: Red against Blue, kept even.
type teamModes struct{ arena }

func (teamModes) foes(w *World, slot Slot) (foes uint32) {
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.ID != 0 && a.Team != w.Aircraft[slot].Team {
			foes |= 1 << i
		}
	}
	return foes
}

// admit respects a pilot's choice of side. One who made none joins the smaller side, or of two
// equal ones the side that is behind.
func (r teamModes) admit(w *World, slot Slot) {
	a, v := &w.Aircraft[slot], &w.Versus
	v.autoAssigned &^= 1 << slot
	if a.Team == NoTeam {
		v.autoAssigned |= 1 << slot
		size := w.teamSizes()
		a.Team = Red
		if size[Blue] < size[Red] || size[Blue] == size[Red] && v.Scores[Blue] < v.Scores[Red] {
			a.Team = Blue
		}
	}
	r.enter(w, slot)
}

func (w *World) teamSizes() (size [teamCount]int32) {
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.present() {
			size[a.Team]++
		}
	}
	return size
}

// prepareTeams evens the sides and brings back the downed, and reports whether the match is on.
func (r teamModes) prepareTeams(w *World, wait Tick, briefing string) bool {
	moved := !w.guess // a predicted frame moves nobody
	if moved && w.Versus.Round == 0 {
		w.overruleOneSide()
	}
	for moved {
		moved = r.moveOnePilot(w)
	}
	r.respawn(w, wait)
	return r.stepRoundStart(w, briefing)
}

// overruleOneSide lets any pilot be moved if all are on one side, where no match could begin.
func (w *World) overruleOneSide() {
	size := w.teamSizes()
	if min(size[Red], size[Blue]) == 0 && max(size[Red], size[Blue]) > 1 {
		w.Versus.autoAssigned |= w.presentSlots()
	}
}

// moveOnePilot moves one pilot from a side that has two more than the other, and reports whether it did.
// It moves only a pilot who chose no side, and a bot before a person. Once the round has begun it
// waits until that pilot is down, unless the other side is empty.
func (r teamModes) moveOnePilot(w *World) bool {
	size, larger := w.teamSizes(), Red
	if size[Blue] > size[Red] {
		larger = Blue
	}
	if size[larger] < size[larger.Other()]+2 {
		return false
	}
	slot := NoSlot
	for slots := w.Versus.autoAssigned; slots != 0; slots &= slots - 1 {
		if a := &w.Aircraft[lowest(slots)]; a.present() && a.Team == larger && (slot == NoSlot || a.Bot || !w.Aircraft[slot].Bot) {
			slot = lowest(slots)
		}
	}
	begun := w.Versus.Round > 0 && w.Versus.Countdown == 0
	if slot == NoSlot || w.Aircraft[slot].State == Flying && begun && size[larger.Other()] > 0 {
		return false
	}
	w.referee.withdrawn(w, slot)
	w.Aircraft[slot].Team = larger.Other()
	w.Shots = keep(w.Shots, func(s *Shot) bool { return s.Owner != slot })
	if w.Aircraft[slot].State == Flying {
		r.enter(w, slot)
	}
	if begun {
		w.showCaption([...]string{Red: "A pilot joins Blue to even the sides.", Blue: "A pilot joins Red to even the sides."}[larger])
	}
	return true
}

// decideByTeams says how the match stands by the teams' scores.
func (r teamModes) decideByTeams(w *World) Outcome {
	t := tally{best: -1}
	t.count(int(Red), w.Versus.Scores[Red])
	t.count(int(Blue), w.Versus.Scores[Blue])
	outcome := r.decide(w, t)
	if outcome == Victory {
		w.Versus.Winner = Team(t.leader)
	}
	return outcome
}
