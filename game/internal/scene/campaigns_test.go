package scene

import (
	"fmt"
	"io/fs"
	"sync"
	"testing/fstest"

	"wingmates/assets"
	"wingmates/world"
)

// These tests fly small missions under the campaign's names, so that they are quick and outlast its balancing.

// skirmish is lost by a pilot who sits still, and won by a good one in half a minute.
const skirmish = `
objective = [
  { text = "Kill one", measure = "kills", at-least = 1 },
  { text = "Kill two", measure = "kills", at-least = 2 },
  { text = "Kill them all", measure = "kills", at-least = 1000 },
]
wave = [
  { at = 2, enemy = "weaver", count = 6, x = 640 },
  { at = 6, enemy = "gunner", count = 3, x = 500 },
  { at = 12, boss = { name = "Brute", sprite = "condor", phase = { health = 600, gun = { like = "triple", every = 1 } } } },
]`

// hop is won in a few seconds.
const hop = `
objective = [
  { text = "Kill one", measure = "kills", at-least = 1 },
  { text = "Kill two", measure = "kills", at-least = 2 },
  { text = "Find the secret", measure = "signal", signal = "secret", at-least = 1 },
]
wave = [{ at = 0, say = "Hello" }, { at = 3, say = "Goodbye" }, { at = 3, if = "secret", raises = "secret" }]`

const briefed = `
map = { x = 300, y = 300 }
briefing = { who = "captain", say = "Off you go." }`

var (
	builtInRules     = sync.OnceValues(func() (*world.Rules, error) { return world.LoadRules(assets.Rules()) })
	skirmishCampaign = campaignOf(skirmish)
	shortCampaign    = campaignOf(hop)
	briefedCampaign  = campaignOf(briefed + hop)
)

// campaignOf loads the built-in rules with that in place of each of the campaign's missions.
func campaignOf(mission string) func() (*world.Rules, error) {
	return sync.OnceValues(func() (*world.Rules, error) {
		rules, err := builtInRules()
		if err != nil {
			return nil, err
		}
		files := fstest.MapFS{}
		err = fs.WalkDir(assets.Rules(), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files[name] = &fstest.MapFile{}
				files[name].Data, err = fs.ReadFile(assets.Rules(), name)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		for i, m := range rules.CampaignMissions() {
			files["missions/"+m.ID+".toml"].Data = fmt.Appendf(nil, "format = 2\nname = %q\nrefits = %d%s", m.Name, i, mission)
		}
		return world.LoadRules(files)
	})
}
