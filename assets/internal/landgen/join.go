package main

import "image"

// An edge is taken over whole for edgeRows, and gives way to the stretch's own picture within joinRows.
const (
	edgeRows = 32
	joinRows = 190
)

// join gives a picture the bottom edge of one open stretch and the top edge of another. An open stretch
// joins itself, so any two pictures that share one meet without a seam.
func join(picture *image.RGBA, below, above image.Image) {
	for depth := range joinRows {
		for x := range width {
			// A ragged, narrow border hides better than a long fade, which shows both pictures at once.
			ragged := 52 * noise(31).rough(float64(x), float64(depth), 110, 4)
			own := step(70, 150, float64(depth)+ragged) * step(edgeRows, edgeRows+20, float64(depth))
			own = max(own, step(joinRows-30, joinRows, float64(depth)))
			blend(picture, above, x, depth, own)
			blend(picture, below, x, length-1-depth, own)
		}
	}
}

func blend(picture *image.RGBA, edge image.Image, x, y int, own float64) {
	r, g, b, _ := edge.At(x, y).RGBA()
	pixel := picture.Pix[picture.PixOffset(x, y):]
	for i, channel := range [...]uint32{r, g, b} {
		pixel[i] = uint8(lerp(float64(channel>>8), float64(pixel[i]), own) + 0.5)
	}
}
