package render

import (
	"image/color"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/world"
)

type sight [3][3]float64

// The colour-blind ones are the usual approximations for a missing kind of cone.
var (
	fullSight    = sight{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	protanopia   = sight{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}
	deuteranopia = sight{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}
	tritanopia   = sight{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}
)

func (s sight) difference(a, b color.RGBA) float64 {
	sum := 0.0
	for _, row := range s {
		d := row[0]*(float64(a.R)-float64(b.R)) + row[1]*(float64(a.G)-float64(b.G)) + row[2]*(float64(a.B)-float64(b.B))
		sum += d * d
	}
	return math.Sqrt(sum)
}

func TestEveryPilotHasTheirOwnColour(t *testing.T) {
	for a := range world.Slot(world.MaxAircraft) {
		for b := range a {
			assert.Greater(t, fullSight.difference(SlotColor(a, false), SlotColor(b, false)), 25.0, "slots %d and %d", a, b)
		}
	}
}

func TestTheTeamsLookLikeTheirNames(t *testing.T) {
	for _, colourBlind := range []bool{false, true} {
		red, blue := TeamColor(world.Red, colourBlind), TeamColor(world.Blue, colourBlind)
		assert.Greater(t, red.R/2, max(red.G, red.B))
		assert.Greater(t, blue.B, max(blue.R, blue.G))
	}
}

func TestColourBlindPlayersCanTellTeamsAndPilotsApart(t *testing.T) {
	for _, s := range []sight{protanopia, deuteranopia, tritanopia} {
		assert.Greater(t, s.difference(TeamColor(world.Red, true), TeamColor(world.Blue, true)), 200.0)
		for a := range world.Slot(len(safePilotColors)) {
			for b := range a {
				assert.Greater(t, s.difference(SlotColor(a, true), SlotColor(b, true)), 35.0, "slots %d and %d", a, b)
			}
		}
	}
}

func TestAHitNeverShowsAPilotInTheOtherTeamsColour(t *testing.T) {
	teams := reactions{now: &moment{setup: world.Setup{Mode: world.TeamDeathmatch}}}
	for _, colourBlind := range []bool{false, true} {
		red, blue := rgbaOf(TeamColor(world.Red, colourBlind)), rgbaOf(TeamColor(world.Blue, colourBlind))
		for _, strength := range []float32{0.25, 0.5, 1} {
			assert.Greater(t, flashed(blue, strength).b, flashed(blue, strength).r)
			assert.Greater(t, flashed(red, strength).r, flashed(red, strength).b)
			assert.Greater(t, flashed(blue, strength).g, blue.g, "it is a flash")
		}
		assert.Equal(t, blue, teams.hitRing(blue))
	}
}
