package world

import (
	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// Sensor is a circle that notices pilots: a searchlight's pool, or a ring to hold or fly through.
type Sensor struct {
	ID        uint32 // of the enemy that carries it
	Lamp, Pos Vec    // that enemy, and the circle's centre
	Vel       Vec    // the enemy's
	Radius    Fixed
	Light     bool
	Occupied  bool  // a pilot was in it a third of a second ago
	Fill      int32 // rises to 1000 in a ring that is filled; -1 in one that is held
	Left      Tick  // how long its signal stays on
}

// Sensors iterates over the sensors that are at work.
func (w *World) Sensors(yield func(Sensor) bool) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		spec := &w.script.Enemies[e.kind].Sensor
		if !w.senses(e, spec) {
			continue
		}
		s := Sensor{
			ID: e.ID, Lamp: e.Pos, Pos: e.Pos.Add(e.sensorOffset(spec, e.Age)), Vel: e.Vel,
			Radius: spec.Radius, Light: spec.Light, Occupied: e.occupied, Fill: -1, Left: w.signals.each[spec.Raises].left,
		}
		if spec.Fill != 0 {
			s.Fill = int32(full * e.filled / spec.Fill)
		}
		if !yield(s) {
			return
		}
	}
}

// senses reports whether an enemy's sensor is at work. Like a gun, it outlives its enemy a little.
func (w *World) senses(e *Enemy, spec *script.Sensor) bool {
	return spec.Raises != 0 && e.deadFor < script.EnemyDelay && (spec.Fill == 0 || e.filled < spec.Fill) && (!e.Part || w.engaged(e))
}

func (e *Enemy) sensorOffset(spec *script.Sensor, age Tick) Vec {
	turn := spec.Angle + spec.Spin*geom.Arc(age) + geom.Arc(oscillation(age, spec.Period).Sin(Fixed(spec.Sway)))
	offset := spec.Offset.Add(geom.Down.Plus(turn).Vec(spec.Reach))
	return Vec{X: mirror(offset.X, e.course.flipped), Y: offset.Y}
}

// stepSensor compares where the pilots were in the delayed view with where the circle was then.
func (w *World) stepSensor(e *Enemy, spec *script.Sensor) {
	was := e.Pos.Sub(e.Vel.Scale(int32(script.EnemyDelay)-1, 1)).Add(e.sensorOffset(spec, e.Age-script.EnemyDelay+1))
	inside := NoSlot
	for _, slot := range w.delayed.target[:w.delayed.targetCount] {
		if inside == NoSlot && w.delayed.pos[slot].Within(was, spec.Radius) {
			inside = slot
		}
	}
	entered := inside != NoSlot && !e.occupied
	e.occupied = inside != NoSlot
	switch event := (Event{Pos: e.Pos.Add(e.sensorOffset(spec, e.Age)), Slot: inside, By: NoSlot, Size: spec.Radius}); {
	case !e.occupied:
	case spec.Fill != 0:
		e.filled++
		if e.filled == spec.Fill {
			w.raise(spec.Raises, spec.Lasts)
			event.Kind = SensorFilled
			w.report(e.ID, 0, event)
		}
	case entered && !w.signals.isOn(spec.Raises):
		w.raise(spec.Raises, spec.Lasts)
		event.Kind = SensorTripped
		if spec.Light {
			event.Value = 1
		}
		w.report(e.ID, uint32(w.signals.each[spec.Raises].count), event)
	default:
		w.keepOn(spec.Raises, spec.Lasts)
	}
	if e.occupied && (spec.Light || spec.Sunbeam != 0) {
		w.signals.each[spec.Raises].seen = inside + 1
	}
}
