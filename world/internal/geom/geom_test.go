package geom

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestIntegerTrigonometryAgreesWithTheRealThing(t *testing.T) {
	const length = 1000 * Unit
	for step := range sineSteps {
		a := Angle(step << sineShift)
		sine, cosine := math.Sincos(float64(a) * 2 * math.Pi / float64(Turn))
		v := a.Vec(length)
		require.InDelta(t, sine*float64(length), float64(v.X), 4)
		require.InDelta(t, -cosine*float64(length), float64(v.Y), 4)
		require.InDelta(t, 0, int(a.To(v.Heading())), float64(Turn)/3600)

		ahead, right := (a + Right).Vec(length).Along(a)
		require.InDelta(t, 0, int(ahead), 10)
		require.InDelta(t, int(length), int(right), 10)
	}
}

func TestTurningTakesTheShortWayAcrossNorth(t *testing.T) {
	assert.Equal(t, Angle(50), Up.Plus(-50).Toward(Right, 100))
	assert.Equal(t, Up.Plus(-10), Angle(20).Toward(Up.Plus(-10), 100))
}
