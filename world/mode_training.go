package world

import "wingmates/world/internal/script"

// training flies a mission's rounds as lessons. Nobody gets hurt, and a round comes again until
// its lesson has been done.
type training struct{ coopModes }

const (
	lessonRest    = 2 * second   // after a lesson has been done
	repeatAfter   = 1 * second   // of empty sky, a round comes again
	longestLesson = 600 * second // then it is skipped, so that a lesson that cannot be done holds nobody for ever

	// In a lesson on rescues, a wingmate goes down after volunteerAfter. With none by volunteerWait, it is skipped.
	volunteerAfter = 2 * second
	volunteerWait  = 5 * second
)

// lessonButtons says which button a lesson is about, if any.
var lessonButtons = [script.MeasureCount]Buttons{
	script.Kills: Fire, script.Specials: Special, script.Cuts: Sweep, script.TicksFocused: Focus, script.TeamAttacks: Rally,
}

// Lesson is what a training flight waits for.
type Lesson struct {
	Goal
	Number, Of int     // Number counts from 1
	Buttons    Buttons // that it teaches; none for one that is done with the stick
	Measure    string  // what it counts, as a mission file names it
}

// Lesson returns the lesson under way, if there is one.
func (w *World) Lesson() (Lesson, bool) {
	g := &w.round().Lesson
	have := w.measure(g.Measure) - w.record.lessonFrom
	switch {
	case w.timeline.learnt > 0: // it stays done, whoever joins
		have = g.Need
	case g.Each:
		have /= max(1, w.scaling.pilots)
	}
	return Lesson{
		Goal:   Goal{Text: g.Text, Have: max(0, min(g.Need, have)), Need: g.Need},
		Number: int(w.timeline.round) + 1, Of: len(w.script.Rounds), Buttons: lessonButtons[g.Measure], Measure: g.Measure.String(),
	}, w.modeRules.harmless && g.Text != "" && w.Outcome == Undecided
}

func (t training) modeRules() modeRules {
	rules := t.coopModes.modeRules()
	rules.harmless = true
	return rules
}

func (training) begin(w *World) { w.Unranked = true }

func (training) judge(w *World) Outcome {
	t := &w.timeline
	w.teamSurvives()
	lesson, waits := w.Lesson()
	w.Progress = int32(full * int(t.round) / len(w.script.Rounds))
	switch {
	case waits && !lesson.Met() && w.Tick-w.record.lessonSince >= longestLesson:
	case waits && !lesson.Met() && w.round().Lesson.Measure == script.Rescues && !w.stageRescue():
	case waits && !lesson.Met():
		w.supply(lesson.Buttons)
		if t.calm >= repeatAfter {
			w.beginRound(int(t.round))
		}
		return Undecided
	case waits && t.learnt < lessonRest:
		if t.learnt == 0 {
			w.report(0, uint32(t.round), Event{Kind: LessonLearnt, Pos: centre, Slot: NoSlot, By: NoSlot, Value: int32(lesson.Number)})
		}
		t.learnt++
		return Undecided
	case waits && w.teamAttack.caller != NoSlot && lesson.Buttons == Rally:
		return Undecided // the attack is worth seeing to its end
	case !waits && t.calm < victoryLap && t.overtime < stragglerWait:
		return Undecided
	}
	w.clearSky()
	if int(t.round)+1 == len(w.script.Rounds) {
		return Victory
	}
	w.beginRound(int(t.round) + 1)
	w.record.lessonFrom, w.record.lessonSince = w.measure(w.round().Lesson.Measure), w.Tick
	return Undecided
}

// clearSky blows up what is left of a lesson, so that the next is about one thing only.
func (w *World) clearSky() {
	w.cancelBullets()
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Health > 0 && !e.Boss && !e.Part {
			w.kill(e, NoSlot)
		}
	}
}

// supply sees to it that the button of a lesson always does something.
func (w *World) supply(buttons Buttons) {
	if buttons == Rally && w.teamAttack.caller == NoSlot {
		w.TeamCharge = full
	}
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; buttons == Special && a.ID != 0 {
			a.Ammo = max(a.Ammo, 1)
		}
	}
}

// stageRescue keeps one wingmate down, with a beacon that never runs out. It reports whether
// there is somebody to rescue, or may yet be.
func (w *World) stageRescue() bool {
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.present() && a.State == Downed {
			a.BeaconLeft = w.team.Rescue.BeaconTime
			return w.scaling.pilots > 1
		}
	}
	slot, waited := w.volunteer(), w.Tick-w.record.lessonSince
	if slot != NoSlot && waited >= volunteerAfter && !w.guess {
		w.Aircraft[slot].Health = 0
		w.down(slot, NoSlot)
	}
	return slot != NoSlot || waited < volunteerWait
}

// volunteer picks the pilot who is to be rescued: a bot if there is one, and else the last.
// It passes over those with assist, who come back by themselves.
func (w *World) volunteer() Slot {
	choice := NoSlot
	for i := range w.Aircraft {
		a := &w.Aircraft[i]
		if a.OnField() && !a.Assist && w.scaling.pilots > 1 && (choice == NoSlot || a.Bot || !w.Aircraft[choice].Bot) {
			choice = Slot(i)
		}
	}
	return choice
}
