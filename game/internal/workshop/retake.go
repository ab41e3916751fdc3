package workshop

import (
	"slices"
	"strings"

	"wingmates/world"
)

// This file finds "the same moment" in a mission that has changed.
//
// A moment is so many ticks into a section, and not a tick of the match: with more health in
// phase 1, phase 3 comes later. So the mission is flown again with each section's old inputs, and
// where a section now outlasts them a bot finishes it. What comes before the edit is then exactly as it was.

// botPatience is how long bots may fly in all, to get to the moment. It bounds the time of a reload.
const botPatience = 8 * 60 * world.TicksPerSecond

// retake flies a new setup up to the moment at which an old take stands.
func retake(old *take, setup world.Setup) *take {
	now := old.World().Tick
	was := old.sections[old.sectionAt(now)]
	flown := old.inputs[was.from:now]
	t := newTake(setup, old.craft)
	goal, found := counterpart(was, old.starts, t.starts)
	reached := found && t.reach(old, goal)
	if found && !reached && goal.start.Boss != 0 && setup.Mode == world.Coop {
		// An earlier phase is too much for the bot, or the boss is hidden. The take begins at this one, then.
		setup.Start, goal.visit = goal.start, 0
		t = newTake(setup, old.craft)
		reached = t.reach(old, goal)
	}
	switch {
	case !reached: // the section is gone, and only the clock is left to go by
		t = newTake(setup, old.craft)
		t.replay(old.inputs[t.Ticks():now])
	case fighting(old.World()):
		t.replayInPhase(flown)
	default:
		t.replay(flown[min(len(flown), int(t.Ticks()-t.last().from)):])
	}
	t.Seek(t.Ticks())
	return t
}

// counterpart finds a section of the old version among the new one's starts. For a phase that is gone, that
// is the boss's last. A boss that is gone, with a new one in its place, has only been renamed.
func counterpart(was section, old, starts []world.StartInfo) (goal section, found bool) {
	if was.start.Boss == 0 {
		i := slices.IndexFunc(starts, func(info world.StartInfo) bool { return info.ID == was.id })
		if i < 0 {
			return section{}, false
		}
		return section{place: was.place, start: starts[i].Start}, true
	}
	boss, before, after := bossOf(was.id), bosses(old), bosses(starts)
	if i := slices.Index(before, boss); !slices.Contains(after, boss) && 0 <= i && i < len(after) && !slices.Contains(before, after[i]) {
		boss = after[i]
	}
	for _, info := range starts {
		if info.Boss != 0 && bossOf(info.ID) == boss && info.Phase <= was.start.Phase {
			goal, found = section{place: place{info.ID, was.visit}, start: info.Start}, true
		}
	}
	return goal, found
}

// bossOf cuts the phase off a start's id.
func bossOf(id string) string { return id[:max(0, strings.LastIndex(id, "/"))] }

func bosses(starts []world.StartInfo) (ids []string) {
	for _, info := range starts {
		if info.Boss != 0 && info.Phase == 0 {
			ids = append(ids, bossOf(info.ID))
		}
	}
	return ids
}

// reach flies until a section begins, and reports whether it did.
func (t *take) reach(old *take, goal section) bool {
	var current section
	var flown []inputs
	for patience := botPatience; t.last().place != goal.place; {
		if t.last() != current {
			current, flown = t.last(), old.flownIn(t.last().place)
		}
		passed := t.setup().Mode == world.Coop && current.start.Part > goal.start.Part
		if passed || patience == 0 {
			return false
		}
		var in inputs
		if into := int(t.Ticks() - current.from); into < len(flown) {
			in = flown[into]
		} else {
			in = t.botInputs()
			patience--
		}
		if !t.extend(in) {
			return false
		}
	}
	return true
}

func (t *take) replay(flown []inputs) {
	for _, in := range flown {
		if !t.extend(in) {
			return
		}
	}
}

// replayInPhase replays what was flown in the phase that has just begun. If that would win it now,
// the pilot holds fire. If it ends even so, the take stops at its beginning.
func (t *take) replayInPhase(flown []inputs) {
	phase, begun := t.last(), t.Ticks()
	flown = flown[min(len(flown), int(begun-phase.from)):]
	unarmed := slices.Clone(flown)
	for i := range unarmed {
		unarmed[i][0].Buttons &= world.Focus
	}
	for _, attempt := range [][]inputs{flown, unarmed} {
		t.replay(attempt)
		if t.last() == phase && fighting(t.End()) {
			return
		}
		t.cutAt(begun)
	}
}

// fighting reports whether a boss is on the field, and not yet beaten.
func fighting(w *world.World) bool {
	boss, there := w.Boss()
	return there && boss.Health > 0
}
