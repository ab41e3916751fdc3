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
	Cover    bool  // stops shots, takes no harm and does none
	Big      bool  // its bullets turn into salvage when it is shot down
	Spin     geom.Arc
	Shields  geom.Fixed // how far it protects other enemies
	Fuse     geom.Tick  // when it blows itself up, if not 0
	Path     Ref
	Guns     []Gun
	Parting  Ref // the pattern that it leaves on blowing up
}

// Path is how an enemy flies: one leg after another, and then straight on unless it loops.
type Path struct {
	Legs []Leg
	Loop bool
}

// Leg is one stretch of a path.
type Leg struct {
	Time geom.Tick // 0 for no end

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
	t.require("sprite")
	health := hitPoints.read(t, "health", 30*HitPoint)
	return Enemy{
		Sprite:   t.sprite("sprite"),
		Radius:   size.read(t, "radius", 22*geom.Unit),
		Health:   max(1, t.scaleHealth(health)),
		Score:    points.read(t, "score", 100),
		Loot:     whole(0, 100).read(t, "loot", 0),
		Ground:   t.flag("ground", false),
		Steady:   t.flag("steady", false),
		Armoured: t.flag("armoured", false),
		Cover:    t.flag("cover", false),
		Big:      t.flag("big", health >= bigHealth),
		Spin:     turning.read(t, "spin", 0),
		Shields:  distance.read(t, "shields", 0),
		Fuse:     interval.read(t, "fuse", 0),
		Path:     t.path(t.find("path")),
		Guns:     readGuns(t),
		Parting:  t.pattern(t.find("parting")),
	}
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
		if leg.ToX || leg.ToY {
			t.require("time")
		}
		p.Legs = append(p.Legs, leg)
	})
	return p
}
