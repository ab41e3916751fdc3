package main

// rgb is a colour with channels from 0 to 1, or beyond for strong light.
type rgb struct{ r, g, b float64 }

func hex(v uint32) rgb {
	return rgb{float64(v>>16) / 255, float64(v>>8&255) / 255, float64(v&255) / 255}
}

func (c rgb) mix(d rgb, t float64) rgb {
	t = clamp(t)
	return rgb{lerp(c.r, d.r, t), lerp(c.g, d.g, t), lerp(c.b, d.b, t)}
}

func (c rgb) times(k float64) rgb { return rgb{c.r * k, c.g * k, c.b * k} }
func (c rgb) plus(d rgb) rgb      { return rgb{c.r + d.r, c.g + d.g, c.b + d.b} }
func (c rgb) under(light rgb) rgb { return rgb{c.r * light.r, c.g * light.g, c.b * light.b} }

// ramp is a gradient through evenly spaced colours.
type ramp []uint32

func (r ramp) at(t float64) rgb {
	t = clamp(t) * float64(len(r)-1)
	i := min(int(t), len(r)-2)
	return hex(r[i]).mix(hex(r[i+1]), t-float64(i))
}
