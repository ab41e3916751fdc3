package match

// freeze is how far this player's own menu has got with stopping the battle.
type freeze uint8

const (
	running freeze = iota
	frozen
	thawing // the menu has closed, and the room is yet to say that the battle runs
)

// Freeze stops the battle while a menu covers it, as long as there is nobody else to wait. It leaves
// a pause that somebody has made for everyone alone. Call it in every frame.
func (m *Match) Freeze(covered bool) {
	s := m.Session
	wanted, paused := covered && m.stage == InBattle && s.Alone() && s.Leads(), s.Room().Paused
	switch {
	case wanted && (m.freeze == thawing || m.freeze == running && !paused):
		m.freeze = frozen
		s.Pause(true)
	case !wanted && m.freeze == frozen:
		m.freeze = thawing
		s.Pause(false)
	case m.freeze == thawing && (!paused || !s.Alone()):
		m.freeze = running
	}
}

// PausedForAll reports whether the battle stands still until a leader resumes it.
func (m *Match) PausedForAll() bool { return m.Session.Room().Paused && m.freeze == running }
