package bot

import (
	"math/rand/v2"

	"wingmates/world"
)

const (
	unit = world.Unit

	// A bot answers nothing younger than reaction, and looks once in glanceEvery ticks. It
	// therefore takes 12 to 15 ticks over something new, as a person does.
	reaction    world.Tick = 12
	glanceEvery world.Tick = 4

	// A world that is further than this from the last one is another match, or a long stall.
	longestGap = world.TicksPerSecond
)

// skilled plays the game.
type skilled struct {
	random *rand.Rand
	taste  taste

	// The situation, during a call of Fly.
	w        *world.World
	slot     world.Slot
	me       *world.Aircraft
	handling world.Handling

	setup    world.Setup
	lastTick world.Tick
	wait     world.Tick // until the next glance
	sight    sight
	quarry   uint32 // the id of the enemy or aircraft that it is after
	moves    []move

	input     world.Input
	sweepRest world.Tick
}

// taste is what sets one bot apart from the next, so that a team does not fly as one.
type taste struct {
	standOff world.Fixed // how much further than usual it keeps from its target
	hand     world.Fixed // 1 or -1: the side that it prefers
	lead     int32       // how much of a foe's motion it allows for, in percent
	slip     world.Angle // how far off its aim at a foe is
	fierce   bool        // it uses its special and its sweep on a foe
}

// An intent is what the bot wants, before any thought for its safety.
type intent struct {
	goal, drift world.Vec   // where to be, and how far that place moves in a tick
	slack       world.Fixed // how near is near enough
	urgency     int64       // in percent: how much risk the goal is worth

	armed  bool      // there is a target
	target world.Vec // where shots will meet it
	girth  world.Fixed
	tough  bool // it deserves focused fire and the special
}

func newSkilled(random *rand.Rand) *skilled {
	const standOffs = 60
	return &skilled{
		random: random,
		sight:  newSight(random.Uint32()),
		taste:  taste{standOff: world.Fixed(random.Int32N(standOffs)) * unit, hand: world.Fixed(random.Int32N(2)*2 - 1)},
		wait:   world.Tick(random.Int32N(int32(glanceEvery))),
	}
}

func (s *skilled) Fly(w *world.World, slot world.Slot) world.Input {
	if slot >= world.MaxAircraft {
		return world.Input{}
	}
	if gap := w.Tick - s.lastTick; w.Setup != s.setup || slot != s.slot || max(gap, -gap) > longestGap {
		s.sight.forget()
		s.input, s.quarry = world.Input{}, 0
	}
	s.w, s.slot, s.me, s.setup, s.lastTick = w, slot, &w.Aircraft[slot], w.Setup, w.Tick
	s.sweepRest = max(0, s.sweepRest-1)
	if s.wait--; s.wait < 0 {
		s.wait = glanceEvery - 1
		s.think()
	}
	if !s.me.OnField() {
		s.input = world.Input{}
	}
	return s.input
}

func (s *skilled) think() {
	s.sight.glance(s.w)
	if !s.me.OnField() || s.w.Versus.Countdown > 0 {
		s.input = world.Input{}
		return
	}
	s.handling = s.w.Handling(s.slot)
	s.sight.survey(s.w, s.slot, s.handling)
	var want intent
	if s.w.Setup.Mode.Versus() {
		want = s.compete()
	} else {
		want = s.cooperate()
	}
	way := s.steer(&want)
	s.input = world.Input{Stick: way.stick, Buttons: s.triggers(&want, way)}
}

// span approximates a vector's length to within 4%, without a square root.
func span(v world.Vec) world.Fixed {
	long, short := max(v.X.Abs(), v.Y.Abs()), min(v.X.Abs(), v.Y.Abs())
	return max(long, (long*7+short*4)/8)
}

func distance(a, b world.Vec) world.Fixed { return span(a.Sub(b)) }

// after returns where something will be in so many ticks.
func after(pos, vel world.Vec, ticks world.Tick) world.Vec {
	return world.Vec{X: pos.X + vel.X*world.Fixed(ticks), Y: pos.Y + vel.Y*world.Fixed(ticks)}
}

func between[T world.Fixed | world.Tick](least, value, most T) T { return max(least, min(most, value)) }
