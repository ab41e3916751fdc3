//go:build !js

package typeset

import (
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// shaped is a run as glyphs.
type shaped struct{ glyphs []glyph }

// glyph is a glyph at its place in a run, in pixels. It is a box if its id is missing.
type glyph struct {
	face *font.Face
	id   font.GID
	x, y float64
}

const missing font.GID = 0

const boxAdvance = 0.8 // of the size

// stretch is the characters of a run that share a font and a script, from first up to end.
type stretch struct {
	face       *font.Face // nil where no font has them
	script     language.Script
	first, end int
}

func (r *Run) shape() {
	fonts := installed()
	fonts.Lock()
	defer fonts.Unlock()
	r.widths = slices.Repeat([]float64{boxAdvance * float64(r.style.Size)}, len(r.characters))
	faces, ready := fonts.choose(r.characters, wish{r.style.Bold, r.Emoji})
	if !ready {
		return
	}
	r.shaped = &shaped{}
	pen := 0.0
	for _, s := range r.stretches(faces) {
		if s.face == nil || !survives(func() { r.shapeStretch(&fonts.shaper, s, pen) }) {
			for i := range s.end - s.first {
				r.shaped.glyphs = append(r.shaped.glyphs, glyph{x: pen + float64(i)*r.widths[s.first]})
			}
		}
		for _, width := range r.widths[s.first:s.end] {
			pen += width
		}
	}
}

// stretches returns them from left to right.
func (r *Run) stretches(faces []*font.Face) (all []stretch) {
	for i, c := range r.characters {
		script := language.LookupScript([]rune(c)[0])
		if n := len(all) - 1; n >= 0 && all[n].face == faces[i] && (all[n].script == script || !script.Strong()) {
			all[n].end++
		} else {
			all = append(all, stretch{faces[i], script, i, i + 1})
		}
	}
	if r.rightToLeft {
		slices.Reverse(all)
	}
	return all
}

func (r *Run) shapeStretch(shaper *shaping.HarfbuzzShaper, s stretch, pen float64) {
	in := shaping.Input{Face: s.face, Script: s.script, Size: fixed.I(r.style.Size)}
	if r.rightToLeft {
		in.Direction = di.DirectionRTL
	}
	var characterOf []int // each rune's
	for i := s.first; i < s.end; i++ {
		for _, code := range r.characters[i] {
			in.Text, characterOf = append(in.Text, code), append(characterOf, i)
		}
	}
	in.RunEnd = len(in.Text)
	glyphs := shaper.ShapeNoExtents(in).Glyphs
	clear(r.widths[s.first:s.end])
	for _, g := range glyphs {
		advance := pixels(g.Advance)
		if g.GlyphID == missing {
			advance, g.XOffset, g.YOffset = boxAdvance*float64(r.style.Size), 0, 0
		}
		r.shaped.glyphs = append(r.shaped.glyphs, glyph{s.face, g.GlyphID, pen + pixels(g.XOffset), -pixels(g.YOffset)})
		pen += advance
		// The characters of a ligature share its width.
		first, last := characterOf[g.TextIndex()], characterOf[g.TextIndex()+g.RunesCount()-1]
		for i := first; i <= last; i++ {
			r.widths[i] += advance / float64(last-first+1)
		}
	}
}

func pixels(length fixed.Int26_6) float64 { return float64(length) / 64 }

// survives reports whether work ended without a panic. Any file may lie among a system's fonts, and
// another player's chat decides which is read, so a damaged one must not end the game.
func survives(work func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	work()
	return true
}
