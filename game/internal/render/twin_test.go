package render

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
)

func TestEveryProjectileHasATwinOfItsOwnSize(t *testing.T) {
	files := indexSpriteFiles(assets.Sprites())
	for name := range files.index {
		if !projectileName.MatchString(name) {
			continue
		}
		body := files.load(name, nil).frames[0]
		require.NotNil(t, body.twin, name)
		require.Len(t, body.twin.tiles, 1, name)
		own, twin := body.whole.target, body.twin.tiles[0].target
		assert.Less(t, own.from.minus(twin.from).length(), float32(1), name)
		assert.Less(t, own.to.minus(twin.to).length(), float32(1), name)
	}
}
