package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// raid starts a match of four in which slot 0, of Red, has carried Blue's flag to the middle.
func raid(t *testing.T) *World {
	t.Helper()
	w := duel(t, CaptureTheFlag, 4)
	require.Equal(t, 1, countOf(flyTo(w, 0, w.flag(Blue).Pos), ObjectiveTaken))
	flyTo(w, 0, centre)
	return w
}

func TestBringingTheirFlagHomeScores(t *testing.T) {
	w := raid(t)
	assert.Equal(t, centre, w.flag(Blue).Pos)
	assert.Equal(t, 1, countOf(flyTo(w, 0, w.basePlace(Red)), ObjectiveScored))
	assert.Equal(t, [3]int32{Red: 1}, w.Versus.Scores)
	assert.Equal(t, w.basePlace(Blue), w.flag(Blue).Pos)

	for range captureLimit - 1 {
		require.Equal(t, Undecided, w.Outcome)
		flyTo(w, 0, w.basePlace(Blue))
		flyTo(w, 0, w.basePlace(Red))
	}
	assert.Equal(t, Red, w.Versus.Winner)
	assert.EqualValues(t, captureLimit, w.Aircraft[0].Stats.Captures)
}

func TestNobodyScoresWhileTheirOwnFlagIsAway(t *testing.T) {
	w := raid(t)
	flyTo(w, 1, w.basePlace(Red))
	flyTo(w, 1, w.basePlace(Blue))
	flyTo(w, 0, w.basePlace(Red))
	frag(w, 2, 1)
	assert.Zero(t, w.Versus.Scores, "a kill is no point, and a dropped flag is not home")

	assert.Equal(t, 1, countOf(flyTo(w, 2, w.flag(Red).Pos), ObjectiveReturned))
	assert.Equal(t, [3]int32{Red: 1}, w.Versus.Scores)
}

func TestACarrierIsSlower(t *testing.T) {
	w := raid(t)
	hold(w, 1, Input{Stick: left}, Input{Stick: left})
	assert.Equal(t, w.Aircraft[1].Vel.X.Scale(carrierPace, 100), w.Aircraft[0].Vel.X)
}

func TestAFlagIsNeverLostWithItsCarrier(t *testing.T) {
	for name, lose := range map[string]func(*World){
		"downed": func(w *World) { frag(w, 1, 0) },
		"parked": func(w *World) { change(w, Park, 0) },
		"left":   func(w *World) { change(w, Leave, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			w := raid(t)
			lose(w)
			assert.Equal(t, 1, countOf(w.Events(), ObjectiveDropped))
			assert.Equal(t, centre, w.flag(Blue).Pos)
			assert.False(t, w.flag(Blue).Carried)

			hold(w, strayTime-2)
			assert.False(t, w.flag(Blue).Home)
			hold(w, 1)
			assert.True(t, w.flag(Blue).Home)
			assert.Equal(t, w.basePlace(Blue), w.flag(Blue).Pos)
		})
	}
}

func TestATeammateCarriesADroppedFlagOn(t *testing.T) {
	w := raid(t)
	flyTo(w, 2, centre.Add(at(40, 0)))
	assert.Equal(t, Slot(0), w.flag(Blue).Carrier, "a carried flag cannot be snatched")
	frag(w, 1, 0)
	assert.Equal(t, Slot(2), w.flag(Blue).Carrier)
}

func TestTakingAFlagEndsAShield(t *testing.T) {
	w := duel(t, CaptureTheFlag, 2)
	w.Aircraft[0].Shield = respawnShield
	flyTo(w, 0, w.basePlace(Red))
	assert.Positive(t, w.Aircraft[0].Shield)
	flyTo(w, 0, w.basePlace(Blue))
	assert.Zero(t, w.Aircraft[0].Shield)
}

func TestACaptureWaitsForConfirmation(t *testing.T) {
	w := raid(t)
	w.Aircraft[0].Pos = w.basePlace(Red)
	guess(w, 10)
	assert.Zero(t, w.Versus.Scores)
	assert.True(t, w.flag(Blue).Carried)
}

func TestACaptureWinsSuddenDeath(t *testing.T) {
	w := raid(t)
	w.Versus.TimeLeft = 1
	hold(w, second)
	flyTo(w, 0, w.basePlace(Red))
	assert.Equal(t, Red, w.Versus.Winner)
}

func TestInACrowdTheDownedWaitLonger(t *testing.T) {
	for pilots, wait := range map[int]Tick{8: 3 * second, 14: 5 * second} {
		w := duel(t, CaptureTheFlag, pilots)
		frag(w, 0, 1)
		hold(w, wait-1)
		assert.False(t, w.Aircraft[1].OnField())
		hold(w, 1)
		assert.True(t, w.Aircraft[1].OnField())
	}
}
