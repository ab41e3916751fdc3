// Package band plays a score on the synthesiser, block by block, without allocating.
package band

import (
	"math"

	"wingmates/game/internal/sound/score"
	"wingmates/game/internal/sound/synth"
)

const (
	maxNotes = 32 // beyond these, a new note takes the place of the one that has faded most
	maxHits  = 12
	// noteLevel is the amplitude of a part of level 1: it leaves room for the rest of the band.
	noteLevel = 0.11
	// ringOutSeconds is how long the room is left to ring after a piece that does not loop.
	ringOutSeconds = 2.0
)

// Band plays one score at a time. The zero Band is silent. It is large, so do not copy it.
type Band struct {
	score *score.Score
	now   float64 // seconds into the score
	next  int     // the index of the next note to start

	notes [maxNotes]struct {
		synth.Voice
		echo float32
	}
	hits [maxHits]struct {
		synth.Playback
		echo float32
	}
	room synth.Room
}

// Start plays a score from its beginning, cutting off whatever was sounding. Nil is silence.
func (b *Band) Start(s *score.Score) {
	b.score, b.now, b.next = s, 0, 0
	clear(b.notes[:])
	clear(b.hits[:])
	if s != nil {
		b.room.Reset(float64(s.Echo) * s.StepSeconds)
	}
}

// Score returns what is being played: nil once a piece that does not loop has died away.
func (b *Band) Score() *score.Score { return b.score }

// Render replaces out with the next block.
func (b *Band) Render(out *synth.Block) {
	*out = synth.Block{}
	if b.score == nil {
		return
	}
	b.advance()
	var toRoom synth.Block
	for i := range b.notes {
		if note := &b.notes[i]; note.Sounding() {
			var dry synth.Block
			note.Render(&dry)
			route(&dry, out, &toRoom, note.echo)
		}
	}
	for i := range b.hits {
		if hit := &b.hits[i]; hit.Sounding() {
			var dry synth.Block
			hit.Render(&dry)
			route(&dry, out, &toRoom, hit.echo)
		}
	}
	b.room.Render(out, &toRoom)
}

func route(dry, out, toRoom *synth.Block, echo float32) {
	for i := range synth.BlockFrames {
		out.L[i] += dry.L[i]
		out.R[i] += dry.R[i]
		toRoom.L[i] += dry.L[i] * echo
		toRoom.R[i] += dry.R[i] * echo
	}
}

// advance starts the notes that fall in this block. Looping moves only the place in the score, so
// notes and echoes ring across the seam as they do across any other bar line.
func (b *Band) advance() {
	s := b.score
	end := s.Seconds(s.Length)
	if s.Loops && b.now >= end {
		b.now -= end - s.Seconds(s.LoopStart)
		for b.next > 0 && s.Notes[b.next-1].At >= s.LoopStart {
			b.next--
		}
	}
	for ; b.next < len(s.Notes) && s.Seconds(s.Notes[b.next].At) <= b.now; b.next++ {
		b.strike(s.Notes[b.next])
	}
	b.now += synth.BlockSeconds
	if !s.Loops && b.now > end+ringOutSeconds {
		b.score = nil
	}
}

func (b *Band) strike(note score.Note) {
	s := b.score
	part := &s.Parts[note.Part]
	level := noteLevel * s.Level * part.Level * note.Level
	if part.Drum != nil {
		hit := &b.hits[quietest(maxHits, func(i int) float64 { return b.hits[i].Remaining() })]
		hit.Playback, hit.echo = part.Drum.Hit(level), float32(part.Echo)
		return
	}
	seconds := (s.Seconds(note.At+note.Length) - s.Seconds(note.At)) * part.Hold
	voice := &b.notes[quietest(maxNotes, func(i int) float64 { return b.notes[i].Remaining() })]
	voice.Voice, voice.echo = part.Instrument.Play(note.Pitch, seconds, level, part.Pan), float32(part.Echo)
}

// quietest returns which of n voices is nearest to silence.
func quietest(n int, remaining func(int) float64) int {
	found, least := 0, math.Inf(1)
	for i := range n {
		if r := remaining(i); r < least {
			found, least = i, r
		}
	}
	return found
}
