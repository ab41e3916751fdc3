package render

const (
	maxShake   = 7   // units
	shakeDecay = 1.7 // of full strength, in a second
)

// shake is the screen shake. The screen moves by the square of its strength, from 0 to 1, so small jolts stay small.
type shake struct{ strength float32 }

// jolt raises the shake to at least strength. Jolts do not add up, or a big battle would never be still.
func (s *shake) jolt(strength float32) { s.strength = max(s.strength, clamp(strength)) }

func (s *shake) update(dt float32) { s.strength = max(0, s.strength-shakeDecay*dt) }

func (s *shake) offset(clock float64) vec {
	return vec{sine(clock * 11.3), sine(clock*14.9 + 0.3)}.times(maxShake * s.strength * s.strength)
}
