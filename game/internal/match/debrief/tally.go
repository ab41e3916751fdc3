package debrief

import (
	"fmt"

	"wingmates/game/internal/modes"
	"wingmates/game/internal/words"
	"wingmates/world"
)

// Line is one line of the tally.
type Line struct {
	Name, Detail string
	Points       int64
}

// reckon notes how the team did in a mission.
func (r *Report) reckon(w *world.World) {
	const wholeWay = 1000
	if !modes.Of(r.Setup.Mode).Tallied {
		return
	}
	for _, goal := range w.Goals {
		r.Goals = append(r.Goals, goal)
	}
	r.Progress, r.ReachedBoss = float64(w.Progress)/wholeWay, w.ReachedBoss()
	if r.Outcome != world.Victory {
		r.Cause = r.cause(w)
		return
	}
	t := w.Tally()
	hits := words.Count(int(t.Care.Have), "hit")
	if w.LargestTeam > 1 {
		hits += " each"
	}
	r.Grade, r.Tally = t.Grade, []Line{
		{"In flight", "", r.Score},
		{"Kills", fmt.Sprintf("%d%%", t.Kills.Have), t.Kills.Points},
		{"Speed", fmt.Sprintf("%d%% time left", t.Speed.Have), t.Speed.Points},
		{"Care", hits, t.Care.Points},
		{"Nerve", fmt.Sprintf("multiplier ×%d", t.Nerve.Have), t.Nerve.Points},
		{"Lives", fmt.Sprintf("%d left", t.Lives.Have), t.Lives.Points},
	}
	for _, bonus := range r.Tally[1:] {
		r.Tally[0].Points -= bonus.Points
	}
}

// cause says why a mission was lost.
func (r *Report) cause(w *world.World) string {
	if sentence := w.LostBy(); sentence != "" {
		return words.Sentence(sentence)
	}
	var downed []string
	for _, p := range r.Pilots {
		if p.State == world.Out && !p.Assist {
			downed = append(downed, p.Name)
		}
	}
	switch {
	case len(downed) == 0:
		return "The boss held out for too long."
	case len(downed) > 1 || len(r.Pilots) == 1:
		return "Shot down with no life left."
	}
	return "No life was left, and nobody reached " + downed[0] + " in time."
}
