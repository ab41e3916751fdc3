package viewport

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"wingmates/input"
)

// glass is a touch screen.
type glass struct{ fingers []input.Finger }

func (g *glass) Read(s *input.Snapshot)  { s.Fingers = slices.Clone(g.fingers) }
func (*glass) KeyName(ebiten.Key) string { return "" }

func phone(width, height int) *Viewport {
	v := New(&glass{})
	v.Fit(width, height, UprightPhone(float64(width), float64(height)))
	v.AllowZoom(true)
	return v
}

// touch puts fingers on the display for a frame, and returns where the game sees the first.
func touch(v *Viewport, points ...input.Point) input.Point {
	g := v.Hardware.(*glass)
	g.fingers = nil
	for i, p := range points {
		g.fingers = append(g.fingers, input.Finger{ID: i, At: p})
	}
	var s input.Snapshot
	v.Read(&s)
	return s.Fingers[0].At
}

func at(x, y float64) input.Point { return input.Point{X: x, Y: y} }

func TestOnlyAnUprightPhoneIsTurned(t *testing.T) {
	assert.Equal(t, image.Rect(0, 0, 844, 390), phone(390, 844).bounds)
	assert.Equal(t, image.Rect(0, 0, 844, 390), phone(844, 390).bounds)
	assert.Equal(t, image.Rect(0, 0, 820, 1180), phone(820, 1180).bounds, "a tablet")
	assert.Equal(t, at(0, 0), touch(phone(390, 844), at(390, 0)))
}

func TestAFingerTouchesWhatIsDrawnUnderIt(t *testing.T) {
	for _, v := range []*Viewport{phone(390, 844), phone(844, 390)} {
		for _, spread := range []float64{0, 30, 500} {
			touch(v, at(200, 150), at(200, 200))
			touch(v, at(180, 150), at(180, 200+spread))
			seen, placement := touch(v, at(70, 310)), v.placement()
			x, y := placement.Apply(seen.X, seen.Y)
			assert.InDeltaSlice(t, []float64{70, 310}, []float64{x, y}, 1e-6)
		}
	}
}

func TestAPinchEnlargesTheSpotBetweenTheFingersAndNeverShowsPastTheEdge(t *testing.T) {
	v := phone(800, 400)
	touch(v, at(350, 200), at(450, 200))
	touch(v, at(300, 200), at(500, 200))
	assert.True(t, v.Pinching())
	assert.Equal(t, at(400, 200), touch(v, at(400, 200)))
	assert.Equal(t, at(200, 100), touch(v, at(0, 0)), "it stays twice the size")
	assert.False(t, v.Pinching())

	touch(v, at(0, 0), at(100, 0))
	touch(v, at(700, 400), at(800, 400))
	assert.Equal(t, at(0, 0), touch(v, at(0, 0)))

	v.Fit(400, 800, true)
	assert.Equal(t, at(800, 400), touch(v, at(0, 800)), "turning the phone shows everything again")
}

func TestTwoFingersInFlightDoNotZoom(t *testing.T) {
	v := phone(800, 400)
	v.AllowZoom(false)
	touch(v, at(350, 200), at(450, 200))
	assert.Equal(t, at(300, 200), touch(v, at(300, 200), at(500, 200)))
	assert.False(t, v.Pinching())
}

func TestTwoThumbsThatOverlapAreNoPinch(t *testing.T) {
	v := phone(800, 400)
	touch(v, at(200, 300), at(600, 300))
	assert.Equal(t, at(197, 302), touch(v, at(197, 302), at(602, 300)))
	assert.False(t, v.Pinching())
}
