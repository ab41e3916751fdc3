package assets_test

import (
	"image"
	"image/color"
	"image/jpeg"
	"io/fs"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
)

// cell is the side of the squares that a survey averages, in pixels. A small bullet's body covers one.
const cell = 6

type shade [3]float64

func (s shade) distance(t shade) float64 {
	return math.Sqrt((s[0]-t[0])*(s[0]-t[0]) + (s[1]-t[1])*(s[1]-t[1]) + (s[2]-t[2])*(s[2]-t[2]))
}

// survey is what the tests read of one picture of the ground.
type survey struct {
	name        string
	top, bottom []shade // its first and last rows
	roughest    float64 // the greatest difference between two rows where JPEG blocks meet
	cells       [][]shade
}

// surveys decodes each picture once, for all the tests.
var surveys = sync.OnceValue(func() map[string]*survey {
	names, _ := fs.Glob(assets.Landscapes(), "*.jpg")
	all := map[string]*survey{}
	var working sync.WaitGroup
	turns := make(chan struct{}, 4) // bounds the memory
	for _, name := range names {
		s := &survey{name: strings.TrimSuffix(name, ".jpg")}
		all[s.name] = s
		working.Go(func() {
			turns <- struct{}{}
			s.read()
			<-turns
		})
	}
	working.Wait()
	return all
})

func (s *survey) read() {
	file, _ := assets.Landscapes().Open(s.name + ".jpg")
	decoded, _ := jpeg.Decode(file)
	picture, ok := decoded.(*image.YCbCr)
	if !ok {
		return
	}
	size := picture.Rect.Size()
	s.top, s.bottom = row(picture, 0), row(picture, size.Y-1)
	for y := 16; y < size.Y; y += 16 {
		s.roughest = max(s.roughest, difference(row(picture, y-1), row(picture, y)))
	}
	for y := 0; y+cell <= size.Y; y += cell {
		cells := make([]shade, size.X/cell)
		for x := range cells {
			for _, p := range [...]image.Point{{1, 1}, {4, 1}, {1, 4}, {4, 4}} {
				for channel, level := range shadeAt(picture, x*cell+p.X, y+p.Y) {
					cells[x][channel] += level / 4
				}
			}
		}
		s.cells = append(s.cells, cells)
	}
}

func shadeAt(picture *image.YCbCr, x, y int) shade {
	c := picture.YCbCrAt(x, y)
	r, g, b := color.YCbCrToRGB(c.Y, c.Cb, c.Cr)
	return shade{float64(r), float64(g), float64(b)}
}

func row(picture *image.YCbCr, y int) (shades []shade) {
	for x := 0; x < picture.Rect.Dx(); x += 4 {
		shades = append(shades, shadeAt(picture, x, y))
	}
	return shades
}

func difference(a, b []shade) (mean float64) {
	for x := range min(len(a), len(b)) {
		mean += a[x].distance(b[x]) / float64(len(a))
	}
	return mean
}

func surveyed(t *testing.T) map[string]*survey {
	t.Helper()
	if testing.Short() {
		t.Skip("decodes every picture of the ground")
	}
	for name, s := range surveys() {
		require.NotEmpty(t, s.cells, "%s.jpg is no colour JPEG", name)
	}
	return surveys()
}

type stretch struct{ From, To string }

func stretches(t *testing.T) map[string]stretch {
	t.Helper()
	names, err := fs.Glob(assets.Rules(), "stretches/*.toml")
	require.NoError(t, err)
	var all struct{ Stretch map[string]stretch }
	for _, name := range names {
		source, err := fs.ReadFile(assets.Rules(), name)
		require.NoError(t, err)
		require.NoError(t, toml.Unmarshal(source, &all), name)
	}
	return all.Stretch
}

// A loop or an open stretch is its own neighbour.
func TestEveryLandscapeAndStretchMeetsItsNeighboursWithoutASeam(t *testing.T) {
	pictures, plans := surveyed(t), stretches(t)
	meet := func(near, far string) {
		require.Contains(t, pictures, near)
		require.Contains(t, pictures, far)
		a, b := pictures[near], pictures[far]
		// Two files round their colours differently.
		const slack = 2
		assert.LessOrEqual(t, difference(a.top, b.bottom), max(a.roughest, b.roughest)+slack, "from %s to %s", near, far)
	}
	for name := range plans {
		require.Contains(t, pictures, name, "a stretch has no picture")
	}
	for name := range pictures {
		if plan := plans[name]; plan.From == "" {
			meet(name, name)
		} else {
			meet(plan.From, name)
			meet(name, plan.To)
		}
	}
}

// hue returns a colour's hue in radians, and how vivid it is, from 0 to 255.
func (s shade) hue() (hue, chroma float64) {
	return math.Atan2(math.Sqrt(3)*(s[1]-s[2]), 2*s[0]-s[1]-s[2]), slices.Max(s[:]) - slices.Min(s[:])
}

// likeness returns how vivid a colour is beside a bullet's, or 0 if it is of another hue.
func (s shade) likeness(bullet shade) float64 {
	const nearHue = 22 * math.Pi / 180
	if s[0] < 130 || max(s[0], s[2])-s[1] < 30 {
		return 0 // no bullet has so little red, or so much green
	}
	hue, chroma := s.hue()
	bulletHue, bulletChroma := bullet.hue()
	if math.Abs(math.Remainder(hue-bulletHue, 2*math.Pi)) > nearHue {
		return 0
	}
	return chroma / bulletChroma
}

func bulletShade(t *testing.T, name string) shade {
	t.Helper()
	const body = 15 // pixels from the centre
	picture := decodeSprite(t, name+".png")
	centre := picture.Bounds().Max.Div(2)
	r, g, b, _ := picture.At(centre.X+body, centre.Y).RGBA()
	return shade{float64(r >> 8), float64(g >> 8), float64(b >> 8)}
}

// A bullet's white core and black rim stand out on any grey. What hides one is ground of its own colour,
// what is taken for one is a spot of that colour, and on black it looks smaller than it is.
func TestBulletsReadOnEveryLandscapeAndStretch(t *testing.T) {
	const (
		hides, resembles = 0.66, 0.5 // likenesses
		standsOut        = 80        // a distance between colours, of 441 from black to white
		blackBelow       = 22
	)
	for name, s := range surveyed(t) {
		area := len(s.cells) * len(s.cells[0])
		black := s.where(func(x, y int) bool { return slices.Max(s.cells[y][x][:]) < blackBelow })
		assert.LessOrEqual(t, len(black), area/20, "too much of %s is as black as a bullet's rim", name)
		for _, orb := range []string{"orb", "orb-orange", "orb-violet"} {
			bullet := bulletShade(t, orb)
			hiding := s.where(func(x, y int) bool { return s.cells[y][x].likeness(bullet) > hides })
			assert.LessOrEqual(t, len(hiding), area/50, "too much of %s has the colour of %s", name, orb)
			spots := s.where(func(x, y int) bool { return s.cells[y][x].likeness(bullet) > resembles && s.isSpot(x, y, standsOut) })
			assert.LessOrEqual(t, len(spots), 10, "%s has spots like %s, such as at %v", name, orb, spots[:min(4, len(spots))])
		}
	}
}

// where returns the corners of the cells of which something holds, in pixels.
func (s *survey) where(holds func(x, y int) bool) (found []image.Point) {
	for y := range s.cells {
		for x := range s.cells[y] {
			if holds(x, y) {
				found = append(found, image.Pt(x*cell, y*cell))
			}
		}
	}
	return found
}

// isSpot reports whether a cell differs from nearly all that lies a large bullet's radius away.
func (s *survey) isSpot(x, y int, least float64) bool {
	unlike := 0
	for _, way := range [...]image.Point{{3, 0}, {2, 2}, {0, 3}, {-2, 2}, {-3, 0}, {-2, -2}, {0, -3}, {2, -2}} {
		row := s.cells[max(0, min(y+way.Y, len(s.cells)-1))]
		if row[max(0, min(x+way.X, len(row)-1))].distance(s.cells[y][x]) > least {
			unlike++
		}
	}
	return unlike >= 7
}

func TestThePicturesLeaveRoomInAPackage(t *testing.T) {
	const (
		largest = 330_000    // a browser must fetch it in the time that the one before takes to pass
		most    = 38_000_000 // of a package's 60 MB
	)
	_, total := spriteSizes(t)
	entries, err := fs.ReadDir(assets.Landscapes(), ".")
	require.NoError(t, err)
	for _, entry := range entries {
		info, err := entry.Info()
		require.NoError(t, err)
		assert.LessOrEqual(t, info.Size(), int64(largest), entry.Name())
		total += int(info.Size())
	}
	assert.LessOrEqual(t, total, most)
}
