package ui

import (
	"image"
	"math"

	"wingmates/game/internal/ui/typeset"
)

// stripWidth is the most of a run that is put in the atlas in one piece, in pixels.
const stripWidth = 256

// shapedLine draws a line that needs more than the game's fonts, from a pen position in pixels.
// Emoji keep their colours, except in a shadow.
func (c *Canvas) shapedLine(f *face, line *typeset.Line, pen float64, baseline int, s Style, shadow bool) {
	s.Spacing = 0 // it would tear joined letters apart
	for _, piece := range line.Pieces {
		if piece.Run == nil {
			c.glyphs(f, piece.Text, pen+piece.Left, baseline, s)
			continue
		}
		tint := s.Color
		if piece.Run.Emoji && !shadow {
			tint = Fade(White, float64(tint.A)/0xff)
		}
		if piece.Run.Ready() {
			c.run(piece.Run, image.Pt(int(math.Round(pen+piece.Left)), baseline), flat(tint))
		}
	}
}

// run rasterises only the strips that are seen, so that no text can flood the atlas.
func (c *Canvas) run(run *typeset.Run, at image.Point, p paint) {
	bounds := run.Bounds()
	for x := bounds.Min.X; x < bounds.Max.X; x += stripWidth {
		strip := image.Rect(x, bounds.Min.Y, min(x+stripWidth, bounds.Max.X), bounds.Max.Y)
		if !strip.Add(at).Overlaps(c.clip) {
			continue
		}
		key := maskKey{kind: runMask, run: run, code: rune(x)}
		r, ok := c.atlas.regions[key]
		if !ok {
			r = c.atlas.addPicture(key, run.Draw(strip))
		}
		c.mask(r, at, p)
	}
}
