package world

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// hives fills the top of the field with enemies whose guns are all like the pattern "load".
func hives(count int, patterns string) string {
	return fmt.Sprintf(`
		wave = { at = 0, enemy = "hive", from = "field", count = %d, gap = 0, x = 20, dx = 2, y = 60, mirror = true, grow = false }
		enemy.hive = { sprite = "carrier", health = 100000, gun = [%[2]s, %[2]s, %[2]s, %[2]s, %[2]s, %[2]s, %[2]s, %[2]s] }
		[pattern]
		%s`, count/2, `{ like = "load", every = 0.05, gap = 0.05 }`, patterns)
}

func bursting(then string) string {
	return hives(8, `load = { count = 128, arc = 360, speed = 1, life = 0.05, then = { count = 128, arc = 360, jitter = 9, `+then+` } }`)
}

// costlyMissions each make the most of one kind of work.
var costlyMissions = []struct{ name, body string }{
	{"bullets become beams", bursting(`beam = { time = 0.05 }`)},
	{"bullets become enemies", bursting(`launch = "dart"`)},
	{"bullets become bullets", bursting(`layers = 8, life = 0.05, then = { count = 128, reach = 2000 }`)},
	{"bullets become holes", bursting(`hole = 128`)},
	{"guns fire beams", hives(256, `load = { count = 128, arc = 360, beam = { time = 9, turn = 30 } }`)},
	{"guns launch enemies", hives(200, `load = { count = 128, launch = { sprite = "dart", fuse = 0.05, parting = { count = 128, launch = "dart" } } }`)},
	{"guns fire off the field", hives(256, `load = { count = 128, arc = 360, jitter = 9, scatter = 9, petals = 5, reach = 2000 }`)},
	{"bullets crowd the pilots", `
		wave = { at = 0, enemy = "hive", from = "field", x = 100 }
		[enemy.hive]
		sprite = "carrier"
		gun = { anchored = true, x = 640, y = 560, every = 0.05, gap = 0.05, count = 128, layers = 8, layer-speed = 0, arc = 360, reach = 33, speed = 0, curve = 900, curve-time = 20 }`},
	{"escorts shield a crowd", `
		wave = [{ at = 0, enemy = "post", from = "field", count = 128, gap = 0, x = 100, grow = false },
			{ at = 0, enemy = { like = "post", shields = 2000 }, from = "field", count = 128, gap = 0, x = 1100, grow = false }]
		enemy.post = { sprite = "dart", health = 100000 }`},
	{"shots skim giants", `
		wave = { at = 0, enemy = "giant", from = "field", count = 128, gap = 0, x = 410, y = 250, mirror = true, grow = false }
		enemy.giant = { sprite = "dart", health = 100000, radius = 200 }`},
	{"most of these together", `
		wave = { at = 0, enemy = "giant", from = "field", count = 128, gap = 0, x = 410, y = 250, mirror = true, grow = false }
		[enemy.giant]
		sprite = "dart"
		health = 100000
		radius = 200
		shields = 2000
		gun = [
			{ like = "crowd", every = 0.05, gap = 0.05, anchored = true, x = 640, y = 200 },
			{ like = "crowd", every = 0.05, gap = 0.05, anchored = true, x = 640, y = 200 },
			{ like = "crowd", every = 0.05, gap = 0.05, anchored = true, x = 640, y = 200 },
			{ like = "crowd", every = 0.05, gap = 0.05, anchored = true, x = 640, y = 200 },
			{ count = 128, beam = { time = 9 }, every = 0.05 }]
		[pattern.crowd]
		count = 2
		aim = "down"
		jitter = 40
		reach = 330
		speed = 0
		curve = 900
		life = 0.5
		then = { count = 128, beam = {} }`},
	{"every cue at once", "modes = 'endless'\nwave = [" + strings.Repeat(`{ at = 0, drop = "repair", count = 200, gap = 0, scatter = 99, mirror = true },`, 50) + "]"},
}

// huddle returns a match in which a full team with the best guns sits on one spot, and the frame in which they all fire.
func huddle(t testing.TB, body string) (*World, *Frame) {
	t.Helper()
	w, f := start(custom(t, body), Practice, MaxAircraft), new(Frame)
	for i := range w.Aircraft {
		a := &w.Aircraft[i]
		a.Pos, a.Spread, a.FireRate = at(640, 560), MaxLevel, MaxLevel
		f.Inputs[i] = firing
	}
	return w, f
}

func TestNoMissionFloodsATickWithVolleysOrEffects(t *testing.T) {
	for _, m := range costlyMissions {
		w, f := huddle(t, m.body)
		for range second {
			w.Step(f)
			require.LessOrEqual(t, countOf(w.Events(), EnemyFired), maxTickVolleys, m.name)
			require.LessOrEqual(t, len(w.Events()), maxTickEffects, m.name)
			require.LessOrEqual(t, len(w.Beams), maxBeams, m.name)
		}
	}
}

func TestATickThatRunsOutOfWorkIsTheSameForALateJoiner(t *testing.T) {
	var ranOut [4]bool
	for _, m := range costlyMissions {
		host, f := huddle(t, m.body)
		for range 12 {
			hold(host, 7, f.Inputs[:]...)
			guest, err := Decode(host.Setup.Mission, host.Encode(nil))
			require.NoError(t, err, m.name)
			for range 3 {
				host.Step(f)
				guest.Step(f)
				for i, left := range []allowance{host.budget.cues, host.budget.volleys, host.budget.bulletTests, host.budget.shotTests} {
					ranOut[i] = ranOut[i] || left == 0
				}
			}
			require.Equal(t, host.Hash(), guest.Hash(), m.name)
		}
	}
	assert.NotContains(t, ranOut, false, "each limit is reached by some mission")
}

func TestCuesBeyondATicksShareComeLateButAllCome(t *testing.T) {
	w := start(custom(t, "wave = ["+strings.Repeat(`{ at = 0, say = "Hi" },`, maxTickCues+1)+"]"), Normal, 1)
	holdUntil(t, w, second, func() bool { return countOf(w.Events(), Caption) > 0 })
	assert.Equal(t, maxTickCues, countOf(w.Events(), Caption))
	assert.Equal(t, 1, countOf(hold(w, 1), Caption))
}

func TestTheCampaignLeavesHalfOfEveryTicksWorkUnspent(t *testing.T) {
	for _, m := range campaignMissions(t) {
		for w := start(m, Ace, 16); w.Outcome == Undecided; w.Lives = maxLives {
			w.Step(hunting(w))
			if b := w.budget; b.cues < maxTickCues/2 || b.volleys < maxTickVolleys/2 || min(b.bulletTests, b.shotTests) < maxTickTests/2 {
				require.FailNow(t, "too near a limit", "%s at tick %d has %+v left", m.ID, w.Tick, b)
			}
		}
	}
}

// BenchmarkCostlyMission is the mean tick in the first ten seconds of each.
func BenchmarkCostlyMission(b *testing.B) {
	for _, m := range costlyMissions {
		b.Run(m.name, func(b *testing.B) {
			first, f := huddle(b, m.body)
			w := new(World)
			w.CopyFrom(first)
			for b.Loop() {
				if w.Tick > 10*second {
					w.CopyFrom(first)
				}
				w.Step(f)
			}
		})
	}
}
