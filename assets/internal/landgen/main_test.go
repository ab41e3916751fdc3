package main

import (
	"image"
	"image/color"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAMisspeltLandscapeIsRefused(t *testing.T) {
	s := studio{assets: t.TempDir()}
	assert.ErrorContains(t, s.generate([]string{"cost"}), `there is no landscape "cost": choose from `)
}

func TestEveryStretchHasAPlanAndAPainter(t *testing.T) {
	s, err := openStudio("../..")
	require.NoError(t, err)
	planned := slices.AppendSeq(slices.Collect(maps.Keys(loops())), maps.Keys(s.plans))
	assert.ElementsMatch(t, planned, slices.Collect(maps.Keys(catalogue())))
}

func TestAStretchTakesItsEdgesFromOpenOnesAndKeepsItsMiddle(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, width, length))
	join(picture, image.NewUniform(color.RGBA{R: 200}), image.NewUniform(color.RGBA{B: 200}))
	for x := 0; x < width; x += 7 {
		assert.Equal(t, color.RGBA{R: 200}, picture.RGBAAt(x, length-edgeRows))
		assert.Equal(t, color.RGBA{B: 200}, picture.RGBAAt(x, edgeRows))
		assert.Equal(t, color.RGBA{}, picture.RGBAAt(x, joinRows))
	}
}
