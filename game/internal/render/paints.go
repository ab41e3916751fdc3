package render

import (
	"image"
	"math"
)

// Paint is a pilot's choice of finish. It covers less than half of the livery, so that the slot's
// or the team's colour always shows. An unknown Paint is drawn as the standard one.
type Paint uint8

// The paints, in the order of Rules.Paints.
const (
	Standard Paint = iota
	Stripes
	Checkers
	Night
	Gilded
	Aurora

	paintCount
)

// finish is how a Paint changes an aircraft. It is worked out from the sprite's pixels, so it fits any aircraft.
type finish struct {
	// pattern returns the paint at a spot of the skin. Spot is in field units from the pivot, mirrored
	// onto the right wing, and span is how far out it lies, from 0 at the fuselage to 1 at the wing tip.
	pattern func(spot vec, span float32) rgba
	trim    rgba    // multiplies the cream parts that the pattern leaves
	vapour  [2]rgba // the contrail, where it starts and where it ends
	plume   float32 // the contrail's width
}

var (
	ivory    = rgba{1.05, 1.03, 0.95, 1}
	charcoal = rgba{0.13, 0.14, 0.2, 1}
	midnight = rgba{0.11, 0.13, 0.27, 1}
	goldLeaf = rgba{1.2, 0.88, 0.26, 1}

	finishes = [paintCount]finish{
		Standard: {vapour: [2]rgba{white, white}, plume: 3.2},
		Stripes:  {pattern: stripes, trim: white, vapour: [2]rgba{white, white}, plume: 7},
		Checkers: {pattern: checkers, trim: white, vapour: [2]rgba{white, charcoal}, plume: 6},
		Night:    {pattern: starrySky, trim: midnight.lit(2), vapour: [2]rgba{{0.25, 0.45, 1.2, 1.3}, black}, plume: 7},
		Gilded:   {pattern: goldFeathers, trim: rgba{1.02, 0.7, 0.2, 1}, vapour: [2]rgba{goldLeaf.faded(1.3), gold}, plume: 6},
		Aurora:   {pattern: northernLights, trim: rgba{0.78, 1.08, 1.1, 1}, vapour: [2]rgba{{0.2, 1.5, 0.8, 1.2}, {0.8, 0.7, 2.2, 1.6}}, plume: 9},
	}
)

func (p Paint) known() Paint {
	if p >= paintCount {
		return Standard
	}
	return p
}

func (p Paint) finish() *finish { return &finishes[p.known()] }

func isOdd(v float32) bool { return int(math.Floor(float64(v)))&1 != 0 }

// stripes is a tiger's, swept back from the nose.
func stripes(spot vec, span float32) rgba {
	if wrap(float64(spot.x-0.55*spot.y)/7, 1) < 0.4 && span > 0.1 {
		return charcoal
	}
	return rgba{}
}

func checkers(spot vec, span float32) rgba {
	const square = 4
	switch {
	case span < 0.52:
		return rgba{}
	case isOdd(spot.x/square) == isOdd(spot.y/square):
		return ivory
	}
	return charcoal
}

// starrySky darkens the outer wings behind a scalloped edge, and dots them with stars.
func starrySky(spot vec, span float32) rgba {
	const apart = 4.5
	column, row := round(spot.x/apart), round(spot.y/apart)
	star := vec{column + 0.5*noise(int(row), 0) - 0.25, row + 0.5*noise(int(column), 1) - 0.25}.times(apart)
	switch {
	case span < 0.5+0.12*float32(math.Abs(float64(sine(float64(spot.y)/14)))):
		return rgba{}
	case spot.minus(star).length() < 0.75:
		return ivory.lit(1.3)
	}
	return midnight.lit(1.3)
}

// goldFeathers gilds the outer wings. Their bronze edges show on a yellow livery too.
func goldFeathers(spot vec, span float32) rgba {
	const rows = 0.17 // of the span
	out := (span - 0.44 - 0.13*float32(math.Abs(float64(sine(float64(spot.y)/11))))) / rows
	switch depth := float32(wrap(float64(out), 1)); {
	case out < 0:
		return rgba{}
	case depth < 0.22:
		return rgba{0.42, 0.22, 0.05, 1}
	default:
		return goldLeaf.mixed(rgba{1.35, 1.25, 0.8, 1}, depth*depth)
	}
}

func northernLights(spot vec, span float32) rgba {
	out := (span + 0.05*sine(float64(spot.y)/13) - 0.42) / 0.5
	green, blue, purple := rgba{0.2, 1.15, 0.65, 1}, rgba{0.2, 0.7, 1.2, 1}, rgba{0.62, 0.35, 1.15, 1}
	return green.mixed(blue, clamp(2*out)).mixed(purple, clamp(2*out-1)).faded(clamp(out * 8))
}

// apply repaints an aircraft's pixels. It paints the pattern on the body, and takes it out of the tint.
func (p Paint) apply(body, tint *image.RGBA, density float32) {
	f := p.finish()
	if f.pattern == nil || tint == nil || tint.Rect != body.Rect {
		return
	}
	pivot, halfSpan := pixel(body.Rect.Size()).times(0.5), float32(visibleBounds(body, body.Rect).Dx())/2/density
	for y := range body.Rect.Dy() {
		for x := range body.Rect.Dx() {
			under, livery := rgbaOf(body.RGBAAt(x, y)), rgbaOf(tint.RGBAAt(x, y))
			coat, cream := f.coat(vec{float32(x), float32(y)}.minus(pivot), density, halfSpan), creaminess(under)*(1-livery.a)
			under = under.mixed(under.filtered(coat.over(f.trim)), cream)
			body.SetRGBA(x, y, livery.filtered(coat).over(under).color())
			tint.SetRGBA(x, y, livery.faded(1-coat.a).color())
		}
	}
}

// coat averages the pattern over the pixel with that top left corner, which smooths its edges.
func (f *finish) coat(corner vec, density, halfSpan float32) (mean rgba) {
	for i, sample := range [...]vec{{0.12, 0.37}, {0.37, 0.87}, {0.62, 0.12}, {0.87, 0.62}} {
		spot := corner.plus(sample).times(1 / density)
		spot.x = max(spot.x, -spot.x)
		mean = mean.mixed(f.pattern(spot, spot.x/halfSpan), 1/float32(i+1))
	}
	return mean
}

// creaminess is 1 for a pale, greyish colour, and 0 for glass, brass and dark lines.
func creaminess(c rgba) float32 {
	most, least := max(c.r, c.g, c.b), min(c.r, c.g, c.b)
	return clamp(5*(least-0.25)) * clamp(3-8*(most-least))
}
