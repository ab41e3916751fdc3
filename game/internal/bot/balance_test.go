package bot

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

// The tests that end in Balance or Fairness print the tables of docs/balance.md.
var (
	sweepSeeds    = flag.Int("seeds", 0, "seeds for each mission in each cell of the balance tables; 0 skips them")
	sweepMissions = flag.String("missions", "", "ids of the missions to sweep, with commas; all by default")
	sweepRefits   = flag.String("refits", "", "ids of the refits to sweep, with commas; all by default")
	sweepTeams    = flag.String("teams", "1,2,4,8", "team sizes of the first table")
	sweepPilots   = flag.Int("pilots", 4, "bots in each match of the arena table")
)

var rankedDifficulties = []world.Difficulty{world.Easy, world.Normal, world.Hard, world.Ace}

func missionsFor(t *testing.T, mode world.Mode) []*world.Mission {
	t.Helper()
	return slices.DeleteFunc(builtIn(t).Missions(), func(m *world.Mission) bool { return !slices.Contains(m.Modes, mode) })
}

// sweptMissions returns the missions that were asked for and are made for a mode.
func sweptMissions(t *testing.T, mode world.Mode) []*world.Mission {
	t.Helper()
	if *sweepSeeds == 0 {
		t.Skip("the balance tables take minutes: ask for them with -seeds N")
	}
	return slices.DeleteFunc(missionsFor(t, mode), func(m *world.Mission) bool { return !asked(*sweepMissions, m.ID) })
}

// asked reports whether a flag's list holds an id. An empty list asks for all.
func asked(list, id string) bool { return list == "" || slices.Contains(strings.Split(list, ","), id) }

func sweptTeams(t *testing.T) (teams []int) {
	t.Helper()
	for team := range strings.SplitSeq(*sweepTeams, ",") {
		bots, err := strconv.Atoi(team)
		require.NoError(t, err)
		teams = append(teams, bots)
	}
	return teams
}

func team(bots int, style Style, difficulty world.Difficulty) plan {
	return plan{Setup: world.Setup{Difficulty: difficulty}, style: style, bots: bots}
}

func printHeader(columns ...string) {
	printRow(columns...)
	printRow(slices.Repeat([]string{"---"}, len(columns))...)
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func clock(seconds float64) string { return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60) }
func percent(n int) string         { return strconv.Itoa(n) + "%" }
func whole(x float64) string       { return fmt.Sprintf("%.0f", x) }
func tenths(x float64) string      { return fmt.Sprintf("%.1f", x) }

func TestTeamBalance(t *testing.T) {
	missions := sweptMissions(t, world.Coop)
	printHeader(append([]string{"Bots", "Difficulty"}, strings.Split(*sweepTeams, ",")...)...)
	for _, style := range []Style{Still, Casual, Skilled} {
		for _, difficulty := range rankedDifficulties {
			row := []string{style.String(), difficulty.String()}
			for _, bots := range sweptTeams(t) {
				all := team(bots, style, difficulty).over(missions, *sweepSeeds)
				cell := "**" + percent(all.percent(won)) + "**"
				if style != Still {
					cell += fmt.Sprintf(" %.1f, %.0f s", all.mean(hitsEach), all.secondsToFill())
				}
				row = append(row, cell)
			}
			printRow(row...)
		}
	}
}

func TestMissionBalance(t *testing.T) {
	missions := sweptMissions(t, world.Coop)
	casual, skilled := team(2, Casual, world.Normal).over(missions, *sweepSeeds), team(2, Skilled, world.Normal).over(missions, *sweepSeeds)
	ace := team(2, Skilled, world.Ace).over(missions, *sweepSeeds)
	printHeader("Mission", "Casual wins, normal", "Skilled wins, ace", "Length", "Top guns at", "Shortest phase", "Gauge", "Specials each", "Reach ×8", "Soonest ×8")
	for _, m := range missions {
		all := skilled.in(m).where(won)
		armed := all.where(func(s sortie) bool { return s.topGuns > 0 })
		printRow(m.Name, percent(casual.in(m).percent(won)), percent(ace.in(m).percent(won)), clock(all.mean(lengthInSeconds)),
			clock(armed.mean(func(s sortie) float64 { return seconds(s.topGuns) })),
			whole(all.mean(func(s sortie) float64 { return seconds(slices.Min(s.phases)) }))+" s", whole(all.secondsToFill())+" s",
			whole(all.mean(func(s sortie) float64 { return float64(s.specials) / float64(s.bots) })),
			percent(all.percent(reachedTheTop)), all.soonestTop())
	}

	fmt.Println()
	grades := []string{"S", "A", "B", "C", "D"}
	printHeader(append([]string{"Bots"}, grades...)...)
	for _, all := range []sorties{casual, skilled} {
		row := []string{all[0].style.String()}
		for _, grade := range grades {
			row = append(row, percent(all.where(won).percent(func(s sortie) bool { return s.tally.Grade == grade })))
		}
		printRow(row...)
	}
}

func reachedTheTop(s sortie) bool { return s.topMultiplier > 0 }

func (all sorties) soonestTop() string {
	top := all.where(reachedTheTop)
	if len(top) == 0 {
		return "never"
	}
	first := slices.MinFunc(top, func(a, b sortie) int { return int(a.topMultiplier - b.topMultiplier) })
	return clock(seconds(first.topMultiplier))
}

func TestTeamAttackBalance(t *testing.T) {
	missions := sweptMissions(t, world.Coop)
	printHeader("Team", "Wins with it", "Without", "Thousands of points with it", "Without")
	for _, p := range []plan{team(2, Casual, world.Normal), team(1, Skilled, world.Ace), team(2, Skilled, world.Ace), team(4, Skilled, world.Ace)} {
		with := p.over(missions, *sweepSeeds)
		p.never = world.Rally
		without := p.over(missions, *sweepSeeds)
		printRow(fmt.Sprintf("%d %s, %s", p.bots, p.style, p.Difficulty),
			percent(with.percent(won)), percent(without.percent(won)), whole(with.mean(thousands)), whole(without.mean(thousands)))
		assert.Greater(t, with.percent(won), without.percent(won))
	}
}

func TestAircraftBalance(t *testing.T) {
	missions := sweptMissions(t, world.Coop)
	printHeader("Aircraft", "Wins", "Hits a minute", "Enemies shot down", "Bosses take", "Gauge", "Salvage", "Beacons brought in", "Thousands of points")
	for craft, info := range builtIn(t).Crafts() {
		var all sorties
		for _, p := range []plan{team(2, Casual, world.Normal), team(2, Skilled, world.Hard)} {
			p.crafts = []world.Craft{world.Craft(craft), world.Craft(craft)}
			all = append(all, p.over(missions, *sweepSeeds)...)
		}
		wins := all.where(won)
		rescued := all.mean(func(s sortie) float64 { return float64(s.rescues) }) / all.mean(func(s sortie) float64 { return float64(s.downs) })
		printRow(info.Name, percent(all.percent(won)), tenths(all.perMinute(hitsEach)),
			whole(wins.mean(func(s sortie) float64 { return float64(s.tally.Kills.Have) }))+"%", whole(wins.mean(bossSeconds))+" s", whole(all.secondsToFill())+" s",
			whole(wins.mean(func(s sortie) float64 { return float64(s.salvage) })), whole(100*rescued)+"%", whole(wins.mean(thousands)))
	}
}

// TestObjectiveBalance prints how many victories earn each objective. The bots do not try for any.
func TestObjectiveBalance(t *testing.T) {
	missions := sweptMissions(t, world.Coop)
	columns := [][]plan{{team(2, Casual, world.Normal)}}
	for _, difficulty := range rankedDifficulties {
		columns = append(columns, []plan{team(1, Skilled, difficulty), team(2, Skilled, difficulty)})
	}
	printHeader("Mission", "Objective, as on normal", "Casual pair", "Easy", "Normal", "Hard", "Ace")
	for _, m := range missions {
		var rows [][]string
		for _, goal := range m.Goals(world.Normal) {
			rows = append(rows, []string{m.Name, goal.Text})
		}
		for _, column := range columns {
			cells := make([][]string, len(rows))
			for _, p := range column {
				p.rotate = true
				wins := p.over([]*world.Mission{m}, *sweepSeeds).where(won)
				for i := range cells {
					cells[i] = append(cells[i], percent(wins.percent(func(s sortie) bool { return s.goals[i].Met() })))
				}
			}
			for i := range rows {
				rows[i] = append(rows[i], strings.Join(cells[i], " / "))
			}
		}
		for _, row := range rows {
			printRow(row...)
		}
	}
}
