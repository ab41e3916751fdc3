package ui

import "image/color"

// The palette: navy panels, brass and cream, and the sky. Like every color.RGBA, and every colour
// that this package takes, these have premultiplied alpha.
var (
	Ink    = color.RGBA{R: 6, G: 12, B: 26, A: 255}
	Navy   = color.RGBA{R: 14, G: 28, B: 54, A: 255}
	Steel  = color.RGBA{R: 36, G: 60, B: 98, A: 255}
	Brass  = color.RGBA{R: 214, G: 164, B: 72, A: 255}
	Gold   = color.RGBA{R: 255, G: 219, B: 130, A: 255}
	Cream  = color.RGBA{R: 248, G: 240, B: 218, A: 255}
	Muted  = color.RGBA{R: 156, G: 174, B: 202, A: 255}
	Sky    = color.RGBA{R: 116, G: 202, B: 255, A: 255}
	Good   = color.RGBA{R: 126, G: 224, B: 148, A: 255}
	Danger = color.RGBA{R: 255, G: 128, B: 108, A: 255}
	White  = color.RGBA{R: 255, G: 255, B: 255, A: 255}
)

// The usual text styles.
var (
	Heading = Style{Size: 32, Color: Gold, Font: Display, Spacing: 1.5, Shadow: true}
	Label   = Style{Size: 13, Color: Brass, Font: Bold, Spacing: 1.6}
	Body    = Style{Size: 19, Color: Cream}
	Small   = Style{Size: 15, Color: Muted}
)

// The usual measures of a widget.
const (
	RowHeight = 44.0
	Gap       = 8.0
	Radius    = 6.0
	padding   = 16.0
)

// Fade returns c at a share of its opacity, from 0 to 1.
func Fade(c color.RGBA, opacity float64) color.RGBA { return Mix(color.RGBA{}, c, opacity) }

// Mix returns the colour a share t of the way from a to b.
func Mix(a, b color.RGBA, t float64) color.RGBA {
	t = min(max(t, 0), 1)
	between := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*t + 0.5) }
	return color.RGBA{R: between(a.R, b.R), G: between(a.G, b.G), B: between(a.B, b.B), A: between(a.A, b.A)}
}

// Panel draws a navy plate with a brass rim and a rivet in each corner.
func (c *Canvas) Panel(r Rect) {
	const radius, rivetInset = 10, 13
	c.Outline(r.Inset(-3), radius+3, 3, Fade(Ink, 0.4))
	c.Shade(r, radius, Fade(Mix(Navy, Steel, 0.25), 0.97), Fade(Mix(Navy, Ink, 0.4), 0.97))
	c.Outline(r, radius, 2, Brass)
	c.Outline(r.Inset(5), radius-4, 1, Fade(Brass, 0.22))
	for _, x := range [...]float64{r.X + rivetInset, r.Right() - rivetInset} {
		for _, y := range [...]float64{r.Y + rivetInset, r.Bottom() - rivetInset} {
			c.Disc(x, y, 2.5, Fade(Brass, 0.8))
		}
	}
}

// Window draws a Panel with a heading, and returns the space left inside it.
func (c *Canvas) Window(r Rect, title string) Rect {
	c.Panel(r)
	inside := r.Inset(28)
	c.Text(title, inside.X, inside.Y+14, Heading.Within(inside.W))
	c.Fill(Rect{inside.X, inside.Y + 40, inside.W, 1}, Fade(Brass, 0.5))
	c.Fill(Rect{inside.X, inside.Y + 39, 64, 3}, Brass)
	inside.CutTop(48)
	return inside
}

// Well draws a sunken area, to hold a list or a log.
func (c *Canvas) Well(r Rect) {
	c.Round(r, Radius, Fade(Ink, 0.55))
	c.Outline(r, Radius, 1, Fade(Steel, 0.8))
}

// KeyCap draws a key's label as a key, from its left edge x and centred on y. It returns the width.
func (c *Canvas) KeyCap(label string, x, y float64) float64 {
	r := Rect{x, y - 12, c.KeyCapWidth(label), 23}
	c.Round(r.Moved(0, 2), 4, Mix(Brass, Ink, 0.45))
	c.Shade(r, 4, Cream, Mix(Cream, Brass, 0.35))
	c.Text(label, r.CenterX(), r.CenterY(), keyCapStyle)
	return r.W
}

// KeyCapWidth returns the width that KeyCap takes.
func (c *Canvas) KeyCapWidth(label string) float64 { return max(24, c.Width(label, keyCapStyle)+14) }

var keyCapStyle = Style{Size: 14, Color: Navy, Font: Bold, Align: Center}
