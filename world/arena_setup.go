package world

import "slices"

// Difficulties lists those on which the mode can be played, gentlest first. A versus match needs
// hits that take health, or it could not be won.
func (m Mode) Difficulties() []Difficulty {
	return slices.DeleteFunc(Difficulties(), func(d Difficulty) bool { return m.Versus() && difficulties[d].harmless })
}
