package sound

import "wingmates/world"

// Menu is the track for every screen outside a match.
const Menu = "menu"

// The other tracks that belong to no mission. The rest are named by a mission's Music.
const (
	bossTheme    = "boss"
	versusTheme  = "versus"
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
	case w.Setup.Mode.Versus():
		return versusTheme
	}
	if boss, present := w.Boss(); present && boss.Final {
		return bossTheme
	}
	return w.Setup.Mission.Music
}

func wonHere(w *world.World, local func(world.Slot) bool) bool {
	for slot := range world.Slot(world.MaxAircraft) {
		if local(slot) && w.Won(slot) {
			return true
		}
	}
	return false
}
