package screen

import (
	"slices"

	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

// Cycle returns the item that many steps on from current, round the end of the list.
func Cycle[T comparable](items []T, current T, steps int) T {
	if len(items) == 0 || steps == 0 {
		return current
	}
	return items[(max(slices.Index(items, current), 0)+steps+len(items))%len(items)]
}

// CycleNumber is Cycle for the numbers from least to most.
func CycleNumber(least, most, current, steps int) int {
	count := most - least + 1
	return least + (current-least+steps+count)%count
}

// TeamStepper chooses a team, and reports whether it changed.
func TeamStepper(k *ui.Kit, r ui.Rect, id ui.ID, label string, team *world.Team) bool {
	steps := k.Stepper(r, id, label, words.Team(*team))
	*team = Cycle([]world.Team{world.NoTeam, world.Red, world.Blue}, *team, steps)
	return steps != 0
}
