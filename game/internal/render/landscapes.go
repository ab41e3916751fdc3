package render

import (
	"image"
	"image/draw"
	"io/fs"
	"runtime"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"
)

// fallbackLandscape is shown in place of one that cannot be read.
const fallbackLandscape = "coast"

// landscapes loads the pictures of the ground and the clouds. It keeps one ground in memory, and
// a second while the landscape changes.
type landscapes struct {
	files fs.FS
	atlas *atlas

	name    string
	ground  *ebiten.Image
	loading chan image.Image // delivers a ground that is read in the background
	next    *arrival         // nil unless the landscape is about to change
	clouds  []*picture
}

// load makes the named landscape the current one.
func (l *landscapes) load(name string) {
	l.next.discard()
	l.next = nil
	if l.ground == nil {
		l.readClouds()
	} else if l.name == name {
		return
	}
	l.name = name
	if runtime.GOOS != "js" {
		l.setGround(readGround(l.files, name))
		return
	}
	// A browser fetches the landscape, and the battle must not wait for that.
	l.setGround(blankGround())
	loading := make(chan image.Image, 1)
	l.loading = loading
	go func() { loading <- readGround(l.files, name) }()
}

// prepare reads a little more of the named landscape into next, and reports whether all of it is there.
func (l *landscapes) prepare(name string) bool {
	if l.next == nil || l.next.name != name {
		l.next.discard()
		l.next = newArrival(l.files, name)
	}
	return l.next.step()
}

// advance makes the prepared landscape the current one.
func (l *landscapes) advance() {
	l.ground.Deallocate()
	l.name, l.ground = l.next.name, l.next.texture
	l.next, l.loading = nil, nil
}

// texture returns the current ground, which is black while it loads.
func (l *landscapes) texture() *ebiten.Image {
	if len(l.loading) > 0 {
		l.setGround(<-l.loading)
	}
	return l.ground
}

func (l *landscapes) setGround(pixels image.Image) {
	if l.ground != nil {
		l.ground.Deallocate()
	}
	l.ground = ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: true})
}

func readGround(files fs.FS, landscape string) image.Image {
	for _, name := range []string{landscape, fallbackLandscape} {
		if pixels, err := decode(files, name+".jpg"); err == nil {
			return pixels
		}
	}
	return blankGround()
}

func blankGround() image.Image {
	blank := image.NewRGBA(image.Rect(0, 0, 16, 16))
	draw.Draw(blank, blank.Rect, image.Black, image.Point{}, draw.Src)
	return blank
}

func (l *landscapes) readClouds() {
	for n := 1; ; n++ {
		pixels, err := decode(l.files, "cloud-"+strconv.Itoa(n)+".png")
		if err != nil {
			return
		}
		l.clouds = append(l.clouds, l.atlas.add(doubled(pixels), 1))
	}
}
