package input

import (
	"math"

	"wingmates/world"
)

// Every change of a stick costs bandwidth and a rollback on every machine, so each threshold has
// hysteresis: a stick that rests on one does not flicker across it.
const (
	// turnSlack is how far past its edge a direction holds, in sixteenths of a turn.
	turnSlack = 0.25
)

// thresholds says at which lengths a vector starts and stops counting, and changes speed.
type thresholds struct{ start, stop, full, half float64 }

// padThresholds are fractions of the stick's throw. Below start lies the dead zone.
var padThresholds = thresholds{start: 0.25, stop: 0.18, full: 0.7, half: 0.58}

// quantiser turns an analogue vector into 16 directions at two speeds, with hysteresis.
type quantiser struct {
	moving, full bool
	direction    int
}

func (q *quantiser) quantise(v Point, g thresholds) world.Stick {
	length := math.Hypot(v.X, v.Y)
	wasMoving := q.moving
	q.moving = length >= g.start || q.moving && length >= g.stop
	q.full = length >= g.full || q.full && length >= g.half
	if !q.moving {
		return 0
	}
	turn := sixteenths(v)
	off := math.Remainder(turn-float64(q.direction), world.Directions)
	if !wasMoving || math.Abs(off) > 0.5+turnSlack {
		q.direction = int(math.Round(turn))
	}
	return world.StickToward(q.direction, !q.full)
}

// digitalStick returns the stick for arrow keys or a d-pad. Opposite keys cancel.
func digitalStick(held actions) world.Stick {
	v := Point{
		X: held.count(MoveRight) - held.count(MoveLeft),
		Y: held.count(MoveDown) - held.count(MoveUp),
	}
	if v == (Point{}) {
		return 0
	}
	return world.StickToward(int(math.Round(sixteenths(v))), false)
}

// sixteenths returns v's heading, clockwise from up, from -8 to 8.
func sixteenths(v Point) float64 {
	return math.Atan2(v.X, -v.Y) / (2 * math.Pi) * world.Directions
}

// actions is a set of Actions.
type actions uint32

func (s actions) has(a Action) bool { return s&(1<<a) != 0 }

func (s *actions) add(a Action, present bool) {
	if present {
		*s |= 1 << a
	}
}

func (s actions) count(a Action) float64 { return float64(s >> a & 1) }

func (s actions) buttons() world.Buttons {
	var buttons world.Buttons
	for action := range ActionCount {
		if s.has(action) {
			buttons |= actionTable[action].gives
		}
	}
	return buttons
}
