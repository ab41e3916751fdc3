package casual

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

// A stage is a world that the test moves by hand, on rules that are never tuned. Neither the
// game's data nor its code can then change what the pilot does.
type stage struct {
	*world.World
	pilot *Pilot
}

func newStage(t *testing.T, salt uint32) *stage {
	t.Helper()
	rules, err := world.LoadRules(os.DirFS("../../../../world/testdata/recorded"))
	require.NoError(t, err)
	w := world.New(world.Setup{Mission: rules.Missions()[0], Difficulty: world.Normal})
	w.Step(&world.Frame{Changes: []world.Change{{Slot: 0, Aircraft: 1}, {Slot: 1, Aircraft: 2}}})
	w.Enemies, w.Pickups = nil, nil
	s := &stage{w, New(salt)}
	for range 3 * second {
		s.tick()
	}
	return s
}

func at(x, y world.Fixed) world.Vec { return world.Vec{X: x * unit, Y: y * unit} }

func (s *stage) tick() world.Input {
	in, me := s.pilot.Fly(s.World, 0), &s.Aircraft[0]
	me.Pos = me.Pos.Add(in.Stick.Velocity(s.Handling(0).Speed)).Clamp(-world.FieldMargin)
	for i := range s.Bullets {
		b := &s.Bullets[i]
		b.Pos, b.Age = b.Pos.Add(b.Vel), b.Age+1
	}
	for i := range s.Enemies {
		e := &s.Enemies[i]
		e.Pos, e.Age = e.Pos.Add(e.Vel), e.Age+1
	}
	return in
}

// ticksUntil returns how many ticks pass before the pilot does something, up to five seconds.
func (s *stage) ticksUntil(does func(world.Input) bool) (ticks int) {
	for ticks < int(5*second) && !does(s.tick()) {
		ticks++
	}
	return ticks
}

func moves(in world.Input) bool { return in.Stick != 0 }

func TestItDodgesNineBulletsInTen20To25TicksAfterTheyComeWithin200Units(t *testing.T) {
	s, missed := newStage(t, 1), 0
	for id := range uint32(400) {
		s.Bullets = nil
		for range 2 * second {
			s.tick()
		}
		// It comes into sight after ten ticks.
		s.Bullets = []world.Bullet{{ID: id, Pos: s.Aircraft[0].Pos.Sub(at(0, 249)), Vel: at(0, 5), Radius: 6 * unit, Age: second}}
		if ticks := s.ticksUntil(moves); ticks == int(5*second) {
			missed++
		} else {
			assert.InDelta(t, 22.5, ticks-10, 2.5)
		}
	}
	assert.InDelta(t, 40, missed, 10)
}

func TestItTakesTwoSecondsToNoticeABeaconOrAFullGauge(t *testing.T) {
	s := newStage(t, 1)
	s.TeamCharge = 1000
	assert.InDelta(t, 122, s.ticksUntil(func(in world.Input) bool { return in.Buttons&world.Rally != 0 }), 3)

	beacon := at(200, 300)
	s.Aircraft[1].State, s.Aircraft[1].Pos = world.Downed, beacon
	assert.InDelta(t, 122, s.ticksUntil(moves), 3)
	s.ticksUntil(func(in world.Input) bool { return !moves(in) })
	assert.True(t, s.Aircraft[0].Pos.Within(beacon, 30*unit))
}

// If this fails, the yardstick has moved and every difficulty with it. Undo the change.
func TestTheModelIsFrozen(t *testing.T) {
	s, random, flight := newStage(t, 7), rand.New(rand.NewPCG(1, 2)), fnv.New64a()
	anywhere := func() world.Vec { return at(world.Fixed(random.IntN(1280)), world.Fixed(random.IntN(720))) }
	anyWay := func() world.Vec { return at(world.Fixed(random.IntN(5)-2), world.Fixed(random.IntN(4)+1)) }
	var pressed world.Buttons
	for scene := range 60 {
		s.Bullets, s.Enemies = nil, nil
		for range 8 * scene {
			s.Bullets = append(s.Bullets, world.Bullet{ID: random.Uint32(), Pos: anywhere(), Vel: anyWay(), Radius: 6 * unit})
		}
		for size := range world.Fixed(scene % 5) {
			s.Enemies = append(s.Enemies, world.Enemy{ID: random.Uint32(), Pos: anywhere(), Vel: at(1, 0), Layer: world.Air, Radius: 15 * (size + 1) * unit, Health: 1})
		}
		s.Pickups = []world.Pickup{{Pos: anywhere(), Age: second, Taken: uint32(scene % 2)}}
		s.Salvage = []world.Salvage{{Pos: anywhere()}, {Pos: anywhere()}}
		s.Beams = []world.Beam{{ID: uint32(scene), Pos: anywhere(), Width: 20 * unit}}
		s.TeamCharge, s.Aircraft[1].State, s.Aircraft[1].Pos = 0, world.Flying, anywhere()
		if scene%7 == 0 {
			s.TeamCharge, s.Aircraft[1].State = 1000, world.Downed
		}
		for range 3 * second {
			in := s.tick()
			pressed |= in.Buttons
			fmt.Fprint(flight, in.Stick, in.Buttons)
			require.Contains(t, keys(), in.Stick)
		}
	}
	assert.Equal(t, world.Fire|world.Special|world.Sweep|world.Rally, pressed, "every button but Focus")
	assert.Equal(t, "a55c467354bf87af", fmt.Sprintf("%016x", flight.Sum64()))
}

func keys() []world.Stick {
	sticks := []world.Stick{0}
	for way := range 8 {
		sticks = append(sticks, world.StickToward(way*world.Directions/8, false))
	}
	return sticks
}
