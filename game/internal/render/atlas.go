package render

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// One page holds all that a mission of the campaign shows.
	pageWidth, pageHeight = 4096, 2048
	columnWidth           = 16 // pictures take up whole columns of a page
	gutter                = 2  // clear pixels between pictures, so that filtering mixes no two

	// A picture larger than tileAbove pixels is cut into tiles, and the clear ones are dropped:
	// a software renderer pays for clear pixels too.
	tileAbove = 160
	tileSize  = 32
)

// picture is an image in the atlas, with its pivot at the centre.
type picture struct {
	texture *ebiten.Image
	size    vec     // in field units, clear margins included
	radius  float32 // of a circle that contains it
	tiles   []tile
	whole   tile // round all the tiles
}

// tile is a rectangle of the texture, and where it lies from the pivot.
type tile struct{ source, target box }

type box struct{ from, to vec }

// spot returns the point that lies at those shares of the box's width and height.
func (b box) spot(shares vec) vec {
	return vec{lerp(b.from.x, b.to.x, shares.x), lerp(b.from.y, b.to.y, shares.y)}
}

// scaleFor returns the scale that gives the picture that width.
func (p *picture) scaleFor(width float32) float32 { return width / p.size.x }

// atlas packs pictures into as few textures as it can, so that they batch.
type atlas struct{ pages []*page }

type page struct {
	texture *ebiten.Image
	skyline [pageWidth / columnWidth]int // how far down each column is taken
}

// add packs an image that has density pixels to a field unit.
func (a *atlas) add(source *image.RGBA, density float32) *picture {
	whole := source.Bounds()
	p := &picture{size: pixel(whole.Size()).times(1 / density)}
	p.radius = p.size.length() / 2
	seen := visibleBounds(source, whole)
	if seen.Empty() || seen.Dx() > pageWidth-2*gutter || seen.Dy() > pageHeight-2*gutter {
		return p
	}
	padded := image.NewRGBA(seen.Inset(-gutter))
	draw.Draw(padded, seen, source, seen.Min, draw.Src)
	texture, corner := a.reserve(padded.Rect.Size())
	shift := corner.Sub(padded.Rect.Min)
	texture.RecyclableSubImage(padded.Rect.Add(shift)).WritePixels(padded.Pix)

	p.texture = texture
	pivot := pixel(whole.Min.Add(whole.Max)).times(0.5)
	tileOf := func(r image.Rectangle) tile {
		return tile{
			source: box{pixel(r.Min.Add(shift)), pixel(r.Max.Add(shift))},
			target: box{pixel(r.Min).minus(pivot).times(1 / density), pixel(r.Max).minus(pivot).times(1 / density)},
		}
	}
	p.whole = tileOf(seen.Inset(-1))
	for _, r := range cover(source, seen.Inset(-1)) {
		p.tiles = append(p.tiles, tileOf(r))
	}
	return p
}

// addSolid packs a white patch, the texture of shapes that are coloured by their vertices.
func (a *atlas) addSolid() *picture {
	patch := image.NewRGBA(image.Rect(0, 0, 4, 4))
	draw.Draw(patch, patch.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	return a.add(patch, 1)
}

func (a *atlas) reserve(size image.Point) (*ebiten.Image, image.Point) {
	for i := 0; ; i++ {
		if i == len(a.pages) {
			options := &ebiten.NewImageOptions{Unmanaged: true}
			a.pages = append(a.pages, &page{texture: ebiten.NewImageWithOptions(image.Rect(0, 0, pageWidth, pageHeight), options)})
		}
		if corner, ok := a.pages[i].reserve(size); ok {
			return a.pages[i].texture, corner
		}
	}
}

// reserve takes the highest free place that fits.
func (p *page) reserve(size image.Point) (image.Point, bool) {
	columns := (size.X + columnWidth - 1) / columnWidth
	best, top := 0, pageHeight
	for first := 0; first+columns <= len(p.skyline); first++ {
		if y := slices.Max(p.skyline[first : first+columns]); y < top {
			best, top = first, y
		}
	}
	if top+size.Y > pageHeight {
		return image.Point{}, false
	}
	for i := range columns {
		p.skyline[best+i] = top + size.Y
	}
	return image.Pt(best*columnWidth, top), true
}

// cover returns rectangles within area that hold all that is visible of source.
func cover(source *image.RGBA, area image.Rectangle) (tiles []image.Rectangle) {
	if area.Dx() <= tileAbove && area.Dy() <= tileAbove {
		return []image.Rectangle{area}
	}
	for y := area.Min.Y; y < area.Max.Y; y += tileSize {
		joined := false
		for x := area.Min.X; x < area.Max.X; x += tileSize {
			cell := image.Rect(x, y, x+tileSize, y+tileSize).Intersect(area)
			visible := !visibleBounds(source, cell.Inset(-1)).Empty()
			if visible && joined {
				tiles[len(tiles)-1].Max.X = cell.Max.X
			} else if visible {
				tiles = append(tiles, cell)
			}
			joined = visible
		}
	}
	return tiles
}

// visibleBounds returns the part of area in which source is not clear.
func visibleBounds(source *image.RGBA, area image.Rectangle) (seen image.Rectangle) {
	const faintest = 2
	area = area.Intersect(source.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := source.Pix[source.PixOffset(area.Min.X, y):]
		first, end := 0, area.Dx()
		for first < end && row[4*first+3] < faintest {
			first++
		}
		for first < end && row[4*end-1] < faintest {
			end--
		}
		seen = seen.Union(image.Rect(area.Min.X+first, y, area.Min.X+end, y+1))
	}
	return seen
}

func pixel(p image.Point) vec { return vec{float32(p.X), float32(p.Y)} }
