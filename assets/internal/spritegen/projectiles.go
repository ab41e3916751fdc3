package main

import "math"

// inside is how much of a sample lies within an outline, given its signed distance.
func inside(distance float64) float64 { return ease(.25, -.25, distance) }

func bullets() []sprite {
	forms := []struct {
		name          string
		width, height float64
		outline       shape
		depth         float64 // from the outline to the core
	}{
		{"orb-small", 14, 14, circle(0, 0, 5.8), 5.8},
		{"orb", 20, 20, circle(0, 0, 8.5), 8.5},
		{"orb-large", 34, 34, circle(0, 0, 14.6), 14.6},
		{"needle", 10, 28, symCurve(0, -14, 3.8, -7, 3.4, 4, 0, 14.5), 4.5},
		{"shard", 16, 22, sym(0, -9.4, 6, 2.6, 0, 8.6).grown(.3), 6.2},
		{"star", 22, 22, star(5, 8.8, 4.8).grown(.6), 5.6},
	}
	hues := []struct {
		suffix      string
		deep, light rgb
	}{{"", hex(0xf0148c), hex(0xff7cd0)}, {"-orange", hex(0xff4a0c), hex(0xffac80)}, {"-violet", hex(0xa450ff), hex(0xdcb4ff)}}
	var all []sprite
	for _, form := range forms {
		for _, hue := range hues {
			all = append(all, sprite{name: form.name + hue.suffix, width: form.width + 6, height: form.height + 6, shade: func(p vec) pixel {
				return bullet(form.outline.distance(p), form.depth, hue.deep, hue.light)
			}})
		}
	}
	return all
}

// bullet has a white core and a dark rim, so that one or the other stands out on any ground. Where the
// ground is as dark as the rim, a pale halo still shows its size.
func bullet(distance, depth float64, deep, light rgb) pixel {
	const rim = 1.4
	dark := deep.times(.018)
	body := ramp(-distance/depth/.66, deep, deep.toward(light, .25), light, white)
	return body.opaque(inside(distance)).over(dark.opaque(inside(distance - rim))).over(light.opaque(.6 * ease(rim+1.7, rim+.6, distance)))
}

func shots() []sprite {
	bolt := func(name string, width, height float64, outline shape, depth float64, hue rgb) sprite {
		return sprite{name: name, width: width, height: height, shade: func(p vec) pixel {
			d, tail := outline.distance(p), ease(outline.high.y, mix(outline.high.y, outline.low.y, .6), p.y)
			body := ramp(-d/depth*tail, hue, hue.toward(white, .45), white).opaque(inside(d))
			return body.over(hue.times(.45).opaque(.55 * ease(2.2, -.4, d))).times(math.Sqrt(tail))
		}}
	}
	return []sprite{
		bolt("shot", 12, 44, symCurve(0, -20, 3.6, -13, 2.2, 6, 0, 23), 2, hex(0x48ccff)),
		bolt("shot-heavy", 18, 46, symCurve(0, -21, 6.6, -12, 4, 6, 0, 24), 3.2, hex(0x58a8ff)),
		bolt("shot-lance", 10, 56, sym(0, -26, 2.8, -16, 0, 27), 1.4, hex(0x60f0f0)),
		bolt("shot-wave", 40, 24, ellipse(0, 4, 17.5, 13).without(ellipse(0, 11, 18, 13)).within(band(-12, 11)), 1.9, hex(0x50f0c0)),
		bolt("shot-needle", 12, 52, sym(0, -24, 1.7, -17, 1.2, -9, 4, -3, 1, -4, 0, 25), 1.1, hex(0x70f8a8)),
		bolt("shot-spark", 18, 32, sym(0, -14, 1.7, -8, 7, -6, 1.9, -4, 0, 15), 1.5, hex(0x78e8ff)),
		{name: "shot-disc", width: 26, height: 26, shade: disc},
		{name: "missile", width: 14, height: 28, facing: facingUp, glows: true, build: func(m *model) {
			m.dome(0, -9.5, 0, 1.5, 2.6, 1, cyan).hot(1.4)
			m.missile(0, 1.5, 1, 2.2, 21, skyGlass)
		}},
		{name: "bomb", width: 18, height: 28, facing: facingUp, build: func(m *model) {
			m.roof(sym(0, 0, 6, -8, 6, -12, 0, -10), 0, .3, aluminium)
			m.body(0, 0, 1, navy, -10, 1.4, -3, 4.4, 4, 5.6, 10, 3.6, 12, .6).paint(band(3, 6), gold).paint(band(-1, .5), cream)
		}},
	}
}

// disc is a whirl of three blades. It is hollow and has no rim, so that nobody takes it for an enemy's orb.
func disc(p vec) pixel {
	hue, r := hex(0x48e0e0), p.length()
	along := math.Mod(math.Atan2(p.x, p.y)/(2*math.Pi)*3+3, 1)
	blade := inside(math.Abs(r-6.5-2*along) - 1.2 - 1.8*along)
	return hue.toward(white, along*along).opaque(blade * ease(-.6, .4, along)).over(hue.times(.45).opaque(.6 * bell(r-8, 3)))
}
