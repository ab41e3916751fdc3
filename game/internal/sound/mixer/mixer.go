// Package mixer sums music and effects into one stereo stream that never clips. It cross-fades
// between tracks and decides which effects are heard when there are too many. One goroutine owns
// a Mixer, and nothing in it allocates.
package mixer

import (
	"wingmates/game/internal/sound/score"
	"wingmates/game/internal/sound/synth"
)

// volumeSlew is the most that a volume moves in a block: from silence to full in 50 ms.
const volumeSlew = float32(synth.BlockSeconds / 0.05)

// Mixer is the whole mixing desk. The zero Mixer is ready to use, with both volumes at 0.
type Mixer struct {
	music   decks
	effects voices
	limiter limiter

	musicVolume, effectsVolume volume
}

// volume is a gain that slides to where it was set.
type volume struct{ now, target float32 }

func (v *volume) next() (from, to float32) {
	from = v.now
	v.now = min(max(v.target, from-volumeSlew), from+volumeSlew)
	return from, v.now
}

// SetGains sets the gains of music and effects, each from 0 to 1.
func (m *Mixer) SetGains(music, effects float32) {
	m.musicVolume.target, m.effectsVolume.target = music, effects
}

// Music cross-fades to a score, or to silence for nil. If that score does not loop, then follows it.
func (m *Mixer) Music(s, then *score.Score) { m.music.cue(s, then) }

// Play starts an effect, unless more important ones have all the voices.
func (m *Mixer) Play(e *Effect, how Delivery) { m.effects.play(e, how) }

// Render replaces out with the next block.
func (m *Mixer) Render(out *synth.Block) {
	var sum, bus synth.Block
	// Music that is turned off is not synthesised at all.
	if from, to := m.musicVolume.next(); from > 0 || to > 0 {
		m.music.render(&bus)
		sum.Add(&bus, from, to)
	}
	m.effects.render(&bus)
	from, to := m.effectsVolume.next()
	sum.Add(&bus, from, to)
	m.limiter.render(out, &sum)
}
