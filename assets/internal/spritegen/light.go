package main

import "math"

// vec3 is a direction. Z points at the viewer.
type vec3 struct{ x, y, z float64 }

func (a vec3) dot(b vec3) float64 { return a.x*b.x + a.y*b.y + a.z*b.z }

func (a vec3) unit() vec3 {
	k := 1 / math.Sqrt(a.dot(a))
	return vec3{a.x * k, a.y * k, a.z * k}
}

var (
	toSun     = vec3{-.56, -.56, .6}.unit()
	toGlint   = vec3{toSun.x, toSun.y, toSun.z + 1}.unit() // a surface that faces this way mirrors the sun
	toBounce  = vec3{.75, .6, .1}.unit()
	sunlight  = rgb{1.3, 1.16, .94}
	skylight  = rgb{.13, .18, .3}
	bounce    = rgb{.2, .3, .42}
	rustStain = hex(0x6e3a1c)
)

const (
	shadowFall   = .95 // height that a shadow loses in one unit
	outlineWidth = 1.25
	rimLight     = .26 // a bright line just inside the dark one, so that the edge shows on dark ground too
)

// findNormals works out the slope of each sample from its neighbours on the same piece.
func (m *model) findNormals() {
	slope := func(i, stride int) float64 {
		var rise, run float64
		here := &m.samples[i]
		for _, side := range []int{-1, 1} {
			if j := i + side*stride; j >= 0 && j < len(m.samples) && m.samples[j].piece == here.piece {
				rise += float64(side) * (m.samples[j].z + m.samples[j].relief - here.z - here.relief)
				run++
			}
		}
		return rise * m.density / max(run, 1)
	}
	for i := range m.samples {
		m.samples[i].normal = vec3{-slope(i, 1), -slope(i, m.width), 1}.unit()
	}
}

func (m *model) measure(value func(s *sample) float64) field {
	return newField(m.width, m.height, func(i int) float64 {
		if m.samples[i].piece == 0 {
			return 0
		}
		return value(&m.samples[i])
	})
}

func (m *model) cover() field { return m.measure(func(*sample) float64 { return 1 }) }

// shadowMap is 0 in the model's own shadow. The sun lies on the diagonal, so one sweep carries every shadow.
func (m *model) shadowMap() field {
	const nothing = -1000
	ceiling := make([]float64, len(m.samples))
	return newField(m.width, m.height, func(i int) float64 {
		ceiling[i] = nothing
		if i > m.width && i%m.width > 0 {
			ceiling[i] = ceiling[i-m.width-1] - shadowFall*math.Sqrt2/m.density
		}
		s := &m.samples[i]
		if s.piece == 0 {
			return 1
		}
		ceiling[i] = max(ceiling[i], s.z)
		return ease(1.2, .1, ceiling[i]-s.z)
	}).blurred(.3 * m.density)
}

// occlusion is how far each sample lies below its surroundings. It is negative on ridges and edges.
func (m *model) occlusion(radius float64) field {
	level := m.measure(func(s *sample) float64 { return s.z }).blurred(radius * m.density)
	cover := m.cover().blurred(radius * m.density)
	return newField(m.width, m.height, func(i int) float64 {
		return level.values[i]/max(cover.values[i], 1e-6) - m.samples[i].z
	})
}

// weathered is the sample's colour after streaks, rust in the corners and paint worn off the edges.
func (s *sample) weathered(p vec, crevice, hollow float64) rgb {
	streaks, patches := noise(vec{p.x / 1.6, p.y / 13}, 1), clouds(p.times(1./11), 5)
	colour := s.colour.times(1 + s.wear*(.3*(streaks-.5)+.7*(patches-.5)))
	colour = colour.toward(rustStain, .6*s.wear*ease(.52, .92, .7*patches+.25*streaks+.25*clamp(hollow/1.5)))
	return colour.toward(colour.times(1.6).plus(white.times(.09)), ease(-.08, -.5, crevice)*min(1, s.wear*2))
}

// lit is the light that the sample scatters, and the light that it mirrors.
func (s *sample) lit(colour rgb, sun, open float64) (matte, gloss rgb) {
	n := s.normal
	light := sunlight.times(max(n.dot(toSun), 0) * sun * mix(.4, 1, open)).
		plus(skylight.times((.45 + .55*n.z) * open)).
		plus(bounce.times(ease(.45, 1, n.dot(toBounce)) * open))
	facing := max(n.dot(toGlint), 0)
	sheen := colour.toward(white, .12).times(.8 * math.Pow(facing, 24))
	glint := white.times(.55 * math.Pow(facing, 130))
	gloss = sheen.plus(glint).filtered(sunlight).times(sun).plus(bounce.times(.22 * ease(.6, 1, n.dot(toBounce)) * open))
	return colour.filtered(light), gloss.times(s.shine)
}

// layers are the pictures that make one sprite. Tint and glow are blank if the model has no use for them.
type layers struct{ base, tint, glow *picture }

// render lights the model and reduces it to pixels.
func (m *model) render() layers {
	out := layers{newPicture(m.width, m.height), newPicture(m.width, m.height), m.lamplight(1.3)}
	sun, crevices, occlusion, valleys := m.shadowMap(), m.occlusion(.6), m.occlusion(2.5), m.occlusion(10)
	halo, spill := m.cover().blurred(outlineWidth*m.density/1.4), m.lamplight(2.6)
	for i := range m.samples {
		s := &m.samples[i]
		pixel := ink.opaque(.95 * ease(.015, .13, halo.values[i]))
		if s.piece != 0 {
			open := (1 - .7*ease(.05, 1, crevices.values[i])) * (1 - .65*ease(0, 3, occlusion.values[i])) * (1 - .55*ease(-1, 8, valleys.values[i]))
			colour := s.weathered(m.position(i), crevices.values[i], occlusion.values[i])
			matte, gloss := s.lit(colour, sun.values[i], open)
			lamps := spill.pixels[i].linear().filtered(colour.toward(white, .3)).times(2)
			rim := colour.toward(white, .3).times(rimLight * ease(.93, .66, halo.values[i]) * (.5 + .5*sun.values[i]))
			total := matte.times(m.exposure).plus(lamps).plus(rim).toward(s.colour.times(1.15), s.glow).plus(gloss)
			pixel = total.opaque(1)
			if s.livery {
				// The tint thins where the paint glints, so that highlights stay white in any colour.
				out.tint.pixels[i] = white.times(total.brightness()).opaque(1 - .75*ease(.35, 1, gloss.brightness()))
			}
		}
		out.base.pixels[i] = hex(0xe4e8ec).opaque(m.haze[i]).over(pixel)
	}
	return layers{out.base.reduced(), out.tint.reduced(), out.glow.reduced()}
}

// lamplight is the model's own light, spread over a radius.
func (m *model) lamplight(radius float64) *picture {
	spread := func(channel func(rgb) float64) []float64 {
		return m.measure(func(s *sample) float64 { return channel(s.colour) * s.glow }).blurred(radius * m.density).values
	}
	r, g, b := spread(func(c rgb) float64 { return c.r }), spread(func(c rgb) float64 { return c.g }), spread(func(c rgb) float64 { return c.b })
	out := newPicture(m.width, m.height)
	for i := range out.pixels {
		if peak := max(r[i], g[i], b[i]); peak > .004 {
			out.pixels[i] = rgb{r[i], g[i] * .8, b[i]}.times(1 / peak).opaque(.75 * clamp(peak))
		}
	}
	return out
}

// roll banks the model about its long axis. Positive degrees dip the right side of the picture.
func (m *model) roll(degrees float64) {
	const thickness = 2.5 // how much of a piece's side comes into view
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	rolled, haze := make([]sample, len(m.samples)), make([]float64, len(m.haze))
	for i, s := range m.samples {
		x, row := m.position(i).x, i-i%m.width
		column := func(z float64) int { return min(max(int((x*cos+z*sin)*m.density+float64(m.width/2)), 0), m.width-2) }
		haze[row+column(0)] = m.haze[i]
		if s.piece == 0 {
			continue
		}
		top, n := s.z, s.normal
		s.normal = vec3{n.x*cos + n.z*sin, n.y, n.z*cos - n.x*sin}
		for z := top; z > min(top-thickness, 0); z -= 1 / m.density {
			s.z = z*cos - x*sin
			if old := &rolled[row+column(z)]; old.piece == 0 || s.z > old.z {
				*old = s
			}
		}
	}
	m.samples, m.haze = rolled, haze
}
