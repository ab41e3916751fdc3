package world

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world/internal/script"
)

func refitNamed(t *testing.T, id string) Refit {
	t.Helper()
	i := slices.IndexFunc(builtIn(t).Refits(), func(r RefitInfo) bool { return r.ID == id })
	require.GreaterOrEqual(t, i, 0, id)
	return Refit(i)
}

func give(t *testing.T, w *World, slot Slot, ids ...string) {
	t.Helper()
	for _, id := range ids {
		w.refit(slot, w.Aircraft[slot].Refits.With(refitNamed(t, id)))
	}
}

// Saved runs know a refit by its place.
func TestRefitsKeepTheirPlaces(t *testing.T) {
	saved := strings.Fields(`sidekicks mirror-blade guardian tow-line wing-cannons focus-lance seeker-rounds point-blank
		long-barrels long-blade magnet field-repair autoloader heavy-warheads armour-plate afterburner signal-flare
		formation-lead shrapnel tail-gunner piercing-rounds reactive-armour hunter-drone scrap-cannon static-charge
		harvest-blade wide-dome glass-cannon momentum last-stand`)
	for place, id := range saved {
		assert.EqualValues(t, place, refitNamed(t, id), id)
	}
}

func TestEveryRefitChangesAFlight(t *testing.T) {
	type outcome struct {
		score          int64
		health, charge int32
		stats          Stats
	}
	fly := func(refits Refits) (seen []outcome) {
		w := start(mission(t, "dawn-patrol"), Hard, 2)
		w.refit(0, refits)
		w.Lives = maxLives
		w.setChain(0, maxChain)
		for w.Tick < 100*second && w.Outcome == Undecided {
			w.Step(hunting(w))
			if w.Tick%second == 0 {
				seen = append(seen, outcome{w.Score, w.Aircraft[0].Health + w.Aircraft[1].Health, w.TeamCharge, w.Aircraft[0].Stats})
			}
		}
		return seen
	}
	bare := fly(0)
	for i, refit := range builtIn(t).Refits() {
		if slices.Contains([]string{"tow-line", "field-repair", "wide-dome"}, refit.ID) {
			continue // these need more than such a flight brings, and have tests of their own
		}
		assert.False(t, slices.Equal(bare, fly(Refits(0).With(Refit(i)))), refit.ID)
	}
}

func TestEverybodyFliesAMissionWithAsManyRefitsAsItIsFor(t *testing.T) {
	for place, m := range campaignMissions(t) {
		w := start(m, Normal, 1)
		kept := Refits(0).With(refitNamed(t, "last-stand"))
		w.Step(&Frame{Changes: []Change{
			{Kind: Join, Slot: 1, Aircraft: 2, Loadout: Loadout{Refits: ^Refits(0)}},
			{Kind: Join, Slot: 2, Aircraft: 3, Loadout: Loadout{Refits: kept}},
		}})
		for slot := range 3 {
			assert.EqualValues(t, place, w.Aircraft[slot].Refits.count())
		}
		assert.Equal(t, place > 0, w.Aircraft[2].Refits&kept != 0)
		assert.Zero(t, w.Aircraft[0].Spread, "so gun pickups matter")
	}
}

func TestRefitsAndRolesStayOutOfVersus(t *testing.T) {
	w := New(Setup{Mission: mission(t, "crossfire"), Mode: Deathmatch})
	w.Step(&Frame{Changes: []Change{{Kind: Join, Aircraft: 1, Craft: 5, Loadout: Loadout{Refits: 7}}}})
	assert.Zero(t, w.Aircraft[0].Refits)
	assert.Zero(t, w.Handling(0).Drones)
}

func TestDronesOfOneRefitFireTheWeaponsOfAnother(t *testing.T) {
	sparks := func(ids ...string) (homing int) {
		w := start(custom(t, emptySky), Normal, 1)
		give(t, w, 0, ids...)
		hold(w, second/2, Input{Buttons: Fire})
		for _, shot := range w.Shots {
			if shot.Homing {
				homing++
			}
		}
		return homing
	}
	assert.Equal(t, []int{0, 1, 3}, []int{sparks("sidekicks"), sparks("hunter-drone"), sparks("sidekicks", "hunter-drone")})
}

func TestMirrorBladeThrowsABulletBack(t *testing.T) {
	w := start(custom(t, bigTarget), Normal, 1)
	give(t, w, 0, "mirror-blade")
	hold(w, second)
	w.Bullets = []Bullet{{Pos: w.Aircraft[0].Pos.Add(at(0, -60))}}
	press(w, 0, Sweep)
	assert.Empty(t, w.Bullets)
	hold(w, 2*second)
	assert.Less(t, w.Enemies[0].Health, w.Enemies[0].MaxHealth)
}

func TestGuardianTakesOneHitForAWingmateAndNoneForItself(t *testing.T) {
	w := start(custom(t, emptySky), Normal, 2)
	give(t, w, 0, "guardian")
	hold(w, second)
	for _, slot := range []Slot{0, 1, 1} {
		shootAt(w, slot)
		hold(w, 2*second)
	}
	assert.EqualValues(t, 1, w.Aircraft[0].Stats.Hits)
	assert.EqualValues(t, 1, w.Aircraft[1].Stats.Hits)
}

func TestFieldRepairMendsWithSalvageAndAWideDomeLastsLonger(t *testing.T) {
	plain, refitted := charged(t, 1), charged(t, 1)
	give(t, refitted, 0, "field-repair", "wide-dome")
	for _, w := range []*World{plain, refitted} {
		w.Aircraft[0].Health = 50
		for range piecesPerRepair {
			w.takeSalvage(0, &Salvage{})
		}
		press(w, 0, Rally)
	}
	assert.Greater(t, refitted.Aircraft[0].Health, plain.Aircraft[0].Health)
	assert.Greater(t, refitted.TeamAttack().Left, plain.TeamAttack().Left)
	assert.Greater(t, refitted.TeamAttack().Dome, plain.TeamAttack().Dome)
}

func TestReactiveArmourClearsTheAirOnlyOnceTheHitIsConfirmed(t *testing.T) {
	w := start(custom(t, emptySky), Normal, 1)
	give(t, w, 0, "reactive-armour")
	shootAt(w, 0)
	w.Bullets = append(w.Bullets, Bullet{Pos: w.Aircraft[0].Pos.Add(at(150, 0))})
	hold(w, script.EnemyDelay)
	assert.Len(t, w.Bullets, 1)
	hold(w, 1)
	assert.Empty(t, w.Bullets)
}

func TestEndlessOffersThreePodsAndNewGroundAfterABoss(t *testing.T) {
	w := start(mission(t, "endless"), Practice, 2)
	for w.Pods().Left == 0 {
		require.Less(t, w.Tick, 600*second)
		w.Step(hunting(w))
	}
	assert.NotEqual(t, w.Setup.Mission.Landscape, w.Landscape())
	pods, wave := w.Pods().Pods, w.Wave
	w.Aircraft[0].Pos, w.Aircraft[1].Pos = pods[2].Pos, at(40, 700)
	hold(w, 5*second)
	assert.Equal(t, Refits(0).With(pods[2].Refit), w.Aircraft[0].Refits)
	assert.Equal(t, wave, w.Wave, "it waits for the other")
	holdUntil(t, w, 11*second, func() bool { return w.Wave > wave })
	assert.Equal(t, Refits(0).With(pods[0].Refit), w.Aircraft[1].Refits, "but not for long")

	change(w, Join, 2)
	assert.EqualValues(t, 1, w.Aircraft[2].Refits.count())
}

func TestDailyRunIsTheSameForEverybodyAndChangesWithTheDate(t *testing.T) {
	seeds, twists := map[uint64]bool{}, map[string]bool{}
	for date := int32(20270101); date <= 20270131; date++ {
		setup, ok := builtIn(t).DailyRun(date)
		require.True(t, ok)
		again, _ := builtIn(t).DailyRun(date)
		assert.Equal(t, setup, again)
		today := setup.Twists()
		require.Len(t, today, 2)
		assert.NotEqual(t, today[0], today[1])
		seeds[setup.Seed], twists[today[0].ID], twists[today[1].ID] = true, true, true

		w := New(setup)
		w.Step(launchFrame(1))
		assert.NotEqual(t, start(setup.Mission, Normal, 1).fitted[0], w.fitted[0])
	}
	assert.Len(t, seeds, 31)
	assert.Len(t, twists, len(builtIn(t).library.Twists))
}
