package match

import (
	"slices"

	"wingmates/world"
)

// Try is one attempt at a piece of a mission, or at the rest of a match that was taken over.
type Try struct {
	Number        int // from 1
	Ticks         world.Tick
	Hits, Rewinds int
	Outcome       world.Outcome // of the match, if that has ended it

	Best *Try // the best earlier try that got to the end, or nil
}

// Cleared reports whether a try that is over got to the end.
func (a Try) Cleared() bool { return a.Outcome != world.Defeat }

// Beats reports whether a try was hit less than another, or as often and was quicker. A rewind counts as its hit.
func (a Try) Beats(other Try) bool {
	hits, others := a.Hits+a.Rewinds, other.Hits+other.Rewinds
	return hits < others || hits == others && a.Ticks < other.Ticks
}

// drill follows the tries at one piece: a part of a mission or a phase of a boss. The zero drill's piece is all the rest of a match.
type drill struct {
	pieces  []world.StartInfo
	reached func(world.StartInfo) bool

	piece world.StartInfo
	try   Try
	begun bool // the world has come to the piece
	over  bool

	// As the piece began.
	from     world.Tick
	fromHits int32
}

func newDrill(setup world.Setup, reached func(*world.Mission, world.StartInfo) bool) drill {
	d := drill{pieces: setup.Mission.Starts(), reached: func(s world.StartInfo) bool { return reached(setup.Mission, s) }}
	d.piece = d.pieces[max(0, slices.IndexFunc(d.pieces, func(s world.StartInfo) bool { return s.Start == setup.Start }))]
	return d
}

func (d *drill) restart() {
	last := d.try
	best := last.Best
	if d.over && last.Cleared() && (best == nil || last.Beats(*best)) {
		last.Best, best = nil, &last
	}
	d.try, d.begun, d.over = Try{Number: last.Number + 1, Best: best}, false, false
}

func (d *drill) rewind(to *world.World) {
	d.try.Rewinds++
	d.try.Outcome, d.over, d.begun = world.Undecided, false, d.begun && to.Tick >= d.from
}

func (d *drill) follow(w *world.World, hits int32) {
	if d.over {
		return
	}
	at, piece := w.At(), d.piece.Start
	if !d.begun && (d.pieces == nil || at == piece || piece.Boss == 0 && at.Part == piece.Part) {
		d.begun, d.from, d.fromHits = true, w.Tick, hits
	}
	if d.begun {
		d.try.Ticks, d.try.Hits = w.Tick-d.from, int(max(0, hits-d.fromHits))
	}
	passed := d.pieces != nil && (at.Part > piece.Part || d.begun && piece.Boss != 0 && at != piece)
	d.try.Outcome, d.over = w.Outcome, passed || w.Outcome != world.Undecided
}

// next returns the piece after this one, if the match goes on and the player has reached it. A part takes in its bosses.
func (d *drill) next() (world.StartInfo, bool) {
	for _, next := range d.pieces[slices.Index(d.pieces, d.piece)+1:] {
		if d.piece.Boss != 0 || next.Part > d.piece.Part {
			sameFight := next.Boss == d.piece.Boss && next.Part == d.piece.Part
			return next, d.over && d.try.Outcome == world.Undecided && d.reached(next) && (sameFight || !next.Hidden)
		}
	}
	return world.StartInfo{}, false
}

func (d *drill) goOn() bool {
	next, possible := d.next()
	if possible {
		d.piece, d.try, d.begun, d.over = next, Try{Number: 1}, false, false
	}
	return possible
}
