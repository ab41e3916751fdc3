package synth

import "math"

const (
	inaudible    = 0.002 // envelope level at which a voice ends
	vibratoHertz = 5.5
	vibratoDelay = 0.18 // seconds before vibrato starts, and again before it is full
	scoopSeconds = 0.025
	semitone     = 0.0578 // as a share of the frequency; close enough for small bends
	// brightestNote is the frequency above which the cutoff stops following the note, lest high
	// notes turn shrill.
	brightestNote = 800
)

// Voice is one sounding note. The zero Voice is silent.
type Voice struct {
	instrument  *Instrument
	hertz       float64
	age, length float64 // seconds

	oscillators [2]oscillator

	// Each of these starts at 1 and shrinks every block.
	decay, release, settle, scoop, fade falling
}

type oscillator struct {
	table  *table
	phase  uint32
	filter filter
	gains  Gains
	level  float32 // the envelope at the end of the last block
}

// falling is an exponential decay, stepped once a block.
type falling struct{ value, factor float64 }

// fall returns a decay to 1/e in the given time, or a constant 1 if that is 0.
func fall(seconds float64) falling {
	if seconds == 0 {
		return falling{1, 1}
	}
	return falling{1, math.Exp(-BlockSeconds / seconds)}
}

func (f *falling) next() float64 {
	const negligible = 1e-9 // stopping here keeps clear of denormal numbers, which are slow
	f.value = max(f.value*f.factor, negligible)
	return f.value
}

// Play returns a voice that holds a MIDI pitch for some seconds, and then lets it ring out.
func (in *Instrument) Play(pitch int, seconds, level, pan float64) Voice {
	hertz := Hertz(pitch)
	level *= in.level
	v := Voice{
		instrument: in, hertz: hertz, length: seconds,
		decay: fall(in.decay), release: fall(in.release), settle: fall(in.settle),
		scoop: fall(scoopSeconds), fade: fall(in.fade),
	}
	v.oscillators[0] = oscillator{table: in.wave.table(hertz), gains: Pan(level, pan-in.width*in.second)}
	v.oscillators[1] = oscillator{table: in.wave.table(hertz * in.ratio), gains: Pan(level*in.second, pan+in.width)}
	// A quarter cycle apart, the pair starts at the loudness about which it then beats.
	v.oscillators[1].phase = 1 << 30
	return v
}

// Sounding reports whether the note can still be heard.
func (v *Voice) Sounding() bool { return v.instrument != nil }

// Remaining is the share of the note's loudness that is left, from 1 down to 0.
func (v *Voice) Remaining() float64 {
	if !v.Sounding() {
		return 0
	}
	return v.release.value * (v.instrument.sustain + (1-v.instrument.sustain)*v.decay.value)
}

// Render adds the next block of a sounding voice to out.
func (v *Voice) Render(out *Block) {
	in := v.instrument
	v.age += BlockSeconds
	v.decay.next()
	if v.age > v.length {
		v.release.next()
	}
	level := v.Remaining() * min(v.age/in.attack, 1)
	if v.Remaining() < inaudible {
		level, v.instrument = 0, nil
	}

	bend := in.scoop * v.scoop.next()
	if in.vibrato > 0 && v.age > vibratoDelay {
		bend += in.vibrato * min(v.age/vibratoDelay-1, 1) * math.Sin(2*math.Pi*vibratoHertz*v.age)
	}
	hertz := v.hertz * (1 + bend*semitone)
	cutoff := min(v.hertz, brightestNote) * (in.dark + (in.bright-in.dark)*v.settle.next())
	t := tune(cutoff, in.resonance)

	v.oscillators[0].render(out, hertz, float32(level), &t)
	v.oscillators[1].render(out, hertz*in.ratio, float32(level*v.fade.next()), &t)
}

func (o *oscillator) render(out *Block, hertz float64, target float32, t *tuning) {
	wave, phase, step := o.table, o.phase, phaseStep(hertz)
	level, slope := o.level, (target-o.level)/BlockFrames
	f, gains := o.filter, o.gains
	for i := range BlockFrames {
		var sample float32
		f, sample, _ = f.next(wave.at(phase), t)
		phase += step
		level += slope
		sample *= level
		out.L[i] += sample * gains.L
		out.R[i] += sample * gains.R
	}
	o.phase, o.filter, o.level = phase, f, target
}
