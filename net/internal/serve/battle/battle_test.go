package battle

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

var up, down = world.Input{Stick: 1}, world.Input{Stick: 9}

func TestInputIsAppliedAtItsOwnTickThenRepeatedBrieflyThenReleased(t *testing.T) {
	var in Inputs
	in.put(10, up, 5)
	for tick := world.Tick(6); tick < 40; tick++ {
		assert.Equal(t, tick >= 10 && tick <= 10+repeatFor, in.at(tick) == up, "tick %d", tick)
	}
}

func TestLateInputStandsInForTheNextTickUnlessANewerOneHas(t *testing.T) {
	var in Inputs
	in.put(8, up, 10)
	in.put(7, down, 10)
	assert.Equal(t, up, in.at(11))
}

func TestDatagramsStaySmallAndStillCarryEveryFrameAtTheWorst(t *testing.T) {
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	var roster Roster
	b := New(world.New(world.Setup{Mission: rules.Missions()[0]}), new(world.Recording), 1, &roster)
	var feed Feed
	feed.Restart(b)

	// Every stick moves on every tick, and aircraft come and go as fast as they may.
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		for slot := range roster {
			inputs := new(Inputs)
			inputs.put(b.World.Tick+1, world.Input{Stick: world.Stick(1 + (int(b.World.Tick)+slot)%32)}, b.World.Tick)
			if roster[slot].Seat == nil || random.IntN(20) == 0 {
				roster[slot].Seat = &wire.Seat{Aircraft: world.AircraftID(1 + random.Uint32N(1e9))}
			}
			roster[slot].Present, roster[slot].Inputs = true, inputs
		}
		b.Step(&roster)
	}

	carried := map[world.Tick]bool{}
	for range 100 {
		var sent wire.Down
		feed.Fill(b, &sent)
		data := sent.Encode()
		assert.LessOrEqual(t, len(data), 200)
		got, err := wire.DecodeDown(data)
		require.NoError(t, err)
		for i := range got.Repair {
			carried[got.RepairFrom+world.Tick(i)] = true
		}
		for i := range got.Fresh {
			carried[got.Tick-world.Tick(i)] = true
		}
	}
	assert.Len(t, carried, 100)
}
