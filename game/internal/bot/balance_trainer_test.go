package bot

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/world"
)

func TestRushBalance(t *testing.T) {
	printHeader("Rush", "Skilled pair", "Length", "Hits each", "Skilled alone", "Casual pair", "Still pair")
	for _, m := range sweptMissions(t, world.BossRush) {
		fly := func(bots int, style Style) sorties {
			p := team(bots, style, world.Normal)
			p.Mode = world.BossRush
			return p.over([]*world.Mission{m}, *sweepSeeds)
		}
		pair := fly(2, Skilled)
		printRow(m.Name, percent(pair.percent(won)), clock(pair.where(won).mean(lengthInSeconds)), tenths(pair.mean(hitsEach)),
			percent(fly(1, Skilled).percent(won)), percent(fly(2, Casual).percent(won)), percent(fly(2, Still).percent(won)))
	}
}

// A start that lacked a mirror or a gate would still end, once its boss's shields had failed. So this
// holds each phase to its time.
func TestStartBalance(t *testing.T) {
	for _, m := range sweptMissions(t, world.Coop) {
		for _, start := range m.Starts() {
			b := newMatch(world.Setup{Mission: m, Difficulty: world.Normal, Seed: 1, Start: start.Start}, 0, 1)
			b.run(2 * second)
			passed := func() bool { return b.At().Part > start.Part || start.Boss != 0 && b.At() != start.Start }
			b.until(longestMatch, func() bool { return passed() || b.Outcome != world.Undecided })
			fmt.Printf("%s %s: %s, %d hits\n", m.ID, start.ID, clock(seconds(b.Tick)), b.total(hits))
			assert.NotEqual(t, world.Defeat, b.Outcome, "%s %s", m.ID, start.ID)
			if start.Boss != 0 {
				assert.Less(t, b.Tick, world.Tick(60*second), "%s %s", m.ID, start.ID)
			}
		}
	}
}

func TestASkilledPairWinsTheFirstRushAndAStillPairDoesNot(t *testing.T) {
	for _, style := range []Style{Skilled, Still} {
		p := team(2, style, world.Normal)
		p.Mission, p.Mode, p.Seed = mission(t, "first-rush"), world.BossRush, 1
		assert.Equal(t, style == Skilled, p.fly().won, style)
	}
}
