package catalog

import (
	"slices"

	"wingmates/world"
)

const missionsInAnAct = 6

// Act is a part of the campaign's story.
type Act struct {
	Name, Title string // "Act one", and what it is about
	Missions    []*world.Mission
}

// Acts divides the campaign. The last act takes all the missions that are left.
func (c Catalog) Acts() []Act {
	all := c.Campaign()
	first := min(missionsInAnAct, len(all))
	acts := []Act{{"Act one", "The Iron Armada", all[:first]}, {"Act two", "The Storm Engine", all[first:]}}
	return slices.DeleteFunc(acts, func(a Act) bool { return len(a.Missions) == 0 })
}

// ActOf returns the index of a mission's act, or -1 if it is not of the campaign.
func (c Catalog) ActOf(m *world.Mission) int {
	return slices.IndexFunc(c.Acts(), func(a Act) bool { return slices.Contains(a.Missions, m) })
}

// ActAfter returns the act that follows a mission, if the mission closes one.
func (c Catalog) ActAfter(m *world.Mission) (Act, bool) {
	acts := c.Acts()
	for i, next := range acts[1:] {
		if acts[i].Missions[len(acts[i].Missions)-1] == m {
			return next, true
		}
	}
	return Act{}, false
}
