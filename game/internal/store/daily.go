package store

import (
	"fmt"
	"slices"
)

const (
	dailyName = "(daily %08d)"
	daysKept  = 30 // of those on which the daily run was flown
)

// Daily stands in a Board for the daily run of a date, written as in 20261225.
func Daily(date int32) string { return fmt.Sprintf(dailyName, date) }

// Days lists the dates whose daily runs hold a score, the latest first.
func (b Boards) Days() (dates []int32) {
	for i, e := range slices.Backward(b.entries) {
		if i > 0 && b.entries[i-1].Mission == e.Mission {
			continue
		}
		var date int32
		if _, err := fmt.Sscanf(e.Mission, dailyName, &date); err == nil {
			dates = append(dates, date)
		}
	}
	return dates
}

func (b *Boards) dropOldDays() {
	days := b.Days()
	for _, date := range days[min(len(days), daysKept):] {
		old := Daily(date)
		b.entries = slices.DeleteFunc(b.entries, func(e entry) bool { return e.Mission == old })
	}
}
