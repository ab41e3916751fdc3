package world

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func units(v Vec) float64 { return math.Hypot(float64(v.X), float64(v.Y)) / float64(Unit) }

// facing returns a match with one motionless enemy at the given distance straight ahead of pilot 0.
func facing(t *testing.T, enemy string, distance Fixed) *World {
	t.Helper()
	w := start(custom(t, `
		wave = [{ at = 0, enemy = "target", from = "field" }, { at = 100, say = "End" }]
		scroll = 0
		[enemy.target]
		sprite = "gunner"
		ground = true
		`+enemy), Normal, 1)
	holdUntil(t, w, second, func() bool { return len(w.Enemies) == 1 })
	w.Enemies[0].Pos = w.Aircraft[0].Pos.Sub(at(0, distance))
	return w
}

func TestTheDefaultAircraftFlies5UnitsATickEveryWayWithNoInertia(t *testing.T) {
	w := start(custom(t, emptySky), Normal, 1)
	a := &w.Aircraft[0]
	for direction := range Directions {
		before := a.Pos
		hold(w, 1, Input{Stick: StickToward(direction, false)})
		assert.InDelta(t, 5, units(a.Pos.Sub(before)), 0.01)
		hold(w, 1, Input{Stick: StickToward(direction, true)})
		assert.InDelta(t, 2.5, units(a.Vel), 0.01)
		hold(w, 1, Input{Stick: StickToward(direction, false), Buttons: Focus})
		assert.Less(t, units(a.Vel), 2.5)
		hold(w, 1)
		assert.Zero(t, a.Vel)
	}
	hold(w, 5*second, Input{Stick: StickToward(2, false)})
	assert.Equal(t, Vec{X: Width - FieldMargin, Y: FieldMargin}, a.Pos, "it stays on the field")
}

func TestAFullTeamLaunchesApartAndClearOfTheEdges(t *testing.T) {
	w := start(custom(t, emptySky), Normal, MaxAircraft)
	for i, a := range w.Aircraft {
		assert.True(t, a.Pos.Inside(-60*Unit))
		for _, other := range w.Aircraft[:i] {
			assert.False(t, a.Pos.Within(other.Pos, 40*Unit))
		}
	}
}

func TestNonsenseInAFrameIsIgnored(t *testing.T) {
	w := start(custom(t, emptySky), Normal, 1)
	before := w.Aircraft[0]
	w.Step(&Frame{Inputs: [MaxAircraft]Input{{Stick: 200, Buttons: 0xe0}, {Stick: 1, Buttons: Fire}}, Changes: []Change{
		{Kind: Join, Slot: 99, Aircraft: 5},
		{Kind: Join, Slot: 0, Aircraft: 6},
		{Kind: Join, Slot: 1},
		{Kind: Resume, Slot: 0},
		{Kind: Park, Slot: 7},
		{Kind: 77},
		{Kind: Join, Slot: 9, Aircraft: 7, Craft: 200, Team: 9, Loadout: Loadout{200, 200, 200, ^Refits(0)}},
	}})
	assert.Equal(t, before, w.Aircraft[0])
	assert.Zero(t, w.Aircraft[1])
	assert.Zero(t, w.Aircraft[9].Craft)
	assert.Equal(t, Loadout{MaxLevel, MaxLevel, 24, 0}, w.Loadout(9))
}

func TestEveryAircraftsGunGrowsWithEachLevelAndItsSpecialHurts(t *testing.T) {
	for craft, info := range builtIn(t).Crafts() {
		damage := func(spread, rate uint8, button Buttons) int32 {
			w := facing(t, "health = 50000\nradius = 100", 250)
			a := &w.Aircraft[0]
			a.Craft, a.Spread, a.FireRate = Craft(craft), spread, rate
			hold(w, 5*second, Input{Buttons: button})
			return w.Enemies[0].MaxHealth - w.Enemies[0].Health
		}
		for level := range uint8(MaxLevel) {
			assert.Greater(t, damage(level+1, 0, Fire), damage(level, 0, Fire), info.ID)
			assert.Greater(t, damage(0, level+1, Fire), damage(0, level, Fire), info.ID)
		}
		assert.Positive(t, damage(0, 0, Special), info.ID)
	}
}

func TestMissilesFindAnEnemyToOneSideAndRunOut(t *testing.T) {
	w := facing(t, "health = 50000", 300)
	w.Enemies[0].Pos.X += 400 * Unit
	load := int(w.Aircraft[0].Ammo)
	events := hold(w, 20*second, Input{Buttons: Special})
	assert.Equal(t, load, countOf(events, SpecialFired))
	assert.Equal(t, 2*load, countOf(events, EnemyHit))
}

func TestTheSweepCutsBulletsInAQuarterCircleAhead(t *testing.T) {
	w := start(custom(t, emptySky), Normal, 1)
	cut := []Vec{at(0, -95), at(60, -70), at(-60, -70)}
	spared := []Vec{at(0, -115), at(80, -40), at(-80, -40), at(0, 40)}
	for _, offset := range append(cut, spared...) {
		w.Bullets = append(w.Bullets, Bullet{Pos: w.Aircraft[0].Pos.Add(offset), Radius: 4 * Unit})
	}
	hold(w, 1, Input{Buttons: Sweep})
	require.Len(t, w.Bullets, len(spared))
	for i, b := range w.Bullets {
		assert.Equal(t, spared[i], b.Pos.Sub(w.Aircraft[0].Pos))
	}
}

func TestTheSweepOpensArmourThatGunsBarelyScratch(t *testing.T) {
	w := facing(t, "health = 85\narmoured = true", 90)
	hold(w, second, Input{Buttons: Fire})
	assert.Greater(t, w.Enemies[0].Health, w.Enemies[0].MaxHealth/2)
	assert.Equal(t, 1, countOf(hold(w, 1, Input{Buttons: Sweep}), EnemyDestroyed))
}

func TestASwingRefusesOtherAttacksAndNeedsAFreshPress(t *testing.T) {
	w := start(custom(t, emptySky), Normal, 1)
	everything := Input{Buttons: Fire | Special | Sweep}
	hold(w, SweepTicks, everything)
	assert.Empty(t, w.Shots)
	events := hold(w, 2*SweepRest, everything)
	assert.Positive(t, countOf(events, ShotFired))
	assert.Zero(t, countOf(events, SweepSwung))
	hold(w, 1)
	assert.Equal(t, 1, countOf(hold(w, 1, everything), SweepSwung))
}

func TestAHitStaggersBrieflyAndShieldsForLonger(t *testing.T) {
	w := start(custom(t, emptySky), Normal, 1)
	a := &w.Aircraft[0]
	shootAt(w, 0)
	hold(w, 1)
	health := a.Health
	require.Less(t, health, a.MaxHealth)
	assert.Empty(t, hold(w, a.Stagger-1, Input{Buttons: Fire | Special | Sweep}))
	assert.Equal(t, 1, countOf(hold(w, 1, Input{Buttons: Fire}), ShotFired))
	shootAt(w, 0)
	hold(w, 1)
	assert.Equal(t, health, a.Health)
}

func TestPracticeIsNormalExceptThatHitsTakeNoHealth(t *testing.T) {
	m := mission(t, "dawn-patrol")
	practice, normal := start(m, Practice, 1), start(m, Normal, 1)
	holdUntil(t, normal, 20*second, func() bool { return normal.Aircraft[0].Stats.Hits == 2 })
	hold(practice, normal.Tick-practice.Tick)
	assert.Equal(t, normal.Bullets, practice.Bullets)
	assert.EqualValues(t, 2, practice.Aircraft[0].Stats.Hits)
	assert.EqualValues(t, 100, practice.Aircraft[0].Health)
	assert.True(t, practice.Unranked)
	assert.False(t, normal.Unranked)
}

func TestRiskRaisesTheMultiplierToACapAndAHitCutsIt(t *testing.T) {
	near, far := facing(t, "health = 1", 120), facing(t, "health = 1", 400)
	hold(near, second, Input{Buttons: Fire})
	hold(far, second, Input{Buttons: Fire})
	assert.Greater(t, near.Chain, far.Chain)

	for range 1500 {
		near.Bullets = append(near.Bullets, Bullet{Pos: near.Aircraft[0].Pos.Add(at(15, 0)), Age: longestFlight - 1})
	}
	assert.Equal(t, 1500, countOf(hold(near, 2), Grazed))
	assert.EqualValues(t, maxMultiplier, near.Multiplier)
	shootAt(near, 0)
	hold(near, 1)
	assert.Less(t, near.Multiplier, int32(maxMultiplier-1))
}
