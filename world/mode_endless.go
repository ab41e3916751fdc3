package world

import "wingmates/world/internal/script"

// endless draws round after round from the mission, each harder than the last, until the
// team falls. There is a last wave only so that a mission that can hurt nobody ends too.
type endless struct{ coopModes }

const (
	bossEvery     = 5 // waves
	wavesPerGrade = 8 // then the patterns of the next difficulty take over
	endlessPause  = 3 * second
	lastWave      = 999
)

func (e endless) judge(w *World) Outcome {
	if !w.teamSurvives() {
		return Defeat
	}
	if w.intermission.left > 0 {
		if w.stepIntermission() {
			e.nextWave(w)
		}
		return Undecided
	}
	if t := &w.timeline; t.calm > 0 || t.overtime >= endlessPause {
		if w.Wave >= lastWave {
			return Victory
		}
		if w.round().Boss {
			w.Lives = min(maxLives, w.Lives+1)
			w.beginIntermission()
		} else {
			e.nextWave(w)
		}
	}
	return Undecided
}

func (e endless) begin(w *World) { e.nextWave(w) }

func (e endless) nextWave(w *World) {
	w.Wave++
	w.timeline.threat = min(maxThreat, w.script.Threat+w.Wave-1)
	w.timeline.grade = uint8(min(script.Grades-1, int32(w.Setup.Difficulty.grade())+w.Wave/wavesPerGrade))
	w.bindTables()
	w.beginRound(e.draw(w))
	w.report(0, uint32(w.Wave), Event{Kind: RoundStarted, Pos: centre, Slot: NoSlot, By: NoSlot, Value: w.Wave})
}

// draw picks the next round at random. It prefers one that is open by now, has a boss if one is
// due, and was not just played; a mission with no such round still gets one.
func (endless) draw(w *World) int {
	const lots = 1 << 16
	best, highest := 0, int32(-1)
	for i := range w.script.Rounds {
		round := &w.script.Rounds[i]
		merit := w.roll(uint32(w.Wave), uint32(i), lots)
		if i != int(w.timeline.round) || w.Wave == 1 {
			merit += lots
		}
		if round.Boss == (w.Wave%bossEvery == 0) {
			merit += 2 * lots
		}
		if round.First <= w.Wave {
			merit += 4 * lots
		}
		if merit > highest {
			best, highest = i, merit
		}
	}
	return best
}
