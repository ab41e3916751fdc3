package world

import (
	"image"
	"image/png"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world/internal/script"
)

// A terrain map is saved by the painter of a stretch, from its model and not from its lanes.
// These are its colours, by index.
var mappedTerrains = [...]script.Terrain{script.Land, script.Water, script.Road, script.Rail}

type terrainMaps map[string]*image.Paletted

func (maps terrainMaps) under(t *testing.T, w *World, pos Vec) script.Terrain {
	const margin, step = 16 * Unit, 4 * Unit
	stretch, along := w.groundAt(pos.Y)
	if maps[stretch.Name] == nil {
		file, err := os.Open("../assets/testdata/terrain/" + stretch.Name + ".png")
		require.NoError(t, err)
		picture, err := png.Decode(file)
		require.NoError(t, err)
		require.NoError(t, file.Close())
		maps[stretch.Name] = picture.(*image.Paletted)
	}
	return mappedTerrains[maps[stretch.Name].ColorIndexAt(int((pos.X+margin)/step), int((StretchLength-max(along, 1))/step))]
}

// sightsee flies a mission without firing, so that every enemy goes its whole way. It calls look every few ticks.
func sightsee(t *testing.T, m *Mission, look func(*World)) {
	t.Helper()
	w := start(m, Practice, 1)
	for w.Outcome == Undecided {
		require.Less(t, w.Tick, 15*60*second, "%s never ends", m.ID)
		hold(w, 5)
		w.Bullets = w.Bullets[:0]
		look(w)
		hasten(w)
	}
}

func TestNoGroundEnemyOfTheCampaignStandsOnTheWrongTerrain(t *testing.T) {
	maps, checked := terrainMaps{}, 0
	for _, m := range campaignMissions(t) {
		strays := map[string]bool{}
		sightsee(t, m, func(w *World) {
			for i := 0; i < len(w.Enemies) && w.routed(); i++ {
				e := &w.Enemies[i]
				need := w.terrainOf(e)
				if e.Layer != Ground || need == script.AnyTerrain || !e.Pos.Inside(0) || e.Part {
					continue
				}
				checked++
				if has := maps.under(t, w, e.Pos); !has.Bears(need) {
					stretch, _ := w.groundAt(e.Pos.Y)
					strays[m.Sprite(e.Sprite)+" on "+has.String()+" in "+stretch.Name] = true
				}
			}
		})
		assert.Empty(t, strays, m.ID)
	}
	assert.Positive(t, checked)
}
