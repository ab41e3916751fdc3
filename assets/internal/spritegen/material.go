package main

import "math"

// rgb is a colour in linear light. It may be brighter than white.
type rgb struct{ r, g, b float64 }

const gamma = 2.2

func hex(code int) rgb {
	channel := func(shift int) float64 { return math.Pow(float64(code>>shift&0xff)/255, gamma) }
	return rgb{channel(16), channel(8), channel(0)}
}

func (c rgb) plus(d rgb) rgb              { return rgb{c.r + d.r, c.g + d.g, c.b + d.b} }
func (c rgb) times(k float64) rgb         { return rgb{c.r * k, c.g * k, c.b * k} }
func (c rgb) filtered(d rgb) rgb          { return rgb{c.r * d.r, c.g * d.g, c.b * d.b} }
func (c rgb) toward(d rgb, t float64) rgb { return c.times(1 - t).plus(d.times(t)) }
func (c rgb) brightness() float64         { return .25*c.r + .65*c.g + .1*c.b }

// ramp picks from evenly spaced colours as t goes from 0 to 1.
func ramp(t float64, colours ...rgb) rgb {
	t = clamp(t) * float64(len(colours)-1)
	i := min(int(t), len(colours)-2)
	return colours[i].toward(colours[i+1], t-float64(i))
}

var (
	white = rgb{1, 1, 1}
	ink   = hex(0x0d0f18)
)

// material says how a surface takes the light.
type material struct {
	colour rgb
	shine  float64 // strength of highlights and of the sky's reflection
	wear   float64 // how readily it streaks and rusts
	glow   float64 // light of its own
	livery bool    // takes the pilot's or team's colour
}

func lampOf(code int) material { return material{colour: hex(code), glow: 1} }

// The Wingmates' palette.
var (
	livery    = material{colour: hex(0xeaeaea), shine: .55, wear: .1, livery: true}
	cream     = material{colour: hex(0xece4d0), shine: .5, wear: .15}
	aluminium = material{colour: hex(0xb4c0cc), shine: 1, wear: .15}
	navy      = material{colour: hex(0x22355c), shine: .5}
	skyGlass  = material{colour: hex(0x1580c0), shine: 2.2}
	gold      = material{colour: hex(0xf5b52e), shine: 1}
)

// The Iron Armada's palette.
var (
	gunmetal   = material{colour: hex(0x566070), shine: .6, wear: .8}
	steel      = material{colour: hex(0x858f9a), shine: .8, wear: .7}
	iron       = material{colour: hex(0x353a46), shine: .55, wear: .5}
	soot       = material{colour: hex(0x191a20), shine: .12}
	crimson    = material{colour: hex(0xac1a28), shine: .55, wear: .45}
	oxblood    = material{colour: hex(0x701a28), shine: .5, wear: .5}
	rust       = material{colour: hex(0x8c4e2c), shine: .25, wear: 1}
	brass      = material{colour: hex(0xb88a40), shine: 1, wear: .3}
	bone       = material{colour: hex(0xcdc4ac), shine: .3, wear: .7}
	hazard     = material{colour: hex(0xdca424), shine: .3, wear: .7}
	teak       = material{colour: hex(0x8c7050), shine: .08, wear: .6}
	concrete   = material{colour: hex(0x928e86), shine: .04, wear: 1}
	verdigris  = material{colour: hex(0x3c7480), shine: .8, wear: .6}
	midnight   = material{colour: hex(0x424870), shine: .7, wear: .4}
	amberGlass = material{colour: hex(0xe07810), shine: 2, glow: .3}
	amber      = lampOf(0xffa428)
	ember      = lampOf(0xff4a14)
	violet     = lampOf(0xb060ff)
	cyan       = lampOf(0x40d8ff)
)
