//go:build !js

package typeset

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// wish is the kind of font that a run would like.
type wish struct{ bold, emoji bool }

// The beginnings of family names, as fontscan writes them, best first. Text families are the
// sans-serif faces that Windows, macOS and Linux use for their own menus.
var (
	emojiFamilies = []string{"applecoloremoji", "segoeuiemoji", "notocoloremoji", "twemoji", "twitter", "joypixels", "notoemoji"}
	textFamilies  = []string{
		"segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui",
		"helveticaneue", "pingfang", "hiraginosans", "applesdgothicneo", "geezapro", "kohinoor", "thonburi",
		"notosans", "dejavusans", "liberationsans", "arial", "droidsans",
	}
)

// rank orders fonts by how well they meet a wish.
func rank(found []fontscan.Footprint, w wish) (ranked []*fontscan.Footprint) {
	for i, f := range found {
		// These have a placeholder, or a blank, for every character.
		if !strings.Contains(f.Family, "lastresort") && !strings.Contains(f.Family, "adobeblank") {
			ranked = append(ranked, &found[i])
		}
	}
	slices.SortStableFunc(ranked, func(a, b *fontscan.Footprint) int {
		return cmp.Or(
			cmp.Compare(w.familyPlace(a.Family), w.familyPlace(b.Family)),
			cmp.Compare(a.Family, b.Family),
			cmp.Compare(w.distance(a.Aspect), w.distance(b.Aspect)))
	})
	return ranked
}

func (w wish) familyPlace(family string) int {
	begins := func(name string) bool { return strings.HasPrefix(family, name) }
	emoji, text := slices.IndexFunc(emojiFamilies, begins), slices.IndexFunc(textFamilies, begins)
	switch {
	case emoji >= 0 && w.emoji:
		return emoji - len(emojiFamilies)
	case emoji >= 0:
		return len(textFamilies) + 1
	case text >= 0:
		return text
	}
	return len(textFamilies)
}

// distance is in units of weight. A slanted or narrow face is further than any upright one.
func (w wish) distance(a font.Aspect) float64 {
	const far = 1000
	wanted := font.WeightMedium
	if w.bold {
		wanted = font.WeightBold
	}
	distance := math.Abs(float64(a.Weight - wanted))
	if a.Style != font.StyleNormal || a.Stretch != font.StretchNormal {
		distance += far
	}
	return distance
}
