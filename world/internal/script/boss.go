package script

import (
	"cmp"
	"slices"

	"wingmates/world/internal/geom"
)

// Boss is a hull, or two, that is fought in phases.
type Boss struct {
	Name       string
	Twins      bool // a second hull mirrors the first across the field
	TwinSprite Sprite
	Radius     geom.Fixed // of the hull's soft centre
	Offstage   geom.Fixed // how far above the field all of it is out of sight
	Height     int32      // at which it arrives
	Ground     bool
	Terrain    Terrain
	Lane       LaneID // that every piece keeps to
	Pincer     bool   // two pilots who hit opposite sides together do more damage
	Escapes    bool   // when it is beaten it flies off, and can be met again
	Score      int32
	Phases     []Phase // at least one

	// With neither of these, only the last phase of the last boss has to be won.
	Stays, Flees bool
}

// Phase is one stage of a boss fight.
type Phase struct {
	Name    string
	Health  Health    // of the hull; if 0, the phase is won by destroying its parts
	Time    geom.Tick // after which the boss moves on, or flees, or scores no more
	Home    geom.Vec  // where it begins
	Sprite  Sprite    // the hull's
	Exposed Condition
	Path    Ref
	Guns    []Gun
	Parts   []Ref
	Drop    Pickup
	Bonus   int32 // for each pilot who takes no hit
	Line
	Air
}

// Part is an enemy mounted on a boss. It sleeps until its phase, and is wrecked when that ends.
type Part struct {
	Enemy         Ref
	Phase         uint8
	Mount, Stowed Pose
	Bearing       geom.Angle // its place in a ring
	Orbit         geom.Arc   // in a tick
	Lag           geom.Tick  // of its guns
	Flipped       bool       // the mirror image in a pair
	Hidden        bool       // outside its phase
	Section       bool       // of the hull, which is never hit
}

// Pose is where a part is on its hull, and how far it is turned from facing down.
type Pose struct {
	Pos  geom.Vec
	Turn geom.Arc
}

const nearestOffstage = 320 * geom.Unit

func readBoss(t *table) Boss {
	t.require("name")
	t.require("sprite")
	t.require("phase")
	b := Boss{
		Name:       t.text("name", maxNameLength),
		Twins:      t.has("twin"),
		TwinSprite: t.sprite("twin"),
		Radius:     size.read(t, "radius", 60*geom.Unit),
		Offstage:   nearestOffstage,
		Height:     altitude.read(t, "height", Level),
		Ground:     t.flag("ground", false),
		Terrain:    Terrain(t.choice("terrain", terrainNames)),
		Pincer:     t.flag("pincer", false),
		Escapes:    t.flag("escapes", false),
		Score:      points.read(t, "score", 10_000),
		Stays:      !t.flag("flees", t.format == 1),
		Flees:      t.flag("flees", false),
	}
	if i, set := t.named("lane", "lane", t.library.Lanes); set {
		b.Lane = LaneID(i + 1)
	}
	home := geom.Vec{X: offset.read(t, "x", geom.Width/2), Y: offset.read(t, "y", 170*geom.Unit)}
	last := Phase{Sprite: t.sprite("sprite"), Home: home, Air: Air{Scroll: speed.read(t, "scroll", 0)}}
	t.each("phase", maxPhases, func(t *table) {
		last.Home = home
		last = readPhase(t, &last, uint8(len(b.Phases)))
		b.Phases = append(b.Phases, last)
	})
	b.check(t)
	return b
}

func (b *Boss) check(t *table) {
	pieces := 1
	for i := range b.Phases {
		pieces += len(b.Phases[i].Parts)
		b.Offstage = max(b.Offstage, -b.Phases[i].Home.Y+nearestOffstage/2)
		for _, part := range b.Phases[i].Parts {
			b.Offstage = max(b.Offstage, t.script.Parts[part].Mount.Pos.Y+nearestOffstage*2/3)
		}
	}
	if b.Twins {
		pieces *= 2
	}
	switch {
	case t.has("phase") && len(b.Phases) == 0 && !t.stopped():
		t.fail(t.find("phase"), "a boss needs at least one phase")
	case pieces > maxPieces:
		t.fail(t.layers[0], "a boss may have at most %d pieces, and this has %d", maxPieces, pieces)
	case len(b.Phases) > 0 && !slices.ContainsFunc(b.Phases, func(p Phase) bool { return p.Home.Inside(b.Radius / 2) }):
		t.report.Warn(t.ownLast, `this boss begins each phase off the field, where it cannot be hurt; keep "x" within 1280 and "y" within 720`)
	}
}

// readPhase takes the hull, the music and the ground's speed from the phase before, unless it names its own.
func readPhase(t *table, before *Phase, nth uint8) Phase {
	p := Phase{
		Name:    t.text("name", maxNameLength),
		Health:  t.scaleHealth(hitPoints.read(t, "health", 0)),
		Time:    interval.read(t, "time", 30*geom.Second),
		Home:    geom.Vec{X: offset.read(t, "x", before.Home.X), Y: offset.read(t, "y", before.Home.Y)},
		Sprite:  before.Sprite,
		Exposed: t.condition("exposed"),
		Path:    t.path("path"),
		Guns:    readGuns(t),
		Drop:    t.pickup("drop"),
		Bonus:   points.read(t, "bonus", 3000),
		Line:    readLine(t),
		Air:     readAir(t),
	}
	if t.has("sprite") {
		p.Sprite = t.sprite("sprite")
	}
	p.Scroll, p.Music = p.scrollOr(before.Scroll), cmp.Or(p.Music, before.Music)
	t.each("part", maxParts, func(t *table) {
		first := len(t.script.Parts)
		for _, part := range readParts(t, nth) {
			if p.Health == 0 && t.script.Enemies[part.Enemy].Cover {
				t.report.Warn(t.ownLast, `this part is cover and cannot be destroyed, so its phase cannot be won; give the phase a "health"`)
			}
			p.Parts, t.script.Parts = append(p.Parts, Ref(len(t.script.Parts))), append(t.script.Parts, part)
		}
		// A ring may differ from one difficulty to the next, and a Ref may not.
		if ring := t.find("ring"); ring != nil && len(ring.Children) > 0 {
			t.script.Parts = append(t.script.Parts, make([]Part, first+2*maxRing-len(t.script.Parts))...)
		}
	})
	t.require("health", "part")
	return p
}

// readParts returns a part and its copies.
func readParts(t *table, phase uint8) (parts []Part) {
	t.inherit(enemyKind)
	partHealth.read(t, "health", 0) // a tighter limit than other enemies have
	part := Part{
		Enemy:   add(t, &t.script.Enemies, readEnemy(t)),
		Phase:   phase,
		Mount:   readPose(t, Pose{}),
		Orbit:   turning.read(t, "orbit", 0),
		Hidden:  t.flag("hidden", false),
		Section: t.flag("section", false),
	}
	part.Stowed = part.Mount
	t.each("stowed", 1, func(t *table) { part.Stowed = readPose(t, part.Mount) })
	ring, pair, lag := whole(1, maxRing).read(t, "ring", 1), t.flag("pair", false), moment.read(t, "lag", 0)
	for i := range ring {
		part.Bearing, part.Flipped, part.Lag = geom.Up.Plus(geom.Turn*geom.Arc(i)/geom.Arc(ring)), false, lag*geom.Tick(len(parts))
		parts = append(parts, part)
		if pair {
			part.Flipped, part.Lag = true, part.Lag+lag
			parts = append(parts, part)
		}
	}
	return parts
}

func readPose(t *table, fallback Pose) Pose {
	return Pose{
		Pos:  geom.Vec{X: offset.read(t, "x", fallback.Pos.X), Y: offset.read(t, "y", fallback.Pos.Y)},
		Turn: degrees.read(t, "heading", fallback.Turn+geom.Turn/2) - geom.Turn/2,
	}
}

// partHealth and maxPieces keep the sum over the largest possible boss within a Health.
var partHealth = quantity[Health]{0, 25_000 * one, int64(HitPoint), 1, ""}

func (t *table) pickup(key string) Pickup {
	i, _ := t.named(key, "pickup", t.library.pickupNames)
	return Pickup(i)
}
