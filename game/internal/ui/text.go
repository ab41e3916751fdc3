package ui

import (
	"image"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"wingmates/game/internal/ui/typeset"
)

// Align says which part of a text stands at its x.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// Style is how a text looks.
type Style struct {
	Size     float64 // every size in use takes room in the atlas, so do not animate it
	Color    color.RGBA
	Font     Font
	Align    Align
	Spacing  float64 // added between letters, in a line that is all in the game's font
	MaxWidth float64 // a longer text ends in an ellipsis; 0 for no limit
	Shadow   bool    // keeps it readable over the battle

	direction typeset.Direction
}

// In returns the style in another colour.
func (s Style) In(tint color.RGBA) Style { s.Color = tint; return s }

// Sized returns the style at another size.
func (s Style) Sized(size float64) Style { s.Size = size; return s }

// Aligned returns the style with another alignment.
func (s Style) Aligned(a Align) Style { s.Align = a; return s }

// Within returns the style with a MaxWidth.
func (s Style) Within(width float64) Style { s.MaxWidth = width; return s }

// Bolder returns the style in the Bold font.
func (s Style) Bolder() Style { s.Font = Bold; return s }

// Shadowed returns the style with a Shadow.
func (s Style) Shadowed() Style { s.Shadow = true; return s }

// InEnglish returns the style for a sentence of the game's, which runs from left to right even if
// it begins with a name that does not.
func (s Style) InEnglish() Style { s.direction = typeset.LeftToRight; return s }

// LineHeight returns the distance between wrapped lines.
func (s Style) LineHeight() float64 { return math.Round(s.Size * 1.35) }

const ellipsis = "…"

// Text draws one line, whose capitals are centred on y, and returns its width.
func (c *Canvas) Text(text string, x, y float64, s Style) float64 {
	width, tail := c.Width(text, s), ""
	if s.MaxWidth > 0 && width > s.MaxWidth {
		tail = ellipsis
		text = text[:c.fit(text, s.MaxWidth-c.Width(tail, s), s)]
		width = c.Width(text, s) + c.Width(tail, s)
	}
	f := c.face(s)
	left := float64(c.area.Min.X) + (x-width*float64(s.Align)/2)*c.scale
	baseline := c.area.Min.Y + int(math.Round(y*c.scale+float64(f.size)*capHeight/2))
	line, tailLeft := f.shaped(text, s.direction), left+(width-c.Width(tail, s))*c.scale
	if line != nil && line.RightToLeft {
		left, tailLeft = left+c.Width(tail, s)*c.scale, left
	}
	draw := func(drop int, s Style) {
		if line != nil {
			c.shapedLine(f, line, left+float64(drop), baseline+drop, s, drop > 0)
		} else {
			c.glyphs(f, text, left+float64(drop), baseline+drop, s)
		}
		c.glyphs(f, tail, tailLeft+float64(drop), baseline+drop, s)
	}
	if s.Shadow {
		draw(c.length(s.Size/16), s.In(Fade(Ink, 0.85*float64(s.Color.A)/0xff)))
	}
	draw(0, s)
	return width
}

// Number draws n with its thousands set apart, allocates nothing, and returns the width.
func (c *Canvas) Number(n int64, x, y float64, s Style) float64 {
	var buffer [32]byte
	return c.Text(string(appendGrouped(buffer[:0], n)), x, y, s)
}

// Grouped returns n as Number draws it.
func Grouped(n int64) string { return string(appendGrouped(nil, n)) }

func appendGrouped(to []byte, n int64) []byte {
	var buffer [20]byte
	digits := strconv.AppendInt(buffer[:0], n, 10)
	for i, digit := range digits {
		if i > 0 && digits[i-1] != '-' && (len(digits)-i)%3 == 0 {
			to = append(to, ',')
		}
		to = append(to, digit)
	}
	return to
}

// glyphs draws a text in the game's font, from a pen position in pixels.
func (c *Canvas) glyphs(f *face, text string, pen float64, baseline int, s Style) {
	for _, r := range text {
		m := f.metric(r)
		if m.advance == 0 {
			continue
		}
		x, phase := math.Round(pen), 0
		if f.size < subPixelBelow {
			x = math.Floor(pen)
			phase = int((pen - x) * subPixelPhases)
		}
		c.mask(c.glyph(f, r, phase), image.Pt(int(x), baseline), flat(s.Color))
		pen += m.advance + s.Spacing*c.scale
	}
}

// Width returns how wide a text is, whatever the style's MaxWidth.
func (c *Canvas) Width(text string, s Style) float64 {
	f, width := c.face(s), 0.0
	if line := f.shaped(text, s.direction); line != nil {
		return line.Width / c.scale
	}
	for _, r := range text {
		if m := f.metric(r); m.advance > 0 {
			width += m.advance/c.scale + s.Spacing
		}
	}
	return width
}

// fit returns how many bytes of whole characters fit in a width.
func (c *Canvas) fit(text string, width float64, s Style) int {
	f := c.face(s)
	if line := f.shaped(text, s.direction); line != nil {
		return line.Fit(width * c.scale)
	}
	for i, r := range text {
		if m := f.metric(r); m.advance > 0 {
			width -= m.advance/c.scale + s.Spacing
			if width < 0 {
				return i
			}
		}
	}
	return len(text)
}

// Break splits off the first line of a text wrapped to a width: at a line end, else at a space,
// else within a word that is too long.
func (c *Canvas) Break(text string, width float64, s Style) (line, rest string) {
	n := c.fit(text, width, s)
	if end := strings.IndexByte(text[:n], '\n'); end >= 0 {
		return text[:end], text[end+1:]
	}
	if n == len(text) {
		return text, ""
	}
	if space := strings.LastIndexByte(text[:n+1], ' '); space > 0 {
		return text[:space], text[space+1:]
	}
	if n == 0 {
		first, _, _, _ := uniseg.FirstGraphemeClusterInString(text, -1)
		n = len(first)
	}
	return text[:n], text[n:]
}

// Paragraph draws a text wrapped to r's width, from its top, and returns the height that it took.
func (c *Canvas) Paragraph(text string, r Rect, s Style) float64 {
	x, height := r.X+r.W*float64(s.Align)/2, 0.0
	for text != "" {
		var line string
		line, text = c.Break(text, r.W, s)
		c.Text(line, x, r.Y+height+s.LineHeight()/2, s)
		height += s.LineHeight()
	}
	return height
}

// ParagraphHeight returns the height that Paragraph would take.
func (c *Canvas) ParagraphHeight(text string, width float64, s Style) float64 {
	height := 0.0
	for ; text != ""; height += s.LineHeight() {
		_, text = c.Break(text, width, s)
	}
	return height
}
