package ui

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A code box's measures, as shares of the font's size.
const (
	codeBoxAdvance = 1.0
	codeBoxWidth   = 0.9
	codeBoxRise    = 0.92 // above the baseline
	codeBoxDrop    = 0.2
	codeBoxDigits  = 0.56
)

// codeBox draws a character that the fonts lack as a frame round the last four hexadecimal digits
// of its number, so that two names in such a script still look different.
func codeBox(r rune, pixels int) *image.Alpha {
	size := float64(pixels)
	mask := image.NewAlpha(image.Rect(0, -int(size*codeBoxRise), int(size*codeBoxWidth), int(size*codeBoxDrop)))
	box := mask.Rect
	draw.Draw(mask, box, image.NewUniform(color.Alpha{A: 0x80}), image.Point{}, draw.Src)
	draw.Draw(mask, box.Inset(max(1, pixels/24)), image.Transparent, image.Point{}, draw.Src)

	pen := font.Drawer{Dst: mask, Src: image.Opaque}
	pen.Face = must(opentype.NewFace(fonts()[Bold], &opentype.FaceOptions{Size: size * codeBoxDigits, DPI: 72}))
	digits, middle := fmt.Sprintf("%04X", r&0xffff), (box.Min.Y+box.Max.Y)/2
	for row, baseline := range [...]int{middle - 1, middle + 1 + int(size*codeBoxDigits*capHeight)} {
		pair := digits[2*row : 2*row+2]
		pen.Dot = fixed.Point26_6{X: (fixed.I(box.Dx()) - pen.MeasureString(pair)) / 2, Y: fixed.I(baseline)}
		pen.DrawString(pair)
	}
	return mask
}
