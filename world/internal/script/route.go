package script

import (
	"slices"
	"strings"

	"wingmates/world/internal/geom"
	"wingmates/world/internal/tomltree"
)

// SceneryMargin is how far off the field a structure is out of sight, though it is much larger than what can be hit.
// What stands on the ground appears there.
const SceneryMargin = 240 * geom.Unit

// readRoute reads a mission's legs, each of which is a round with a stretch.
func readRoute(file *table) (legs []Round) {
	scroll := file.script.Scroll
	var behind *Stretch
	file.each("route", maxRounds, func(t *table) {
		t.require("stretch")
		n := t.findChoice("stretch", "stretch", t.library.stretchNames)
		if n == nil || len(t.library.Stretches) == 0 {
			return
		}
		leg := Round{Stretch: &t.library.Stretches[t.choose(n, "stretch", t.library.stretchNames)]}
		if behind == nil {
			leg.Start = geom.Height
		} else if !t.report.Blames(n) {
			t.checkJoin(n, behind, leg.Stretch)
		}
		behind = leg.Stretch

		leg.Phase = whole(1, maxPhases).read(t, "phase", 0)
		air := readAir(t)
		leg.Cues, scroll = []Cue{{Air: air}}, air.scrollOr(scroll)
		leg.Scroll = scroll
		if len(legs) == 0 {
			file.script.Scroll = scroll
		}
		leg.readWaves(t)
		scroll = leg.estimate(t)
		legs = append(legs, leg)
	})
	timeLegs(legs)
	markFinalBosses(legs)
	return legs
}

func (t *table) checkJoin(n *node, behind, next *Stretch) {
	const mostNamed = 6
	if behind.To == next.From {
		return
	}
	var fitting []string
	for i := range t.library.Stretches {
		if s := &t.library.Stretches[i]; s.From == behind.To && len(fitting) < mostNamed {
			fitting = append(fitting, s.Name)
		}
	}
	t.fail(n, "%q begins as %q, but %q before it ends as %q; these can follow that: %s", next.Name, next.From, behind.Name, behind.To, strings.Join(fitting, ", "))
}

// estimate works out how long a leg lasts without its fights, and returns the ground's speed at its end.
func (r *Round) estimate(t *table) geom.Fixed {
	flown, scroll, clock, held := int64(r.Start), r.Scroll, geom.Tick(0), false
	for i := range r.Cues {
		cue := &r.Cues[i]
		flown += int64(scroll) * int64(cue.At-clock)
		scroll, clock = cue.scrollOr(scroll), cue.At
		held = held || cue.Boss != 0 || cue.Until != 0
	}
	for i := range r.Ground {
		scroll = r.Ground[i].scrollOr(scroll)
		held = held || r.Ground[i].Boss != 0 || r.Ground[i].Scrolls
	}
	left := int64(StretchLength) - flown
	r.Span = clock + geom.Tick(max(0, left)/int64(max(scroll, SlowestRoute)))
	if left < -int64(r.Scroll)*int64(geom.Second) && !r.Stretch.Open && !held {
		t.report.Warn(t.ownLast, "the ground of %q runs out %d s before its waves do, so it will halt; move them, or fly slower",
			r.Stretch.Name, -left/int64(max(1, r.Scroll))/int64(geom.Second))
	}
	return scroll
}

// timeLegs sets when each leg begins. The last ends with its waves, unless the ground brings some.
func timeLegs(legs []Round) {
	var clock geom.Tick
	for i := range legs {
		leg := &legs[i]
		if i+1 == len(legs) && len(leg.Ground) == 0 {
			leg.Span = leg.Length()
		}
		leg.Begins = clock
		clock += leg.Span
	}
}

// SlowestRoute is the speed of a route that has nothing left to wait for, but was told to stand still.
const SlowestRoute = geom.Unit / 2

// readGround puts a wave on the lane or the sites that it names, if any, and returns its cues.
func (r *Round) readGround(t *table, w *wave) (cues []Cue, grounded bool) {
	lane, site := t.findChoice("lane", "lane", t.library.Lanes), t.findChoice("site", "site", t.library.siteNames)
	across, spacing := offset.read(t, "across", 0), offset.read(t, "spacing", 120*geom.Unit)
	pick, enemy := whole(1, maxListed).read(t, "pick", 0), &t.script.Enemies[w.first.Enemy]
	switch {
	case lane == nil && site == nil:
		if r.Stretch != nil && enemy.Terrain != AnyTerrain {
			t.report.Warn(t.ownLast, `this enemy belongs on %s; give its wave a "lane" or a "site"`, enemy.Terrain)
		}
		return nil, false
	case r.Stretch == nil:
		t.fail(t.layers[0], "lanes and sites belong to stretches: put this wave in a [[route]]")
		return nil, true
	case site != nil:
		return r.onSites(t, site, w, across, int(pick)), true
	}
	w.first.Across = across
	return r.onLane(t, lane, w, spacing), true
}

func (r *Round) onSites(t *table, n *node, w *wave, across geom.Fixed, pick int) (cues []Cue) {
	var names []string
	var places []Site
	for _, site := range r.Stretch.Sites {
		names = append(names, site.Name)
		if site.Name == tomltree.Fold(n.Text) {
			places = append(places, site)
		}
	}
	switch {
	case !t.expect(n, tomltree.Text):
	case len(places) == 0:
		t.missFeature(n, "site", r.Stretch, names)
	case pick > len(places):
		t.fail(t.find("pick"), "%q has only %d of the site %q", r.Stretch.Name, len(places), places[0].Name)
	case pick > 0:
		places = places[pick-1 : pick]
	}
	for _, site := range places {
		t.checkTerrain(n, w, site.Terrain)
		for i := range w.count {
			cues = append(cues, w.atSite(t, site, i, across))
		}
	}
	return cues
}

// atSite returns the ith member of a wave at one place.
func (w *wave) atSite(t *table, site Site, i int32, across geom.Fixed) Cue {
	cue := w.member(i)
	shift := cue.Pos.Sub(w.first.Pos).Add(geom.Vec{X: across})
	cue.Flipped = cue.Flipped != (site.X > geom.Width/2)
	if cue.Flipped {
		shift.X = -shift.X
	}
	if !t.has("heading") {
		cue.Heading = site.Heading
	}
	if t.script.Enemies[cue.Enemy].Ground && !t.has("path") {
		cue.Path = 0
	}
	cue.stand(site.X+shift.X, site.Along-shift.Y)
	return cue
}

// stand fixes a cue to a place on the ground.
func (c *Cue) stand(x, along geom.Fixed) {
	c.Pos, c.Standing = geom.Vec{X: x, Y: -along}, true
	c.cueAt(along - SceneryMargin)
}

func (c *Cue) cueAt(along geom.Fixed) {
	c.At, c.ByDistance, c.Along = 0, true, max(0, min(StretchLength-1, along))
}

func (r *Round) onLane(t *table, n *node, w *wave, spacing geom.Fixed) (cues []Cue) {
	var names []string
	for i := range r.Stretch.Lanes {
		names = append(names, t.library.Lanes[r.Stretch.Lanes[i].ID-1])
	}
	i := slices.Index(names, tomltree.Fold(n.Text))
	if !t.expect(n, tomltree.Text) || i < 0 {
		t.missFeature(n, "lane", r.Stretch, names)
		return nil
	}
	lane := &r.Stretch.Lanes[i]
	t.checkTerrain(n, w, lane.Terrain)
	along := alongStretch.read(t, "along", 0)
	if r.Start == 0 { // nearer to the edge, it would pop into view
		along = max(along, t.script.Enemies[w.first.Enemy].outOfSight())
	}
	for i := range w.count {
		cue := w.member(i)
		cue.Lane, cue.Across = lane.ID, cue.Across+cue.Pos.X-w.first.Pos.X
		if t.has("along") {
			point, reaches := lane.At(along + spacing*geom.Fixed(i))
			if !reaches {
				t.fail(t.find("along"), "member %d of this wave would be off the lane, which runs from %d to %d",
					i+1, lane.Points[0].Along/geom.Unit, lane.Points[len(lane.Points)-1].Along/geom.Unit)
				break
			}
			cue.stand(point.X, point.Along)
		}
		cues = append(cues, cue)
	}
	return cues
}

func (t *table) missFeature(n *node, kind string, s *Stretch, names []string) {
	if len(names) == 0 {
		t.fail(n, "%q has no %ss", s.Name, kind)
		return
	}
	t.fail(n, "%q has no %s %q; %s", s.Name, kind, shorten(n.Text), tomltree.Suggest(tomltree.Fold(n.Text), slices.Compact(slices.Sorted(slices.Values(names)))))
}

func (t *table) checkTerrain(n *node, w *wave, ground Terrain) {
	if need := t.script.Enemies[w.first.Enemy].Terrain; !ground.Bears(need) {
		t.fail(n, "this enemy belongs on %s, and %q is %s", need, shorten(n.Text), ground)
	}
}

// markFinalBosses marks the last boss that is sure to come, and the hidden ones after it.
func markFinalBosses(rounds []Round) {
	for i := len(rounds) - 1; i >= 0; i-- {
		for _, cues := range [...][]Cue{rounds[i].Cues, rounds[i].Ground} {
			for j := len(cues) - 1; j >= 0; j-- {
				cue := &cues[j]
				cue.Final = cue.Boss != 0
				rounds[i].Boss = rounds[i].Boss || cue.Final
				if cue.Final && cue.If == (Condition{}) {
					return
				}
			}
		}
	}
}
