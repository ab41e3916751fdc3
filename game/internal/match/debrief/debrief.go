// Package debrief works out what the results screen says about a finished match: who won, each
// pilot's part, the medals and the tally.
package debrief

import (
	"cmp"
	"slices"
	"strings"

	"wingmates/game/internal/modes"
	"wingmates/game/internal/words"
	"wingmates/world"
)

// Medal is an honour for a pilot's part.
type Medal struct{ Name, Reason string }

var (
	topGun      = Medal{"Top gun", "The most kills"}
	raider      = Medal{"Raider", "The most goals"}
	guardian    = Medal{"Guardian", "The most wingmates rescued"}
	daredevil   = Medal{"Daredevil", "The most bullets grazed"}
	duellist    = Medal{"Duellist", "The most bullets cut"}
	survivor    = Medal{"Survivor", "Won, and never shot down"}
	untouchable = Medal{"Untouchable", "Won, and never hit"}
)

// contests are the medals for the most of something, with the least that earns each. A lone pilot
// has the most of everything, and so needs more.
var contests = []struct {
	medal            Medal
	alone, inCompany int32
	count            func(world.Stats) int32
}{
	{topGun, 100, 1, func(s world.Stats) int32 { return s.Kills }},
	{raider, 1, 1, func(s world.Stats) int32 { return s.Captures }},
	{guardian, 1, 1, func(s world.Stats) int32 { return s.Revives }},
	{daredevil, 40, 10, func(s world.Stats) int32 { return s.Grazes }},
	{duellist, 30, 5, func(s world.Stats) int32 { return s.Cut }},
}

// Pilot is one row of the results.
type Pilot struct {
	world.Aircraft
	Slot   world.Slot
	Name   string
	Medals []Medal
	Won    bool
}

// Report is a finished match.
type Report struct {
	Setup    world.Setup
	Outcome  world.Outcome
	Headline string
	Score    int64
	Wave     int32
	Versus   world.Versus
	Pilots   []Pilot // best first

	Tally       []Line // of a mission that was won; the lines add up to the Score
	Grade       string
	Goals       []world.Goal
	Progress    float64 // through the mission, from 0 to 1
	ReachedBoss bool
	Cause       string // of a mission that was lost
}

// New reports on a world that has ended. The Report holds on to no part of it that changes.
func New(w *world.World, name func(world.Slot) string) Report {
	r := Report{Setup: w.Setup, Outcome: w.Outcome, Score: w.Score, Wave: w.Wave, Versus: w.Versus}
	for slot, a := range w.Aircraft {
		if a.ID != 0 {
			r.Pilots = append(r.Pilots, Pilot{Aircraft: a, Slot: world.Slot(slot), Name: name(world.Slot(slot)), Won: w.Won(world.Slot(slot))})
		}
	}
	slices.SortStableFunc(r.Pilots, r.compare)
	r.award()
	r.reckon(w)
	r.Headline = r.headline(name)
	return r
}

func (r *Report) compare(a, b Pilot) int {
	if !r.Setup.Mode.Versus() {
		return cmp.Compare(b.Score, a.Score)
	}
	return cmp.Or(
		cmp.Compare(r.standing(b), r.standing(a)), cmp.Compare(a.Team, b.Team),
		cmp.Compare(b.Stats.Captures, a.Stats.Captures), cmp.Compare(b.Stats.Kills, a.Stats.Kills),
		cmp.Compare(a.Stats.Deaths, b.Stats.Deaths), cmp.Compare(b.Score, a.Score))
}

func (r *Report) standing(p Pilot) int {
	if p.Won {
		return 1
	}
	return 0
}

func (r *Report) award() {
	for _, contest := range contests {
		best := contest.alone
		if len(r.Pilots) > 1 {
			best = contest.inCompany
		}
		for _, p := range r.Pilots {
			best = max(best, contest.count(p.Stats))
		}
		for i := range r.Pilots {
			if p := &r.Pilots[i]; contest.count(p.Stats) == best {
				p.Medals = append(p.Medals, contest.medal)
			}
		}
	}
	for i := range r.Pilots {
		p := &r.Pilots[i]
		switch {
		case !p.Won || p.Stats.Deaths > 0 || p.Stats.Kills == 0 || r.Setup.Difficulty == world.Practice:
		case p.Stats.Hits == 0:
			p.Medals = append(p.Medals, untouchable)
		default:
			p.Medals = append(p.Medals, survivor)
		}
	}
}

func (r *Report) headline(name func(world.Slot) string) string {
	switch mode := r.Setup.Mode; {
	case r.Outcome == world.Draw:
		return "DRAW"
	case r.Outcome != world.Victory:
		return modes.Of(mode).Defeat
	case mode.Teams():
		return strings.ToUpper(words.Team(r.Versus.Winner)) + " WINS"
	case mode.Versus():
		return name(r.Versus.WinnerSlot) + " WINS"
	}
	return cmp.Or(modes.Of(r.Setup.Mode).Victory, "VICTORY")
}

// Names lists the pilots, for a table of high scores.
func (r *Report) Names() string {
	names := make([]string, len(r.Pilots))
	for i, p := range r.Pilots {
		names[i] = p.Name
	}
	return strings.Join(names, ", ")
}
