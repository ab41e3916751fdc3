package results

import (
	"time"

	"wingmates/game/internal/match/debrief"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/input"
)

// beat is the time that one line of the tally takes to count up.
const beat = 400 * time.Millisecond

// count runs through the tally line by line. The grade and all that was earned follow it.
type count struct{ age time.Duration }

func countTime(report *debrief.Report) time.Duration { return time.Duration(len(report.Tally)) * beat }

// update lets any key, button or tap skip to the end. A Confirm that skips chooses nothing.
func (c *count) update(k *ui.Kit, report *debrief.Report, audio *sound.Sound) {
	in, before := k.Input(), c.age
	c.age += in.Elapsed
	if before >= countTime(report) {
		return
	}
	if in.Pressed != 0 || in.Pointer.Pressed {
		c.age = max(c.age, countTime(report))
	}
	if in.Pressed.Has(input.Confirm) && !k.Typing() {
		k.Ignore()
	}
	switch {
	case c.over(report, 0):
		audio.Cue(sound.CueJoin)
	case c.age/beat != before/beat:
		audio.Cue(sound.CueMove)
	}
}

// over reports whether the count ended at least that long ago.
func (c *count) over(report *debrief.Report, ago time.Duration) bool {
	return c.age >= countTime(report)+ago
}

// share returns how far a line has been counted, from 0 to 1.
func (c *count) share(line int) float64 {
	return min(max(float64(c.age)/float64(beat)-float64(line), 0), 1)
}

func (c *count) points(report *debrief.Report, line int) int64 {
	return int64(float64(report.Tally[line].Points) * c.share(line))
}

// score returns the sum so far.
func (c *count) score(report *debrief.Report) (sum int64) {
	if c.over(report, 0) {
		return report.Score
	}
	for line := range report.Tally {
		sum += c.points(report, line)
	}
	return sum
}

// reveal goes from 0 to 1 in the beat after the count.
func (c *count) reveal(report *debrief.Report) float64 { return c.share(len(report.Tally)) }
