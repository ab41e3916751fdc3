package bot

import (
	"math/rand/v2"

	"wingmates/world"
)

// randomFlyer holds fire, and moves the stick at random without looking.
type randomFlyer struct {
	random            *rand.Rand
	shortest, longest int // ticks between moves
	pick              func(*rand.Rand) world.Stick

	stick world.Stick
	left  int
}

func (f *randomFlyer) Fly(*world.World, world.Slot) world.Input {
	if f.left == 0 {
		f.stick, f.left = f.pick(f.random), f.shortest+f.random.IntN(f.longest-f.shortest+1)
	}
	f.left--
	return world.Input{Stick: f.stick, Buttons: world.Fire}
}

// keyboardStick picks one of the eight directions that keys give, or none.
func keyboardStick(random *rand.Rand) world.Stick {
	const ways = 8
	way := random.IntN(ways + 1)
	if way == ways {
		return 0
	}
	return world.StickToward(way*world.Directions/ways, false)
}

func anyStick(random *rand.Rand) world.Stick {
	return world.Stick(random.IntN(int(world.MaxStick) + 1))
}
