package world

import "wingmates/world/internal/script"

// training flies a mission's rounds as lessons. Nobody gets hurt, and a round comes again until
// its lesson has been done.
type training struct{ coopModes }

const (
	lessonRest    = 3 * second   // after a lesson has been done
	repeatAfter   = 8 * second   // a round comes again this long after its last cue, or sooner in an empty sky
	longestLesson = 600 * second // then it is skipped, so that a lesson that cannot be done holds nobody for ever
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
}

// Lesson returns the lesson under way, if there is one.
func (w *World) Lesson() (Lesson, bool) {
	g := &w.round().Lesson
	have := max(0, min(g.Need, w.measure(g.Measure)-w.record.lessonFrom))
	return Lesson{
		Goal:   Goal{Text: g.Text, Have: have, Need: g.Need},
		Number: int(w.timeline.round) + 1, Of: len(w.script.Rounds), Buttons: lessonButtons[g.Measure],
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
	lesson, waits := w.Lesson()
	w.Progress = int32(full * int(t.round) / len(w.script.Rounds))
	roundOver := t.calm > 0 || t.overtime >= repeatAfter
	switch {
	case waits && !lesson.Met() && w.Tick-w.record.lessonSince >= longestLesson:
	case waits && !lesson.Met():
		w.supply(lesson.Buttons)
		if roundOver {
			w.beginRound(int(t.round))
		}
		return Undecided
	case waits && t.learnt < lessonRest:
		if t.learnt == 0 {
			w.report(0, uint32(t.round), Event{Kind: LessonLearnt, Pos: centre, Slot: NoSlot, By: NoSlot, Value: int32(lesson.Number)})
		}
		t.learnt++
		return Undecided
	case !waits && t.calm < victoryLap && t.overtime < stragglerWait:
		return Undecided
	case int(t.round)+1 == len(w.script.Rounds):
		return Victory
	}
	w.beginRound(int(t.round) + 1)
	w.record.lessonFrom, w.record.lessonSince = w.measure(w.round().Lesson.Measure), w.Tick
	return Undecided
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
