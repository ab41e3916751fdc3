// Package catalog answers what the rules offer to choose from: modes, missions and aircraft.
package catalog

import (
	"fmt"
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

// Refits describes a set of refits. It leaves out any that the rules lack, since a file or another
// machine may have named them.
func (c Catalog) Refits(set world.Refits) (refits []Fitting) {
	for i, info := range c.Rules.Refits() {
		if set.Has(world.Refit(i)) {
			refits = append(refits, Fitting{world.Refit(i), info})
		}
	}
	return refits
}

// Fitting is a refit with its description.
type Fitting struct {
	Index world.Refit
	world.RefitInfo
}

// Numbered names a mission with its place in the campaign, if it has one.
func (c Catalog) Numbered(m *world.Mission) string {
	if place := slices.Index(c.Campaign(), m); place >= 0 {
		return fmt.Sprintf("Mission %d: %s", place+1, m.Name)
	}
	return m.Name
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
