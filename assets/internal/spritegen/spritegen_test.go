package main

import (
	"image"
	"io/fs"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
)

func recipe(t *testing.T, name string) sprite {
	t.Helper()
	all := catalogue()
	i := slices.IndexFunc(all, func(s sprite) bool { return s.name == name })
	require.GreaterOrEqual(t, i, 0, name)
	return all[i]
}

func TestEveryRecipeHasItsFiles(t *testing.T) {
	for _, s := range catalogue() {
		for _, p := range s.poses() {
			_, err := fs.Stat(assets.Sprites(), s.filename(p.suffix, ""))
			assert.NoError(t, err, "run go generate ./assets")
		}
	}
}

func TestDrawingTwiceGivesTheSamePicture(t *testing.T) {
	draw := func() *image.Paletted { return recipe(t, "mine").files()[0].picture.paletted(64) }
	first, second := draw(), draw()
	assert.Equal(t, first, second)
	assert.Len(t, first.Palette, 64)
}

func TestLightComesFromTheUpperLeftOfTheScreen(t *testing.T) {
	for _, way := range []facing{upright, facingUp, facingDown} {
		ball := sprite{width: 20, height: 20, facing: way, build: func(m *model) { m.ball(0, 0, 0, 9, bone) }}
		p := ball.files()[0].picture
		if way == facingDown {
			slices.Reverse(p.pixels) // as the game turns it
		}
		upperLeft, lowerRight := p.pixels[13*p.width+13], p.pixels[26*p.width+26]
		assert.Greater(t, upperLeft.linear().brightness(), 2*lowerRight.linear().brightness(), "facing %d", way)
	}
}

func TestOnlyRedrawsTheSpritesNamed(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, run(folder, "orb", folder+"/sheet.png", ""))
	written, err := fs.Glob(os.DirFS(folder), "*")
	require.NoError(t, err)
	assert.Equal(t, []string{"orb.png", "sheet.png"}, written)
	assert.ErrorContains(t, run(folder, "orbit", "", ""), `no sprite is named like "orbit"`)
}
