// Package catalog answers what the rules offer to choose from: modes, missions and aircraft.
package catalog

import (
	"slices"

	"wingmates/game/internal/modes"
	"wingmates/world"
)

// Catalog is a view of the built-in rules.
type Catalog struct{ Rules *world.Rules }

// Modes lists the modes to choose from.
func (c Catalog) Modes() []world.Mode {
	return slices.DeleteFunc(world.Modes(), func(mode world.Mode) bool {
		return len(c.Missions(mode)) == 0 || modes.Of(mode).Unlisted
	})
}

// Missions lists the missions of a mode.
func (c Catalog) Missions(mode world.Mode) []*world.Mission {
	return slices.DeleteFunc(slices.Clone(c.Rules.Missions()), func(m *world.Mission) bool { return !slices.Contains(m.Modes, mode) })
}

// Campaign lists the campaign's missions, in order.
func (c Catalog) Campaign() []*world.Mission { return c.Rules.CampaignMissions() }

// MissionName returns the name of a mission, or the id itself if it is not built in.
func (c Catalog) MissionName(id string) string {
	for _, m := range c.Rules.Missions() {
		if m.ID == id {
			return m.Name
		}
	}
	return id
}

// Crafts lists the types of aircraft.
func (c Catalog) Crafts() []world.CraftInfo { return c.Rules.Crafts() }

// Craft describes a type of aircraft. It accepts any number, since another machine may have sent it.
func (c Catalog) Craft(craft world.Craft) world.CraftInfo {
	crafts := c.Crafts()
	return crafts[min(int(craft), len(crafts)-1)]
}

// Paints lists the paints.
func (c Catalog) Paints() []world.PaintInfo { return c.Rules.Paints() }

// Paint describes a paint. A number that is none gets the standard one.
func (c Catalog) Paint(paint uint8) world.PaintInfo {
	paints := c.Paints()
	if int(paint) >= len(paints) {
		return paints[0]
	}
	return paints[paint]
}
