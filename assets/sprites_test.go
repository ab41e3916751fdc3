package assets_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
)

// spriteFilename captures the name, the density and the layer.
var spriteFilename = regexp.MustCompile(`^([a-z0-9]+(?:-[a-z0-9]+)*)(@[0-9.]+x)?(\.tint|\.glow)?\.png$`)

func spriteSizes(t *testing.T) (sizes map[string]image.Point, fileBytes int) {
	t.Helper()
	names, err := fs.Glob(assets.Sprites(), "*")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	sizes = map[string]image.Point{}
	for _, name := range names {
		data, err := fs.ReadFile(assets.Sprites(), name)
		require.NoError(t, err)
		header, err := png.DecodeConfig(bytes.NewReader(data))
		require.NoError(t, err, name)
		sizes[name] = image.Pt(header.Width, header.Height)
		fileBytes += len(data)
	}
	return sizes, fileBytes
}

func decodeSprite(t *testing.T, filename string) image.Image {
	t.Helper()
	data, err := fs.ReadFile(assets.Sprites(), filename)
	require.NoError(t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	require.NoError(t, err, filename)
	return picture
}

func TestSpriteFilesAreNamedByTheConvention(t *testing.T) {
	sizes, _ := spriteSizes(t)
	variant := regexp.MustCompile(`-(left[12]|right[12]|damaged)$`)
	bases := map[string]string{}
	for filename, size := range sizes {
		parts := spriteFilename.FindStringSubmatch(filename)
		require.NotNil(t, parts, "%s is not NAME[@DENSITYx][.tint|.glow].png", filename)
		name, density, layer := parts[1], parts[2], parts[3]
		assert.Equal(t, sizes[name+density+".png"], size, "%s needs a base of its size", filename)
		assert.Equal(t, sizes[variant.ReplaceAllString(name, "")+density+".png"], size, "%s needs an original of its size", filename)
		if layer == "" {
			assert.Empty(t, bases[name], "%s is there at two densities", name)
			bases[name] = filename
		}
	}
}

func TestAnimationFramesCountUpFromOne(t *testing.T) {
	sizes, _ := spriteSizes(t)
	frame := regexp.MustCompile(`^(.*-f)(\d+)([@.].*)$`)
	for filename, size := range sizes {
		if parts := frame.FindStringSubmatch(filename); parts != nil && parts[2] != "1" {
			number, err := strconv.Atoi(parts[2])
			require.NoError(t, err)
			assert.Equal(t, sizes[parts[1]+strconv.Itoa(number-1)+parts[3]], size, "the frame before %s", filename)
		}
	}
}

func TestEveryAircraftBanksAndTakesItsPilotsColour(t *testing.T) {
	sizes, _ := spriteSizes(t)
	for _, craft := range []string{"kestrel", "swift", "bulwark", "wasp", "heron", "magpie"} {
		for _, bank := range []string{"", "-left1", "-left2", "-right1", "-right2"} {
			assert.Contains(t, sizes, craft+bank+".tint.png")
		}
	}
}

func TestEverySpriteFitsAPageOfTheAtlas(t *testing.T) {
	const pageWidth, pageHeight, gutters = 4096, 2048, 4
	sizes, _ := spriteSizes(t)
	for filename, size := range sizes {
		assert.LessOrEqual(t, size.X, pageWidth-gutters, filename)
		assert.LessOrEqual(t, size.Y, pageHeight-gutters, filename)
	}
}

func TestNoSpriteIsCutOffByItsEdge(t *testing.T) {
	sizes, _ := spriteSizes(t)
	for filename, size := range sizes {
		picture, densest := decodeSprite(t, filename), uint32(0)
		for i := range max(size.X, size.Y) {
			for _, p := range []image.Point{{i, 0}, {i, size.Y - 1}, {0, i}, {size.X - 1, i}} {
				_, _, _, alpha := picture.At(min(p.X, size.X-1), min(p.Y, size.Y-1)).RGBA()
				densest = max(densest, alpha>>8)
			}
		}
		assert.Less(t, densest, uint32(128), filename)
	}
}

func TestBulletsHaveABrightCoreAndADarkRimInGreyscale(t *testing.T) {
	for form := range strings.FieldsSeq("orb-small orb orb-large needle shard star") {
		for _, hue := range []string{"", "-orange", "-violet"} {
			picture := decodeSprite(t, form+hue+".png")
			centre := picture.Bounds().Max.Div(2)
			grey := func(x int) uint8 { return color.GrayModel.Convert(picture.At(x, centre.Y)).(color.Gray).Y }
			rim := 0
			for ; rim < centre.X; rim++ {
				if _, _, _, alpha := picture.At(rim, centre.Y).RGBA(); alpha > 0xf000 {
					break
				}
			}
			assert.Greater(t, grey(centre.X), uint8(235), "core of %s", form+hue)
			assert.Less(t, grey(rim), uint8(40), "rim of %s", form+hue)
		}
	}
}
