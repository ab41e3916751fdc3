// Framerate compares the frame rate of each mission's last boss fight, at its busiest, with that of a
// window that only scrolls a background. The two take short turns in one window, so whatever else
// the machine is doing slows both alike. It needs a display.
//
//	xvfb-run -s '-screen 0 1280x800x24' go run ./game/internal/botmatch/framerate
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"slices"

	"wingmates/assets"
	"wingmates/game/internal/botmatch"
	"wingmates/game/internal/render"
	"wingmates/world"
)

func main() {
	log.SetFlags(0)
	plan := botmatch.Plan{Seed: 1, Locals: 1}
	flag.StringVar(&plan.Mission, "mission", "", "a mission of the campaign (default: each)")
	flag.IntVar(&plan.Aircraft, "aircraft", 4, "how many aircraft fly")
	quality := flag.Uint("quality", uint(render.Medium), "1 (low) to 3 (high)")
	flag.Parse()
	options := render.Options{Shake: true, Quality: render.Quality(*quality)}
	if *quality < uint(render.Low) || *quality > uint(render.High) {
		log.Fatal("give a -quality from 1 to 3")
	}
	fights, err := findFights(plan)
	if err != nil {
		log.Fatal(err)
	}
	err = compare(fights, options)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d aircraft, %s quality\n", plan.Aircraft, options.Quality)
	for _, f := range fights {
		fmt.Println(f)
	}
	fmt.Println("busiest:", slices.MaxFunc(fights, func(a, b *fight) int { return cmp.Compare(a.load, b.load) }))
	fmt.Println("slowest:", slices.MinFunc(fights, func(a, b *fight) int { return cmp.Compare(a.share(), b.share()) }))
}

func findFights(plan botmatch.Plan) (fights []*fight, err error) {
	rules, err := world.LoadRules(assets.Rules())
	if err != nil {
		return nil, err
	}
	names := []string{plan.Mission}
	if plan.Mission == "" {
		names = nil
		for _, mission := range rules.CampaignMissions() {
			names = append(names, mission.ID)
		}
	}
	for _, plan.Mission = range names {
		var trials []botmatch.Plan // on the hardest, the bots may not live to see the boss at its busiest
		for _, plan.Difficulty = range []world.Difficulty{world.Practice, world.Normal, world.Hard, world.Ace} {
			trials = append(trials, plan)
		}
		match, err := botmatch.Busiest(trials, warmUpTicks+timedTicks/2)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", plan.Mission, err)
		}
		fights = append(fights, &fight{match: match})
	}
	return fights, nil
}
