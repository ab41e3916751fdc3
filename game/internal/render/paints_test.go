package render

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
)

func coverage(pixels *image.RGBA) (sum float64) {
	for i := 3; i < len(pixels.Pix); i += 4 {
		sum += float64(pixels.Pix[i])
	}
	return sum
}

func TestEveryPaintShowsOnEveryAircraftAndLeavesMostOfItsColour(t *testing.T) {
	rules, err := sharedRules()
	require.NoError(t, err)
	files := indexSpriteFiles(assets.Sprites())
	for _, craft := range rules.Missions()[0].Crafts() {
		for paint := Stripes; paint < paintCount; paint++ {
			body, density := files.read(craft.Sprite, nil)
			tint, _ := files.read(craft.Sprite+".tint", nil)
			whole := coverage(tint)
			paint.apply(body, tint, density)
			assert.Greater(t, coverage(tint)/whole, 0.5, "%s in paint %d", craft.Sprite, paint)
			assert.Less(t, coverage(tint)/whole, 0.95, "%s in paint %d", craft.Sprite, paint)
		}
	}
}

func TestMenusShowAPaintAndTakeAnUnknownOneForTheStandard(t *testing.T) {
	var menu MenuSprites
	yellow := SlotColor(0, false)
	assert.NotSame(t, menu.Picture("wasp", yellow), menu.Painted("wasp", yellow, Aurora))
	assert.Same(t, menu.Picture("wasp", yellow), menu.Painted("wasp", yellow, 200))
}

func TestThePaintsAreThoseOfTheRules(t *testing.T) {
	rules, err := sharedRules()
	require.NoError(t, err)
	var ids []string
	for _, paint := range rules.Paints() {
		ids = append(ids, paint.ID)
	}
	assert.Equal(t, []string{Standard: "standard", Stripes: "stripes", Checkers: "checkers", Night: "night", Gilded: "gilded", Aurora: "aurora"}, ids)
}
