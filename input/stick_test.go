package input

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

// toward returns a vector of some length, so many sixteenths of a turn clockwise from up.
func toward(sixteenths, length float64) Point {
	sin, cos := math.Sincos(sixteenths / 16 * 2 * math.Pi)
	return Point{sin * length, -cos * length}
}

func TestAStickHasADeadZoneAndSixteenDirectionsAtTwoSpeeds(t *testing.T) {
	for d := range world.Directions {
		for length, want := range map[float64]world.Stick{0.2: 0, 0.5: world.StickToward(d, true), 1: world.StickToward(d, false)} {
			assert.Equal(t, want, new(quantiser).quantise(toward(float64(d)+0.4, length), padThresholds))
		}
	}
}

func TestAThumbTremblingOnABoundarySendsNoChanges(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rest := range []struct{ turn, length float64 }{{3.5, 1}, {8.5, 1}, {7.5, 1}, {0, padThresholds.full}, {0, padThresholds.start}} {
		var q quantiser
		first := q.quantise(toward(rest.turn, rest.length), padThresholds)
		for range 200 {
			tremble := toward(rest.turn+0.4*(random.Float64()-0.5), rest.length+0.1*(random.Float64()-0.5))
			require.Equal(t, first, q.quantise(tremble, padThresholds), rest)
		}
		assert.NotEqual(t, first, q.quantise(toward(rest.turn+1.5, rest.length), padThresholds), "a real turn counts")
	}
}

func TestEveryButtonOfAnUnknownPadHasAPlaceOfItsOwn(t *testing.T) {
	for count := 2; count <= int(buttonCount); count++ {
		var seen uint32
		for i := range count {
			bit := guessButton(i, count).bit()
			require.NotZero(t, bit&^seen, "button %d of %d", i, count)
			seen |= bit
		}
		assert.NotZero(t, seen&Start.bit(), "a pad of %d buttons can join", count)
	}
	assert.Equal(t, PadRight, guessButton(13, 16), "twelve buttons and a hat")
}

// follow flies an aircraft of some speed by the first seat, and returns where it ends up.
func (b *rig) follow(ticks int, speed world.Fixed) Point {
	at := &b.world.Aircraft[0].Pos
	for range ticks {
		*at = at.Add(b.input(0).Stick.Velocity(speed))
		b.frame()
	}
	return Point{float64(at.X / world.Unit), float64(at.Y / world.Unit)}
}

func TestADragMovesTheAircraftAsFarAsTheFingerAndThenRests(t *testing.T) {
	for _, speed := range []world.Fixed{2, 5, 8} {
		b := inFlight()
		b.world.Aircraft[0].Pos = world.Vec{X: 600 * world.Unit, Y: 500 * world.Unit}
		b.fingers(Finger{1, Point{100, 900}})
		b.fingers(Finger{1, Point{400, 760}})
		end := b.follow(120, speed*world.Unit)
		assert.InDelta(t, 750, end.X, 6)
		assert.InDelta(t, 430, end.Y, 6)
		assert.Equal(t, world.Input{Buttons: world.Fire}, b.input(0), "at rest, and firing by itself")
	}
}

func TestASecondFingerWorksTheButtonsWhileTheFirstDrags(t *testing.T) {
	b := inFlight()
	assert.Empty(t, b.TouchButtons(), "nobody has touched the screen")
	b.fingers(Finger{1, Point{100, 900}})
	buttons := b.TouchButtons()
	require.Len(t, buttons, 4)

	thumb := Finger{1, Point{300, 900}}
	b.fingers(thumb, Finger{2, buttons[sweepButton].Centre})
	assert.Equal(t, world.Input{Stick: stickRight, Buttons: world.Fire | world.Sweep}, b.input(0))
	b.fingers(thumb, Finger{3, buttons[pauseButton].Centre})
	assert.True(t, b.Pressed(Pause))
	b.fingers()
	assert.Zero(t, b.input(0).Stick, "lifting the finger stops the aircraft")
}
