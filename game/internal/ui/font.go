package ui

import (
	"image"
	"image/draw"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// Font is a typeface. Each covers Latin, Greek and Cyrillic.
type Font uint8

// The fonts.
const (
	Regular Font = iota
	Bold
	Display // bold italic, for headings
)

var fonts = sync.OnceValue(func() (parsed [3]*opentype.Font) {
	for i, file := range [...][]byte{Regular: gomedium.TTF, Bold: gobold.TTF, Display: gobolditalic.TTF} {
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
}

// metric says which rune stands in for a character, and how far it moves the pen, in pixels.
type metric struct {
	drawn   rune
	advance float64
}

func (c *Canvas) face(s Style) *face {
	key := faceKey{s.Font, int16(max(1, c.length(s.Size)))}
	f, ok := c.faces[key]
	if !ok {
		outlines := must(opentype.NewFace(fonts()[s.Font], &opentype.FaceOptions{Size: float64(key.size), DPI: 72}))
		f = &face{key, outlines, map[rune]metric{}}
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
		m = f.substitute(r)
		f.metrics[r] = m
	}
	return m
}

// substitute finds what to draw for r: itself, the letter without its accents, nothing for a
// mark or control, or else a box with its number.
func (f *face) substitute(r rune) metric {
	if unicode.In(r, unicode.M, unicode.Cc, unicode.Cf) {
		return metric{}
	}
	base, _ := utf8.DecodeRuneInString(norm.NFKD.String(string(r)))
	for _, candidate := range [...]rune{r, base} {
		if advance, ok := f.outlines.GlyphAdvance(candidate); ok {
			return metric{candidate, float64(advance) / 64}
		}
	}
	return metric{r, float64(f.size) * codeBoxAdvance}
}

func (c *Canvas) glyph(f *face, r rune, phase int) region {
	key := maskKey{kind: glyphMask, font: f.font, size: f.size, variant: int16(phase), code: r}
	if known, ok := c.atlas.regions[key]; ok {
		return known
	}
	if _, ok := f.outlines.GlyphAdvance(r); !ok {
		return c.atlas.add(key, codeBox(r, int(f.size)))
	}
	area, source, from, _, _ := f.outlines.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * phase / subPixelPhases)}, r)
	mask := image.NewAlpha(area)
	if source != nil {
		draw.Draw(mask, area, source, from, draw.Src)
	}
	return c.atlas.add(key, mask)
}
