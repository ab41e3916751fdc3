package ui

import (
	"bytes"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/ui/typeset"
)

const (
	firstAtlasSize = 512
	lastAtlasSize  = 2048
	solidSize      = 4
)

// maskKey names something rasterised: a glyph, a ring, an icon or a strip of a run, at one size in pixels.
type maskKey struct {
	kind    maskKind
	font    Font
	size    int16
	variant int16 // a glyph's sub-pixel phase, or a ring's thickness
	code    rune
	run     *typeset.Run
}

type maskKind uint8

const (
	glyphMask maskKind = iota
	ringMask
	iconMask
	runMask
)

// region is where a mask lies in the atlas, and its offset from the point that it is drawn at.
type region struct {
	area   image.Rectangle
	offset image.Point
}

type upload struct {
	area   image.Rectangle
	pixels []byte
}

// atlas packs masks on shelves in one texture. It touches the GPU only in texture, so
// layout works, and can be tested, without a display.
type atlas struct {
	size    int
	regions map[maskKey]region
	next    image.Point
	shelf   int // height of the shelf being filled
	full    bool
	pending []upload
	image   *ebiten.Image
}

// reset empties the atlas, but for a solid block in its corner that plain shapes draw from.
func (a *atlas) reset(size int) {
	if a.image != nil && size != a.size {
		a.image.Deallocate()
		a.image = nil
	}
	*a = atlas{size: size, regions: map[maskKey]region{}, image: a.image}
	solid := image.NewAlpha(image.Rect(0, 0, solidSize, solidSize))
	for i := range solid.Pix {
		solid.Pix[i] = 0xff
	}
	a.place(solid.Rect.Size(), white(solid))
}

// add stores a mask, whose bounds give its offset. Where there is no room, the mask is left out of
// this frame, and the next one starts with a larger or emptier atlas.
func (a *atlas) add(key maskKey, mask *image.Alpha) region {
	r := region{area: a.place(mask.Rect.Size(), white(mask)), offset: mask.Rect.Min}
	a.regions[key] = r
	return r
}

// addPicture is add for something in colour. It stores only the rows that have ink, or else one.
func (a *atlas) addPicture(key maskKey, picture *image.RGBA) region {
	rows, corner := picture.Pix, picture.Rect.Min
	blank := make([]byte, picture.Stride)
	for len(rows) > len(blank) && bytes.HasPrefix(rows, blank) {
		rows = rows[len(blank):]
		corner.Y++
	}
	for len(rows) > len(blank) && bytes.HasSuffix(rows, blank) {
		rows = rows[:len(rows)-len(blank)]
	}
	r := region{area: a.place(image.Pt(picture.Rect.Dx(), len(rows)/len(blank)), rows), offset: corner}
	a.regions[key] = r
	return r
}

// white returns a mask as the pixels of a picture.
func white(mask *image.Alpha) []byte {
	pixels := make([]byte, 0, 4*len(mask.Pix))
	for _, cover := range mask.Pix {
		pixels = append(pixels, cover, cover, cover, cover)
	}
	return pixels
}

func (a *atlas) place(size image.Point, pixels []byte) image.Rectangle {
	if a.next.X+size.X > a.size {
		a.next, a.shelf = image.Pt(0, a.next.Y+a.shelf+1), 0
	}
	area := image.Rectangle{Max: size}.Add(a.next)
	if area.Empty() {
		return image.Rectangle{}
	}
	if area.Max.X > a.size || area.Max.Y > a.size {
		a.full = true
		return image.Rectangle{}
	}
	a.next.X, a.shelf = area.Max.X+1, max(a.shelf, size.Y)
	a.pending = append(a.pending, upload{area, pixels})
	return area
}

func (a *atlas) texture() *ebiten.Image {
	if a.image == nil {
		// Unmanaged, or every new glyph would write into the texture that the sprites share.
		a.image = ebiten.NewImageWithOptions(image.Rect(0, 0, a.size, a.size), &ebiten.NewImageOptions{Unmanaged: true})
	}
	for _, u := range a.pending {
		part := a.image.RecyclableSubImage(u.area)
		part.WritePixels(u.pixels)
		part.Recycle()
	}
	a.pending = nil
	return a.image
}
