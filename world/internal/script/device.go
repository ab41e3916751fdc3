package script

import "wingmates/world/internal/geom"

// Level is the height at which the pilots fly, and FullHeight the furthest from it, up or down.
const (
	Level      = 0
	FullHeight = 1000
)

var altitude = quantity[int32]{-one, one, FullHeight, 1, ""}

// Sensor is a circle that notices pilots: a searchlight's pool, or a ring to hold or fly through.
type Sensor struct {
	Raises            Signal // 0 if there is no sensor
	Radius, Reach     geom.Fixed
	Offset            geom.Vec
	Light             bool
	Angle, Sway, Spin geom.Arc
	Period            geom.Tick
	Lasts             geom.Tick // after the pilot has left
	Fill              geom.Tick // if not 0, it raises once, when it has held a pilot so long
	Sunbeam           Health    // if not 0, its enemy is a mirror, whose beam does this damage in a second
	Relay             bool      // that mirror needs the light of another
}

// Slide moves an enemy to one side and back, as a gate does.
type Slide struct {
	By           geom.Vec
	Time, Period geom.Tick // Time is 0 if it does not slide
	While        Condition
}

// Blast is what an enemy's explosion does to others.
type Blast struct {
	Radius geom.Fixed
	Damage Health
}

func readSensor(owner *table) (s Sensor) {
	owner.each("sensor", 1, func(t *table) {
		t.require("raises")
		s = Sensor{
			Raises:  t.raises(),
			Radius:  distance.read(t, "radius", 90*geom.Unit),
			Reach:   distance.read(t, "reach", 0),
			Offset:  geom.Vec{X: offset.read(t, "x", 0), Y: offset.read(t, "y", 0)},
			Light:   t.flag("light", false),
			Angle:   degrees.read(t, "angle", 0),
			Sway:    degrees.read(t, "sway", 0),
			Spin:    turning.read(t, "spin", 0),
			Period:  interval.read(t, "period", 4*geom.Second),
			Fill:    interval.read(t, "fill", 0),
			Sunbeam: hitPoints.read(t, "sunbeam", 0),
			Relay:   t.flag("relay", false),
		}
		if s.Fill == 0 {
			s.Lasts = geom.Second / 2
		}
		s.Lasts = interval.read(t, "lasts", s.Lasts)
	})
	return s
}

func readSlide(owner *table) (s Slide) {
	owner.each("slide", 1, func(t *table) {
		t.require("x", "y")
		s = Slide{
			By:     geom.Vec{X: offset.read(t, "x", 0), Y: offset.read(t, "y", 0)},
			Time:   interval.read(t, "time", geom.Second),
			Period: interval.read(t, "period", 0),
			While:  readCondition(t),
		}
	})
	return s
}

func readBlast(owner *table) (b Blast) {
	owner.each("blast", 1, func(t *table) {
		b = Blast{Radius: distance.need(t, "radius"), Damage: owner.scaleHealth(hitPoints.need(t, "damage"))}
	})
	return b
}
