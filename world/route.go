package world

import (
	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// StretchLength is the length of each picture of a route.
const StretchLength = script.StretchLength

// A route is how far the ground has come in a mission that flies over stretches. The timeline's round is its leg.
type route struct {
	along  Fixed  // how much of the leg's stretch has come over the top edge
	behind uint16 // the leg whose stretch lies below it
	cue    uint32 // the next of the leg's that are cued by distance
	held   bool   // the leg has had to wait, so the rest of an open stretch is hurried over
}

const (
	firmEasing   = Unit / 8
	hurryingPace = 14 * Unit
)

// RouteStatus is the ground under a mission that flies a route.
type RouteStatus struct {
	Stretch, Behind string // at the top edge, and below that
	Next            string // the next leg's or bout's, or "" in the last; an open Stretch may come again first
	Along           Fixed  // how much of Stretch has come over the top edge
}

// Route returns the ground, if the mission flies a route. If not, it is Landscape.
func (w *World) Route() (RouteStatus, bool) {
	if !w.routed() {
		return RouteStatus{}, false
	}
	legs := w.script.Rounds
	status := RouteStatus{Stretch: w.round().Stretch.Name, Behind: legs[w.route.behind].Stretch.Name, Along: w.route.along}
	if !w.inLastRound() {
		status.Next = legs[w.timeline.round+1].Stretch.Name
	}
	if len(w.bouts()) > 0 && w.round().Phase == 0 {
		status.Next = w.nextPicture()
	}
	return status, true
}

// Stretches lists the pictures of a mission's route, or of a rush's bouts, in order. It is empty if there is neither.
func (m *Mission) Stretches() (names []string) {
	for _, b := range m.bouts {
		if name := b.picture(); name != "" {
			names = append(names, name)
		}
	}
	legs := m.scripts[usualGrade]().Rounds
	for i := range legs {
		if s := legs[i].Stretch; s != nil {
			names = append(names, s.Name)
		}
	}
	return names
}

func (w *World) routed() bool      { return w.modeRules.routes && w.round().Stretch != nil }
func (w *World) inLastRound() bool { return int(w.timeline.round)+1 == len(w.script.Rounds) }

// legPlayed reports whether only the ground keeps the next leg waiting.
func (w *World) legPlayed() bool {
	leg := w.round()
	return !w.timelineHeld() && int(w.timeline.cue) >= len(leg.Cues) && int(w.route.cue) >= len(leg.Ground)
}

// fightMovesOn reports whether a running fight has reached the phase that takes it to the next leg.
func (w *World) fightMovesOn() bool {
	leg := w.round()
	return w.fight.boss != 0 && leg.Phase != 0 && int32(w.fight.phase)+1 >= leg.Phase && int(w.route.cue) >= len(leg.Ground)
}

// stepRoute moves the ground at about the goal's speed, and goes on to the next leg when it may.
func (w *World) stepRoute(goal Fixed) {
	r, leg := &w.route, w.round()
	r.held = r.held || w.fight.boss != 0 || w.timeline.awaited != 0
	leaves := (w.legPlayed() || w.fightMovesOn()) && !w.inLastRound() && w.Outcome == Undecided
	repeats := !leaves && leg.Stretch.Open && int(r.cue) >= len(leg.Ground)
	w.ScrollSpeed = w.routeSpeed(goal, leaves, repeats)
	r.along += w.ScrollSpeed
	switch {
	case r.along < StretchLength:
	case leaves:
		*r = route{along: r.along - StretchLength, behind: w.timeline.round}
		w.beginRound(int(w.timeline.round) + 1)
	case repeats:
		r.along, r.behind, r.held = r.along-StretchLength, w.timeline.round, true
	default:
		w.ScrollSpeed -= r.along - StretchLength
		r.along = StretchLength
	}
}

func (w *World) routeSpeed(goal Fixed, leaves, repeats bool) Fixed {
	leg, speed, left := w.round(), w.ScrollSpeed, StretchLength-w.route.along
	// mustSlow reports whether it is time to brake, to reach the end of the stretch at another speed.
	mustSlow := func(to Fixed) bool {
		return int64(speed)*int64(speed)-int64(to)*int64(to) >= 2*int64(firmEasing)*int64(left-speed)
	}
	goesOn := !w.inLastRound() || int(w.route.cue) < len(leg.Ground)
	if goesOn && int(w.timeline.cue) >= len(leg.Cues) && !w.timelineHeld() {
		goal = max(goal, script.SlowestRoute)
	}
	hurries := leaves && w.route.held && leg.Stretch.Open && w.fight.boss == 0
	switch {
	case hurries && !mustSlow(goal):
		return speed.Toward(max(goal, hurryingPace), firmEasing)
	case hurries:
		return speed.Toward(goal, firmEasing)
	case !leaves && !repeats && mustSlow(0) && w.outlastsGround():
		return speed.Toward(min(goal, firmEasing), firmEasing)
	}
	return speed.Toward(goal, scrollEasing)
}

// outlastsGround reports whether the leg will not be over when its stretch is.
func (w *World) outlastsGround() bool {
	timeLeft := int64(w.round().Length() - w.timeline.clock)
	return w.timelineHeld() || w.inLastRound() || timeLeft*int64(w.ScrollSpeed) > int64(StretchLength-w.route.along)
}

// playGround plays the cues that the ground has brought. They go on during a fight, or they would not match the picture.
func (w *World) playGround() {
	r, cues := &w.route, w.round().Ground
	for ; w.routed() && !w.betweenBouts() && int(r.cue) < len(cues) && cues[r.cue].Along <= r.along && w.Outcome == Undecided; r.cue++ {
		if cues[r.cue].Boss != 0 && w.fight.boss != 0 || !w.budget.cues.spend() {
			return
		}
		w.play(&cues[r.cue], childID(w.timeline.rounds, ^r.cue))
	}
}

// routeProgress weighs each leg by its length in time.
func (w *World) routeProgress() int32 {
	leg, last := w.round(), &w.script.Rounds[len(w.script.Rounds)-1]
	flown := leg.Begins + min(leg.Span, w.timeline.clock)
	return int32(full * int64(flown) / int64(max(1, last.Begins+last.Span)))
}

// groundAt returns the stretch under a line of the field, and how far along it that is.
func (w *World) groundAt(y Fixed) (*script.Stretch, Fixed) {
	along := w.route.along - y
	if along < 0 {
		return w.script.Rounds[w.route.behind].Stretch, along + StretchLength
	}
	return w.round().Stretch, min(along, StretchLength)
}

// laneAt returns the x that lies so far across a lane on a line of the field, if the lane is there.
func (w *World) laneAt(lane script.LaneID, y, across Fixed) (Fixed, bool) {
	if lane == 0 || !w.routed() {
		return 0, false
	}
	stretch, along := w.groundAt(y)
	point, there := stretch.Lane(lane).At(along)
	room := point.Width * 3 / 8
	return point.X + max(-room, min(room, across)), there
}

// laneHeading returns the way down a lane on a line of the field.
func (w *World) laneHeading(lane script.LaneID, y, across Fixed) Angle {
	const reach = 12 * Unit
	above, found := w.laneAt(lane, y-reach, across)
	below, alsoFound := w.laneAt(lane, y+reach, across)
	if !found || !alsoFound {
		return geom.Down
	}
	return Vec{X: below - above, Y: 2 * reach}.Heading()
}

// keepToLane bends an enemy's step onto its lane, or stops it on the ground where that ends.
func (w *World) keepToLane(e *Enemy, k *script.Enemy, was Angle) {
	x, there := w.laneAt(e.lane, e.Pos.Y+e.Vel.Y, e.across)
	if !there {
		e.Vel, e.Heading = Vec{Y: w.ScrollSpeed}, was
		return
	}
	e.Vel.X = x - e.Pos.X
	if k.Spin != 0 || k.Steady {
		return
	}
	const creep = Unit / 4
	heading, overGround := w.laneHeading(e.lane, e.Pos.Y, e.across), e.Vel.Y-w.ScrollSpeed
	if overGround < -creep || overGround <= creep && was.Vec(Unit).Y < 0 {
		heading += geom.Down
	}
	e.Heading = was.Toward(heading, bankRate)
}

func (r *route) describe(c *codec) {
	bounded(c, &r.along, 0, StretchLength)
	index(c, &r.behind, len(c.tables.Rounds))
	bounded(c, &r.cue, 0, uint32(maxTicks))
	c.flag(&r.held)
}
