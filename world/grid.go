package world

import "math/bits"

// The grids find what may be near a point with two loads and an AND: each column and each row
// of cells holds a bit for everything that reaches into it. Cells wrap round beyond the
// field, which at worst gives a needless exact test.
const (
	cellShift = 12 // cells of 16 units
	columns   = 128
	rows      = 64
)

func column(x Fixed) int { return int(x>>cellShift) & (columns - 1) }
func row(y Fixed) int    { return int(y>>cellShift) & (rows - 1) }

// span returns the first cell that a stretch touches, and how many, at most limit.
func span(middle, reach Fixed, limit int) (first, count int) {
	first = int((middle - reach) >> cellShift)
	return first, min(limit, int((middle+reach)>>cellShift)-first+1)
}

type aircraftGrid struct {
	columns [columns]uint32
	rows    [rows]uint32
}

func (g *aircraftGrid) add(slot Slot, pos Vec, reach Fixed) {
	first, count := span(pos.X, reach, columns)
	for i := range count {
		g.columns[(first+i)&(columns-1)] |= 1 << slot
	}
	first, count = span(pos.Y, reach, rows)
	for i := range count {
		g.rows[(first+i)&(rows-1)] |= 1 << slot
	}
}

func (g *aircraftGrid) near(pos Vec) uint32 { return g.columns[column(pos.X)] & g.rows[row(pos.Y)] }

// An enemySet has a bit for each index into World.Enemies.
type enemySet [maxEnemies / 64]uint64

// next takes the highest index out of the set, or returns -1. Highest first, a boss's parts
// are hit before the hull beneath them.
func (s *enemySet) next() int {
	for word := len(s) - 1; word >= 0; word-- {
		if s[word] != 0 {
			bit := bits.Len64(s[word]) - 1
			s[word] &^= 1 << bit
			return word*64 + bit
		}
	}
	return -1
}

type enemyGrid struct {
	columns [columns]enemySet
	rows    [rows]enemySet
}

func (g *enemyGrid) add(index int, pos Vec, reach Fixed) {
	word, bit := index/64, uint64(1)<<(index%64)
	first, count := span(pos.X, reach, columns)
	for i := range count {
		g.columns[(first+i)&(columns-1)][word] |= bit
	}
	first, count = span(pos.Y, reach, rows)
	for i := range count {
		g.rows[(first+i)&(rows-1)][word] |= bit
	}
}

func (g *enemyGrid) near(pos Vec) enemySet {
	c, r := &g.columns[column(pos.X)], &g.rows[row(pos.Y)]
	return enemySet{c[0] & r[0], c[1] & r[1], c[2] & r[2], c[3] & r[3]}
}

func (g *enemyGrid) crowded(pos Vec) bool {
	c, r := &g.columns[column(pos.X)], &g.rows[row(pos.Y)]
	return c[0]&r[0]|c[1]&r[1]|c[2]&r[2]|c[3]&r[3] != 0
}
