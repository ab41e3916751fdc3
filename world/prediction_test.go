package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// A popCount is the enemy bullets of a match, and those that a client would have seen jump.
type popCount struct{ shown, popped map[uint32]bool }

func newPopCount() popCount { return popCount{map[uint32]bool{}, map[uint32]bool{}} }

func (c popCount) share() float64 { return float64(len(c.popped)) / float64(max(1, len(c.shown))) }

// compare counts every true bullet that the guess lacks, or has over 2 units off. That is
// stricter than what a player sees, who gets the correction a tick at a time.
func (c popCount) compare(guess, truth *World) {
	guessed := map[uint32]Vec{}
	for _, b := range guess.Bullets {
		guessed[b.ID] = b.Pos
	}
	for _, b := range truth.Bullets {
		c.shown[b.ID] = true
		if pos, ok := guessed[b.ID]; !ok || !pos.Within(b.Pos, 2*Unit) {
			c.popped[b.ID] = true
		}
	}
}

// predict flies a match of four as pilot 0's client sees it, with the others' inputs late by lag.
func predict(setup Setup, lag Tick) (all, bosses popCount) {
	all, bosses = newPopCount(), newPopCount()
	truth, guess, known := New(setup), new(World), launchFrame(4)
	truth.Step(known)
	for truth.Outcome == Undecided && truth.Tick < limitOf(setup) {
		hasten(truth)
		guess.CopyFrom(truth)
		guessed := Frame{Inputs: known.Inputs, Guess: true}
		for range lag {
			known = hunting(truth)
			truth.Step(known)
			guessed.Inputs[0] = known.Inputs[0]
			guess.Step(&guessed)
		}
		all.compare(guess, truth)
		if _, fighting := truth.Boss(); fighting {
			bosses.compare(guess, truth)
		}
	}
	return all, bosses
}

func TestBulletsStayPutWhenRemoteInputsAre13TicksLate(t *testing.T) {
	eachMatch(t, func(t *testing.T, setup Setup) {
		if setup.Mode.Versus() || setup.Mode == Training {
			return // these have no boss, and an arena has no enemy fire
		}
		all, bosses := predict(setup, 13)
		t.Logf("%d of %d bullets popped; in boss fights %d of %d", len(all.popped), len(all.shown), len(bosses.popped), len(bosses.shown))
		assert.Greater(t, len(bosses.shown), 200)
		assert.LessOrEqual(t, all.share(), 0.01)
		assert.LessOrEqual(t, bosses.share(), 0.01)
	})
}

func TestBulletsDoPopBeyondTheEnemysMemory(t *testing.T) {
	all, _ := predict(Setup{Mission: mission(t, "dawn-patrol"), Difficulty: Practice, Seed: 7}, 45)
	assert.Greater(t, all.share(), 0.01)
}

func TestAGuessNeverShootsAPilotDown(t *testing.T) {
	w := start(custom(t, emptySky), Ace, 1)
	w.Aircraft[0].Health = 5
	shootAt(w, 0)
	w.Step(&Frame{Guess: true})
	assert.Equal(t, 1, countOf(w.Events(), AircraftHit))
	assert.Equal(t, Flying, w.Aircraft[0].State)
	assert.EqualValues(t, 1, w.Aircraft[0].Health)
}

func TestAGuessNeverEndsTheMatch(t *testing.T) {
	w := start(custom(t, `wave = [{ at = 0, say = "Done" }]`), Normal, 1)
	for range 20 * second {
		w.Step(&Frame{Guess: true})
	}
	assert.Equal(t, Undecided, w.Outcome)
	assert.Equal(t, 1, countOf(hold(w, 5), MatchEnded))
	assert.Equal(t, Victory, w.Outcome)
}

const sentry = `
wave = [{ at = 0, enemy = "sentry", from = "field", x = 640, y = 100 }, { at = 100, say = "End" }]
[enemy.sentry]
sprite = "gunner"
gun = { first = 2, every = 2 }
`

func TestEnemiesAimAtWhereThePilotWas20TicksAgo(t *testing.T) {
	w := start(custom(t, sentry), Normal, 1)
	hold(w, 80)
	var trail []Vec
	holdUntil(t, w, 2*second, func() bool {
		trail = append(trail, w.Aircraft[0].Pos)
		return len(w.Bullets) > 0
	}, Input{Stick: StickToward(4, false)})
	then := trail[len(trail)-1-20].Sub(w.Enemies[0].Pos).Heading()
	assert.InDelta(t, 0, int(then.To(w.Bullets[0].Vel.Heading())), 40, "a tick earlier or later is over 80 away")
}

func TestAWoundUpVolleyIsFiredEvenIfTheShooterDies(t *testing.T) {
	bulletsIfKilledAt := func(windUp int32) []Bullet {
		w := start(custom(t, sentry), Normal, 1)
		holdUntil(t, w, 5*second, func() bool { return len(w.Enemies) > 0 && w.Enemies[0].WindUp >= windUp })
		w.kill(&w.Enemies[0], 0)
		hold(w, 3*second-w.Tick)
		assert.Empty(t, w.Enemies)
		return w.Bullets
	}
	assert.Len(t, bulletsIfKilledAt(400), 1)
	assert.Equal(t, bulletsIfKilledAt(400), bulletsIfKilledAt(900))
	assert.Empty(t, bulletsIfKilledAt(100), "an early kill does silence it")
}

func TestANewBulletIsHarmless(t *testing.T) {
	w := start(custom(t, emptySky), Normal, 1)
	w.Bullets = []Bullet{{Pos: w.Aircraft[0].Pos, Radius: 4 * Unit}}
	assert.Zero(t, countOf(hold(w, harmlessAge-1), AircraftHit))
	assert.Equal(t, 1, countOf(hold(w, 1), AircraftHit))
}
