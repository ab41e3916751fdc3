package world

import "wingmates/world/internal/geom"

// Fixed is a length in 1/256 of a field unit: an int32 with the methods Abs, Scale and Toward.
type Fixed = geom.Fixed

// Unit is one field unit.
const Unit = geom.Unit

// The size of the field. The origin is its top left corner.
const (
	Width  = geom.Width
	Height = geom.Height
)

// Vec is a point or a displacement on the field: X and Y, which grows downwards.
// Its methods include Add, Sub, Within and Heading.
type Vec = geom.Vec

// Angle is a heading in 1/65536 of a turn, clockwise from up: a uint16 whose method Vec
// gives a displacement along it.
type Angle = geom.Angle

// Tick counts the steps of a match, from 0. It is an int32.
type Tick = geom.Tick

// TicksPerSecond is how often a world steps.
const TicksPerSecond = 60

const second = geom.Second
