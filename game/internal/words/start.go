package words

import (
	"fmt"

	"wingmates/world"
)

// Phase words which of a boss's phases a start is.
func Phase(start world.StartInfo) string {
	return Details(fmt.Sprintf("Phase %d of %d", start.Phase+1, start.Phases), start.PhaseName)
}

// Start names a part of a mission, or a boss and its phase.
func Start(start world.StartInfo) string {
	if start.Boss == 0 {
		return start.Name
	}
	return fmt.Sprintf("%s, phase %d", start.Name, start.Phase+1)
}
