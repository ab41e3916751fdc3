package world

import (
	"slices"

	"wingmates/world/internal/script"
)

// Sprites lists every sprite that the mission's entities can have. Callers must not change it.
func (m *Mission) Sprites() []string { return m.rules.library.Sprites }

// Sprite returns the name of an entity's sprite.
func (m *Mission) Sprite(id SpriteID) string { return m.Sprites()[id] }

// UsedSprites lists the sprites of this mission's own enemies, bosses and bullets, in the order of Sprites.
func (m *Mission) UsedSprites() (names []string) {
	used := []script.Sprite{m.rules.library.Wreck}
	s := m.scripts[usualGrade]() // every difficulty has the same tables
	for _, e := range s.Enemies[1:] {
		if !e.Unseen {
			used = append(used, e.Sprite)
		}
		if e.Ruins {
			used = append(used, e.Wreck)
		}
	}
	for _, p := range s.Patterns[1:] {
		used = append(used, p.Sprite)
		for _, step := range p.Steps {
			used = append(used, step.Sprite)
		}
	}
	for _, b := range s.Bosses[1:] {
		for i := range b.Phases {
			used = append(used, b.Phases[i].Sprite)
		}
		if b.Twins {
			used = append(used, b.TwinSprite)
		}
	}
	slices.Sort(used)
	for _, id := range slices.Compact(used) {
		names = append(names, m.Sprite(id))
	}
	return names
}
