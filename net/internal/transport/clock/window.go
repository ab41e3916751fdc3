package clock

import (
	"math"
	"slices"
	"time"
)

// windowSize is one to two seconds of samples.
const windowSize = 64

// window keeps the latest samples, and answers with quantiles, which a spike cannot move.
type window struct {
	samples [windowSize]time.Duration // a ring
	sorted  []time.Duration
	added   int
}

func (w *window) add(sample time.Duration) {
	slot := &w.samples[w.added%windowSize]
	if w.added >= windowSize {
		oldest, _ := slices.BinarySearch(w.sorted, *slot)
		w.sorted = slices.Delete(w.sorted, oldest, oldest+1)
	}
	place, _ := slices.BinarySearch(w.sorted, sample)
	w.sorted = slices.Insert(w.sorted, place, sample)
	*slot = sample
	w.added++
}

// quantile returns the sample that the given share of the others do not exceed, or 0 if there is none.
func (w *window) quantile(share float64) time.Duration {
	if w.added == 0 {
		return 0
	}
	return w.sorted[int(share*float64(len(w.sorted)-1))]
}

// least returns the smallest of the last n samples, or 0 if there are fewer.
func (w *window) least(n int) time.Duration {
	if w.added < n {
		return 0
	}
	least := time.Duration(math.MaxInt64)
	for i := w.added - n; i < w.added; i++ {
		least = min(least, w.samples[i%windowSize])
	}
	return least
}
