package bot

import "wingmates/world"

const (
	patchSize = 80 * unit // salvage is counted in squares of this size

	pieceWorth  = 45 * unit  // the distance that it would fly for each piece in a patch,
	patchWorth  = 520 * unit // up to this
	salvageLine = 240 * unit // above this, it lets salvage come down to it, unless it is under a dome
)

// A patch is the salvage in one square of the field.
type patch struct {
	pieces   int32
	sum, vel world.Vec
}

// chooseSalvage returns the middle of the patch that is most worth the detour, and how it drifts.
// It leaves a patch to a wingmate who is already there.
func (s *skilled) chooseSalvage() (best, drift world.Vec, found bool) {
	const columns, rows = world.Width/patchSize + 1, world.Height/patchSize + 1
	if len(s.w.Salvage) == 0 {
		return best, drift, false
	}
	var patches [columns * rows]patch
	for i := range s.w.Salvage {
		piece := &s.w.Salvage[i]
		inTime := distance(piece.Pos, s.me.Pos)-s.handling.SalvageReach < s.handling.Speed*world.Fixed(piece.Left)
		if inTime && piece.Pos.Inside(0) && (piece.Pos.Y > salvageLine || s.shelter > horizon) {
			p := &patches[piece.Pos.Y/patchSize*columns+piece.Pos.X/patchSize]
			p.pieces, p.sum, p.vel = p.pieces+1, p.sum.Add(piece.Pos), piece.Vel
		}
	}
	var most world.Fixed
	for i := range patches {
		p := &patches[i]
		if p.pieces == 0 {
			continue
		}
		middle := p.sum.Scale(1, p.pieces)
		gain := min(patchWorth, 2*patchSize+pieceWorth*world.Fixed(p.pieces)) - distance(middle, s.me.Pos)
		if gain > most && !s.mateIsNearer(middle) {
			best, drift, most = middle, p.vel, gain
		}
	}
	return best, drift, most > 0
}

func (s *skilled) mateIsNearer(place world.Vec) bool {
	for i := range s.perception.mates {
		if distance(s.perception.mates[i].now(), place) < min(2*spacing, distance(s.me.Pos, place)) {
			return true
		}
	}
	return false
}
