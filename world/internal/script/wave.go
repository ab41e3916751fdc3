package script

import (
	"cmp"
	"slices"

	"wingmates/world/internal/geom"
)

// Round is a timeline. Endless draws from many, and a route has one for each of its legs.
type Round struct {
	Cues   []Cue // in order of time
	First  int32 // the first endless wave that may draw it
	Boss   bool
	Lesson Goal // in training, the round comes again until this is done

	// For a leg of a route.
	Stretch *Stretch
	Ground  []Cue      // in order of distance
	Start   geom.Fixed // how much of the stretch is on the field when it begins
	Scroll  geom.Fixed // the ground's speed then
	Span    geom.Tick  // about how long it lasts, without its fights
	Begins  geom.Tick  // the sum of the Spans before it
	Phase   int32      // from which a boss's fight goes on over the next leg; 0 if the leg waits for its end
}

// Length returns the time of the last cue.
func (r *Round) Length() geom.Tick {
	if len(r.Cues) == 0 {
		return 0
	}
	return r.Cues[len(r.Cues)-1].At
}

// Cue is one thing that happens on a timeline: an enemy, a pickup, a line, a change in the air or a boss.
type Cue struct {
	At         geom.Tick
	ByDistance bool // it is due when Along of the stretch has come onto the field
	Along      geom.Fixed
	Team       int32 // the smallest team that gets it
	If         Condition

	Enemy    Ref
	Path     Ref
	Pickup   Pickup // what the enemy drops, or with no enemy, what appears
	Pos      geom.Vec
	Standing bool // Pos is from the stretch's near edge, and not from the top of the field
	Lane     LaneID
	Across   geom.Fixed // from the lane's centre
	Heading  geom.Angle
	Flipped  bool
	Scatter  geom.Fixed
	Raises   Signal // when its enemy or boss is destroyed, or with neither, at once

	Line
	Air
	Boss     Ref // holds the timeline until the fight is over
	Final    bool
	Until    Signal // holds the timeline until it is on, or for Patience
	Patience geom.Tick
	Loses    Ref // the cause, if it ends the mission
}

// An entrance is a side of the field.
type entrance int

const (
	fromTop entrance = iota
	fromLeft
	fromRight
	fromBottom
	onField
)

var (
	entranceNames    = []string{fromTop: "top", fromLeft: "left", fromRight: "right", fromBottom: "bottom", onField: "field"}
	entranceHeadings = []geom.Angle{fromTop: geom.Down, fromLeft: geom.Right, fromRight: geom.Left, fromBottom: geom.Up, onField: geom.Down}
)

// A reinforcement is a later, shifted copy of a wave for bigger teams.
type reinforcement struct {
	half, all int32 // the smallest teams that get every other member, and all of them
	shift     geom.Fixed
	delay     geom.Tick
}

var reinforcements = []reinforcement{{2, 4, 110 * geom.Unit, 35}, {8, 16, 220 * geom.Unit, 70}}

// A wave is one line of a timeline as written, before it is expanded to cues.
type wave struct {
	first             Cue
	from              entrance
	count             int32
	gap               geom.Tick
	step              geom.Vec
	vee, mirror, grow bool
}

func readRound(t *table) Round {
	rounds := make([]Round, 1)
	rounds[0].readWaves(t)
	markFinalBosses(rounds)
	return rounds[0]
}

func (r *Round) readWaves(t *table) {
	t.each("wave", maxWaves, func(t *table) {
		cues := r.readWave(t)
		for _, cue := range cues {
			if cue.ByDistance {
				r.Ground = append(r.Ground, cue)
			} else {
				r.Cues = append(r.Cues, cue)
			}
		}
		t.cues += len(cues)
		if t.cues > maxCues {
			t.halt(t.layers[0], "a mission may hold at most %d enemies and pickups, counting those for big teams", maxCues)
		}
	})
	slices.SortStableFunc(r.Cues, func(a, b Cue) int { return cmp.Compare(a.At, b.At) })
	slices.SortStableFunc(r.Ground, func(a, b Cue) int { return cmp.Compare(a.Along, b.Along) })
}

func (r *Round) readWave(t *table) []Cue {
	t.require("at", "along", "site")
	w := readMembers(t, moment.read(t, "at", 0))
	cues, grounded := r.readGround(t, &w)
	note := readNote(t)
	note.At, note.If = w.first.At, w.first.If
	switch {
	case w.first.Enemy != 0:
	case grounded && w.first.Pickup == 0 && len(cues) > 0: // the place only says when
		note.cueAt(cues[0].Along + SceneryMargin)
		cues, note.Raises = nil, w.first.Raises
	default:
		note.Raises = w.first.Raises
	}
	if !grounded && (w.first.Enemy != 0 || w.first.Pickup != 0) {
		cues = w.expand()
	}
	if len(cues) > 0 && cues[0].ByDistance {
		note.cueAt(cues[0].Along + SceneryMargin)
	}
	t.require("enemy", "drop", "say", "scroll", "boss", "sky", "music", "wind", "raises", "until", "lose")
	if note != (Cue{At: note.At, ByDistance: note.ByDistance, Along: note.Along, If: note.If}) {
		cues = append(cues, note)
	}
	r.cueByDistance(t, cues)
	return cues
}

// cueByDistance turns the times of a wave that has "along" into distances.
func (r *Round) cueByDistance(t *table, cues []Cue) {
	along := alongStretch.read(t, "along", 0)
	switch {
	case !t.has("along"):
	case r.Stretch == nil:
		t.fail(t.find("along"), `"along" is a distance on a stretch: put this wave in a [[route]]`)
	case t.has("at"):
		t.fail(t.find("along"), `write either "at" or "along", not both`)
	default:
		for i := range cues {
			if cue := &cues[i]; !cue.ByDistance {
				cue.cueAt(along + geom.Fixed(min(int64(StretchLength), int64(r.Scroll)*int64(cue.At))))
			}
		}
	}
}

// readNote reads what a wave does besides sending enemies.
func readNote(t *table) Cue {
	note := Cue{Line: readLine(t), Air: readAir(t), Boss: t.boss("boss"), Until: t.tested("until"), Loses: t.cause("lose")}
	if patience := interval.read(t, "patience", 30*geom.Second); note.Until != 0 {
		note.Patience = patience
	}
	return note
}

func readMembers(t *table, at geom.Tick) wave {
	w := wave{
		first:  Cue{At: at, Enemy: t.enemy("enemy"), Pickup: t.pickup("drop"), If: readCondition(t), Raises: t.raises()},
		from:   entrance(t.choice("from", entranceNames)),
		count:  whole(0, maxWaveSize).read(t, "count", 1),
		gap:    moment.read(t, "gap", geom.Second/3),
		step:   geom.Vec{X: offset.read(t, "dx", 0), Y: offset.read(t, "dy", 0)},
		vee:    t.flag("vee", false),
		mirror: t.flag("mirror", false),
	}
	enemy := &t.script.Enemies[w.first.Enemy]
	w.grow = t.flag("grow", w.count > 1 && w.first.Enemy != 0 && !enemy.Cover && !enemy.Scenery)
	w.first.Path = cmp.Or(t.path("path"), enemy.Path)
	w.first.Scatter = distance.read(t, "scatter", 0)
	w.first.Heading = geom.Up.Plus(degrees.read(t, "heading", geom.Arc(entranceHeadings[w.from])))
	w.first.Flipped = t.flag("flip", false)
	w.first.Pos = w.from.place(offset.read(t, "x", geom.Width/2), offset.read(t, "y", geom.Height/4), enemy.outOfSight())
	if at+geom.Tick(w.count-1)*w.gap > maxSeconds*geom.Second {
		t.fail(t.lineOf(t.layers[0]), "this wave runs past the limit of %d seconds", maxSeconds)
	}
	return w
}

func (e entrance) place(x, y, outside geom.Fixed) geom.Vec {
	switch e {
	case fromTop:
		y = -outside
	case fromBottom:
		y = geom.Height + outside
	case fromLeft:
		x = -outside
	case fromRight:
		x = geom.Width + outside
	case onField:
	}
	return geom.Vec{X: x, Y: y}
}

// expand returns a cue for each member of the wave, its mirror image and its reinforcements.
func (w *wave) expand() (cues []Cue) {
	for i := range w.count {
		member := w.member(i)
		copies := []Cue{member}
		if w.grow {
			for _, e := range reinforcements {
				copies = append(copies, w.reinforcement(member, i, e))
			}
		}
		for _, cue := range copies {
			if cue.Flipped {
				cue = cue.reflected()
			}
			cues = append(cues, cue)
			if w.mirror {
				cue.Flipped = !cue.Flipped
				if cue.Enemy != 0 {
					cue.Pickup = 0
				}
				cues = append(cues, cue.reflected())
			}
		}
	}
	return cues
}

func (w *wave) member(i int32) Cue {
	cue, rank, side := w.first, i, int32(1)
	if w.vee {
		rank, side = (i+1)/2, i%2*2-1
	}
	cue.At += geom.Tick(rank) * w.gap
	cue.Pos = cue.Pos.Add(w.step.Scale(rank*side, 1))
	if cue.Enemy != 0 && i != w.count-1 {
		cue.Pickup = 0 // the last one carries it
	}
	return cue
}

func (w *wave) reinforcement(cue Cue, i int32, e reinforcement) Cue {
	cue.At, cue.Pickup, cue.Team = cue.At+e.delay, 0, e.all
	if i%2 == 1 {
		cue.Team = e.half
	}
	switch {
	case w.from == fromLeft || w.from == fromRight:
		cue.Pos.Y += e.shift / 2
	case w.first.Pos.X < geom.Width/2:
		cue.Pos.X += e.shift
	case w.first.Pos.X > geom.Width/2:
		cue.Pos.X -= e.shift
	}
	return cue
}

func (c Cue) reflected() Cue {
	c.Pos.X, c.Heading = geom.Width-c.Pos.X, -c.Heading
	return c
}
