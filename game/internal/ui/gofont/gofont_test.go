package gofont

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

func TestEveryCharacterLooksAsInTheOriginal(t *testing.T) {
	for _, pair := range [][2][]byte{{gomedium.TTF, Medium}, {gobold.TTF, Bold}, {gobolditalic.TTF, BoldItalic}} {
		original := glyphs(t, pair[0])
		assert.Greater(t, len(original), 600)
		assert.Equal(t, original, glyphs(t, pair[1]))
	}
}

type glyph struct {
	outline sfnt.Segments
	advance fixed.Int26_6
}

func glyphs(t *testing.T, file []byte) map[rune]glyph {
	parsed, err := sfnt.Parse(file)
	require.NoError(t, err)
	all, size := map[rune]glyph{}, fixed.I(100)
	for r := range rune(1 << 16) {
		index, _ := parsed.GlyphIndex(nil, r)
		if index == 0 {
			continue
		}
		outline, err := parsed.LoadGlyph(nil, index, size, nil)
		require.NoError(t, err)
		advance, err := parsed.GlyphAdvance(nil, index, size, font.HintingNone)
		require.NoError(t, err)
		all[r] = glyph{outline, advance}
	}
	return all
}
