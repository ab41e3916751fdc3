package render

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// One page holds all that most missions show.
	pageWidth, pageHeight = 4096, 2048
	// Twins have narrow pages. A processor's cache holds few rows that lie as far apart as a wide page's.
	twinPageWidth = 256
	columnWidth   = 16 // pictures take up whole columns of a page
	gutter        = 2  // clear pixels between pictures, so that filtering mixes no two

	// Small pictures are drawn all through a frame, so on a second page they would break up its batches.
	// The first keeps some rows for those that come late.
	largeArea, smallRows = 200 * 200, 320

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
	whole   tile     // round all the tiles
	fine    *picture // may be nil; see cutOutWithTwin
}

// tile is a rectangle of the texture, and where it lies from the pivot.
type tile struct{ source, target box }

type box struct{ from, to vec }

func (b box) moved(by vec) box { return box{b.from.plus(by), b.to.plus(by)} }

// spot returns the point that lies at those shares of the box's width and height.
func (b box) spot(shares vec) vec {
	return vec{lerp(b.from.x, b.to.x, shares.x), lerp(b.from.y, b.to.y, shares.y)}
}

// scaleFor returns the scale that gives the picture that width.
func (p *picture) scaleFor(width float32) float32 { return width / p.size.x }

// atlas packs pictures into as few textures as it can, so that they batch.
type atlas struct {
	pages []*page
	twins *atlas
	width int // of a page
}

func newAtlas() atlas { return atlas{width: pageWidth, twins: &atlas{width: twinPageWidth}} }

type page struct {
	texture *ebiten.Image
	skyline []int // how far down each column is taken
}

// cutout is a picture that has yet to be given a place in the atlas.
type cutout struct {
	picture             // its tiles' sources are places in pixels
	pixels  *image.RGBA // what is visible, with a gutter round it; nil if nothing is
	twin    *cutout     // becomes the picture's fine one; may be nil
}

// cutOut trims and tiles an image that has density pixels to a field unit. It returns nil for nil.
func cutOut(source *image.RGBA, density float32) *cutout {
	if source == nil {
		return nil
	}
	whole := source.Bounds()
	c := &cutout{picture: picture{size: pixel(whole.Size()).times(1 / density)}}
	c.radius = c.size.length() / 2
	seen := visibleBounds(source, whole)
	if seen.Empty() || seen.Dx() > pageWidth-2*gutter || seen.Dy() > pageHeight-2*gutter {
		return c
	}
	c.pixels = image.NewRGBA(seen.Inset(-gutter))
	draw.Draw(c.pixels, seen, source, seen.Min, draw.Src)
	pivot := pixel(whole.Min.Add(whole.Max)).times(0.5)
	tileOf := func(r image.Rectangle) tile {
		return tile{
			source: box{pixel(r.Min), pixel(r.Max)},
			target: box{pixel(r.Min).minus(pivot).times(1 / density), pixel(r.Max).minus(pivot).times(1 / density)},
		}
	}
	c.whole = tileOf(seen.Inset(-1))
	visible := func(cell image.Rectangle) bool { return !visibleBounds(source, cell.Inset(-1)).Empty() }
	for _, r := range cover(seen.Inset(-1), visible) {
		c.tiles = append(c.tiles, tileOf(r))
	}
	return c
}

// cutOutWithTwin is like cutOut, and adds a twin of twice the density, in one tile. Unfiltered, the twin
// looks as the picture does filtered, and costs a software renderer half as much.
func cutOutWithTwin(source *image.RGBA, density float32) *cutout {
	c := cutOut(source, density)
	if c == nil {
		return nil
	}
	twin := cutOut(doubled(source), 2*density)
	if twin.pixels != nil && twin.pixels.Rect.Dx() <= twinPageWidth && twin.pixels.Rect.Dy() <= pageHeight-smallRows {
		twin.tiles, c.twin = []tile{twin.whole}, twin
	}
	return c
}

// fringe returns a silhouette's tiles without those that lie deep inside it, where the sprite itself hides them.
func (c *cutout) fringe() (tiles []tile) {
	const depth = 16 // pixels
	if c.pixels == nil {
		return nil
	}
	shift := c.whole.target.from.minus(c.whole.source.from) // a silhouette has a pixel to a unit
	near := func(cell image.Rectangle) bool {
		return !visibleBounds(c.pixels, cell.Inset(-1)).Empty() && !isOpaque(c.pixels, cell.Inset(-depth))
	}
	for _, r := range cover(c.pixels.Rect.Inset(gutter-1), near) {
		source := box{pixel(r.Min), pixel(r.Max)}
		tiles = append(tiles, tile{source, source.moved(shift)})
	}
	return tiles
}

func isOpaque(source *image.RGBA, area image.Rectangle) bool {
	part, _ := source.SubImage(area).(*image.RGBA)
	return area.In(source.Rect) && part.Opaque()
}

// add packs an image that has density pixels to a field unit.
func (a *atlas) add(source *image.RGBA, density float32) *picture {
	return a.place(cutOut(source, density))
}

// place packs a cutout, and uses it up. It returns nil for nil.
func (a *atlas) place(c *cutout) *picture {
	if c == nil {
		return nil
	}
	p := c.picture
	if c.twin != nil {
		p.fine = a.twins.place(c.twin)
	}
	if c.pixels == nil {
		return &p
	}
	texture, corner := a.reserve(c.pixels.Rect.Size())
	shift := corner.Sub(c.pixels.Rect.Min)
	writeInStrips(texture, c.pixels, shift)
	p.texture, p.whole.source = texture, p.whole.source.moved(pixel(shift))
	for i := range p.tiles {
		p.tiles[i].source = p.tiles[i].source.moved(pixel(shift))
	}
	return &p
}

// writeInStrips uploads pixels. The engine keeps its last 31 upload buffers, so none may be large.
func writeInStrips(texture *ebiten.Image, pixels *image.RGBA, shift image.Point) {
	for strip := pixels.Rect; strip.Min.Y < pixels.Rect.Max.Y; strip.Min.Y += stripRows {
		strip.Max.Y = min(strip.Min.Y+stripRows, pixels.Rect.Max.Y)
		part := texture.RecyclableSubImage(strip.Add(shift))
		part.WritePixels(pixels.Pix[pixels.PixOffset(strip.Min.X, strip.Min.Y):][:strip.Dy()*pixels.Stride])
		part.Recycle()
	}
}

// clear gives up every picture's place, and all pages but the first.
func (a *atlas) clear() {
	if a.twins != nil {
		a.twins.clear()
	}
	if len(a.pages) == 0 {
		return
	}
	for _, p := range a.pages[1:] {
		p.texture.Deallocate()
	}
	a.pages = a.pages[:1]
	clear(a.pages[0].skyline)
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
			texture := ebiten.NewImageWithOptions(image.Rect(0, 0, a.width, pageHeight), options)
			a.pages = append(a.pages, &page{texture, make([]int, a.width/columnWidth)})
		}
		bottom := pageHeight
		if i == 0 && size.X*size.Y > largeArea {
			bottom -= smallRows
		}
		if corner, ok := a.pages[i].reserve(size, bottom); ok {
			return a.pages[i].texture, corner
		}
	}
}

// reserve takes the highest free place that fits above a row.
func (p *page) reserve(size image.Point, bottom int) (image.Point, bool) {
	columns := (size.X + columnWidth - 1) / columnWidth
	best, top := 0, pageHeight
	for first := 0; first+columns <= len(p.skyline); first++ {
		if y := slices.Max(p.skyline[first : first+columns]); y < top {
			best, top = first, y
		}
	}
	if top+size.Y > bottom {
		return image.Point{}, false
	}
	for i := range columns {
		p.skyline[best+i] = top + size.Y
	}
	return image.Pt(best*columnWidth, top), true
}

// cover returns rectangles within area that hold all its cells that are wanted.
func cover(area image.Rectangle, wanted func(cell image.Rectangle) bool) (tiles []image.Rectangle) {
	if area.Dx() <= tileAbove && area.Dy() <= tileAbove {
		return []image.Rectangle{area}
	}
	for y := area.Min.Y; y < area.Max.Y; y += tileSize {
		joined := false
		for x := area.Min.X; x < area.Max.X; x += tileSize {
			cell := image.Rect(x, y, x+tileSize, y+tileSize).Intersect(area)
			visible := wanted(cell)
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
