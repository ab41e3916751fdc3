package world

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const dummyBoss = `
wave = [{ at = 0, boss = "dummy" }]
[boss.dummy]
name = "Dummy"
sprite = "leviathan"
pincer = true
[[boss.dummy.phase]]
part = { like = "part-cannon", x = 200, pair = true, health = 600, gun = { like = "ring" } }
[[boss.dummy.phase]]
health = 1500
gun = { like = "ring" }
`

var firing = Input{Buttons: Fire | Focus}

// engage returns a fight with the dummy at the start of its first phase, with the pilots at these xs.
func engage(t *testing.T, xs ...Fixed) *World {
	t.Helper()
	w := start(custom(t, dummyBoss), Practice, len(xs))
	holdUntil(t, w, 6*second, w.bossExposed)
	for slot, x := range xs {
		w.Aircraft[slot].Pos = at(x, 560)
	}
	return w
}

func bossOf(t *testing.T, w *World) BossStatus {
	t.Helper()
	status, ok := w.Boss()
	require.True(t, ok)
	return status
}

func TestABossIsStrippedOfItsPartsAndThenSunk(t *testing.T) {
	w := engage(t, 640)
	assert.Zero(t, w.ScrollSpeed, "the scroll stops")
	assert.Zero(t, countOf(hold(w, 2*second, firing), EnemyHit), "the hull cannot be hit yet")

	for _, x := range []Fixed{440, 840} {
		w.Aircraft[0].Pos = at(x, 560)
		holdUntil(t, w, 10*second, func() bool { return countOf(w.Events(), PartDestroyed) > 0 }, firing)
		hold(w, 1)
	}
	holdUntil(t, w, second, func() bool { return bossOf(t, w).Phase == 2 })
	status := bossOf(t, w)
	assert.Equal(t, BossStatus{"Dummy", status.MaxHealth / 27 * 15, status.MaxHealth, 2, 2, true}, status)
	assert.Empty(t, w.Bullets)
	assert.Zero(t, countOf(hold(w, 2*second), EnemyFired), "a quiet gap follows")

	w.Aircraft[0].Pos = at(640, 560)
	assert.Equal(t, 1, countOf(hold(w, 25*second, firing), BossDestroyed))
	assert.Equal(t, w.Score, w.Aircraft[0].Score+w.Tally().bonus())
	assert.EqualValues(t, 3, w.Aircraft[0].Stats.Kills)
	assert.Equal(t, Victory, w.Outcome)
}

func TestAMidBossThatIsNeverHitFleesAndPaysNothing(t *testing.T) {
	twice := strings.Replace(dummyBoss, "}]", `}, { at = 100, boss = "dummy" }]`, 1)
	w := start(custom(t, twice), Practice, 1)
	w.Aircraft[0].Pos = at(50, 560)
	assert.Zero(t, countOf(hold(w, 75*second), BossDestroyed))
	assert.Empty(t, w.Enemies)
	assert.Less(t, w.Score, int64(10_000))
}

func TestABossThatEscapesWhenBeatenPaysAndIsNotSunk(t *testing.T) {
	w := start(custom(t, `wave = [{ at = 0, boss = { name = "Ace", sprite = "herald", escapes = true, phase = { health = 200 } } }]`), Practice, 1)
	assert.Zero(t, countOf(hold(w, 20*second, firing), BossDestroyed))
	assert.Empty(t, w.Enemies)
	assert.Equal(t, Victory, w.Outcome)
	assert.GreaterOrEqual(t, w.Aircraft[0].Score, int64(10_000))
}

func TestTheLastBossMustBeShotDownAndCannotBeMilkedForPoints(t *testing.T) {
	w := engage(t, 640)
	hold(w, 70*second)
	score := w.Score
	w.Pickups = []Pickup{{Pos: w.Aircraft[0].Pos}}
	hold(w, 120*second)
	require.Equal(t, Undecided, w.Outcome)
	assert.Equal(t, score, w.Score)

	hold(w, 25*second, firing)
	assert.Equal(t, Victory, w.Outcome)
	assert.GreaterOrEqual(t, w.Score, score+10_000)
}

func TestSplittingUpBeatsStackingUpAgainstAPincerBoss(t *testing.T) {
	damage := func(xs ...Fixed) int32 {
		w := engage(t, xs...)
		hold(w, 3*second, firing, firing)
		status := bossOf(t, w)
		return status.MaxHealth - status.Health
	}
	assert.Greater(t, damage(440, 840), damage(440, 440)*3/2)
}

func TestABigTeamDoesNotMeltABossEvenIfItJoinsMidFight(t *testing.T) {
	damage := func(joiners Slot) int32 {
		w := engage(t, 440)
		var inputs []Input
		for slot := range joiners + 1 {
			change(w, Join, slot)
			w.Aircraft[slot].Spread, w.Aircraft[slot].FireRate = 0, 0 // a latecomer's gifts
			w.Aircraft[slot].Pos, inputs = at(440, 560), append(inputs, firing)
		}
		hold(w, 2*second, inputs...)
		status := bossOf(t, w)
		return status.MaxHealth - status.Health
	}
	alone, together := damage(0), damage(MaxAircraft-1)
	assert.Greater(t, together, alone/2)
	assert.Less(t, together, alone*5/4)
}

func TestAnEscortShieldsItsNeighboursUntilItFalls(t *testing.T) {
	w := start(custom(t, `wave = [
		{ at = 0, enemy = "balloon", path = "still", from = "field", x = 640, y = 200 },
		{ at = 0, enemy = "escort", path = "still", from = "field", x = 740, y = 200 }]`), Practice, 1)
	assert.Zero(t, countOf(hold(w, 3*second, firing), EnemyDestroyed))
	w.kill(&w.Enemies[1], 0)
	hold(w, 2*second, firing)
	assert.Empty(t, w.Enemies)
}

func TestABeamWarnsBeforeItHurts(t *testing.T) {
	w := start(custom(t, `wave = [{ at = 0, enemy = "lancer" }]`), Normal, 1)
	holdUntil(t, w, 5*second, func() bool { return len(w.Beams) > 0 })
	require.Greater(t, w.Beams[0].Warning, second/2)
	assert.Zero(t, countOf(hold(w, w.Beams[0].Warning), AircraftHit))
	assert.Equal(t, 1, countOf(hold(w, 1), AircraftHit))
}
