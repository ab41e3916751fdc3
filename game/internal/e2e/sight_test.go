//go:build (linux && !android) || (darwin && !ios) || windows

package e2e

import (
	"image"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/ui"
)

// label is a text to find on the screen, in any colour and at about its style's size.
type label struct {
	text  string
	style ui.Style
}

func heading(text string) label { return label{text, ui.Heading} }
func body(text string) label    { return label{text, ui.Body} }
func small(text string) label   { return label{text, ui.Small} }
func tag(name string) label     { return label{name, ui.Body.Bolder().Sized(11)} }
func bossBar(name string) label { return label{name, ui.Style{Size: 16, Font: ui.Display}} }

// button is the label of an ordinary button, a tab or a value.
func button(text string) label { return label{text, ui.Body.Bolder()} }

// see waits up to five seconds of the game for a label, and returns its centre.
func (g *game) see(l label) image.Point {
	g.t.Helper()
	for range 10 {
		if at, found := g.find(l); found {
			return at
		}
		g.run(second / 2)
	}
	require.FailNow(g.t, "not on the screen: "+l.text)
	return image.Point{}
}

func (g *game) shows(l label) bool {
	_, found := g.find(l)
	return found
}

func (g *game) find(l label) (image.Point, bool) {
	g.t.Helper()
	frame := g.look()
	for _, s := range stencilsOf(l) {
		for y := range frame.Rect.Dy() - s.size.Y {
			for x := range frame.Rect.Dx() - s.size.X {
				if s.fits(frame.Pix[frame.PixOffset(x, y):]) {
					return image.Pt(x, y).Add(s.size.Div(2)), true
				}
			}
		}
	}
	return image.Point{}, false
}

// stencil is a label's shape: pairs of a pixel that must be ink and one that must be paper.
type stencil struct {
	size  image.Point
	pairs [][2]int // offsets into a frame's bytes
}

// fits compares the green channel, in which every ink differs from its paper.
func (s stencil) fits(pix []byte) bool {
	const leastContrast, pairsPerMiss = 35, 40
	sign := 1
	if pix[s.pairs[0][0]] < pix[s.pairs[0][1]] {
		sign = -1
	}
	misses := 0
	for i, pair := range s.pairs {
		if sign*(int(pix[pair[0]])-int(pix[pair[1]])) < leastContrast {
			misses++
			if misses > 1+i/pairsPerMiss {
				return false
			}
		}
	}
	return true
}

var (
	stencils = map[label][]stencil{}
	canvas   = ui.NewCanvas()
)

// stencilsOf draws a label with the game's own text code, at several sizes and at several places
// within a pixel. Small letters change shape the most with their place.
func stencilsOf(l label) []stencil {
	if known, ok := stencils[l]; ok {
		return known
	}
	sizes, step := []float64{0, 2, -2, 1, -1, 3}, 0.5
	if l.style.Size < ui.Small.Size {
		sizes, step = []float64{0, 1}, 0.25
	}
	sheet := ebiten.NewImage(ui.Width, int(2*l.style.Size))
	defer sheet.Deallocate()
	drawn := image.NewRGBA(sheet.Bounds())
	for _, larger := range sizes {
		style := l.style.In(ui.White).Sized(l.style.Size + larger)
		style.Shadow = false
		for x := 4.0; x < 5; x += step {
			sheet.Clear()
			canvas.Begin(image.Rect(0, 0, ui.Width, ui.Height))
			canvas.Text(l.text, x, l.style.Size, style)
			canvas.Flush(sheet)
			sheet.ReadPixels(drawn.Pix)
			stencils[l] = append(stencils[l], trace(drawn))
		}
	}
	return stencils[l]
}

// trace makes a stencil from white text on a clear sheet as wide as the screen.
func trace(drawn *image.RGBA) stencil {
	const inked, blank, green = 180, 20, 1
	var box image.Rectangle
	for i := green; i < len(drawn.Pix); i += 4 {
		if x, y := i%drawn.Stride/4, i/drawn.Stride; drawn.Pix[i] > blank {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	var ink, paper []int
	for y := range box.Dy() {
		for x := range box.Dx() {
			offset := drawn.PixOffset(x, y) + green
			if level := drawn.Pix[drawn.PixOffset(box.Min.X, box.Min.Y)+offset]; level >= inked {
				ink = append(ink, offset)
			} else if level <= blank {
				paper = append(paper, offset)
			}
		}
	}
	// Scattered pairs rule out a wrong place within a few reads.
	s, random := stencil{size: box.Size()}, rand.New(rand.NewPCG(1, 1))
	for _, n := range random.Perm(max(len(ink), len(paper))) {
		s.pairs = append(s.pairs, [2]int{ink[n%len(ink)], paper[(n+len(paper)/2)%len(paper)]})
	}
	return s
}

// changed counts the pixels of an area that differ clearly between two frames.
func changed(a, b *image.RGBA, area image.Rectangle) int {
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if d := int(a.RGBAAt(x, y).G) - int(b.RGBAAt(x, y).G); d > 24 || d < -24 {
				count++
			}
		}
	}
	return count
}

// snapshot returns a copy of what is on the screen.
func (g *game) snapshot() *image.RGBA {
	kept := image.NewRGBA(g.frame.Rect)
	copy(kept.Pix, g.look().Pix)
	return kept
}
