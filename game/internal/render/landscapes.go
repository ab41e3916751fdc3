package render

import (
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	hurriedStrips = 8 // uploaded in one frame, of a picture that is on screen already
	calmStrips    = 2

	groundTextures = 3 // the stretch that is flown over, the one behind it and the next

	// groundLeisure spreads the decoding of the next picture over many frames. It is not needed for seconds.
	groundLeisure = 10 * time.Millisecond
)

// landscapes holds the pictures of the ground that are on screen or come next, and no others.
type landscapes struct {
	files fs.FS

	held   []*arrival
	last   *arrival        // the newest that was shown, which stands in for one that is late
	spares []*ebiten.Image // textures to use again
	made   int             // how many textures, ever
	strip  *image.RGBA
}

// keep drops all pictures but the named ones, and the one that stands in.
func (l *landscapes) keep(names ...string) {
	l.held = slices.DeleteFunc(l.held, func(a *arrival) bool {
		if a == l.last || a.name != "" && slices.Contains(names, a.name) {
			return false
		}
		if a.texture != nil {
			l.spares = append(l.spares, a.texture)
		}
		return true
	})
}

func (l *landscapes) find(name string) *arrival {
	for _, a := range l.held {
		if a.name == name {
			return a
		}
	}
	l.held = append(l.held, &arrival{name: name, file: name + ".jpg", pace: pace{leisure: groundLeisure}})
	return l.held[len(l.held)-1]
}

// prepare does a frame's share of the work on a picture that will be needed.
func (l *landscapes) prepare(name string) { l.work(l.find(name), calmStrips, false) }

// need returns a picture that is on screen. It waits for one that is not whole, unless that must be fetched.
func (l *landscapes) need(name string, clock float64) *arrival {
	a := l.find(name)
	if !a.whole {
		a.pace.hurried.Store(true)
		l.work(a, hurriedStrips, !isRemote(l.files))
		a.missed, a.wholeAt = a.missed || !a.whole, clock
	}
	return a
}

func (l *landscapes) work(a *arrival, strips int, wait bool) {
	if a.whole || a.broken || !a.decode(l.files, wait) {
		return
	}
	bounds := a.source.Bounds()
	if a.texture == nil {
		a.texture = l.texture(bounds)
	}
	if l.strip == nil || l.strip.Rect.Dx() != bounds.Dx() {
		l.strip = image.NewRGBA(image.Rect(0, 0, bounds.Dx(), stripRows))
	}
	for n := 0; !a.whole && (wait || n < strips); n++ {
		a.upload(l.strip)
	}
}

// texture returns a spare one of that size. Making one takes a software renderer two frames' time,
// so all that a route needs are made with its first, behind the curtain.
func (l *landscapes) texture(bounds image.Rectangle) *ebiten.Image {
	l.spares = slices.DeleteFunc(l.spares, func(spare *ebiten.Image) bool {
		if spare.Bounds() != bounds {
			spare.Deallocate()
		}
		return spare.Bounds() != bounds
	})
	for ; len(l.spares) == 0 || l.made < groundTextures; l.made++ {
		spare := ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
		spare.Fill(color.Black) // or the engine would put off the work
		l.spares = append(l.spares, spare)
	}
	texture := l.spares[0]
	l.spares = slices.Delete(l.spares, 0, 1)
	return texture
}

// begin forgets the last match's stand-in. Until a picture has come, plain ground of that colour is shown.
func (l *landscapes) begin(ground rgba) {
	const side = 16
	plain := &arrival{whole: true, shade: ground.lightness()}
	plain.texture = ebiten.NewImageWithOptions(image.Rect(0, 0, side, side), &ebiten.NewImageOptions{Unmanaged: true})
	pixels := image.NewRGBA(plain.texture.Bounds())
	draw.Draw(pixels, pixels.Rect, image.NewUniform(ground.color()), image.Point{}, draw.Src)
	plain.texture.WritePixels(pixels.Pix)
	l.endFades()
	l.held, l.last = append(l.held, plain), plain
}

// endFades shows at once the pictures that came late. While time stands still they would never fade in.
func (l *landscapes) endFades() {
	for _, a := range l.held {
		a.missed = false
	}
}
