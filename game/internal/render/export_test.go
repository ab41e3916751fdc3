package render

import (
	"slices"
	"strings"
)

// Compose records a frame without drawing it, and returns how many draw calls it would take.
func (b *Battle) Compose(v View) int {
	b.compose(screen, v)
	return len(b.canvas.batch.runs)
}

// Placeholders lists the names that have been asked for and have no art, except for optional variants.
func (b *Battle) Placeholders() (names []string) {
	for name, s := range b.art.sprites {
		optional := slices.ContainsFunc(suffixes[:], func(suffix string) bool { return strings.HasSuffix(name, suffix) })
		if s == nil && !optional {
			names = append(names, name)
		}
	}
	return names
}

// AtlasPages returns how many textures the sprites take.
func (b *Battle) AtlasPages() int { return len(b.art.atlas.pages) }
