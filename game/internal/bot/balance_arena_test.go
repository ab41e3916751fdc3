package bot

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/world"
)

// fight flies a versus match for each seed from 1.
func fight(setup world.Setup, seeds int, lineUp func(seed uint64) []world.Craft) []*match {
	setups := make([]world.Setup, seeds)
	for i := range setups {
		setups[i] = setup
		setups[i].Seed = uint64(i + 1)
	}
	return inParallel(setups, func(setup world.Setup) *match {
		m := newMatch(setup, lineUp(setup.Seed)...)
		m.finish()
		return m
	})
}

var versusModes = []world.Mode{world.Deathmatch, world.TeamDeathmatch, world.CaptureTheFlag, world.Demolition}

// startedLeft reports whether the winner began on the left of the field, as Red does.
func (m *match) startedLeft() bool {
	if m.Setup.Mode.Teams() {
		return m.Versus.Winner == world.Red
	}
	return newMatch(m.Setup, kestrels(len(m.pilots))...).Aircraft[m.Versus.WinnerSlot].Pos.X < world.Width/2
}

// mirrored gives each pair of slots one type of aircraft, so that the sides are equal.
func mirrored(arena *world.Mission, pilots int) func(seed uint64) []world.Craft {
	return func(seed uint64) (crafts []world.Craft) {
		for slot := range pilots {
			crafts = append(crafts, world.Craft((int(seed)+slot/2)%len(arena.Crafts())))
		}
		return crafts
	}
}

// TestArenaFairness prints, for each arena and mode, how the matches went.
func TestArenaFairness(t *testing.T) {
	arenas := sweptMissions(t, world.Deathmatch)
	printHeader("Arena", "Mode", "Left wins", "Right wins", "Draws", "Went to time", "Length", "Kills")
	for _, arena := range arenas {
		for _, mode := range versusModes {
			var left, right, draws, long, ticks, kills int
			for _, m := range fight(world.Setup{Mission: arena, Mode: mode, Difficulty: world.Normal}, *sweepSeeds, mirrored(arena, *sweepPilots)) {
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
			printRow(arena.Name, mode.String(), share(left), share(right), share(draws), share(long), clock(float64(ticks/runs/second)), strconv.Itoa(kills/runs))
			assert.LessOrEqual(t, 100*max(left, right), 60*runs, "one side's wins of %s in %s", mode, arena.ID)
		}
	}
}

// deathmatchShares returns each aircraft's wins as a multiple of its fair share, among so many different aircraft.
func deathmatchShares(arenas []*world.Mission, pilots, seeds int) []float64 {
	types := len(arenas[0].Crafts())
	wins, flown := make([]float64, types), make([]float64, types)
	for i, arena := range arenas {
		drawn := func(seed uint64) (crafts []world.Craft) {
			for _, craft := range rand.New(rand.NewPCG(seed, uint64(i))).Perm(types)[:pilots] {
				crafts = append(crafts, world.Craft(craft))
			}
			return crafts
		}
		for _, m := range fight(world.Setup{Mission: arena, Mode: world.Deathmatch, Difficulty: world.Normal}, seeds, drawn) {
			for slot := range world.Slot(pilots) {
				flown[m.Aircraft[slot].Craft]++
				if slot == m.Versus.WinnerSlot {
					wins[m.Aircraft[slot].Craft]++
				}
			}
		}
	}
	for craft := range wins {
		wins[craft] *= float64(pilots) / flown[craft]
	}
	return wins
}

func TestDeathmatchBalance(t *testing.T) {
	arenas, header := sweptMissions(t, world.Deathmatch), []string{"Pilots"}
	for _, craft := range builtIn(t).Crafts() {
		header = append(header, craft.Name)
	}
	printHeader(header...)
	for _, pilots := range []int{4, 6} {
		row := []string{strconv.Itoa(pilots)}
		for craft, share := range deathmatchShares(arenas, pilots, *sweepSeeds) {
			row = append(row, fmt.Sprintf("%.2f", share))
			assert.LessOrEqual(t, share, 1.5, "%s among %d", header[craft+1], pilots)
		}
		printRow(row...)
	}
}
