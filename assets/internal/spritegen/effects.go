package main

import (
	"fmt"
	"math"
)

// effects are mostly white, so that the game can colour them.
func effects() []sprite {
	pale := func(name string, width, height, density float64, opacity func(vec) float64) sprite {
		return sprite{name: "fx-" + name, width: width, height: height, density: density, shade: func(p vec) pixel { return white.opaque(opacity(p)) }}
	}
	all := []sprite{
		pale("sweep", 204, 204, coarse, sweep), pale("shield", 76, 76, fine, bubble), pale("wake", 64, 160, soft, wake),
		pale("flare", 48, 48, fine, flare),
		{name: "fx-scorch", width: 96, height: 96, density: soft, shade: scorch},
		{name: "fx-hitbox", width: 14, height: 14, shade: rimmed(circle(0, 0, 2.4).with(ring(0, 0, 4.6, 1.1)))},
	}
	for i := range 4 {
		all = append(all, sprite{name: fmt.Sprintf("fx-debris%d", i+1), width: 16, height: 16, build: func(m *model) { debris(m, i) }})
	}
	return all
}

func rimmed(outline shape) func(vec) pixel {
	return func(p vec) pixel {
		d := outline.distance(p)
		return white.opaque(inside(d)).over(ink.opaque(.9 * inside(d-1.3)))
	}
}

// sweep is a quarter circle ahead of the aircraft, brightest at its edge.
func sweep(p vec) float64 {
	r, side := p.length(), math.Abs(math.Atan2(p.x, -p.y))/(math.Pi/4)
	thickness := 1 - .8*side*side
	streaks := .55 + .6*noise(vec{r / 2.6, side * 1.2}, 4)
	blade := bell(r-96, 1+3*thickness) + .75*math.Pow(ease(96-66*thickness, 97, r), 2)*streaks
	return blade * ease(101, 98, r) * ease(1.04, .85, side)
}

// flare is a glint with four long points and four short ones.
func flare(p vec) float64 {
	points := star(4, 23, 3.4).with(sym(0, -3, 10, -10, 3, 0, 10, 10, 0, 3))
	return inside(points.distance(p))*ease(26, 6, p.length()) + .6*bell(p.length(), 6)
}

func bubble(p vec) float64 {
	r := p.length()
	glint := bell(p.minus(vec{-15, -18}).length(), 7)
	return (.85*bell(r-34.5, 1.3) + .06 + .42*math.Pow(ease(14, 35, r), 3) + .3*glint) * ease(37, 35, r)
}

// wake spreads down the picture from its centre.
func wake(p vec) float64 {
	spread, foam := 5+p.y*.28, clouds(vec{p.x / 3.5, p.y / 7}, 8)
	trail := bell(math.Abs(p.x)-spread, 2+p.y*.03) + .8*bell(p.x, spread*.6)
	return trail * ease(.2, .7, foam) * ease(-3, 4, p.y) * ease(80, 10, p.y)
}

func scorch(p vec) pixel {
	r := p.length()
	rays := noise(p.times(5/max(r, 1)), 3)
	return hex(0x16110e).opaque(.85 * ease(46, 8, r+16*(rays-.5)*ease(48, 30, r)) * (.6 + .6*clouds(p.times(.16), 6)))
}

func debris(m *model, kind int) {
	switch kind {
	case 0:
		m.roof(poly(-6, -3, 1, -6, 6, -1, 2, 1, 3, 6, -3, 3), 0, .7, steel).hoops(0)
	case 1:
		m.roof(poly(-5, -5, 5, -3, 2, 0, 4, 5, -4, 2), 0, .6, crimson).paint(lane(-2, 0), bone)
	case 2:
		m.slab(star(7, 6, 4).without(circle(0, 0, 1.6)), 1, .8, brass)
	default:
		m.pipe(0, 1.5, gunmetal, -4, -4.5, 0, 1, 5, 3).paint(lane(2.5, 8), ember)
	}
}
