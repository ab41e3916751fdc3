package render

import (
	"image/color"

	"wingmates/world"
)

// rgba is a colour scale: it multiplies a picture's colours. Its alpha is premultiplied, and its channels may pass 1.
type rgba struct{ r, g, b, a float32 }

var (
	white   = rgba{1, 1, 1, 1}
	black   = rgba{0.01, 0.02, 0.05, 1}
	flame   = rgba{1, 0.55, 0.18, 1}
	ember   = rgba{1, 0.82, 0.42, 1}
	magenta = rgba{1, 0.2, 0.5, 1}
	cyan    = rgba{0.4, 0.8, 1, 1}
	gold    = rgba{1, 0.84, 0.4, 1}
	mint    = rgba{0.4, 1, 0.65, 1}
	alarm   = rgba{1, 0.3, 0.2, 1}
	soot    = rgba{0.24, 0.22, 0.23, 1}
)

func rgbaOf(c color.RGBA) rgba {
	return rgba{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255}
}

func (p rgba) faded(k float32) rgba { return rgba{p.r * k, p.g * k, p.b * k, p.a * k} }

// lit scales the brightness, and keeps the opacity.
func (p rgba) lit(k float32) rgba { return rgba{p.r * k, p.g * k, p.b * k, p.a} }

// additive returns the colour as light of strength k, which adds to what is below and hides nothing.
func (p rgba) additive(k float32) rgba { return rgba{p.r * k, p.g * k, p.b * k, 0} }

// semiAdditive is like additive, but hides some of what is below, and so keeps its hue over bright ground.
func (p rgba) semiAdditive(k float32) rgba { return rgba{p.r * k, p.g * k, p.b * k, min(0.7*k, 1)} }

func (p rgba) plus(q rgba) rgba { return rgba{p.r + q.r, p.g + q.g, p.b + q.b, p.a + q.a} }

func (p rgba) lightness() float32 { return 0.3*p.r + 0.59*p.g + 0.11*p.b }

func (p rgba) mixed(q rgba, t float32) rgba {
	return rgba{lerp(p.r, q.r, t), lerp(p.g, q.g, t), lerp(p.b, q.b, t), lerp(p.a, q.a, t)}
}

// filtered multiplies two colours.
func (p rgba) filtered(q rgba) rgba { return rgba{p.r * q.r, p.g * q.g, p.b * q.b, p.a * q.a} }

func (p rgba) over(q rgba) rgba {
	q = q.faded(1 - p.a)
	return rgba{p.r + q.r, p.g + q.g, p.b + q.b, p.a + q.a}
}

// color returns the nearest colour that a pixel can hold.
func (p rgba) color() color.RGBA {
	level := func(v float32) uint8 { return uint8(255*clamp(min(v, p.a)) + 0.5) }
	return color.RGBA{R: level(p.r), G: level(p.g), B: level(p.b), A: level(p.a)}
}

// flashed returns an aircraft's colour in a hit's flash, of strength 0 to 1. It keeps its hue, which
// may be a team's.
func flashed(p rgba, strength float32) rgba { return p.mixed(p.mixed(white, 0.3).lit(2), strength) }

// The pilots' colours. The first few, which most matches use, are the furthest apart, and all are
// light enough to write a name in.
var (
	pilotColors = [world.MaxAircraft]uint32{
		0xffc928, 0x3cd2ff, 0x7cf04c, 0xff8ac8, 0xff8a30, 0xb08cff, 0xf4f4f0, 0x30f0c0,
		0xff6058, 0x5c94ff, 0xe0f830, 0xe86cf8, 0xffd0a0, 0x28c070, 0xa8dcff, 0xd0a058,
		0xfff088, 0x20b0c0, 0xc0f8b0, 0xffc0d8, 0xe07850, 0x8880f8, 0xa8b4c0, 0x98fff0,
		0xf85890, 0x70b0d8, 0xa8c040, 0xdcc4ff, 0xffa890, 0x80c8a0, 0xc888b0, 0xd0cca0,
	}
	// These differ in lightness and along the blue-yellow axis, which red-green blindness keeps.
	safePilotColors = [...]uint32{0xffd800, 0x48b4ff, 0xffffff, 0xe07818, 0x7878ff, 0xa0f0f0, 0xc878a0, 0xfff0a0}

	teamColors = [...]uint32{world.NoTeam: 0xe8e8e0, world.Red: 0xff5c50, world.Blue: 0x48a8ff}
	// Vermilion and sky blue still read as red and blue.
	safeTeamColors = [...]uint32{world.NoTeam: 0xe8e8e0, world.Red: 0xff6424, world.Blue: 0x58b8ff}
)

// SlotColor returns a pilot's colour. Every slot has its own, but only eight colours are safe
// for the colour-blind, so those repeat.
func SlotColor(slot world.Slot, colourBlind bool) color.RGBA {
	if colourBlind {
		return opaque(safePilotColors[int(slot)%len(safePilotColors)])
	}
	return opaque(pilotColors[int(slot)%len(pilotColors)])
}

// TeamColor returns a team's colour.
func TeamColor(team world.Team, colourBlind bool) color.RGBA {
	if colourBlind {
		return opaque(safeTeamColors[int(team)%len(safeTeamColors)])
	}
	return opaque(teamColors[int(team)%len(teamColors)])
}

func opaque(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}
