// Package synth makes waveforms: pitched instruments played live, clips baked from recipes,
// and the echo around them. It knows nothing of scores, the game or the audio device.
package synth

import "math"

const (
	// Rate is the number of stereo frames in a second.
	Rate = 44100
	// BlockFrames is how many frames are made at a time. Notes start and envelopes move only between
	// blocks (1.5 ms), which keeps the inner loops to a few multiplications.
	BlockFrames = 64
	// BlockSeconds is how long a block lasts.
	BlockSeconds = float64(BlockFrames) / Rate
)

// Block is a short stretch of stereo sound. Full scale is ±1.
type Block struct{ L, R [BlockFrames]float32 }

// Add mixes in another block, with a gain that slides from one value to another so as not to click.
func (b *Block) Add(other *Block, from, to float32) {
	gain, step := from, (to-from)/BlockFrames
	for i := range BlockFrames {
		gain += step
		b.L[i] += other.L[i] * gain
		b.R[i] += other.R[i] * gain
	}
}

// Peak returns the size of the largest sample.
func (b *Block) Peak() float32 {
	var peak float32
	for i := range BlockFrames {
		peak = max(peak, b.L[i], -b.L[i], b.R[i], -b.R[i])
	}
	return peak
}

// Gains is a level for each ear.
type Gains struct{ L, R float32 }

// Pan spreads a level over the ears at constant power. Position runs from -1 (left) to 1 (right).
func Pan(level, position float64) Gains {
	right, left := math.Sincos((min(max(position, -1), 1) + 1) * math.Pi / 4)
	return Gains{float32(level * left), float32(level * right)}
}

// Hertz returns the frequency of a MIDI note number: 60 is middle C.
func Hertz(pitch int) float64 { return 440 * math.Exp2(float64(pitch-69)/12) }
