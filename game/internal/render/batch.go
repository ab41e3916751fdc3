package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// batch records quads in order, and draws each run of them that shares a texture and a filter in one call.
type batch struct {
	smooth bool // whether what comes next is filtered

	origin   vec     // the pixel at the field's top left corner
	scale    float32 // pixels to a field unit
	vertices []ebiten.Vertex
	indices  []uint32 // the same for every run
	runs     []run
}

type run struct {
	texture *ebiten.Image
	smooth  bool
	opaque  bool // replaces what is below, which is cheaper than blending with it
	first   int  // vertex
}

func (b *batch) begin(area image.Rectangle) {
	b.origin, b.scale = pixel(area.Min), float32(area.Dx())/fieldWidth
	b.vertices, b.runs = b.vertices[:0], b.runs[:0]
}

// shift moves all that comes next.
func (b *batch) shift(by vec) { b.origin = b.origin.plus(by.times(b.scale)) }

func (b *batch) pixel(v vec) vec { return b.origin.plus(v.times(b.scale)) }

// use makes texture the source of the quads that come next.
func (b *batch) use(texture *ebiten.Image) {
	if n := len(b.runs); n == 0 || b.runs[n-1].texture != texture || b.runs[n-1].smooth != b.smooth {
		b.runs = append(b.runs, run{texture: texture, smooth: b.smooth, first: len(b.vertices)})
	}
}

// corner adds one of a quad's four corners, which come in reading order.
func (b *batch) corner(target, source vec, c paint) {
	b.vertices = append(b.vertices, ebiten.Vertex{
		DstX: target.x, DstY: target.y, SrcX: source.x, SrcY: source.y,
		ColorR: c.r, ColorG: c.g, ColorB: c.b, ColorA: c.a,
	})
}

// stamp draws a picture. A nil one draws nothing.
func (b *batch) stamp(p *picture, at pose, c paint) {
	if p == nil || len(p.pieces) == 0 || !at.at.onField(p.reach*max(at.scale.x, at.scale.y)+maxShake) {
		return
	}
	b.use(p.texture)
	centre, across, down := b.pixel(at.at), at.up.right().times(at.scale.x*b.scale), at.up.times(-at.scale.y*b.scale)
	for i := range p.pieces {
		source, target := &p.pieces[i].source, &p.pieces[i].target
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
		options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
		if r.smooth {
			options.Filter = ebiten.FilterLinear
		}
		if r.opaque {
			options.Blend = ebiten.BlendCopy
		}
		dst.DrawTriangles32(b.vertices[r.first:end], b.quadIndices((end-r.first)/4), r.texture, &options)
	}
}

func (b *batch) quadIndices(quads int) []uint32 {
	for v := uint32(len(b.indices) / 6 * 4); len(b.indices) < 6*quads; v += 4 {
		b.indices = append(b.indices, v, v+1, v+2, v+1, v+3, v+2)
	}
	return b.indices[:6*quads]
}

func round(v float32) float32 { return float32(math.Round(float64(v))) }
