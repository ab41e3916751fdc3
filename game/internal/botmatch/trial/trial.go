// Trial flies teams of bots through missions and prints how they fare. Run it from the top of the
// checkout: it reads assets/rules as they are on disk, so a change to them needs no new build.
//
//	go run ./game/internal/botmatch/trial -mission dawn-patrol
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"

	"wingmates/game/internal/bot"
	"wingmates/world"
)

const usualTeams = "skilled:2:normal,skilled:2:hard,skilled:1:ace,skilled:2:ace,skilled:4:ace,casual:2:easy,casual:2:normal,casual:2:hard,still:2:easy"

// A team is who flies, and on which difficulty.
type team struct {
	style      bot.Style
	size       int
	difficulty world.Difficulty
}

func main() {
	log.SetFlags(0)
	id := flag.String("mission", "", "a built-in mission's id [the whole campaign]")
	list := flag.String("teams", usualTeams, "STYLE:PILOTS:DIFFICULTY, …")
	seeds := flag.Uint64("seeds", 6, "flights of each team")
	timeline := flag.Bool("log", false, "print the timeline of the first team's first flight instead")
	flag.Parse()
	if err := run(*id, *list, *seeds, *timeline); err != nil {
		log.Fatal(err)
	}
}

func run(id, list string, seeds uint64, timeline bool) error {
	teams, err := parseTeams(list)
	if err != nil {
		return err
	}
	missions, err := findMissions(id)
	if err != nil {
		return err
	}
	for _, m := range missions {
		fmt.Println(strings.Join(append([]string{m.Name}, m.Warnings...), "\n"))
		if timeline {
			fly(m, teams[0], 1, &record{log: os.Stdout})
			continue
		}
		for _, t := range teams {
			var r record
			for seed := range seeds {
				fly(m, t, seed+1, &r)
			}
			fmt.Printf("  %d %-7s %-6s %s\n", t.size, t.style, t.difficulty, r.summary(t))
		}
	}
	return nil
}

func findMissions(id string) ([]*world.Mission, error) {
	rules, err := world.LoadRules(os.DirFS("assets/rules"))
	if err != nil {
		return nil, err
	}
	if id == "" {
		return rules.CampaignMissions(), nil
	}
	m, err := rules.Mission(id)
	return []*world.Mission{m}, err
}

func parseTeams(list string) (teams []team, err error) {
	for text := range strings.SplitSeq(list, ",") {
		var t team
		words := append(strings.Split(text, ":"), "", "")
		t.size, err = strconv.Atoi(words[1])
		if err != nil || t.size < 1 || t.size > world.MaxAircraft ||
			t.style.UnmarshalText([]byte(words[0])) != nil || t.difficulty.UnmarshalText([]byte(words[2])) != nil {
			return nil, fmt.Errorf("%q is not a team such as casual:2:normal", text)
		}
		teams = append(teams, t)
	}
	return teams, nil
}

// fly launches a team as `wingmates simulate` does.
func fly(m *world.Mission, t team, seed uint64, r *record) {
	const longest = 60 * 60 * world.TicksPerSecond
	w := world.New(world.Setup{Mission: m, Mode: m.Modes[0], Difficulty: t.difficulty, Seed: seed})
	var frame world.Frame
	var pilots []func(*world.World, world.Slot) world.Input
	for slot := range t.size {
		pilots = append(pilots, bot.New(t.style, seed<<8+uint64(slot)).Fly)
		frame.Changes = append(frame.Changes, world.Change{
			Slot: world.Slot(slot), Aircraft: world.AircraftID(slot + 1), Craft: world.Craft(slot % len(m.Crafts())), Bot: true,
		})
	}
	for w.Step(&frame); w.Outcome == world.Undecided && w.Tick < longest; r.watch(w) {
		frame.Changes = nil
		for slot, pilot := range pilots {
			frame.Inputs[slot] = pilot(w, world.Slot(slot))
		}
		w.Step(&frame)
	}
	r.finish(w)
}
