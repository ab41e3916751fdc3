package ui

import (
	"image"
	"image/draw"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"wingmates/game/internal/ui/gofont"
	"wingmates/game/internal/ui/typeset"
)

// Font is a typeface. Each has most of Latin, Greek and Cyrillic; the system's fonts supply the rest.
type Font uint8

// The fonts.
const (
	Regular Font = iota
	Bold
	Display // bold italic, for headings
)

var fonts = sync.OnceValue(func() (parsed [3]*opentype.Font) {
	for i, file := range [...][]byte{Regular: gofont.Medium, Bold: gofont.Bold, Display: gofont.BoldItalic} {
		parsed[i] = must(opentype.Parse(file))
	}
	return parsed
})

// must is for the fonts, which are compiled in and so cannot be wrong.
func must[T comparable](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const (
	capHeight = 0.72 // of the font's size

	// Small glyphs are rasterised at several sub-pixel offsets, or their spacing looks uneven.
	subPixelPhases = 3
	subPixelBelow  = 24

	// A chat full of rare characters must not grow the cache for ever.
	maxCachedRunes = 2048
)

type faceKey struct {
	font Font
	size int16
}

// face is a font at a size in pixels.
type face struct {
	faceKey
	outlines font.Face
	metrics  map[rune]metric
	setter   typeset.Setter
}

// metric says whether the font has a rune, and how far that moves the pen, in pixels.
type metric struct {
	has     bool
	advance float64
}

func (c *Canvas) face(s Style) *face {
	key := faceKey{s.Font, int16(max(1, c.length(s.Size)))}
	f, ok := c.faces[key]
	if !ok {
		outlines := must(opentype.NewFace(fonts()[s.Font], &opentype.FaceOptions{Size: float64(key.size), DPI: 72}))
		f = &face{faceKey: key, outlines: outlines, metrics: map[rune]metric{}}
		f.setter = typeset.Setter{Style: typeset.Style{Size: int(key.size), Bold: s.Font != Regular}, Advance: f.advance}
		c.faces[key] = f
	}
	return f
}

func (f *face) metric(r rune) metric {
	m, ok := f.metrics[r]
	if !ok {
		if len(f.metrics) >= maxCachedRunes {
			clear(f.metrics)
		}
		m = f.measure(r)
		f.metrics[r] = m
	}
	return m
}

func (f *face) measure(r rune) metric {
	if unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
		return metric{has: true} // as nothing
	}
	advance, ok := f.outlines.GlyphAdvance(r)
	if !ok || unicode.In(r, unicode.M, unicode.Cf, unicode.Co) {
		return metric{}
	}
	return metric{true, float64(advance) / 64}
}

func (f *face) advance(r rune) (float64, bool) {
	m := f.metric(r)
	return m.advance, m.has
}

// shaped returns a text's layout, or nil for a text that the font can draw glyph by glyph.
func (f *face) shaped(text string, d typeset.Direction) *typeset.Line {
	for _, r := range text {
		if r > unicode.MaxASCII && !f.metric(r).has {
			return f.setter.Line(text, d)
		}
	}
	return nil
}

func (c *Canvas) glyph(f *face, r rune, phase int) region {
	key := maskKey{kind: glyphMask, font: f.font, size: f.size, variant: int16(phase), code: r}
	if known, ok := c.atlas.regions[key]; ok {
		return known
	}
	area, source, from, _, _ := f.outlines.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * phase / subPixelPhases)}, r)
	mask := image.NewAlpha(area)
	if source != nil {
		draw.Draw(mask, area, source, from, draw.Src)
	}
	return c.atlas.add(key, mask)
}
