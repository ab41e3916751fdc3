package sound

// ladder is the speeds that play a note up a pentatonic scale, for an octave and a little more.
var ladder = [...]float64{1, 9.0 / 8, 5.0 / 4, 3.0 / 2, 5.0 / 3, 2, 9.0 / 4}

func rung(n int) float64 { return ladder[max(0, min(n, len(ladder)-1))] }

// streak counts the salvage that the local pilots take in one run, so that each piece rings higher than the last.
type streak struct {
	pieces int
	quiet  int // updates since the last
}

const (
	streakGap     = 40 // updates without salvage that end a run
	piecesPerRung = 2
)

func (s *streak) update() {
	s.quiet++
	if s.quiet > streakGap {
		*s = streak{}
	}
}

// take counts a piece, and returns the speed at which it rings.
func (s *streak) take() float64 {
	speed := rung(s.pieces / piecesPerRung)
	s.pieces, s.quiet = s.pieces+1, 0
	return speed
}
