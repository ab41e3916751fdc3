package render

import "wingmates/world"

const (
	skyFade = 6  // seconds in which one sky becomes another
	breeze  = 22 // keeps the air drifting while the ground stands still, in units a second
)

// sky is the climate of this moment. It follows the mission's sky, or with none, the landscape's.
type sky struct {
	now    *moment
	ground *ground

	climate
	from     climate
	to       *climate
	progress float32 // of the fade, from 0 to 1

	dark  float32 // how dark the ground is now, from 0 to 1
	wind  float32 // the world's, eased, in units a second
	blown float64 // how far it has carried the air

	sinceMeasured float32 // seconds
}

func newSky(now *moment, g *ground) sky {
	s := sky{now: now, ground: g, progress: 1, sinceMeasured: 1}
	s.to = s.wanted()
	s.climate = *s.to
	return s
}

func (s *sky) wanted() *climate {
	if named, known := skies[s.now.view.settled().Sky()]; known {
		return named
	}
	if len(s.ground.stretches) > 0 {
		return skies[fallbackSky]
	}
	return loopOf(s.now.view.landscape()).climate
}

func (s *sky) update(dt float32) {
	if wanted := s.wanted(); wanted != s.to {
		s.from, s.to, s.progress = s.climate, wanted, 0
	}
	if s.progress < 1 {
		s.progress = min(1, s.progress+dt/skyFade)
		s.climate = s.from.mixed(s.to, smooth(s.progress))
	}
	s.wind = lerp(s.wind, units(s.now.view.World.Wind())*world.TicksPerSecond, min(1, 2*dt))
	s.blown += float64(s.wind * dt)
	s.sinceMeasured += dt
}

// measure follows how dark the ground that has been drawn is.
func (s *sky) measure(shade float32) {
	const light, dark = 0.36, 0.2
	s.dark = lerp(s.dark, clamp((light-s.lightness(shade))/(light-dark)), min(1, s.sinceMeasured))
	s.sinceMeasured = 0
}

// outline returns the colour that sets an enemy off against the ground, which is none where that is light.
func (s *sky) outline() rgba {
	if s.dark < 0.05 {
		return rgba{}
	}
	return s.rim.faded(0.85 * s.dark)
}

// passed returns how far air has moved that passes at a multiple of the ground's speed.
func (s *sky) passed(parallax float64) vec64 {
	return vec64{s.blown * parallax, (s.ground.distance + s.now.clock*breeze) * parallax}
}

// afloat reports whether an enemy is on water. A loop does not know where its water is, so there all or none are.
func (s *sky) afloat(e *world.Enemy) bool {
	if len(s.ground.stretches) > 0 {
		return s.now.view.World.Afloat(e)
	}
	return isOnGround(e) && loopOf(s.ground.loop).water
}
