package sound

import (
	"wingmates/game/internal/modes"
	"wingmates/world"
)

const (
	// Menu is the track for every screen outside a match.
	Menu = "menu"
	// Ending is the track for the campaign's ending. It plays once, for about 90 s, and gives way to Menu.
	Ending = "ending"
)

// The other tracks that belong to no mission or mode.
const (
	victoryTheme = "victory"
	defeatTheme  = "defeat"
)

// MusicFor names the track that suits a match as it stands, or Menu for nil. Give it the confirmed
// world, so that a wrong prediction cannot start a fanfare. Local says which aircraft fly here.
func MusicFor(w *world.World, local func(world.Slot) bool) string {
	switch {
	case w == nil:
		return Menu
	case w.Outcome == world.Defeat, w.Outcome == world.Victory && !wonHere(w, local):
		return defeatTheme
	case w.Outcome != world.Undecided:
		return victoryTheme
	}
	if track := modes.Of(w.Setup.Mode).Music; track != "" {
		return track
	}
	return w.Music()
}

func wonHere(w *world.World, local func(world.Slot) bool) bool {
	watching := true // somebody who flies nothing has not lost
	for slot := range world.Slot(world.MaxAircraft) {
		if local(slot) && w.Won(slot) {
			return true
		}
		watching = watching && !local(slot)
	}
	return watching
}
