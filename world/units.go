package world

// Fixed is a length in 1/256 of a field unit.
type Fixed int32

// Unit is one field unit.
const Unit Fixed = 256

// The size of the field. The origin is its top left corner.
const (
	Width  = 1280 * Unit
	Height = 720 * Unit
)

// Vec is a point or a displacement on the field. Y grows downwards.
type Vec struct{ X, Y Fixed }

// Angle is a heading in 1/65536 of a turn, clockwise from up.
type Angle uint16
