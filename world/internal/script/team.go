package script

import "wingmates/world/internal/geom"

// MaxTeam is the most pilots in a team.
const MaxTeam = 32

// MaxMultiplier is the top of a pilot's multiplier.
const MaxMultiplier = 8

// Team is team.toml at one difficulty. That file explains each number.
type Team struct {
	Harm    int32
	Sizes   [MaxTeam + 1]TeamSize // by the number of pilots
	Rescue  Rescue
	Salvage Salvage
	Attack  TeamAttack
	Chain   Chain
	Tally   Tally

	Graze, Cut, Kill, CloseKill, QuickKill, Pickup, Rescued Reward
}

// TeamSize is what a team of one size meets. All but the first three are percentages.
type TeamSize struct {
	Lives, Targets, BossTargets      int32
	Toughness, BossToughness, Charge int32
}

// Rescue is how a downed pilot is brought back.
type Rescue struct {
	Throw                      geom.Fixed
	BeaconTime, Time, Slowdown geom.Tick
	Health                     int32
}

// Reward is what a deed earns.
type Reward struct {
	Points, Links, Recharge int32
	Charge                  int32 // in hundredths of World.TeamCharge
}

// Salvage is what bullets turn into.
type Salvage struct {
	Reach, Drift geom.Fixed
	Life         geom.Tick
	Reward       Reward
}

// TeamAttack is the attack that a full gauge pays for.
type TeamAttack struct {
	AnswerTime, Time, TimeGrowth geom.Tick
	SalvageTime, MostSalvageTime geom.Tick
	Blast, Dome, DomeGrowth      geom.Fixed
	BeamWidth                    geom.Fixed
	BeamDamage                   Health
	Alone, Points                int32
}

// Chain is how links turn into a multiplier.
type Chain struct {
	Steps           [MaxMultiplier - 1]int32 // the links that each multiplier from 2 takes; 0 where it cannot be had
	Lull, QuickTime geom.Tick
	CloseRange      geom.Fixed
	Decay, Kept     int32
}

// Tally is the bonuses of a victory, and the grades.
type Tally struct {
	Kills, Speed, Care, Nerve, Lives Bonus
	CarelessHits                     int32
	Ranks                            []Rank // best first
}

// Bonus is what a perfect showing is worth, in points and towards the grade.
type Bonus struct{ Points, Merit int32 }

// Rank is a grade, and the merit that it takes.
type Rank struct {
	Name  string
	Merit int32
}

var (
	percent    = whole(0, 10_000)
	count      = whole(0, 100_000)
	hundredths = quantity[int32]{0, 1000 * one, 100, 1, ""}
)

// readTeam gives rules without a team.toml the plainest game: lives and rescues, and nothing to earn.
func readTeam(t *table) (team Team) {
	team.Harm = whole(1, 1000).read(t, "harm", 20)
	team.readSizes(t)
	team.Rescue = Rescue{BeaconTime: 8 * geom.Second, Time: geom.Second, Health: 50}
	t.each("rescue", 1, func(t *table) {
		team.Rescue = Rescue{
			Throw: distance.need(t, "throw"), BeaconTime: interval.need(t, "beacon-time"),
			Time: interval.need(t, "time"), Slowdown: moment.need(t, "slowdown"), Health: whole(1, 100).need(t, "health"),
		}
	})
	t.each("salvage", 1, func(t *table) {
		team.Salvage = Salvage{Reach: distance.need(t, "reach"), Drift: speed.need(t, "drift"), Life: interval.need(t, "life")}
	})
	t.each("attack", 1, team.Attack.read)
	t.each("chain", 1, team.Chain.read)
	t.each("tally", 1, team.Tally.read)
	t.each("reward", 1, func(t *table) {
		team.Kill, team.CloseKill, team.QuickKill = readReward(t, "kill"), readReward(t, "close-kill"), readReward(t, "quick-kill")
		team.Graze, team.Cut, team.Salvage.Reward = readReward(t, "graze"), readReward(t, "cut"), readReward(t, "salvage")
		team.Pickup, team.Rescued = readReward(t, "pickup"), readReward(t, "rescue")
	})
	return team
}

// readSizes fills in the sizes between those that are listed along a straight line, and repeats the last.
func (team *Team) readSizes(t *table) {
	last := int32(1)
	team.Sizes[0] = TeamSize{Targets: 1, BossTargets: 1, Toughness: 100, BossToughness: 100, Charge: 100}
	team.Sizes[last] = team.Sizes[0]
	team.Sizes[last].Lives = 2
	t.each("size", MaxTeam, func(t *table) {
		pilots := whole(int64(last), MaxTeam).read(t, "pilots", last)
		from, to := team.Sizes[last], TeamSize{
			Lives: whole(0, 99).need(t, "lives"), Targets: whole(1, 8).need(t, "targets"), BossTargets: whole(1, 8).need(t, "boss-targets"),
			Toughness: whole(1, 10_000).need(t, "toughness"), BossToughness: whole(1, 10_000).need(t, "boss-toughness"),
			Charge: percent.need(t, "charge"),
		}
		for n := last + 1; n < pilots; n++ {
			between := func(a, b int32) int32 { return a + (b-a)*(n-last)/(pilots-last) }
			team.Sizes[n] = TeamSize{
				between(from.Lives, to.Lives), between(from.Targets, to.Targets), between(from.BossTargets, to.BossTargets),
				between(from.Toughness, to.Toughness), between(from.BossToughness, to.BossToughness), between(from.Charge, to.Charge),
			}
		}
		team.Sizes[pilots], last = to, pilots
	})
	for n := last + 1; n <= MaxTeam; n++ {
		team.Sizes[n] = team.Sizes[last]
	}
}

func readReward(t *table, deed string) (r Reward) {
	t.each(deed, 1, func(t *table) {
		r = Reward{
			Points: points.read(t, "points", 0), Links: count.read(t, "links", 0),
			Recharge: count.read(t, "recharge", 0), Charge: hundredths.read(t, "charge", 0),
		}
	})
	return r
}

func (a *TeamAttack) read(t *table) {
	*a = TeamAttack{
		AnswerTime: interval.need(t, "answer-time"), Time: interval.need(t, "time"), TimeGrowth: moment.need(t, "time-growth"),
		SalvageTime: moment.need(t, "salvage-time"), MostSalvageTime: moment.need(t, "most-salvage-time"),
		Blast: distance.need(t, "blast"), Dome: distance.need(t, "dome"), DomeGrowth: distance.need(t, "dome-growth"),
		BeamWidth: size.need(t, "beam-width"), BeamDamage: hitPoints.need(t, "beam-damage"),
		Alone: whole(0, 100).need(t, "alone"), Points: percent.need(t, "points"),
	}
}

func (c *Chain) read(t *table) {
	*c = Chain{
		Lull: interval.need(t, "lull"), QuickTime: moment.need(t, "quick-time"), CloseRange: distance.need(t, "close-range"),
		Decay: count.need(t, "decay"), Kept: whole(0, 100).need(t, "kept"),
	}
	step, least := 0, int64(1)
	t.each("step", len(c.Steps), func(t *table) {
		c.Steps[step] = whole(least, 100_000).need(t, "links")
		least = int64(c.Steps[step]) + 1
		step++
	})
}

func (tally *Tally) read(t *table) {
	bonus := func(key string) (b Bonus) {
		t.each(key, 1, func(t *table) { b = Bonus{points.need(t, "points"), whole(0, 100).need(t, "merit")} })
		return b
	}
	*tally = Tally{
		Kills: bonus("kills"), Speed: bonus("speed"), Care: bonus("care"), Nerve: bonus("nerve"), Lives: bonus("lives"),
		CarelessHits: whole(1, 1000).need(t, "careless-hits"),
	}
	t.each("grade", maxListed, func(t *table) {
		tally.Ranks = append(tally.Ranks, Rank{t.text("name", maxNameLength), whole(0, 100).need(t, "merit")})
	})
}
