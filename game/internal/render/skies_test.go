package render

import (
	"io/fs"
	"maps"
	"slices"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
)

func TestEverySkyThatAMissionCanNameIsDrawn(t *testing.T) {
	source, err := fs.ReadFile(assets.Rules(), "index.toml")
	require.NoError(t, err)
	var index struct{ Skies []string }
	require.NoError(t, toml.Unmarshal(source, &index))
	assert.ElementsMatch(t, index.Skies, slices.Collect(maps.Keys(skies)))
}

// lit does to a colour what the ground's shader does.
func (l lighting) lit(c rgba) rgba {
	grey := c.lightness()
	return c.mixed(rgb(grey, grey, grey), l.grey).filtered(l.light).plus(l.haze)
}

func TestNoSkyTurnsTheGroundBlackOrAsVividAsABullet(t *testing.T) {
	grounds := map[string]rgba{
		"deep sea": rgb(0.08, 0.24, 0.4), "forest": rgb(0.14, 0.26, 0.12), "basalt": rgb(0.2, 0.18, 0.18),
		"sand": rgb(0.8, 0.68, 0.48), "red rock": rgb(0.62, 0.42, 0.3), "snow": rgb(0.85, 0.9, 0.95),
	}
	for name, sky := range skies {
		var light groundLight
		light.update(sky, vec64{}, 0, flash{})
		for ground, color := range grounds {
			darkest, warmest := float32(1), float32(0)
			for _, row := range light.corners {
				for _, corner := range row {
					c := corner.lit(color)
					// An orange bullet has 0.7 more red than green.
					darkest, warmest = min(darkest, c.lightness()), max(warmest, min(c.r, 1)-c.g)
				}
			}
			assert.Greater(t, darkest, float32(0.07), "%s under %s", ground, name)
			assert.Less(t, warmest, float32(0.47), "%s under %s", ground, name)
		}
	}
}

func TestLightningIsRareAndWithReducedFlashingOnlySwells(t *testing.T) {
	strikes := func(reduced bool) (sudden int, brightest float32) {
		last := float32(0)
		for frame := range 60 * 60 {
			f := flashAt(float64(frame)/60, 1, reduced)
			if f.strength > last+0.02 || f.forked && reduced {
				sudden++
			}
			last, brightest = f.strength, max(brightest, f.strength)
		}
		return sudden, brightest
	}
	sudden, _ := strikes(false)
	assert.InDelta(t, 60/strikeGap, sudden, 1)
	sudden, brightest := strikes(true)
	assert.Zero(t, sudden)
	assert.InDelta(t, 0.2, brightest, 0.05)
}
