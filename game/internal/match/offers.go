package match

import (
	"cmp"
	"slices"

	"wingmates/game/internal/catalog"
	"wingmates/net"
	"wingmates/world"
)

// Offers answers which missions the room may fly.
type Offers struct {
	Own *OwnMissions

	session *net.Session
	catalog catalog.Catalog
}

// Modes lists the modes that have a mission on offer.
func (o Offers) Modes() []world.Mode {
	return slices.DeleteFunc(world.Modes(), func(mode world.Mode) bool { return len(o.Missions(mode)) == 0 })
}

// Missions lists the ids of the missions on offer in a mode.
func (o Offers) Missions(mode world.Mode) (ids []string) {
	for _, offer := range o.session.Room().Missions {
		if slices.Contains(offer.Modes, mode) {
			ids = append(ids, offer.ID)
		}
	}
	return ids
}

// Name returns a mission's name.
func (o Offers) Name(id string) string {
	for _, offer := range o.session.Room().Missions {
		if offer.ID == id {
			return cmp.Or(offer.Name, id)
		}
	}
	return o.catalog.MissionName(id)
}

// IsOwn reports whether a mission on offer is one of the host's own.
func (o Offers) IsOwn(id string) bool {
	return !slices.ContainsFunc(o.catalog.Rules.Missions(), func(m *world.Mission) bool { return m.ID == id })
}

// SeveralOwn reports whether the host has enough missions of its own in a mode for one to follow another.
func (o Offers) SeveralOwn(mode world.Mode) bool {
	return len(slices.DeleteFunc(o.Missions(mode), func(id string) bool { return !o.IsOwn(id) })) > 1
}
