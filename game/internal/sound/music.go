package sound

import "wingmates/world"

// The tracks that belong to no mission. The others are named by a mission's Music.
const (
	Menu    = "menu"
	Boss    = "boss"
	Versus  = "versus"
	Victory = "victory"
	Defeat  = "defeat"
)

// MusicFor names the track that suits a match as it stands, or Menu for nil. Give it the confirmed
// world, so that a wrong prediction cannot start a fanfare.
func MusicFor(w *world.World) string {
	switch {
	case w == nil:
		return Menu
	case w.Outcome == world.Defeat:
		return Defeat
	case w.Outcome != world.Undecided:
		return Victory
	case w.Setup.Mode.Versus():
		return Versus
	}
	if boss, present := w.Boss(); present && boss.Final {
		return Boss
	}
	return w.Setup.Mission.Music
}
