package script

import (
	"cmp"
	"slices"

	"wingmates/world/internal/geom"
)

// Round is a timeline. A campaign mission has one, and endless draws from many.
type Round struct {
	Cues   []Cue // in order of time
	First  int32 // the first endless wave that may draw it
	Boss   bool
	Lesson Goal // in training, the round comes again until this is done
}

// Length returns the time of the last cue.
func (r *Round) Length() geom.Tick {
	if len(r.Cues) == 0 {
		return 0
	}
	return r.Cues[len(r.Cues)-1].At
}

// Cue is one thing that happens on a timeline: an enemy, a pickup, a line, a change of pace or a boss.
type Cue struct {
	At      geom.Tick
	Team    int32 // the smallest team that gets it
	Enemy   Ref
	Path    Ref
	Pickup  Pickup // what the enemy drops, or with no enemy, what appears
	Pos     geom.Vec
	Heading geom.Angle
	Flipped bool
	Scatter geom.Fixed

	Say     string
	Scroll  geom.Fixed
	Scrolls bool
	Boss    Ref // holds the timeline until the fight is over
	Final   bool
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
	var r Round
	t.each("wave", maxWaves, func(t *table) {
		cues := readWave(t)
		r.Cues = append(r.Cues, cues...)
		t.cues += len(cues)
		if t.cues > maxCues {
			t.halt(t.layers[0], "a mission may hold at most %d enemies and pickups, counting those for big teams", maxCues)
		}
	})
	slices.SortStableFunc(r.Cues, func(a, b Cue) int { return cmp.Compare(a.At, b.At) })
	for i := len(r.Cues) - 1; i >= 0 && !r.Boss; i-- {
		r.Boss = r.Cues[i].Boss != 0
		r.Cues[i].Final = r.Boss
	}
	return r
}

func readWave(t *table) (cues []Cue) {
	at := moment.need(t, "at")
	if w := readMembers(t, at); w.first.Enemy != 0 || w.first.Pickup != 0 {
		cues = w.expand()
	}
	note := Cue{
		At:      at,
		Say:     t.text("say", maxLineLength),
		Scroll:  speed.read(t, "scroll", 0),
		Scrolls: t.has("scroll"),
		Boss:    t.boss(t.find("boss")),
	}
	if note != (Cue{At: at}) {
		return append(cues, note)
	}
	t.require("enemy", "drop", "say", "scroll", "boss")
	return cues
}

func readMembers(t *table, at geom.Tick) wave {
	w := wave{
		first:  Cue{At: at, Enemy: t.enemy(t.find("enemy")), Pickup: t.pickup("drop")},
		from:   entrance(t.choice("from", entranceNames)),
		count:  whole(0, maxWaveSize).read(t, "count", 1),
		gap:    moment.read(t, "gap", geom.Second/3),
		step:   geom.Vec{X: offset.read(t, "dx", 0), Y: offset.read(t, "dy", 0)},
		vee:    t.flag("vee", false),
		mirror: t.flag("mirror", false),
	}
	enemy := &t.script.Enemies[w.first.Enemy]
	w.grow = t.flag("grow", w.count > 1 && w.first.Enemy != 0 && !enemy.Cover)
	w.first.Path = cmp.Or(t.path(t.find("path")), enemy.Path)
	w.first.Scatter = distance.read(t, "scatter", 0)
	w.first.Heading = geom.Up.Plus(degrees.read(t, "heading", geom.Arc(entranceHeadings[w.from])))
	w.first.Flipped = t.flag("flip", false)
	// Sprites are larger than what can be hit, and must not pop into view.
	w.first.Pos = w.from.place(offset.read(t, "x", geom.Width/2), offset.read(t, "y", geom.Height/4), 2*enemy.Radius+16*geom.Unit)
	if at+geom.Tick(w.count-1)*w.gap > MaxSeconds*geom.Second {
		t.fail(t.lineOf(t.layers[0]), "this wave runs past the limit of %d seconds", MaxSeconds)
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
