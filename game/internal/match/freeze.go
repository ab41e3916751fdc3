package match

// freezer remembers whether this player's own menu has stopped the battle.
type freezer struct{ frozen, wasAlone bool }

// Freeze stops the battle while a menu covers it, as long as there is nobody else to wait.
// Call it in every frame.
func (m *Match) Freeze(covered bool) {
	f, s := &m.freezer, m.Session
	wanted := covered && m.stage == InBattle && s.Alone() && s.Leads()
	// A pause for everyone becomes this player's own when the others have gone.
	f.frozen = f.frozen || s.Alone() && !f.wasAlone && s.Room().Paused
	f.wasAlone = s.Alone()
	if wanted != f.frozen {
		f.frozen = wanted
		s.Pause(wanted)
	}
}

// Frozen reports whether this player's own menu has stopped the battle.
func (m *Match) Frozen() bool { return m.freezer.frozen }
