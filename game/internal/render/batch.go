package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// batch records quads in order, and draws each run of them that shares a texture and a filter in one call.
type batch struct {
	filtered bool // applies to the quads that come next
	thrifty  bool // a picture that has a fine twin is drawn by that, unfiltered

	origin   vec     // the pixel at the field's top left corner
	scale    float32 // pixels to a field unit
	vertices []ebiten.Vertex
	indices  []uint32 // the same for every run
	runs     []run
}

// run is the quads of one draw call.
type run struct {
	texture  *ebiten.Image // nil for a wash
	filtered bool
	opaque   bool // replaces what is below, which is cheaper than blending with it
	ground   bool // it is lit by the ground's shader
	first    int  // index of its first vertex
}

func (b *batch) begin(area image.Rectangle) {
	b.origin, b.scale = pixel(area.Min), float32(area.Dx())/fieldWidth
	b.vertices, b.runs = b.vertices[:0], b.runs[:0]
}

// shift offsets the quads that come next, in field units.
func (b *batch) shift(by vec) { b.origin = b.origin.plus(by.times(b.scale)) }

func (b *batch) pixel(v vec) vec { return b.origin.plus(v.times(b.scale)) }

// use makes texture the source of the quads that come next.
func (b *batch) use(texture *ebiten.Image) { b.extend(run{texture: texture, filtered: b.filtered}) }

// useGround is like use, for quads of litCorners. Opaque ones hide all that is below them.
func (b *batch) useGround(texture *ebiten.Image, opaque bool) {
	b.extend(run{texture: texture, filtered: b.filtered, opaque: opaque, ground: true})
}

// extend starts a run, unless the last one is like it.
func (b *batch) extend(r run) {
	if n := len(b.runs); n > 0 {
		r.first = b.runs[n-1].first
		if r == b.runs[n-1] {
			return
		}
	}
	r.first = len(b.vertices)
	b.runs = append(b.runs, r)
}

// corner adds one of a quad's four corners, in the order top left, top right, bottom left, bottom right.
func (b *batch) corner(target, source vec, c rgba) {
	b.vertices = append(b.vertices, ebiten.Vertex{
		DstX: target.x, DstY: target.y, SrcX: source.x, SrcY: source.y,
		ColorR: c.r, ColorG: c.g, ColorB: c.b, ColorA: c.a,
	})
}

// litCorner is like corner, for the ground.
func (b *batch) litCorner(target, source vec, l lighting, opacity float32) {
	b.vertices = append(b.vertices, ebiten.Vertex{
		DstX: target.x, DstY: target.y, SrcX: source.x, SrcY: source.y,
		ColorR: l.light.r, ColorG: l.light.g, ColorB: l.light.b, ColorA: opacity,
		Custom0: l.haze.r, Custom1: l.haze.g, Custom2: l.haze.b, Custom3: l.grey,
	})
}

// addPicture adds the quads of a picture, unless it is nil or off the field.
func (b *batch) addPicture(p *picture, at pose, c rgba) {
	if p == nil || len(p.tiles) == 0 || !at.at.onField(p.radius*max(at.scale.x, at.scale.y)+maxShake) {
		return
	}
	filtered := b.filtered
	if filtered && b.thrifty && p.fine != nil {
		p, filtered = p.fine, false
	}
	b.extend(run{texture: p.texture, filtered: filtered})
	centre, across, down := b.pixel(at.at), at.up.right().times(at.scale.x*b.scale), at.up.times(-at.scale.y*b.scale)
	for i := range p.tiles {
		source, target := &p.tiles[i].source, &p.tiles[i].target
		top, bottom := centre.plus(down.times(target.from.y)), centre.plus(down.times(target.to.y))
		left, right := across.times(target.from.x), across.times(target.to.x)
		b.corner(top.plus(left), source.from, c)
		b.corner(top.plus(right), vec{source.to.x, source.from.y}, c)
		b.corner(bottom.plus(left), vec{source.from.x, source.to.y}, c)
		b.corner(bottom.plus(right), source.to, c)
	}
}

func (b *batch) flush(dst *ebiten.Image) {
	for i, r := range b.runs {
		end := len(b.vertices)
		if i+1 < len(b.runs) {
			end = b.runs[i+1].first
		}
		r.draw(dst, b.vertices[r.first:end], b.quadIndices((end-r.first)/4))
	}
}

func (r run) draw(dst *ebiten.Image, vertices []ebiten.Vertex, indices []uint32) {
	if r.texture == nil {
		dst.DrawTrianglesShader32(vertices, indices, washShader(), nil)
		return
	}
	if r.ground {
		options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{r.texture}}
		if r.opaque {
			options.Blend = ebiten.BlendCopy
		}
		dst.DrawTrianglesShader32(vertices, indices, groundShaders[r.filtered](), &options)
		return
	}
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
	if r.filtered {
		options.Filter = ebiten.FilterLinear
	}
	dst.DrawTriangles32(vertices, indices, r.texture, &options)
}

func (b *batch) quadIndices(quads int) []uint32 {
	for v := uint32(len(b.indices) / 6 * 4); len(b.indices) < 6*quads; v += 4 {
		b.indices = append(b.indices, v, v+1, v+2, v+1, v+3, v+2)
	}
	return b.indices[:6*quads]
}

func round(v float32) float32 { return float32(math.Round(float64(v))) }
