package bot

import (
	"math/rand/v2"

	"wingmates/world"
)

const (
	unit = world.Unit

	// A bot ignores anything younger than reaction, and thinks once in thinkEvery ticks. It
	// therefore answers something new after 12 to 15 ticks, as a person does.
	reaction   world.Tick = 12
	thinkEvery world.Tick = 4

	// If the tick jumps by more than this, what the bot remembers is of no use.
	longestGap = world.TicksPerSecond
)

// skilled plays the game.
type skilled struct {
	random      *rand.Rand
	personality personality

	// The situation, during a call of Fly.
	w        *world.World
	slot     world.Slot
	me       *world.Aircraft
	handling world.Handling

	setup      world.Setup
	lastTick   world.Tick
	wait       world.Tick // until it thinks again
	perception perception
	targetID   uint32 // the id of the enemy or aircraft that it is after
	moves      []move

	teamAttack world.TeamAttackStatus
	rallyFor   world.Tick // how long it has been able to call or to answer
	shelter    world.Tick // how long nothing can hurt it

	input     world.Input
	sweepRest world.Tick
}

// personality is what sets one bot apart from the next, so that a team does not fly as one.
type personality struct {
	standOff   world.Fixed // how much further than usual it keeps from its target
	orbitSide  world.Fixed // 1 or -1: the side that it prefers
	lead       int32       // how much of a foe's motion it allows for, in percent
	aimOffset  world.Angle // how far off its aim at a foe is
	aggressive bool        // it uses its special and its sweep on a foe
}

// An intent is what the bot wants, before any thought for its safety.
type intent struct {
	goal, drift world.Vec   // where to be, and how far that place moves in a tick
	slack       world.Fixed // how near is near enough
	urgency     int64       // in percent: how much risk the goal is worth

	armed        bool      // there is a target
	target       world.Vec // where shots will meet it
	targetRadius world.Fixed
	tough        bool // it deserves focused fire and the special

	practise world.Buttons // that a lesson asks for
}

// goals says for each mode how a bot decides what it wants.
var goals = [...]func(*skilled) intent{
	world.Coop:           (*skilled).cooperate,
	world.Endless:        (*skilled).cooperate,
	world.BossRush:       (*skilled).cooperate,
	world.Training:       (*skilled).train,
	world.Deathmatch:     (*skilled).dogfight,
	world.TeamDeathmatch: (*skilled).dogfight,
	world.CaptureTheFlag: (*skilled).captureFlag,
	world.Demolition:     (*skilled).demolish,
}

func newSkilled(random *rand.Rand) *skilled {
	const standOffs = 60
	return &skilled{
		random:      random,
		perception:  newPerception(random.Uint32()),
		personality: personality{standOff: world.Fixed(random.Int32N(standOffs)) * unit, orbitSide: world.Fixed(random.Int32N(2)*2 - 1)},
		wait:        world.Tick(random.Int32N(int32(thinkEvery))),
	}
}

func (s *skilled) Fly(w *world.World, slot world.Slot) world.Input {
	if slot >= world.MaxAircraft {
		return world.Input{}
	}
	if gap := w.Tick - s.lastTick; w.Setup != s.setup || slot != s.slot || max(gap, -gap) > longestGap {
		s.perception.forget()
		s.input, s.targetID = world.Input{}, 0
	}
	s.w, s.slot, s.me, s.setup, s.lastTick = w, slot, &w.Aircraft[slot], w.Setup, w.Tick
	s.sweepRest = max(0, s.sweepRest-1)
	s.wait--
	if s.wait < 0 {
		s.wait = thinkEvery - 1
		s.think()
	}
	if !s.me.OnField() {
		s.input = world.Input{}
	}
	return s.input
}

func (s *skilled) think() {
	s.perception.observe(s.w)
	if !s.me.OnField() || s.w.Versus.Countdown > 0 {
		s.input = world.Input{}
		return
	}
	s.handling = s.w.Handling(s.slot)
	s.watchTeamAttack()
	s.perception.scan(s.w, s.slot, s.handling)
	want := goals[s.w.Setup.Mode](s)
	way := s.steer(&want)
	s.input = world.Input{Stick: way.stick, Buttons: s.triggers(&want, way)}
}

// length approximates a vector's length to within 4%, without a square root.
func length(v world.Vec) world.Fixed {
	long, short := max(v.X.Abs(), v.Y.Abs()), min(v.X.Abs(), v.Y.Abs())
	return max(long, (long*7+short*4)/8)
}

func distance(a, b world.Vec) world.Fixed { return length(a.Sub(b)) }

// after returns where something will be in so many ticks.
func after(pos, vel world.Vec, ticks world.Tick) world.Vec {
	return world.Vec{X: pos.X + vel.X*world.Fixed(ticks), Y: pos.Y + vel.Y*world.Fixed(ticks)}
}

func clamp[T world.Fixed | world.Tick](least, value, most T) T { return max(least, min(most, value)) }
