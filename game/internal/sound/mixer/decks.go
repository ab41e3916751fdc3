package mixer

import (
	"wingmates/game/internal/sound/band"
	"wingmates/game/internal/sound/score"
	"wingmates/game/internal/sound/synth"
)

// A new track comes in quickly, so that its first notes are heard, while the old one fades slowly.
const (
	fadeInStep  = float32(synth.BlockSeconds / 0.15)
	fadeOutStep = float32(synth.BlockSeconds / 0.9)
)

// decks plays two scores at once in order to fade from one to the other.
type decks struct {
	both [2]struct {
		band band.Band
		fade float32
	}
	front        int // the deck that is, or was last, faded in
	wanted, then *score.Score
}

func (d *decks) cue(s, then *score.Score) { d.wanted, d.then = s, then }

// change brings the wanted score to the front. A third track in quick succession waits for a deck
// to fall silent, since cutting one off would click.
func (d *decks) change() {
	back := &d.both[1-d.front]
	switch {
	case d.wanted == nil || d.wanted == d.both[d.front].band.Score():
	case d.wanted == back.band.Score():
		d.front = 1 - d.front
	case back.band.Score() == nil:
		back.band.Start(d.wanted)
		back.fade, d.front = 0, 1-d.front
	}
}

func (d *decks) render(out *synth.Block) {
	*out = synth.Block{}
	d.change()
	for i := range d.both {
		deck := &d.both[i]
		if deck.band.Score() == nil {
			continue
		}
		from, wanted := deck.fade, deck.band.Score() == d.wanted
		if wanted {
			deck.fade = min(from+fadeInStep, 1)
		} else {
			deck.fade = max(from-fadeOutStep, 0)
		}
		var block synth.Block
		deck.band.Render(&block)
		out.Add(&block, from*from, deck.fade*deck.fade)
		if deck.fade == 0 {
			deck.band.Start(nil)
		} else if wanted && deck.band.Score() == nil {
			d.cue(d.then, nil)
		}
	}
}
