package bot

import (
	"flag"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

var (
	sweepSeeds      = flag.Int("seeds", 0, "matches for each cell of the balance tables; 0 skips them")
	sweepMissions   = flag.String("missions", "", "ids of the missions to sweep, with commas; all by default")
	sweepTeams      = flag.String("teams", "1,2,4,8,32", "team sizes of the co-op table")
	sweepPilots     = flag.Int("pilots", 4, "bots in each match of the arena table")
	sweepDifficulty = flag.String("difficulty", "normal", "difficulty of the co-op table")
	sweepCraft      = flag.Int("craft", -1, "the aircraft that every bot flies; by default they go round them all")
)

// sweptMissions returns the missions that were asked for and are made for a mode.
func sweptMissions(t *testing.T, mode world.Mode) []*world.Mission {
	t.Helper()
	if *sweepSeeds == 0 {
		t.Skip("the balance tables take minutes: ask for them with -seeds N")
	}
	return slices.DeleteFunc(builtIn(t).Missions(), func(m *world.Mission) bool {
		return !slices.Contains(m.Modes, mode) || *sweepMissions != "" && !slices.Contains(strings.Split(*sweepMissions, ","), m.ID)
	})
}

// sweep flies one match for each seed, on every core. Each pair of slots shares a type of aircraft.
func sweep(setup world.Setup, bots int) []*match {
	matches, cores := make([]*match, *sweepSeeds), make(chan struct{}, runtime.GOMAXPROCS(0))
	var flying sync.WaitGroup
	for i := range matches {
		cores <- struct{}{}
		flying.Go(func() {
			defer func() { <-cores }()
			setup, crafts := setup, kestrels(bots)
			setup.Seed = uint64(i + 1)
			for slot := range crafts {
				crafts[slot] = world.Craft((i + slot/2) % len(setup.Mission.Crafts()))
				if *sweepCraft >= 0 {
					crafts[slot] = world.Craft(*sweepCraft)
				}
			}
			matches[i] = newMatch(setup, crafts...)
			matches[i].finish()
		})
	}
	flying.Wait()
	return matches
}

func printHeader(columns ...string) {
	printRow(columns...)
	printRow(slices.Repeat([]string{"---"}, len(columns))...)
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func clock(ticks int) string { return fmt.Sprintf("%d:%02d", ticks/second/60, ticks/second%60) }

// TestCampaignBalance prints, for each mission and team size: the share of runs won, their mean
// length, and the hits that a pilot takes and the times that one is downed in a run.
func TestCampaignBalance(t *testing.T) {
	missions, teams := sweptMissions(t, world.Coop), strings.Split(*sweepTeams, ",")
	var difficulty world.Difficulty
	require.NoError(t, difficulty.UnmarshalText([]byte(*sweepDifficulty)))
	printHeader(append([]string{"Mission"}, teams...)...)
	for _, mission := range missions {
		row := []string{mission.Name}
		for _, team := range teams {
			bots, err := strconv.Atoi(team)
			require.NoError(t, err)
			var won, ticks, hit, downed int
			for _, m := range sweep(world.Setup{Mission: mission, Difficulty: difficulty}, bots) {
				if m.Outcome == world.Victory {
					won++
				}
				ticks, hit, downed = ticks+int(m.Tick), hit+m.total(hits), downed+m.total(deaths)
			}
			runs, sorties := *sweepSeeds, float64(*sweepSeeds*bots)
			row = append(row, fmt.Sprintf("**%d%%** %s, %.1f / %.1f", 100*won/runs, clock(ticks/runs), float64(hit)/sorties, float64(downed)/sorties))
			if difficulty == world.Normal {
				assert.GreaterOrEqual(t, 100*won/runs, 90, "wins of %d bots in %s", bots, mission.ID)
			}
		}
		printRow(row...)
	}
}

var versusModes = []world.Mode{world.Deathmatch, world.TeamDeathmatch, world.CaptureTheFlag, world.Demolition}

// startedLeft reports whether the winner began on the left of the field, as Red does.
func (m *match) startedLeft() bool {
	if m.Setup.Mode.Teams() {
		return m.Versus.Winner == world.Red
	}
	return newMatch(m.Setup, kestrels(len(m.pilots))...).Aircraft[m.Versus.WinnerSlot].Pos.X < world.Width/2
}

// TestArenaFairness prints, for each arena and mode, how the matches went.
func TestArenaFairness(t *testing.T) {
	arenas := sweptMissions(t, world.Deathmatch)
	printHeader("Arena", "Mode", "Left wins", "Right wins", "Draws", "Went to time", "Length", "Kills")
	for _, arena := range arenas {
		for _, mode := range versusModes {
			var left, right, draws, long, ticks, kills int
			for _, m := range sweep(world.Setup{Mission: arena, Mode: mode, Difficulty: world.Normal}, *sweepPilots) {
				switch {
				case m.Outcome != world.Victory:
					draws++
				case m.startedLeft():
					left++
				default:
					right++
				}
				if m.Versus.SuddenDeath || m.Versus.TimeLeft == 0 {
					long++
				}
				ticks, kills = ticks+int(m.Tick), kills+m.total(deaths)
			}
			runs := *sweepSeeds
			share := func(n int) string { return fmt.Sprintf("%.0f%%", 100*float64(n)/float64(runs)) }
			printRow(arena.Name, mode.String(), share(left), share(right), share(draws), share(long), clock(ticks/runs), strconv.Itoa(kills/runs))
			assert.LessOrEqual(t, 100*max(left, right), 60*runs, "one side's wins of %s in %s", mode, arena.ID)
		}
	}
}
