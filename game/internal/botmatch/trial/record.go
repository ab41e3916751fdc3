package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"wingmates/world"
)

// A record is how a team's flights went.
type record struct {
	log io.Writer // for the timeline, or nil

	flights, wins int
	winningTicks  world.Tick
	goals         [3]int
	hits, losses  map[string]int // by place

	place string
	idle  world.Tick // with nothing on the field to deal with
}

// placeOf names the boss's phase or the stretch that is being flown.
func placeOf(w *world.World) string {
	if boss, fighting := w.Boss(); fighting {
		return fmt.Sprintf("%s %d", boss.Name, boss.Phase)
	}
	if route, routed := w.Route(); routed {
		return route.Stretch
	}
	return "waves"
}

func (r *record) watch(w *world.World) {
	if r.hits == nil {
		r.hits, r.losses = map[string]int{}, map[string]int{}
	}
	if place := placeOf(w); place != r.place {
		r.place = place
		r.note(w, "== "+place)
	}
	for _, e := range w.Events() {
		if e.Kind == world.AircraftHit {
			r.hits[r.place]++
		}
		if text := describe(e); text != "" {
			r.note(w, text)
		}
	}
	const dull = 4 * world.TicksPerSecond
	if slices.ContainsFunc(w.Enemies, func(e world.Enemy) bool { return e.Health > 0 && !e.Friend && e.Pos.Inside(0) }) || len(w.Bullets) > 0 {
		if r.idle > dull {
			r.note(w, fmt.Sprintf("(empty for %d s)", r.idle/world.TicksPerSecond))
		}
		r.idle = 0
	} else {
		r.idle++
	}
}

func describe(e world.Event) string {
	switch e.Kind {
	case world.Caption:
		return fmt.Sprintf("%q", e.Text)
	case world.AircraftHit:
		return "hit"
	case world.AircraftDowned:
		return "down"
	case world.FriendHit:
		return fmt.Sprintf("friend hit for %d", e.Value)
	case world.SensorTripped:
		return "sensor tripped"
	case world.SensorFilled:
		return "ring filled"
	default:
		return ""
	}
}

func (r *record) note(w *world.World, text string) {
	if r.log != nil {
		_, _ = fmt.Fprintln(r.log, clock(w.Tick), text) // it is the terminal
	}
}

func (r *record) finish(w *world.World) {
	r.flights++
	r.note(w, strings.TrimSpace(w.Outcome.String()+" "+w.LostBy()))
	if w.Outcome != world.Victory {
		r.losses[cmp.Or(w.LostBy(), r.place)]++
		return
	}
	r.wins++
	r.winningTicks += w.Tick
	for i, goal := range w.Goals {
		r.note(w, fmt.Sprintf("%s: %d", goal.Text, goal.Have))
		if goal.Met() {
			r.goals[i]++
		}
	}
}

func (r *record) summary(t team) string {
	hits := 0
	for _, n := range r.hits {
		hits += n
	}
	return fmt.Sprintf("won %d/%d in %s, objectives %v, %.1f hits each: %s; lost at: %s", r.wins, r.flights,
		clock(r.winningTicks/world.Tick(max(1, r.wins))), r.goals, float64(hits)/float64(r.flights*t.size), most(r.hits), most(r.losses))
}

// most lists the places with the highest counts.
func most(counts map[string]int) string {
	const listed = 4
	places := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
	places = places[:min(listed, len(places))]
	for i, place := range places {
		places[i] = fmt.Sprintf("%s ×%d", place, counts[place])
	}
	return cmp.Or(strings.Join(places, ", "), "none")
}

func clock(ticks world.Tick) string {
	seconds := ticks / world.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
