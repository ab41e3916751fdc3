package main

import (
	"fmt"
	"math"
)

const blastFrames = 12

var fireColours = []rgb{hex(0x000000), hex(0x6a1004), hex(0xd83c08), hex(0xff8818), hex(0xffcc48), hex(0xfff4b8), white}

func fire() []sprite {
	all := []sprite{
		{name: "fx-muzzle", width: 28, height: 48, shade: muzzle},
		{name: "fx-flame", width: 14, height: 56, shade: flame},
	}
	for i := range 3 {
		puffs := billow(.55, 30+i)
		all = append(all, sprite{name: fmt.Sprintf("fx-smoke%d", i+1), width: 48, height: 48, shade: func(p vec) pixel { return smoke(puffs, p, i) }})
	}
	for f := 1; f <= blastFrames; f++ {
		age := (float64(f) - .5) / blastFrames
		puffs := billow(age, 1)
		all = append(all, sprite{name: fmt.Sprintf("fx-blast-f%d", f), width: 128, height: 128, density: coarse, shade: func(p vec) pixel {
			return blast(puffs, p, age)
		}})
	}
	return all
}

func burning(heat float64) pixel {
	return ramp(.34+.54*heat*heat, fireColours...).opaque(ease(0, .45, heat))
}

func muzzle(p vec) pixel {
	petals := sym(0, -23, 3.2, -9, 3, -5, 12, -11, 5, 0, 0, 4)
	return burning(ease(2.2, -3.6, petals.distance(p)))
}

func flame(p vec) pixel {
	width := 4.4 * ease(-4, 3, p.y) * math.Sqrt(ease(29, 2, p.y))
	diamonds := 1 + .18*math.Cos(p.y*1.05)
	return burning(bell(p.x, width+.01) * diamonds * ease(-3.5, 0, p.y) * ease(32, 0, p.y) * ease(7, 4, math.Abs(p.x)))
}

// puff is one ball of a cloud.
type puff struct {
	centre      vec
	z, radius   float64
	temperature float64
}

// billow is a cloud of up to 60 units' radius, at an age from 0 to 1. It bursts out and then slows.
func billow(age float64, seed int) []puff {
	const count = 64
	grown := .24 + .7*(1-math.Pow(1-age, 3.4)) + .1*age
	puffs := make([]puff, count)
	for i := range puffs {
		out := math.Sqrt((float64(i) + .5) / count)
		distance := 46 * out * (.8 + .22*chance(i, 0, seed))
		puffs[i] = puff{
			centre:      polar(distance*grown, 137.5*float64(i)+40*chance(i, 1, seed)),
			z:           grown * (26*math.Sqrt(1-out*out) + 7*chance(i, 2, seed)),
			radius:      grown * mix(18, 12, out) * (.7 + .5*chance(i, 3, seed)),
			temperature: 1 - .34*out - .26*chance(i, 4, seed),
		}
	}
	return puffs
}

// cloudSurface blends the puffs that are uppermost at a point.
func cloudSurface(puffs []puff, p vec) (normal vec3, depth, temperature float64) {
	total := 1e-12
	normal.z = total
	for _, b := range puffs {
		off := p.minus(b.centre).times(1 / b.radius)
		if off.dot(off) >= 1 {
			continue
		}
		up := math.Sqrt(1 - off.dot(off))
		weight := math.Exp((b.z+up*b.radius)*.45) * up * up
		normal = vec3{normal.x + off.x*weight, normal.y + off.y*weight, normal.z + up*weight}
		depth, temperature, total = depth+up*up*b.radius, temperature+b.temperature*weight, total+weight
	}
	return normal.unit(), depth, temperature / total
}

// turbulent displaces a point, which turns smooth balls into turbulence.
func turbulent(p vec, amount float64, seed int) vec {
	q := p.times(1. / 8)
	return p.plus(vec{clouds(q, seed) - .5, clouds(q, seed+3) - .5}.times(amount))
}

// blast starts white hot, and cools from the outside in until only thinning smoke is left.
func blast(puffs []puff, p vec, age float64) pixel {
	normal, depth, temperature := cloudSurface(puffs, turbulent(p, 5+7*age, 11))
	grain := clouds(p.times(1/(4+4*age)), 17)
	// Young fire is brightest on the crowns of its puffs. Later a crust forms there, and the cracks glow.
	relief := mix(.95, -.8, ease(.35, .75, age)) * (normal.z - .72)
	heat := temperature*1.45 - .13 - .92*age + relief + .36*(grain-.5)
	ash := ramp(.2+.7*normal.dot(toSun)+.3*(grain-.5), hex(0x16141a), hex(0x38322f), hex(0x70665e)).times(.6 + age)
	colour := ramp(heat, fireColours...).toward(ash.plus(hex(0x601c08).times(ease(-.2, .3, heat))), ease(.36, .12, heat))
	thinning := ease(.6, 1.08, age)
	cloud := colour.opaque(ease(0, 4+26*thinning, depth) * (1 - thinning*(1.35-.7*grain)))
	flash := hex(0xffa030).opaque(.6 * ease(.55, 0, age) * ease(32+70*age, 6, p.length()))
	return cloud.over(flash).times(ease(64, 58, p.length()))
}

func smoke(puffs []puff, p vec, seed int) pixel {
	p = p.times(2.4)
	normal, depth, _ := cloudSurface(puffs, turbulent(p, 12, seed))
	density := ease(0, 22, depth) * ease(58, 20, p.length()) * (.55 + .7*clouds(p.times(.07), seed))
	return white.times(.68 + .32*normal.dot(toSun)).opaque(density)
}
