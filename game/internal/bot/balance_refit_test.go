package bot

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/world"
)

// rulesWithADud returns the built-in rules and one more refit, which does nothing and is never drawn.
func rulesWithADud(t *testing.T) *world.Rules {
	t.Helper()
	const dud = "\n[[refit]]\nid = 'dud'\nname = 'Dud'\nblurb = 'Does nothing.'\nstars = 1\n"
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, assets.Rules()))
	file := filepath.Join(folder, "refits.toml")
	refits, err := os.ReadFile(file)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(file, append(refits, dud...), 0o600))
	rules, err := world.LoadRules(os.DirFS(folder))
	require.NoError(t, err)
	return rules
}

// flyRefit gives a refit to both pilots of a pair, in every aircraft. The seed draws their other refits.
func flyRefit(missions []*world.Mission, refit world.Refit) sorties {
	var plans []plan
	for _, p := range []plan{team(2, Casual, world.Normal), team(2, Skilled, world.Ace)} {
		p.refits = p.refits.With(refit)
		for i, m := range missions {
			for seed := range *sweepSeeds {
				types := len(m.Crafts())
				p.Mission, p.Seed = m, uint64(seed*len(missions)+i+1)
				p.crafts = []world.Craft{world.Craft((seed + i) % types), world.Craft((seed + i + 1 + seed/types) % types)}
				plans = append(plans, p)
			}
		}
	}
	return inParallel(plans, plan.fly)
}

// TestRefitBalance prints what each refit changes, against a dud in its place.
func TestRefitBalance(t *testing.T) {
	swept, rules := sweptMissions(t, world.Coop), rulesWithADud(t)
	missions := slices.DeleteFunc(rules.Missions()[1:], func(m *world.Mission) bool { // the first is flown with none
		return !slices.ContainsFunc(swept, func(other *world.Mission) bool { return other.ID == m.ID })
	})
	refits := rules.Refits()
	dud := flyRefit(missions, world.Refit(len(refits)-1))
	fmt.Printf("With a dud, %d%% of %d flights are won.\n\n", dud.percent(won), len(dud))
	printHeader("Refit", "Wins", "Downs a minute", "Damage to bosses", "Attacks a minute", "Points a minute")
	for refit, info := range refits[:len(refits)-1] {
		if !asked(*sweepRefits, info.ID) {
			continue
		}
		all := flyRefit(missions, world.Refit(refit))
		change := func(of func(sorties) float64) string { return fmt.Sprintf("%+.0f%%", 100*of(all)/of(dud)-100) }
		printRow(info.Name, fmt.Sprintf("%+d", all.percent(won)-dud.percent(won)),
			change(func(all sorties) float64 { return all.perMinute(downsEach) }),
			change(sorties.bossDamageRate),
			change(func(all sorties) float64 { return all.perMinute(func(s sortie) float64 { return float64(s.attacks) }) }),
			change(func(all sorties) float64 { return all.perMinute(thousands) }))
	}
}
