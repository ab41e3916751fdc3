package script

import "wingmates/world/internal/geom"

// Boss is a hull, or two, that is fought in phases.
type Boss struct {
	Name       string
	Sprite     Sprite
	Twins      bool // a second hull mirrors the first across the field
	TwinSprite Sprite
	Radius     geom.Fixed // of the hull's soft centre
	Home       geom.Vec   // where each phase begins
	Scroll     geom.Fixed
	Ground     bool
	Pincer     bool // two pilots who hit opposite sides together do more damage
	Score      int32
	Phases     []Phase // at least one
}

// Phase is one stage of a boss fight.
type Phase struct {
	Name   string
	Health Health    // of the hull; if 0, the phase is won by destroying its parts
	Time   geom.Tick // after which the boss moves on, or flees
	Path   Ref
	Guns   []Gun
	Parts  []Part
	Drop   Pickup
}

// Part is an enemy mounted on a boss. It sleeps until its phase, and is wrecked when that ends.
type Part struct {
	Enemy   Ref
	Mount   geom.Vec
	Flipped bool // the mirror image in a pair
}

func readBoss(t *table) Boss {
	t.require("name")
	t.require("sprite")
	t.require("phase")
	b := Boss{
		Name:       t.text("name", maxNameLength),
		Sprite:     t.sprite("sprite"),
		Twins:      t.has("twin"),
		TwinSprite: t.sprite("twin"),
		Radius:     size.read(t, "radius", 60*geom.Unit),
		Home:       geom.Vec{X: distance.read(t, "x", geom.Width/2), Y: distance.read(t, "y", 170*geom.Unit)},
		Scroll:     speed.read(t, "scroll", 0),
		Ground:     t.flag("ground", false),
		Pincer:     t.flag("pincer", false),
		Score:      points.read(t, "score", 10_000),
	}
	if !b.Home.Inside(b.Radius / 2) {
		t.report.Warn(t.ownLast, `this boss begins each phase off the field, where it cannot be hurt; keep "x" within 1280 and "y" within 720`)
	}
	t.each("phase", maxPhases, func(t *table) { b.Phases = append(b.Phases, readPhase(t)) })
	if t.has("phase") && len(b.Phases) == 0 && !t.stopped() {
		t.fail(t.find("phase"), "a boss needs at least one phase")
	}
	return b
}

func readPhase(t *table) Phase {
	p := Phase{
		Name:   t.text("name", maxNameLength),
		Health: t.scaleHealth(hitPoints.read(t, "health", 0)),
		Time:   interval.read(t, "time", 30*geom.Second),
		Path:   t.path(t.find("path")),
		Guns:   readGuns(t),
		Drop:   t.pickup("drop"),
	}
	t.each("part", maxParts, func(t *table) {
		t.inherit(enemyKind)
		partHealth.read(t, "health", 0) // a tighter limit than other enemies have
		part := Part{
			Enemy: add(t, &t.script.Enemies, readEnemy(t)),
			Mount: geom.Vec{X: offset.read(t, "x", 0), Y: offset.read(t, "y", 0)},
		}
		if p.Health == 0 && t.script.Enemies[part.Enemy].Cover {
			t.report.Warn(t.ownLast, `this part is cover and cannot be destroyed, so its phase cannot be won; give the phase a "health"`)
		}
		p.Parts = append(p.Parts, part)
		if t.flag("pair", false) {
			part.Mount.X, part.Flipped = -part.Mount.X, true
			p.Parts = append(p.Parts, part)
		}
	})
	if len(p.Parts) == 0 {
		t.require("health", "part")
	}
	return p
}

// partHealth keeps the sum over the largest possible boss within a Health.
var partHealth = quantity[Health]{0, 25_000 * one, int64(HitPoint), 1, ""}

func (t *table) pickup(key string) Pickup {
	if n := t.find(key); n != nil {
		return Pickup(t.choose(n, "pickup", t.library.pickupNames))
	}
	return 0
}
