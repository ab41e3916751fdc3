package render

import (
	"math"

	"wingmates/world"
)

// vec is a point or a displacement, in field units.
type vec struct{ x, y float32 }

const (
	fieldWidth  = float32(world.Width / world.Unit)
	fieldHeight = float32(world.Height / world.Unit)
)

var north = vec{0, -1}

func units(f world.Fixed) float32 { return float32(f) / float32(world.Unit) }
func point(v world.Vec) vec       { return vec{units(v.X), units(v.Y)} }

// toward returns the direction that lies so many turns clockwise from up.
func toward(turns float32) vec {
	sin, cos := math.Sincos(2 * math.Pi * float64(turns))
	return vec{float32(sin), float32(-cos)}
}

func turnsOf(a world.Angle) float32 { return float32(a) / (1 << 16) }
func sine(turns float64) float32    { return float32(math.Sin(2 * math.Pi * turns)) }

func (v vec) plus(w vec) vec      { return vec{v.x + w.x, v.y + w.y} }
func (v vec) minus(w vec) vec     { return vec{v.x - w.x, v.y - w.y} }
func (v vec) times(k float32) vec { return vec{v.x * k, v.y * k} }
func (v vec) dot(w vec) float32   { return v.x*w.x + v.y*w.y }
func (v vec) length() float32     { return float32(math.Sqrt(float64(v.dot(v)))) }

// right returns v turned a quarter clockwise.
func (v vec) right() vec { return vec{-v.y, v.x} }

// direction returns v at length 1, or north if it has none.
func (v vec) direction() vec {
	if l := v.length(); l > 0 {
		return v.times(1 / l)
	}
	return north
}

// onField reports whether v is on the field or within margin of it.
func (v vec) onField(margin float32) bool {
	return v.x > -margin && v.x < fieldWidth+margin && v.y > -margin && v.y < fieldHeight+margin
}

// pose is where a picture goes, which way its top points, and how much it is enlarged.
type pose struct{ at, up, scale vec }

func facing(at, up vec) pose { return pose{at, up, vec{1, 1}} }

func (p pose) scaled(k float32) pose { p.scale = p.scale.times(k); return p }
func (p pose) moved(by vec) pose     { p.at = p.at.plus(by); return p }

// place returns where a point of a picture in this pose lies on the field.
func (p pose) place(v vec) vec {
	return p.at.plus(p.up.right().times(v.x * p.scale.x)).minus(p.up.times(v.y * p.scale.y))
}

// turned returns the pose turned clockwise.
func (p pose) turned(turns float32) pose {
	p.up = facing(vec{}, p.up).place(toward(turns))
	return p
}

// ahead returns the pose moved along its own direction.
func (p pose) ahead(by float32) pose { return p.moved(p.up.times(by)) }

func clamp(v float32) float32      { return max(0, min(v, 1)) }
func lerp(a, b, t float32) float32 { return a + (b-a)*t }

// easeOut starts fast and comes to rest as t reaches 1.
func easeOut(t float32) float32 { return 1 - (1-t)*(1-t)*(1-t) }

// smooth eases from 0 to 1 as t goes there.
func smooth(t float32) float32 {
	t = clamp(t)
	return t * t * (3 - 2*t)
}

// wrap returns v within 0 to period.
func wrap(v, period float64) float64 { return v - period*math.Floor(v/period) }

// noise returns a number from 0 to 1 that looks random, but depends only on its arguments.
func noise(a, b int) float32 {
	h := uint32(a)*0x9e3779b9 ^ uint32(b+1)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float32(h>>8) / (1 << 24)
}
