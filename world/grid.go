package world

import (
	"iter"
	"math/bits"
)

// The grids find what may be near a point with two loads and an AND: each column and each row
// of cells holds a bit for everything that reaches into it. Cells wrap round beyond the
// field, which at worst gives a needless exact test.
//
// Aircraft are few and are asked about by every bullet, so their cells are fine. Enemies are
// many and large, and fine cells would cost more to fill than they save.
const (
	aircraftCellShift = 12 // 16 units
	aircraftCells     = 128
	enemyCellShift    = 13 // 32 units
	enemyCells        = 64
)

// span returns the first and last cell that a stretch touches.
func span(middle, reach Fixed, shift uint) (first, last int) {
	return int((middle - reach) >> shift), int((middle + reach) >> shift)
}

type aircraftGrid struct{ columns, rows [aircraftCells]uint32 }

func (g *aircraftGrid) add(slot Slot, pos Vec, reach Fixed) {
	for i, last := span(pos.X, reach, aircraftCellShift); i <= last; i++ {
		g.columns[i&(aircraftCells-1)] |= 1 << slot
	}
	for i, last := span(pos.Y, reach, aircraftCellShift); i <= last; i++ {
		g.rows[i&(aircraftCells-1)] |= 1 << slot
	}
}

func (g *aircraftGrid) near(pos Vec) uint32 {
	return g.columns[pos.X>>aircraftCellShift&(aircraftCells-1)] & g.rows[pos.Y>>aircraftCellShift&(aircraftCells-1)]
}

// An enemySet has a bit for each index into World.Enemies. A word's highest index has its lowest bit,
// which is the quickest to find and to clear.
type enemySet [maxEnemies / 64]uint64

type enemyGrid struct{ columns, rows [enemyCells]enemySet }

func (g *enemyGrid) add(index int, pos Vec, reach Fixed) {
	word, bit := uint(index)%maxEnemies/64, uint64(1)<<(63-uint(index)%64)
	for i, last := span(pos.X, reach, enemyCellShift); i <= last; i++ {
		g.columns[i&(enemyCells-1)][word] |= bit
	}
	for i, last := span(pos.Y, reach, enemyCellShift); i <= last; i++ {
		g.rows[i&(enemyCells-1)][word] |= bit
	}
}

func (g *enemyGrid) cross(pos Vec) (column, row *enemySet) {
	return &g.columns[pos.X>>enemyCellShift&(enemyCells-1)], &g.rows[pos.Y>>enemyCellShift&(enemyCells-1)]
}

// near iterates over the enemies that may reach a point. Highest index first, a boss's parts
// are hit before the hull beneath them.
func (g *enemyGrid) near(pos Vec) iter.Seq[int] {
	return func(yield func(int) bool) {
		column, row := g.cross(pos)
		for word := len(column) - 1; word >= 0; word-- {
			for set := column[word] & row[word]; set != 0; set &= set - 1 {
				if !yield(word*64 + 63 - bits.TrailingZeros64(set)) {
					return
				}
			}
		}
	}
}

func (g *enemyGrid) crowded(pos Vec) bool {
	c, r := g.cross(pos)
	return c[0]&r[0]|c[1]&r[1]|c[2]&r[2]|c[3]&r[3] != 0
}
