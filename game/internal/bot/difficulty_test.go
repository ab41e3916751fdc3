package bot

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/world"
)

// These hold the main claims of docs/balance.md with a few seeds, so their bounds are wider than its figures.

func campaign(t *testing.T) []*world.Mission {
	t.Helper()
	if testing.Short() {
		t.Skip("it flies the whole campaign")
	}
	return missionsFor(t, world.Coop)
}

func TestTeamsThatNeverMoveLose(t *testing.T) {
	for _, bots := range []int{2, 4, 8} {
		assert.Zero(t, team(bots, Still, world.Normal).over(campaign(t), 1).percent(won), "%d on normal", bots)
		assert.LessOrEqual(t, team(bots, Still, world.Easy).over(campaign(t), 1).percent(won), 10, "%d on easy", bots)
	}
}

func TestACasualPairWinsOnEasyMostlyOnNormalAndSeldomOnHard(t *testing.T) {
	wins := func(d world.Difficulty, seeds int) int {
		return team(2, Casual, d).over(campaign(t), seeds).percent(won)
	}
	assert.Equal(t, 100, wins(world.Easy, 1))
	assert.InDelta(t, 65, wins(world.Normal, 2), 20)
	assert.LessOrEqual(t, wins(world.Hard, 3), 35)
}

func TestAceMeansMuchTheSameToOnePilotOrFour(t *testing.T) {
	one, four := team(1, Skilled, world.Ace).over(campaign(t), 2), team(4, Skilled, world.Ace).over(campaign(t), 2)
	assert.InDelta(t, one.percent(won), four.percent(won), 30)
	assert.InDelta(t, 40, slices.Concat(one, four).percent(won), 25)
	assert.Greater(t, four.perMinute(bulletsSeen), one.perMinute(bulletsSeen), "more pilots meet more fire")
}

func TestASkilledPairEarnsItsWayThroughEveryMissionOnNormal(t *testing.T) {
	all := team(2, Skilled, world.Normal).over(campaign(t), 1)
	assert.Equal(t, 100, all.percent(won))
	assert.InDelta(t, 37, all.secondsToFill(), 10)
	assert.Less(t, all.percent(reachedTheTop), 50)
	for _, s := range all {
		assert.False(t, s.topGuns > 0 && s.topGuns < s.ticks/5, "top guns in the first fifth of %s", s.Mission.ID)
		assert.False(t, reachedTheTop(s) && s.topMultiplier < 60*second, "top multiplier in the first minute of %s", s.Mission.ID)
	}
}

func TestATeamThatNeverCallsTheAttackScoresFarLess(t *testing.T) {
	p := team(2, Casual, world.Normal)
	with := p.over(campaign(t)[:6], 1)
	p.never = world.Rally
	assert.Greater(t, with.mean(thousands), 1.3*p.over(campaign(t)[:6], 1).mean(thousands))
}

func TestNoAircraftRunsAwayWithTheDeathmatches(t *testing.T) {
	if testing.Short() {
		t.Skip("it flies sixty matches")
	}
	for craft, share := range deathmatchShares(missionsFor(t, world.Deathmatch), 4, 20) {
		assert.Less(t, share, 1.8, builtIn(t).Crafts()[craft].ID)
	}
}

func TestEveryArenaIsFoughtToAWinAndFavoursNeitherSide(t *testing.T) {
	if testing.Short() {
		t.Skip("it flies some seventy matches")
	}
	const seeds = 6
	for _, arena := range missionsFor(t, world.Deathmatch) {
		left := 0
		for _, mode := range versusModes {
			for _, m := range fight(world.Setup{Mission: arena, Mode: mode, Difficulty: world.Normal}, seeds, mirrored(arena, 4)) {
				assert.Equal(t, world.Victory, m.Outcome, "%s in %s", mode, arena.ID)
				if m.startedLeft() {
					left++
				}
			}
		}
		assert.InDelta(t, 50, 100*left/(seeds*len(versusModes)), 25, "the left side's wins in %s", arena.ID)
	}
}
