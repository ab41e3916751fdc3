package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world/internal/script"
)

const bigTarget = `
wave = [{ at = 0, enemy = "target", from = "field", x = 640, y = 100 }, { at = 1000, say = "The end" }]
[enemy.target]
sprite = "bomber"
radius = 40
health = 50000
`

// charged returns a team, spread out, with a full gauge and something to shoot at.
func charged(t *testing.T, pilots int) *World {
	t.Helper()
	w := start(custom(t, bigTarget), Normal, pilots)
	for slot := 1; slot < pilots; slot++ {
		w.Aircraft[slot].Pos = at(Fixed(slot)*1000-900, 650)
	}
	hold(w, second)
	w.TeamCharge = full
	return w
}

func press(w *World, slot Slot, buttons Buttons) []Event {
	inputs := make([]Input, slot+1)
	inputs[slot].Buttons = buttons
	return hold(w, 1, inputs...)
}

// lasts runs an attack to its end, and returns its length and its largest dome.
func lasts(t *testing.T, w *World) (length Tick, dome Fixed) {
	t.Helper()
	holdUntil(t, w, 20*second, func() bool {
		length, dome = max(length, w.teamAttack.age), max(dome, w.TeamAttack().Dome)
		return w.TeamAttack().Caller == NoSlot
	})
	return length, dome
}

func TestTeamAttackWaitsForAFreshPressAndWorksAlone(t *testing.T) {
	w := charged(t, 1)
	w.TeamCharge = full - 1
	hold(w, second, Input{Buttons: Rally})
	w.TeamCharge = full
	assert.Empty(t, hold(w, 5*second, Input{Buttons: Rally}), "neither a full gauge nor a held button sets it off")

	hold(w, 1)
	w.Bullets = []Bullet{{Pos: at(640, 400)}, {Pos: at(50, 50)}}
	assert.Equal(t, 1, countOf(press(w, 0, Rally), AttackCalled))
	assert.Zero(t, w.TeamCharge)
	assert.Positive(t, w.Aircraft[0].Shield, "at once")
	hold(w, script.EnemyDelay)
	assert.Len(t, w.Bullets, 2, "bullets wait until every client has the press")
	assert.Equal(t, 1, countOf(hold(w, TeamAttackWindUp-script.EnemyDelay), TeamAttack))
	assert.Len(t, w.Bullets, 1)
	assert.Len(t, w.Salvage, 1)
	lasts(t, w)
	assert.Less(t, w.Enemies[0].Health, w.Enemies[0].MaxHealth)
	assert.Empty(t, w.Beams)
}

func TestTeamAttackShieldsAWingmateNearbyAndNoOther(t *testing.T) {
	w := charged(t, 3)
	w.Aircraft[1].Pos = w.Aircraft[0].Pos.Add(at(80, 0))
	press(w, 0, Rally)
	hold(w, second)
	shootAt(w, 1)
	shootAt(w, 2)
	hold(w, 1)
	assert.Zero(t, w.Aircraft[1].Stats.Hits)
	assert.EqualValues(t, 1, w.Aircraft[2].Stats.Hits)
}

func TestTeamAttackGrowsWhenOthersAnswerInTime(t *testing.T) {
	answeredAfter := func(wait Tick) (Tick, Fixed) {
		w := charged(t, 2)
		press(w, 0, Rally)
		hold(w, wait)
		press(w, 1, Rally)
		return lasts(t, w)
	}
	lateLength, lateDome := answeredAfter(130)
	// At 300 ms the call is seen 25 ticks late, and a newcomer needs 25 more to react.
	length, dome := answeredAfter(100)
	assert.Greater(t, length, lateLength+second)
	assert.Greater(t, dome, lateDome)
}

func TestSalvageKeepsTheTeamAttackGoingUpToALimit(t *testing.T) {
	fed := func(pieces int) Tick {
		w := charged(t, 1)
		press(w, 0, Rally)
		for range pieces {
			w.Salvage = append(w.Salvage, Salvage{Pos: w.Aircraft[0].Pos, Left: second})
		}
		length, _ := lasts(t, w)
		assert.Zero(t, w.TeamCharge, "it does not fill the gauge meanwhile")
		return length
	}
	assert.Greater(t, fed(20), fed(0))
	assert.Equal(t, fed(200), fed(300))
}

func TestABigKillTurnsItsOwnBulletsIntoSalvageTwentyTicksLater(t *testing.T) {
	w := start(custom(t, `
		wave = [{ at = 0, enemy = "big", from = "field", x = 300 }, { at = 0, enemy = "small", from = "field", x = 900 }]
		enemy.big = { sprite = "bomber", health = 500, gun = { aim = "down", count = 10, arc = 40, speed = 1, bursts = 1 } }
		enemy.small = { like = "big", health = 20 }`+"\n"), Normal, 1)
	holdUntil(t, w, 5*second, func() bool { return len(w.Bullets) == 20 })
	w.kill(&w.Enemies[0], 0)
	w.kill(&w.Enemies[1], 0)
	hold(w, script.EnemyDelay-1)
	assert.Len(t, w.Bullets, 20)
	assert.Greater(t, w.Enemies[0].Burn, int32(full*3/4))
	hold(w, 1)
	require.Len(t, w.Bullets, 10)
	assert.Greater(t, w.Bullets[0].Pos.X, Width/2)
	assert.GreaterOrEqual(t, len(w.Salvage), 10)

	a, score := &w.Aircraft[0], w.Score
	a.Pos, a.Ammo, a.Recharge = w.Salvage[0].Pos, 0, 0
	charge := w.TeamCharge
	assert.Positive(t, countOf(hold(w, 1), SalvageTaken))
	assert.Greater(t, w.Score, score)
	assert.Greater(t, w.TeamCharge, charge)
	assert.Positive(t, a.Recharge+a.Ammo)
}

func TestOnlyABrokenPhaseLeavesSalvage(t *testing.T) {
	for _, broken := range []bool{true, false} {
		w := start(custom(t, `wave = { at = 0, boss = { name = "B", sprite = "condor", phase = [
			{ health = 100, time = 3, gun = { aim = "down", count = 9, arc = 90, speed = 1 } }, { health = 100 }] } }`), Practice, 1)
		holdUntil(t, w, 10*second, func() bool { return len(w.Bullets) > 0 })
		if broken {
			w.fight.health = 0
		}
		holdUntil(t, w, 10*second, func() bool { return w.fight.phase == 1 })
		assert.Empty(t, w.Bullets)
		assert.Equal(t, broken, len(w.Salvage) > 0)
	}
}

func TestSpecialsAreEarnedBackUpToTheStandardLoad(t *testing.T) {
	w := start(custom(t, emptySky), Normal, 1)
	a := &w.Aircraft[0]
	load := a.Ammo
	a.Ammo = 0
	for range 1000 {
		w.takeSalvage(0, &Salvage{})
	}
	assert.Equal(t, load, a.Ammo)
}

func TestAWingmatesHitNeverShortensYourChain(t *testing.T) {
	w := apart(t)
	w.setChain(0, 400)
	w.setChain(1, 400)
	multiplier := w.Aircraft[0].Multiplier
	shootAt(w, 1)
	hold(w, 1)
	assert.EqualValues(t, 400, w.Aircraft[0].Chain)
	assert.Equal(t, multiplier, w.Multiplier)
	assert.Less(t, w.Aircraft[1].Multiplier, multiplier)
}

func TestCloseAndQuickKillsPayMore(t *testing.T) {
	paid := func(y Fixed, clock Tick) int32 {
		w := start(custom(t, emptySky), Normal, 1)
		return w.creditKill(0, &Enemy{Pos: at(640, y), clock: clock}, 100)
	}
	assert.Equal(t, []int32{100, 200, 200, 300}, []int32{paid(100, 500), paid(500, 500), paid(100, 10), paid(500, 10)})
}

func TestABiggerTeamIsShotAtMore(t *testing.T) {
	m := custom(t, `wave = { at = 0, from = "field", enemy = { sprite = "gunner", health = 9000, gun = { bursts = 1, first = 1 } } }`)
	var before int
	for _, pilots := range []int{1, 4, 8} {
		w := start(m, Normal, pilots)
		hold(w, 2*second)
		assert.Greater(t, len(w.Bullets), before, "%d pilots", pilots)
		before = len(w.Bullets)
	}
}
