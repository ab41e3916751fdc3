package screen

import "wingmates/game/internal/ui"

// Whole shows a text that is of no use if cut, such as an address. It is wrapped to r, and made
// smaller if need be.
func Whole(k *ui.Kit, text string, r ui.Rect, style ui.Style) {
	k.Paragraph(text, r, fitted(k, text, r, style))
}

func fitted(k *ui.Kit, text string, r ui.Rect, style ui.Style) ui.Style {
	const smallest, step = 8, 2
	for style.Size-step >= smallest && k.ParagraphHeight(text, r.W, style) > r.H {
		style.Size -= step
	}
	return style
}
