package render

import (
	"image"
	"image/draw"
	"io/fs"
	"runtime"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/world"
)

// groundWidth is how many field units a landscape's picture spans, whatever its size in pixels.
// It overhangs the field, so that a shaking screen shows no edge.
const groundWidth = 1312

// climate is what lies between a landscape and the battle.
type climate struct {
	cloud   paint
	shadow  float32 // how dark shadows are
	halo    paint   // outlines dark machines against dark ground
	water   bool    // what is on the ground here floats
	weather weather
}

var climates = map[string]climate{
	"coast":   {cloud: plain.faded(0.95), shadow: 0.36, water: true, weather: glints},
	"canyon":  {cloud: paint{1, 0.88, 0.76, 1}.faded(0.55), shadow: 0.44, weather: dust},
	"jungle":  {cloud: paint{0.93, 1, 0.97, 1}.faded(0.7), shadow: 0.44, halo: paint{1, 1, 0.85, 1}.faded(0.6), weather: rain},
	"glacier": {cloud: paint{0.9, 0.96, 1, 1}.faded(0.62), shadow: 0.34, halo: paint{0.7, 0.86, 1, 1}.faded(0.65), water: true, weather: snow},
	"city":    {cloud: paint{0.42, 0.48, 0.72, 1}.faded(0.6), shadow: 0.36, halo: paint{0.62, 0.76, 1, 1}.faded(0.85), weather: searchlights},
	"volcano": {cloud: paint{0.42, 0.33, 0.35, 1}.faded(0.75), shadow: 0.44, halo: paint{1, 0.86, 0.7, 1}.faded(0.8), weather: embers},
}

// fallbackLandscape stands in for one that cannot be read.
const fallbackLandscape = "coast"

// scenery is the landscape of the match. Only one is in memory at a time.
type scenery struct {
	climate
	files  fs.FS
	name   string
	ground *ebiten.Image
	coming chan image.Image // the ground, while it is on its way
	clouds []*picture
	parted [2]float32 // how far the clouds on the left and on the right have thinned, from 0 to 1

	scroll    world.Fixed // at the newest tick
	travelled float64     // as drawn, in units; unlike scroll it never wraps
	atTick    float64     // travelled at the newest tick
}

func (s *scenery) open(w *world.World, pictures *atlas) {
	s.scroll, s.atTick = w.Scroll, float64(w.Scroll)/float64(world.Unit)
	s.travelled = s.atTick
	if s.ground == nil {
		s.readClouds(pictures)
	} else if s.name == w.Setup.Mission.Landscape {
		return
	}
	s.name = w.Setup.Mission.Landscape
	var known bool
	if s.climate, known = climates[s.name]; !known {
		s.climate = climates[fallbackLandscape]
		s.water, s.weather = false, clearSky
	}
	if runtime.GOOS != "js" {
		s.lay(readGround(s.files, s.name))
		return
	}
	// A browser fetches the landscape, and the battle must not wait for that.
	s.lay(blankGround())
	coming, name := make(chan image.Image, 1), s.name
	s.coming = coming
	go func() { coming <- readGround(s.files, name) }()
}

func (s *scenery) lay(pixels image.Image) {
	if s.ground != nil {
		s.ground.Deallocate()
	}
	s.ground = ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: true})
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

func (s *scenery) readClouds(pictures *atlas) {
	for n := 1; ; n++ {
		pixels, err := decode(s.files, "cloud-"+strconv.Itoa(n)+".png")
		if err != nil {
			return
		}
		s.clouds = append(s.clouds, pictures.add(doubled(pixels), 1))
	}
}

// follow keeps up with the world's scroll, and returns how far the ground moved since the last frame.
func (s *scenery) follow(w *world.World, behind float32) float32 {
	s.atTick += float64(w.Scroll-s.scroll) / float64(world.Unit)
	before := s.travelled
	s.scroll, s.travelled = w.Scroll, s.atTick-float64(units(w.ScrollSpeed)*behind)
	return float32(s.travelled - before)
}

// drawGround covers the screen in one opaque pass. Where the ground's pixels are the screen's own
// size it is copied unfiltered, to the nearest pixel; the result is how far that slipped it, which
// whatever stands on the ground must follow.
func (b *Battle) drawGround() (slip vec) {
	if len(b.scenery.coming) > 0 {
		b.scenery.lay(<-b.scenery.coming)
	}
	b.scenery.follow(b.view.World, b.behind)
	size := pixel(b.scenery.ground.Bounds().Size())
	zoom := b.batch.scale * groundWidth / size.x
	b.batch.smooth = b.detail.filterAll || zoom != 1 && b.Quality() > Low

	length := size.y * groundWidth / size.x
	seam := float32(wrap(b.scenery.travelled+float64(fieldHeight+maxShake), float64(length))) - maxShake
	corner, inset := b.batch.pixel(vec{(fieldWidth - groundWidth) / 2, seam - length}), float32(0.5)
	if !b.batch.smooth {
		snapped := vec{round(corner.x), round(corner.y)}
		corner, inset, slip = snapped, 0, snapped.minus(corner).times(1/b.batch.scale)
	}
	b.batch.use(b.scenery.ground)
	b.batch.runs[len(b.batch.runs)-1].opaque = true
	right, end := corner.x+size.x*zoom, b.batch.pixel(vec{0, fieldHeight + maxShake}).y
	for top := corner.y; top < end; top += size.y * zoom {
		// Filtering must not reach past the first and last rows.
		b.batch.corner(vec{corner.x, top}, vec{0, inset}, plain)
		b.batch.corner(vec{right, top}, vec{size.x, inset}, plain)
		b.batch.corner(vec{corner.x, top + size.y*zoom}, vec{0, size.y - inset}, plain)
		b.batch.corner(vec{right, top + size.y*zoom}, vec{size.x, size.y - inset}, plain)
	}
	return slip
}
