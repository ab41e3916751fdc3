package script

import "wingmates/world/internal/geom"

// Enemy is a type of enemy.
type Enemy struct {
	Sprite   Sprite
	Radius   geom.Fixed
	Health   Health
	Score    int32
	Loot     int32 // the percentage that leave a pickup
	Ground   bool  // moves with the terrain, and is flown over
	Steady   bool  // faces down whichever way it goes
	Armoured bool  // guns barely scratch it; sweeps and specials work
	Plated   bool  // shielded, except in a sunbeam
	Cover    bool  // stops shots, takes no harm and does none
	Big      bool  // its bullets turn into salvage when it is shot down
	Spin     geom.Arc
	Shields  geom.Fixed // how far it protects other enemies
	Fuse     geom.Tick  // when it blows itself up, if not 0
	Path     Ref
	Guns     []Gun
	Parting  Ref // the pattern that it leaves on blowing up

	Terrain  Terrain
	Height   int32     // at which it begins
	Lifetime geom.Tick // 0 for the usual one
	Scenery  bool      // it is not counted among the enemies
	Obstacle bool      // it cannot be hurt, and is flown into even on the ground
	Marker   bool      // it is only a picture, or carries a ring or a light
	Unseen   bool      // a marker with no sprite
	Friend   bool
	Vital    Ref    // the cause of the defeat, if losing this friend is one
	Harm     Health // what it takes from a friend that it touches
	Exposed  Condition
	Slide    Slide
	Sensor   Sensor

	// For an obstacle.
	Bulletproof bool   // it stops enemy bullets too
	Crush       Health // what it takes from a boss that it meets

	// What its destruction leaves.
	Raises Signal
	Lasts  geom.Tick // how long that stays on; 0 for good
	Ruins  bool
	Wreck  Sprite
	Blast  Blast
}

// Target reports whether pilots can ever destroy it.
func (e *Enemy) Target() bool { return !e.Obstacle && !e.Marker && !e.Friend }

// outOfSight returns how far off the field it must begin, so as not to pop into view: sprites are larger than what can be hit.
func (e *Enemy) outOfSight() geom.Fixed { return 2*e.Radius + 16*geom.Unit }

// Path is how an enemy flies: one leg after another, and then straight on unless it loops.
type Path struct {
	Legs []Leg
	Loop bool
}

// Leg is one stretch of a path.
type Leg struct {
	Time   geom.Tick // 0 for no end
	Until  Signal    // that ends it sooner
	Height int32
	Climbs bool // to Height

	// A leg either glides to a point,
	To       geom.Vec
	ToX, ToY bool

	// or flies.
	Speed, Accel geom.Fixed
	Turn, Chase  geom.Arc
	Face         geom.Angle
	Faces        bool
	Weave        geom.Fixed
	Period       geom.Tick
}

// bigHealth is the health from which an enemy is big, unless its file says otherwise.
const bigHealth = 150 * HitPoint

func readEnemy(t *table) Enemy {
	health := hitPoints.read(t, "health", 30*HitPoint)
	e := Enemy{
		Sprite:   t.sprite("sprite"),
		Radius:   readRadius(t),
		Health:   max(1, t.scaleHealth(health)),
		Score:    points.read(t, "score", 100),
		Loot:     whole(0, 100).read(t, "loot", 0),
		Ground:   t.flag("ground", false),
		Steady:   t.flag("steady", false),
		Armoured: t.flag("armoured", false),
		Plated:   t.flag("plated", false),
		Cover:    t.flag("cover", false),
		Big:      t.flag("big", health >= bigHealth),
		Spin:     turning.read(t, "spin", 0),
		Shields:  distance.read(t, "shields", 0),
		Fuse:     interval.read(t, "fuse", 0),
		Path:     t.path("path"),
		Guns:     readGuns(t),
		Parting:  t.pattern("parting"),
	}
	e.readRole(t)
	e.readBarrier(t)
	e.readAftermath(t)
	if e.Friend {
		e.Health = max(1, health) // a harder game does not make it tougher
	}
	return e
}

// readRadius lets a marker be far larger than a target, since its radius only says when it has left the field.
func readRadius(t *table) geom.Fixed {
	limits := size
	if t.flag("marker", false) {
		limits.most = 700 * one
	}
	return limits.read(t, "radius", 22*geom.Unit)
}

// readRole reads the part that an enemy plays in a set piece.
func (e *Enemy) readRole(t *table) {
	e.Terrain = Terrain(t.choice("terrain", terrainNames))
	e.Height = altitude.read(t, "height", Level)
	e.Lifetime = interval.read(t, "lifetime", 0)
	e.Obstacle = t.flag("obstacle", false)
	e.Vital = t.cause("vital")
	e.Friend = t.flag("friend", e.Vital != 0)
	e.Harm = hitPoints.read(t, "harm", 0)
	e.Exposed, e.Slide, e.Sensor = t.condition("exposed"), readSlide(t), readSensor(t)
	e.Marker = t.flag("marker", e.Sensor.Raises != 0 && !t.has("health") && !e.Obstacle)
	e.Unseen = e.Marker && !t.has("sprite")
	e.Scenery = t.flag("scenery", !e.Target())
	t.requireUnless(e.Marker, "sprite", "marker", "sensor")
	if e.Friend && len(e.Guns) > 0 {
		t.fail(t.find("gun"), "a friend cannot have guns")
	}
}

func (e *Enemy) readAftermath(t *table) {
	e.Raises, e.Lasts = t.raises(), interval.read(t, "lasts", 0)
	e.Ruins, e.Wreck, e.Blast = t.has("wreck"), t.sprite("wreck"), readBlast(t)
}

func (c *compiler) scaleHealth(health Health) Health {
	return Health(int64(health) * int64(difficultyScales[c.grade].health) / 100)
}

func readPath(t *table) Path {
	t.require("leg")
	p := Path{Loop: t.flag("loop", false)}
	var pace geom.Fixed // a leg that names no speed keeps the last one
	t.each("leg", maxLegs, func(t *table) {
		pace = speed.read(t, "speed", pace)
		leg := Leg{
			Time:   interval.read(t, "time", 0),
			Until:  t.tested("until"),
			Height: altitude.read(t, "height", Level),
			Climbs: t.has("height"),
			To:     geom.Vec{X: offset.read(t, "x", 0), Y: offset.read(t, "y", 0)},
			ToX:    t.has("x"),
			ToY:    t.has("y"),
			Speed:  pace,
			Accel:  thrust.read(t, "accel", geom.Unit/8),
			Turn:   turning.read(t, "turn", 0),
			Chase:  steering.read(t, "chase", 0),
			Face:   geom.Up.Plus(degrees.read(t, "face", 0)),
			Faces:  t.has("face"),
			Weave:  offset.read(t, "weave", 0),
			Period: interval.read(t, "period", 2*geom.Second),
		}
		t.requireWith("time", "x", "y")
		p.Legs = append(p.Legs, leg)
	})
	return p
}

// readBarrier reads the keys that make an enemy an obstacle to its own side too.
func (e *Enemy) readBarrier(t *table) {
	e.Bulletproof, e.Crush = t.flag("bulletproof", false), t.scaleHealth(hitPoints.read(t, "crush", 0))
	if !e.Obstacle && (e.Bulletproof || e.Crush != 0) {
		t.fail(t.ownLast, `"bulletproof" and "crush" are for an enemy with "obstacle = true"`)
	}
}
