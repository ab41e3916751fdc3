package world

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// apart returns a match of two in an empty sky, too far from each other to help.
func apart(t *testing.T) *World {
	t.Helper()
	w := start(custom(t, emptySky), Normal, 2)
	w.Aircraft[1].Pos = at(1100, 300)
	return w
}

func TestALonePilotsLastDeathIsADefeat(t *testing.T) {
	w := start(custom(t, emptySky), Normal, 1)
	require.Positive(t, w.Lives)
	for w.Lives > 0 {
		shootDown(w, 0)
		holdUntil(t, w, 2*second, w.Aircraft[0].OnField)
		assert.Equal(t, Undecided, w.Outcome)
	}
	shootDown(w, 0)
	assert.Equal(t, Defeat, w.Outcome)
	assert.Equal(t, Out, w.Aircraft[0].State)
}

// flyToBeacon puts a wingmate at a beacon, once that has come to rest.
func flyToBeacon(w *World, wingmate, downed Slot) {
	hold(w, second)
	w.Aircraft[wingmate].Pos = w.Aircraft[downed].Pos.Add(at(50, 0))
}

func TestARescueMeansFlyingTowardsTheEnemyWithSilentGunsAndSavesALife(t *testing.T) {
	w := start(custom(t, emptySky), Normal, 2)
	lives := w.Lives
	shootDown(w, 0)
	assert.Zero(t, countOf(hold(w, 4*second), AircraftRevived), "sitting beside the pilot is no rescue")
	assert.Less(t, w.Aircraft[0].Pos.Y, w.Aircraft[1].Pos.Y-RescueReach)

	flyToBeacon(w, 1, 0)
	hold(w, 1)
	firing := []Input{{}, {Buttons: Fire}}
	assert.Zero(t, countOf(hold(w, second, firing...), ShotFired))
	holdUntil(t, w, 2*second, w.Aircraft[0].OnField, firing...)
	assert.Positive(t, w.Aircraft[0].Shield)
	assert.EqualValues(t, 1, w.Aircraft[1].Stats.Revives)
	assert.Equal(t, lives, w.Lives)
	assert.Positive(t, countOf(hold(w, second, firing...), ShotFired))
}

func TestEachRescueOfAPilotTakesLongerUntilTheyCostALife(t *testing.T) {
	w := apart(t)
	first := w.RescueTime(0)
	shootDown(w, 0)
	flyToBeacon(w, 1, 0)
	holdUntil(t, w, first+1, w.Aircraft[0].OnField)
	assert.Greater(t, w.RescueTime(0), first)

	w.Aircraft[1].Pos = at(1200, 700)
	shootDown(w, 0)
	holdUntil(t, w, 10*second, w.Aircraft[0].OnField)
	assert.Equal(t, first, w.RescueTime(0))
}

func TestATowLineRescuesFromAfarAndKeepsFiring(t *testing.T) {
	w := apart(t)
	give(t, w, 1, "tow-line")
	shootDown(w, 0)
	hold(w, second)
	w.Aircraft[1].Pos = w.Aircraft[0].Pos.Add(at(0, 160))
	events := hold(w, w.RescueTime(0)-10, Input{}, Input{Buttons: Fire})
	assert.Equal(t, 1, countOf(events, AircraftRevived))
	assert.Greater(t, countOf(events, ShotFired), 5)
}

func TestNobodyWatchesForTenSecondsWhileTheTeamHasLives(t *testing.T) {
	w := apart(t)
	lives := w.Lives
	shootDown(w, 0)
	holdUntil(t, w, 10*second, w.Aircraft[0].OnField)
	assert.Equal(t, lives-1, w.Lives)
}

func TestAnAssistedPilotCostsTheTeamNothing(t *testing.T) {
	w := apart(t)
	w.Step(&Frame{Changes: []Change{{Kind: Reassist, Assist: true}}})
	assert.True(t, w.Unranked)
	w.setChain(0, 50)
	lives := w.Lives
	shootDown(w, 0)
	holdUntil(t, w, 2*second, w.Aircraft[0].OnField)
	assert.Equal(t, lives, w.Lives)
	assert.EqualValues(t, 50, w.Chain)
}

func TestLivesGrowWithTheTeamButNotByRejoining(t *testing.T) {
	w := start(custom(t, emptySky), Normal, 1)
	alone := w.Lives
	var grown int32
	for range 3 {
		for slot := range Slot(7) {
			change(w, Join, 1+slot)
		}
		grown = cmp.Or(grown, w.Lives)
		for slot := range Slot(7) {
			change(w, Leave, 1+slot)
		}
	}
	assert.Greater(t, grown, alone)
	assert.Equal(t, grown, w.Lives)
	assert.EqualValues(t, 8, w.LargestTeam)
}

func TestLeavingAndJoiningAgainNeitherMendsNorRevives(t *testing.T) {
	w := apart(t)
	a, lives := &w.Aircraft[0], w.Lives
	outAndIn := func(away Tick) {
		change(w, Leave, 0)
		hold(w, away)
		change(w, Join, 0)
	}
	a.Health = 30
	outAndIn(second)
	assert.EqualValues(t, 30, a.Health)

	shootDown(w, 0)
	outAndIn(second)
	assert.Equal(t, lives-1, w.Lives)
	assert.Equal(t, a.MaxHealth, a.Health)

	w.Lives = 0
	shootDown(w, 0)
	outAndIn(second)
	assert.Equal(t, Downed, a.State)
	assert.Equal(t, Undecided, w.Outcome)

	outAndIn(leftoverTime)
	assert.True(t, a.OnField(), "a friend who comes later owes nothing")
}

func TestEachPilotGetsTheirOwnCopyOfAPickup(t *testing.T) {
	w := apart(t)
	w.Pickups = []Pickup{{Pos: w.Aircraft[0].Pos, Kind: Spread}}
	hold(w, second)
	w.Aircraft[1].Pos = w.Aircraft[0].Pos
	hold(w, 1)
	assert.EqualValues(t, 1, w.Aircraft[0].Spread)
	assert.EqualValues(t, 1, w.Aircraft[1].Spread)
	assert.Empty(t, w.Pickups)
}

func TestALateJoinerArrivesProtectedAndArmed(t *testing.T) {
	w := start(custom(t, emptySky), Normal, 1)
	assert.Zero(t, w.Aircraft[0].Shield)
	w.Aircraft[0].Spread, w.Aircraft[0].FireRate = 3, 2
	change(w, Join, 1)
	assert.Greater(t, w.Aircraft[1].Shield, 2*second)
	assert.Equal(t, Loadout{Spread: 3, FireRate: 2}, w.Loadout(1))
}

func TestParkingNeitherHealsNorRevivesNorFarmsShields(t *testing.T) {
	w := apart(t)
	a := &w.Aircraft[0]
	a.Health, a.Spread, a.Score = 30, 2, 500
	awayAndBack := func() {
		change(w, Park, 0)
		shootAt(w, 0)
		hold(w, 12*second)
		change(w, Resume, 0)
	}
	awayAndBack()
	assert.Equal(t, []int64{30, 2, 500}, []int64{int64(a.Health), int64(a.Spread), a.Score})
	assert.Positive(t, a.Shield)

	hold(w, 2*second)
	awayAndBack()
	assert.Zero(t, a.Shield)

	shootDown(w, 0)
	awayAndBack()
	assert.Equal(t, Downed, a.State)
}

func TestTheMissionWaitsWhileNobodyIsThere(t *testing.T) {
	w := start(mission(t, "dawn-patrol"), Normal, 1)
	hold(w, 3*second)
	change(w, Park, 0)
	hold(w, second)
	progress := w.Progress
	hold(w, 300*second)
	assert.Equal(t, Undecided, w.Outcome)
	assert.Equal(t, progress, w.Progress)
	change(w, Resume, 0)
	hold(w, 2*second)
	assert.Greater(t, w.Progress, progress)
}

func TestEnemyNumbersFollowTheTeamWithinBounds(t *testing.T) {
	m := custom(t, `wave = [{ at = 0, enemy = "balloon", count = 8, x = 200 }]`)
	for pilots, want := range map[int]int{1: 8, 2: 12, 4: 16, 8: 20, 16: 24, 32: 24} {
		w := start(m, Normal, pilots)
		hold(w, 5*second)
		assert.Len(t, w.Enemies, want, "%d pilots", pilots)
	}
}

func TestEndlessKeepsRisingWithBossesAndFollowsItsSeed(t *testing.T) {
	rounds := func(seed uint64) (played []uint16, bosses int, w *World) {
		w = New(Setup{Mission: mission(t, "endless"), Mode: Endless, Difficulty: Practice, Seed: seed})
		for w.Step(launchFrame(2)); w.Wave <= 10; w.Step(hunting(w)) {
			bosses += countOf(w.Events(), BossWarning)
			if countOf(w.Events(), RoundStarted) > 0 {
				played = append(played, w.timeline.round)
			}
		}
		return played, bosses, w
	}
	first, bosses, w := rounds(1)
	other, _, _ := rounds(2)
	assert.NotEqual(t, first, other)
	assert.Equal(t, 2, bosses)
	assert.Equal(t, Hard.grade(), w.timeline.grade)
	assert.Greater(t, w.scaling.common, int32(150))
}

func TestWithNoLifeLeftABeaconIsTheLastChance(t *testing.T) {
	for name, end := range map[string]struct {
		then    func(*World)
		outcome Outcome
	}{
		"it is rescued":         {func(w *World) { flyToBeacon(w, 1, 0) }, Undecided},
		"it runs out":           {func(*World) {}, Defeat},
		"the last pilot is hit": {func(w *World) { shootDown(w, 1) }, Defeat},
	} {
		w := apart(t)
		w.Lives = 0
		shootDown(w, 0)
		hold(w, 3*second)
		require.Equal(t, Undecided, w.Outcome)
		end.then(w)
		hold(w, 10*second)
		assert.Equal(t, end.outcome, w.Outcome, name)
	}
}

func TestWithOneLifeBetweenTwoTheFirstComesBackToRescueTheOther(t *testing.T) {
	w := apart(t)
	w.Lives = 1
	shootDown(w, 0)
	shootDown(w, 1)
	holdUntil(t, w, 2*second, w.Aircraft[0].OnField)
	flyToBeacon(w, 0, 1)
	holdUntil(t, w, w.RescueTime(1), w.Aircraft[1].OnField)
	assert.Equal(t, Undecided, w.Outcome)
}
