package geom

// Angle is a heading in 1/65536 of a turn, clockwise from up.
type Angle uint16

// Arc is a signed amount of turning, in the same unit as Angle. It can exceed a whole turn.
type Arc int32

// The four headings along the axes.
const (
	Up Angle = iota << 14
	Right
	Down
	Left
)

// Turn is one whole turn.
const Turn Arc = 1 << 16

// Plus returns a turned clockwise by arc.
func (a Angle) Plus(arc Arc) Angle { return a + Angle(arc) }

// To returns the short way round from a to b.
func (a Angle) To(b Angle) Arc { return Arc(int16(b - a)) }

// Toward returns a turned the short way to goal, by at most step.
func (a Angle) Toward(goal Angle, step Arc) Angle { return a.Plus(max(-step, min(step, a.To(goal)))) }

// Sin returns length × the sine of a.
func (a Angle) Sin(length Fixed) Fixed {
	return Fixed(int64(length) * int64(sines[a>>sineShift]) / sineOne)
}

// Vec returns the displacement of the given length along a.
func (a Angle) Vec(length Fixed) Vec { return Vec{a.Sin(length), (a + Left).Sin(length)} }

// Heading returns the way that v points, to a tenth of a degree. A zero v points up.
func (v Vec) Heading() Angle {
	x, y := int64(v.X), -int64(v.Y)
	across, along := max(x, -x), max(y, -y)
	var a Angle
	switch {
	case across > along:
		a = Right - arctangent(along, across)
	case along > 0:
		a = arctangent(across, along)
	}
	if y < 0 {
		a = Down - a
	}
	if x < 0 {
		a = -a
	}
	return a
}

// Along returns v as seen by one who faces heading: how far ahead it is, and how far to the right.
func (v Vec) Along(heading Angle) (ahead, right Fixed) {
	cosine := heading + Right
	return heading.Sin(v.X) - cosine.Sin(v.Y), cosine.Sin(v.X) + heading.Sin(v.Y)
}

// Turned returns v turned clockwise by a.
func (v Vec) Turned(a Angle) Vec {
	if a == 0 {
		return v
	}
	cosine := a + Right
	return Vec{cosine.Sin(v.X) - a.Sin(v.Y), a.Sin(v.X) + cosine.Sin(v.Y)}
}

// arctangent is the usual cubic fit, πr/4 + r(1−r)(0.2447 + 0.0663r), for r = small/large.
func arctangent(small, large int64) Angle {
	const one = 1 << 15
	r := small * one / large
	return Angle((8192*r + r*(one-r)/one*(2552+692*r/one)) / one)
}

const (
	sineShift = 4
	sineSteps = 1 << (16 - sineShift)
	sineOne   = 1 << 16
)

var sines = sineTable()

// sineTable sums the Taylor series in integers, because math.Sin differs between targets.
func sineTable() (table [sineSteps]int32) {
	const one, halfPi, quarter = 1 << 30, 1686629713, sineSteps / 4
	for i := range quarter + 1 {
		x := int64(i) * halfPi / quarter
		sum, term := x, x
		for n := int64(2); n < 14; n += 2 {
			term = -term * x / one * x / one / (n * (n + 1))
			sum += term
		}
		sine := int32((sum*sineOne + one/2) / one)
		table[i], table[2*quarter-i] = sine, sine
		table[2*quarter+i], table[(sineSteps-i)%sineSteps] = -sine, -sine
	}
	return table
}
