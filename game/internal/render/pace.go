package render

import (
	"io"
	"sync/atomic"
	"time"
)

// How long work in the background goes on before it lets a frame be drawn.
const (
	calmSpell    = 4 * time.Millisecond
	hurriedSpell = 16 * time.Millisecond
)

// pace breaks up work in the background. A browser has one thread, and draws only while we sleep.
// A nil pace never rests.
type pace struct {
	hurried atomic.Bool
	rested  time.Time
	leisure time.Duration // lengthens each rest, until it is hurried
}

func (p *pace) rest() {
	if p == nil {
		return
	}
	spell, pause := calmSpell, time.Millisecond+p.leisure
	if p.hurried.Load() {
		spell, pause = hurriedSpell, time.Millisecond
	}
	if time.Since(p.rested) >= spell {
		time.Sleep(pause)
		p.rested = time.Now()
	}
}

// pacedReader paces whatever decodes its bytes.
type pacedReader struct {
	source io.Reader
	pace   *pace
}

func (r pacedReader) Read(p []byte) (int, error) {
	r.pace.rest()
	return r.source.Read(p)
}
