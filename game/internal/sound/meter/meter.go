// Package meter records sound and measures it, for the tests and for the mixdown tool.
package meter

import (
	"encoding/binary"
	"io"
	"math"

	"wingmates/game/internal/sound/synth"
)

// Recording is stereo sound, as a left and a right sample for each frame.
type Recording [][2]float32

// Record collects some seconds of blocks.
func Record(seconds float64, render func(*synth.Block)) Recording {
	blocks := int(math.Ceil(seconds / synth.BlockSeconds))
	r := make(Recording, 0, blocks*synth.BlockFrames)
	var block synth.Block
	for range blocks {
		render(&block)
		for i := range synth.BlockFrames {
			r = append(r, [2]float32{block.L[i], block.R[i]})
		}
	}
	return r
}

// Between returns the part from one time to another, in seconds.
func (r Recording) Between(from, to float64) Recording {
	return r[int(from*synth.Rate):int(to*synth.Rate)]
}

// Levels describes a recording. Full scale is 1.
type Levels struct {
	Peak, RMS   float64
	Left, Right float64 // the RMS of each side
	Offset      float64 // the mean sample, or DC
	Jump        float64 // the largest step between neighbouring samples; a click is a large one
}

// Measure returns the recording's levels.
func (r Recording) Measure() Levels {
	var (
		l     Levels
		power [2]float64
	)
	for i, frame := range r {
		for side, sample := range frame {
			x := float64(sample)
			l.Peak = max(l.Peak, x, -x)
			l.Jump = max(l.Jump, math.Abs(x-float64(r[max(i-1, 0)][side])))
			l.Offset += x
			power[side] += x * x
		}
	}
	n := float64(len(r))
	l.Left, l.Right = math.Sqrt(power[0]/n), math.Sqrt(power[1]/n)
	l.RMS, l.Offset = math.Sqrt((power[0]+power[1])/(2*n)), l.Offset/(2*n)
	return l
}

// Range returns the RMS of the quietest and of the loudest span of so many whole seconds.
func (r Recording) Range(seconds int) (quietest, loudest float64) {
	var powers []float64
	for at := 0; at+synth.Rate <= len(r); at += synth.Rate {
		rms := r[at : at+synth.Rate].Measure().RMS
		powers = append(powers, rms*rms)
	}
	seconds = min(seconds, len(powers))
	quietest = math.Inf(1)
	for end := seconds; end <= len(powers); end++ {
		var sum float64
		for _, power := range powers[end-seconds : end] {
			sum += power
		}
		rms := math.Sqrt(sum / float64(seconds))
		quietest, loudest = min(quietest, rms), max(loudest, rms)
	}
	return quietest, loudest
}

// Amplitude returns the strength of one frequency in the left side.
func (r Recording) Amplitude(hertz float64) float64 {
	var re, im float64
	for i, frame := range r {
		hann := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(r)))
		sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / synth.Rate)
		re += float64(frame[0]) * hann * cos
		im += float64(frame[0]) * hann * sin
	}
	return 2 * math.Hypot(re, im) / float64(len(r))
}

// Decibels converts a level, or a ratio of two, to decibels.
func Decibels(level float64) float64 { return 20 * math.Log10(level) }

// WriteAU writes the recording as a Sun audio file of floats, which sox and Audacity read.
func (r Recording) WriteAU(w io.Writer) error {
	const magic, headerBytes, floatEncoding, channels, frameBytes = 0x2e736e64, 28, 6, 2, 8
	header := [...]uint32{magic, headerBytes, uint32(len(r) * frameBytes), floatEncoding, synth.Rate, channels, 0}
	if err := binary.Write(w, binary.BigEndian, header); err != nil {
		return err
	}
	return binary.Write(w, binary.BigEndian, r)
}
