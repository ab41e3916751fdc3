// Package geom owns the world's units and its integer geometry, which gives the same
// answers on every machine.
package geom

// Tick counts steps of 1/60 s.
type Tick int32

// Second is one second of play.
const Second Tick = 60

// Fixed is a length in 1/256 of a field unit.
type Fixed int32

// One field unit, and the size of the field.
const (
	Unit   Fixed = 256
	Width        = 1280 * Unit
	Height       = 720 * Unit
)

// Scale returns f × numerator ÷ denominator, with no overflow on the way.
func (f Fixed) Scale(numerator, denominator int32) Fixed {
	return Fixed(int64(f) * int64(numerator) / int64(denominator))
}

// Abs returns f without its sign.
func (f Fixed) Abs() Fixed { return max(f, -f) }

// Toward returns f moved to goal by at most step.
func (f Fixed) Toward(goal, step Fixed) Fixed { return f + max(-step, min(step, goal-f)) }

// Vec is a point or a displacement. Y grows downwards.
type Vec struct{ X, Y Fixed }

// Add returns v + u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

// Sub returns v − u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Scale returns v × numerator ÷ denominator.
func (v Vec) Scale(numerator, denominator int32) Vec {
	return Vec{v.X.Scale(numerator, denominator), v.Y.Scale(numerator, denominator)}
}

// Square returns the square of v's length.
func (v Vec) Square() int64 { return int64(v.X)*int64(v.X) + int64(v.Y)*int64(v.Y) }

// Within reports whether u is at most reach away from v.
func (v Vec) Within(u Vec, reach Fixed) bool {
	return v.Sub(u).Square() <= int64(reach)*int64(reach)
}

// Inside reports whether v is on the field, grown by margin on every side.
func (v Vec) Inside(margin Fixed) bool {
	return uint32(v.X+margin) <= uint32(Width+2*margin) && uint32(v.Y+margin) <= uint32(Height+2*margin)
}

// Clamp returns the point nearest to v on the field, grown by margin on every side.
func (v Vec) Clamp(margin Fixed) Vec {
	return Vec{max(-margin, min(Width+margin, v.X)), max(-margin, min(Height+margin, v.Y))}
}

// Ease returns how far a move of the given length has come at part of whole. It starts and ends at rest.
func Ease(length Fixed, part, whole int32) Fixed {
	const one = 1 << 14
	t := int64(max(0, min(part, whole))) * one / int64(max(1, whole))
	return length.Scale(int32(t*t*(3*one-2*t)/(one*one)), one)
}
