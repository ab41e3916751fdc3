package script

import "wingmates/world/internal/geom"

// Aim says which way a pattern points.
type Aim uint8

// The aims.
const (
	AtPilot Aim = iota // where a pilot was EnemyDelay ticks ago, afresh for each volley
	Locked             // the same, but once for a whole burst
	Downward
	Ahead // the way that the shooter, or the bullet that burst, is going
	Anywhere
)

var aimNames = []string{AtPilot: "pilot", Locked: "locked", Downward: "down", Ahead: "ahead", Anywhere: "random"}

// Pattern is a burst of volleys, and how its bullets fly.
type Pattern struct {
	Sprite Sprite
	Radius geom.Fixed
	Launch Ref  // an enemy, in place of bullets
	Beam   Beam // in place of bullets, if it has a Time

	// One volley.
	Aim                   Aim
	Angle, Arc, Jitter    geom.Arc
	Count, Hole           int32
	Width, Scatter, Reach geom.Fixed
	Speed, SpeedJitter    geom.Fixed
	Layers                int32
	LayerSpeed            geom.Fixed
	Petals                int32
	Bulge                 geom.Fixed

	// From volley to volley, and from burst to burst.
	Volleys           int32
	Gap, Period       geom.Tick
	Spin, Drift, Sway geom.Arc
	Quicken           geom.Fixed
	Alternate         bool

	// In flight.
	Steered                 bool // false if bullets just fly straight
	FinalSpeed, Accel, Fall geom.Fixed
	Curve                   geom.Arc
	CurveTime, Life         geom.Tick
	Bounce                  bool
	Then                    Ref // the pattern that a bullet becomes when its Life is over
	Steps                   []Step
}

// Step is a change in a bullet's flight.
type Step struct {
	At           geom.Tick
	Together     bool // At counts from the burst's first volley, and not from the bullet's own
	Speed, Accel geom.Fixed
	Aim          Aim // Ahead leaves its heading alone
	Turn, Curve  geom.Arc
	Sprite       Sprite
	Radius       geom.Fixed
}

// Beam is a line of fire that is announced before it hurts.
type Beam struct {
	Warning, Time geom.Tick
	Width         geom.Fixed
	Turn          geom.Arc
	Bend, Sway    geom.Arc // over BendLength
	Period        geom.Tick
}

// BendLength is the length over which a beam curves by its Bend.
const BendLength = 1000 * geom.Unit

// Gun fires a pattern on a schedule, counted from when its shooter enters the field.
type Gun struct {
	Pattern              Ref
	First, Every, WindUp geom.Tick
	Bursts               int32    // 0 for no end
	Muzzle               geom.Vec // from the shooter, or on the field if Anchored
	Anchored             bool
	Orbit                geom.Arc // of its muzzle, in a tick
	While                Condition
	Turn                 Turn
}

// Turn is when a gun fires, among several that take turns.
type Turn struct {
	Nth, Of int32 // Nth counts from 0, and Of is 0 for a gun that always fires
	Time    geom.Tick
}

func readPattern(t *table) Pattern {
	p := Pattern{Launch: t.enemy("launch")}
	bullet := t.library.bullets[t.choice("bullet", t.library.bulletNames)]
	p.Sprite, p.Radius = bullet.sprite, bullet.radius
	p.readVolley(t)
	p.readBurst(t)
	p.readFlight(t)
	t.within("beam", func(beam *table) {
		p.Beam = Beam{
			Warning: warning.read(beam, "warning", geom.Second),
			Time:    interval.read(beam, "time", geom.Second),
			Width:   size.read(beam, "width", 20*geom.Unit),
			Turn:    turning.read(beam, "turn", 0),
			Bend:    degrees.read(beam, "bend", 0),
			Sway:    degrees.read(beam, "sway", 0),
			Period:  interval.read(beam, "period", 2*geom.Second),
		}
	})
	pace := difficultyScales[t.grade].bulletSpeed
	for _, value := range []*geom.Fixed{&p.Speed, &p.FinalSpeed, &p.LayerSpeed, &p.Quicken, &p.Bulge} {
		*value = value.Scale(pace, 100)
	}
	for i := range p.Steps {
		p.Steps[i].Speed = p.Steps[i].Speed.Scale(pace, 100)
	}
	return p
}

func (p *Pattern) readVolley(t *table) {
	p.Aim = Aim(t.choice("aim", aimNames))
	p.Angle = degrees.read(t, "angle", 0)
	p.Count = whole(0, maxVolleySize).read(t, "count", 1)
	p.Arc = degrees.read(t, "arc", 0)
	p.Jitter = degrees.read(t, "jitter", 0)
	p.Hole = whole(0, maxVolleySize).read(t, "hole", 0)
	p.Width = distance.read(t, "width", 0)
	p.Scatter = distance.read(t, "scatter", 0)
	p.Reach = offset.read(t, "reach", 0)
	p.Speed = speed.read(t, "speed", 3*geom.Unit)
	p.SpeedJitter = speedStep.read(t, "speed-jitter", 0)
	p.Layers = whole(1, maxLayers).read(t, "layers", 1)
	p.LayerSpeed = speedStep.read(t, "layer-speed", geom.Unit/2)
	p.Petals = whole(0, 16).read(t, "petals", 0)
	p.Bulge = speedStep.read(t, "bulge", geom.Unit/2)
}

func (p *Pattern) readBurst(t *table) {
	p.Volleys = whole(1, maxVolleys).read(t, "volleys", 1)
	p.Gap = interval.read(t, "gap", geom.Second/10)
	p.Spin = degrees.read(t, "spin", 0)
	p.Drift = degrees.read(t, "drift", 0)
	p.Sway = degrees.read(t, "sway", 0)
	p.Period = interval.read(t, "period", 4*geom.Second)
	p.Quicken = speedStep.read(t, "quicken", 0)
	p.Alternate = t.flag("alternate", false)
}

func (p *Pattern) readFlight(t *table) {
	p.FinalSpeed = speed.read(t, "final-speed", p.Speed)
	if accel := thrust.read(t, "accel", geom.Unit/24); t.has("final-speed") {
		p.Accel = accel
	}
	p.Fall = thrust.read(t, "fall", 0)
	p.Curve = turning.read(t, "curve", 0)
	p.CurveTime = moment.read(t, "curve-time", 2*geom.Second)
	p.Bounce = t.flag("bounce", false)
	p.Life = interval.read(t, "life", 0)
	p.Then = t.pattern("then")
	t.requireWith("life", "then")
	p.readSteps(t)
	p.Steered = p.Accel != 0 || p.Fall != 0 || p.Curve != 0 || p.Bounce || p.Life != 0 || len(p.Steps) > 0
}

// readSteps reads a bullet's changes. What a step leaves out stays as it was, but for the aim, turn and curve.
func (p *Pattern) readSteps(owner *table) {
	last := Step{Together: owner.flag("together", false), Speed: p.FinalSpeed, Sprite: p.Sprite, Radius: p.Radius}
	together := last.Together
	owner.each("step", maxSteps, func(t *table) {
		step := Step{
			At: interval.need(t, "at"), Together: t.flag("together", together),
			Speed: speed.read(t, "speed", last.Speed), Accel: thrust.read(t, "accel", geom.Unit/5),
			Aim: Ahead, Turn: degrees.read(t, "turn", 0), Curve: turning.read(t, "curve", 0),
			Sprite: last.Sprite, Radius: last.Radius,
		}
		if i, set := t.named("aim", "aim", aimNames); set {
			step.Aim = Aim(i)
		}
		if i, set := t.named("bullet", "bullet", t.library.bulletNames); set {
			step.Sprite, step.Radius = t.library.bullets[i].sprite, t.library.bullets[i].radius
		}
		if step.At <= last.At {
			t.fail(t.layers[0], `"at" must rise from each step to the next`)
		}
		p.Steps, last = append(p.Steps, step), step
	})
}

func readTurn(owner *table) (turn Turn) {
	owner.each("turn", 1, func(t *table) {
		turn.Of, turn.Time = whole(1, maxGuns*maxParts).read(t, "of", 2), interval.need(t, "time")
		turn.Nth = whole(1, int64(turn.Of)).read(t, "nth", 1) - 1
	})
	return turn
}

// readGuns reads a list of guns. A gun's table holds its pattern's keys beside its own.
func readGuns(owner *table) (guns []Gun) {
	owner.each("gun", maxGuns, func(t *table) {
		t.inherit(patternKind)
		p, reload := readPattern(t), difficultyScales[t.grade].reload
		g := Gun{
			Pattern:  add(t, &t.script.Patterns, p),
			WindUp:   warning.read(t, "wind-up", geom.Second/2),
			Bursts:   whole(0, 10_000).read(t, "bursts", 0),
			Muzzle:   geom.Vec{X: offset.read(t, "x", 0), Y: offset.read(t, "y", 0)},
			Anchored: t.flag("anchored", false),
			Orbit:    turning.read(t, "orbit", 0),
			While:    readCondition(t),
			Turn:     readTurn(t),
		}
		g.First = max(g.WindUp, moment.read(t, "first", 0)*geom.Tick(reload)/100)
		g.Every = max(geom.Tick(p.Volleys)*p.Gap, interval.read(t, "every", 2*geom.Second)*geom.Tick(reload)/100)
		if p.Count > 0 { // a count of 0 leaves the gun out at this difficulty
			guns = append(guns, g)
		}
	})
	return guns
}
