package profile

import "wingmates/world"

// HasReached reports whether the player may practise a place in a mission. A victory counts for all of it but
// a hidden boss, an open mission for its beginning, and a mission of the player's own is open throughout.
func (p *Profile) HasReached(m *world.Mission, start world.StartInfo) bool {
	_, won := p.Store.Won(m.ID)
	return m.Source != nil || won && !start.Hidden || p.Store.Reached(m.ID, start.ID) || start.Start == world.Start{} && p.Offers(m)
}
