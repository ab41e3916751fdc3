package world

import "wingmates/world/internal/script"

// Tally is the reckoning of a co-op mission. A victory adds its bonuses to the score.
type Tally struct {
	Kills Bonus // Have is the percent of the enemies that were shot down
	Speed Bonus // Have is the percent of the bosses' time that was left
	Care  Bonus // Have is the hits that a pilot took, on average
	Nerve Bonus // Have is the highest multiplier reached
	Lives Bonus // Have is the lives that are left
	Grade string
}

// Bonus is one line of a Tally.
type Bonus struct {
	Have   int32
	Points int64
}

// Tally returns the reckoning as it stands.
func (w *World) Tally() Tally {
	r, rules := &w.record, &w.team.Tally
	var merit int64
	// line pays a bonus's share, in percent of a perfect showing.
	line := func(b script.Bonus, have int32, share int64) Bonus {
		share = max(0, min(100, share))
		if r.bossFled {
			share = 0 // outlasting it earns nothing
		}
		merit += int64(b.Merit) * share
		return Bonus{Have: have, Points: int64(b.Points) * share / 100}
	}
	kills, speed := w.measure(script.KillShare), r.timeSaved/max(1, r.phases)
	hits, multiplier := r.counts[script.Hits]/max(1, w.LargestTeam), r.counts[script.Multiplier]
	tally := Tally{
		Kills: line(rules.Kills, kills, int64(kills)),
		Speed: line(rules.Speed, speed, 2*int64(speed)), // half of the time is as fast as can be
		Care:  line(rules.Care, hits, 100-100*int64(hits)/int64(max(1, rules.CarelessHits))),
		Nerve: line(rules.Nerve, multiplier, 100*int64(multiplier-1)/(maxMultiplier-1)),
		Lives: line(rules.Lives, w.Lives, 100*int64(w.Lives)/max(1, int64(w.Lives)+int64(r.livesSpent))),
	}
	for _, rank := range rules.Ranks {
		if merit >= 100*int64(rank.Merit) {
			tally.Grade = rank.Name
			break
		}
	}
	return tally
}

func (t Tally) bonus() int64 {
	return t.Kills.Points + t.Speed.Points + t.Care.Points + t.Nerve.Points + t.Lives.Points
}
