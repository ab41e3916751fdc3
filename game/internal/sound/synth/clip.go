package synth

// Clip is a baked mono sound.
type Clip []float32

func (c Clip) removeRumble() {
	var f filter
	t := tune(rumbleCutoff, 0)
	for i, sample := range c {
		var low, band float32
		f, low, band = f.next(sample, &t)
		// The filter rings on after the layers end, so the last few blocks fade to nothing.
		c[i] = (sample - t.damping*band - low) * min(float32(len(c)-1-i)/(4*BlockFrames), 1)
	}
}

func (c Clip) normalise() {
	var peak float32
	for _, sample := range c {
		if sample > peak || -sample > peak { // in wasm, max is a slow call
			peak = max(sample, -sample)
		}
	}
	if peak == 0 {
		return
	}
	for i := range c {
		c[i] /= peak
	}
}

// cursorBits is how many bits of a Playback's cursor are the fraction of a sample.
const cursorBits = 16

// Playback is a clip being played. The zero Playback is silent.
type Playback struct {
	clip         Clip
	cursor, step int64
	gains        Gains
}

// Play starts the clip. A speed of 2 is an octave up and half as long.
func (c Clip) Play(speed float64, gains Gains) Playback {
	return Playback{clip: c, step: int64(speed * (1 << cursorBits)), gains: gains}
}

// Sounding reports whether any of the clip is left.
func (p *Playback) Sounding() bool { return p.clip != nil }

// Remaining is the share of the clip that is left, from 1 down to 0.
func (p *Playback) Remaining() float64 {
	if !p.Sounding() {
		return 0
	}
	return 1 - float64(p.cursor>>cursorBits)/float64(len(p.clip))
}

// Render adds the next block to out.
func (p *Playback) Render(out *Block) {
	clip, cursor := p.clip, p.cursor
	for i := range BlockFrames {
		at := int(cursor >> cursorBits)
		if at+1 >= len(clip) {
			p.clip = nil
			return
		}
		fraction := float32(cursor&(1<<cursorBits-1)) * (1.0 / (1 << cursorBits))
		sample := clip[at] + (clip[at+1]-clip[at])*fraction
		out.L[i] += sample * p.gains.L
		out.R[i] += sample * p.gains.R
		cursor += p.step
	}
	p.cursor = cursor
}
