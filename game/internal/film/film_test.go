package film

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// seaWithBullet is a wide gradient, and a few pixels of a colour that it lacks.
func seaWithBullet(x int) *image.RGBA {
	shot := image.NewRGBA(image.Rect(0, 0, 160, 90))
	for i := range 160 * 90 {
		shot.SetRGBA(i%160, i/160, color.RGBA{R: uint8(i / 160), G: uint8(i % 160), B: 140, A: 255})
	}
	draw.Draw(shot, image.Rect(x, 40, x+3, 43), image.NewUniform(color.RGBA{R: 255, B: 200, A: 255}), image.Point{}, draw.Src)
	return shot
}

func encoded(t *testing.T, shots ...*image.RGBA) *bytes.Buffer {
	var f Film
	for _, shot := range shots {
		f.Add(shot, 50*time.Millisecond)
	}
	var file bytes.Buffer
	require.NoError(t, f.Encode(&file))
	return &file
}

func TestEveryFrameLooksLikeItsShotAndLeavesNoTrail(t *testing.T) {
	black := image.NewRGBA(image.Rect(0, 0, 160, 90))
	shots := []*image.RGBA{black, seaWithBullet(10), seaWithBullet(50), seaWithBullet(50), seaWithBullet(90)}
	played, err := gif.DecodeAll(encoded(t, shots...))
	require.NoError(t, err)
	assert.Equal(t, []int{5, 5, 5, 5, 5}, played.Delay)
	assert.Zero(t, played.LoopCount, "it loops for ever")
	screen := image.NewRGBA(black.Rect)
	for i, frame := range played.Image {
		draw.Draw(screen, screen.Rect, frame, image.Point{}, draw.Over)
		var worst int32
		for at := 0; at < len(screen.Pix); at += 4 {
			worst = max(worst, rgbOf(screen.Pix[at:]).distance(rgbOf(shots[i].Pix[at:])))
		}
		assert.LessOrEqual(t, worst, int32(unchanged*unchanged), "frame %d", i)
		assert.True(t, screen.Opaque())
	}
}

func TestWhatStaysTheSameTakesLittleRoom(t *testing.T) {
	one, two := encoded(t, seaWithBullet(10)).Len(), encoded(t, seaWithBullet(10), seaWithBullet(50)).Len()
	assert.Less(t, two-one, one/4)
}
