package assets_test

import (
	"image"
	"image/jpeg"
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
)

func TestLandscapesScrollWithoutASeam(t *testing.T) {
	names, err := fs.Glob(assets.Landscapes(), "*.jpg")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	if testing.Short() {
		names = names[:1]
	}
	for _, name := range names {
		file, err := assets.Landscapes().Open(name)
		require.NoError(t, err)
		picture, err := jpeg.Decode(file)
		require.NoError(t, err)

		// JPEG blocks end at the seam, so compare it with the other places where they end.
		height, roughest := picture.Bounds().Dy(), 0
		for y := 16; y < height; y += 16 {
			roughest = max(roughest, rowDifference(picture, y-1, y))
		}
		assert.LessOrEqual(t, rowDifference(picture, height-1, 0), roughest, name)
	}
}

func rowDifference(picture image.Image, a, b int) (sum int) {
	for x := 0; x < picture.Bounds().Dx(); x += 4 {
		_, above, _, _ := picture.At(x, a).RGBA()
		_, below, _, _ := picture.At(x, b).RGBA()
		sum += int(max(above, below) - min(above, below))
	}
	return sum
}

func TestLandscapesLeaveRoomInTheBrowserDownload(t *testing.T) {
	entries, err := fs.ReadDir(assets.Landscapes(), ".")
	require.NoError(t, err)
	total := int64(0)
	for _, entry := range entries {
		info, err := entry.Info()
		require.NoError(t, err)
		total += info.Size()
	}
	assert.Less(t, total, int64(1_400_000))
}
