package catalog

import (
	"time"

	"wingmates/world"
)

// DailyRun returns the run of the day. The day is UTC's, so that friends share it across time zones.
func (c Catalog) DailyRun(now time.Time) (world.Setup, bool) {
	year, month, day := now.UTC().Date()
	return c.Rules.DailyRun(int32(10000*year + 100*int(month) + day))
}
