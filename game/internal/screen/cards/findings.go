package cards

import (
	"image/color"

	"wingmates/game/internal/ui"
)

// Findings lists what is wrong with a mission's file.
type Findings struct {
	Lines []string
	Tint  color.RGBA
}

const findingIndent = 14

var findingStyle = Note.In(ui.Cream).InEnglish()

// Height returns how much of a region of that width the list would fill.
func (f Findings) Height(k *ui.Kit, width float64) (height float64) {
	for _, line := range f.Lines {
		height += f.heightOf(k, line, width) + ui.Gap
	}
	return max(0, height-ui.Gap)
}

// heightOf leaves room for a scroll bar, whether there is one or not.
func (Findings) heightOf(k *ui.Kit, line string, width float64) float64 {
	return k.ParagraphHeight(line, width-2*findingIndent, findingStyle)
}

// Show scrolls the list through r.
func (f Findings) Show(k *ui.Kit, r ui.Rect, scroll *ui.Scroll) {
	k.Scroll(r, scroll, f.Height(k, r.W), func(content ui.Rect) {
		for _, line := range f.Lines {
			row := content.CutTop(f.heightOf(k, line, r.W))
			if row.Bottom() > r.Y && row.Y < r.Bottom() {
				k.Fill(ui.Box(row.X, row.Y+2, 3, row.H-4), f.Tint)
				k.Paragraph(line, ui.Box(row.X+findingIndent, row.Y, r.W-2*findingIndent, row.H), findingStyle)
			}
		}
	})
}
