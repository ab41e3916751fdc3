package lobby

import (
	"slices"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// campaign returns the built-in co-op missions, in order.
func (l *Lobby) campaign() []*world.Mission {
	return slices.DeleteFunc(slices.Clone(l.rules.Missions()), func(m *world.Mission) bool {
		return !slices.Contains(m.Modes, world.Coop)
	})
}

// offer puts the first unlocked missions of the campaign on offer, or all for 0, with every other mission.
func (l *Lobby) offer(unlocked int) {
	campaign := l.campaign()
	l.Missions = nil
	for _, m := range append(slices.Clone(l.rules.Missions()), l.custom) {
		if m != nil && (unlocked <= 0 || slices.Index(campaign, m) < unlocked) {
			l.Missions = append(l.Missions, wire.Offer{ID: wire.MissionID(m), Name: m.Name, Modes: m.Modes})
		}
	}
}

// dropUnknownOffers makes an inherited room's offers and choice fit the missions that this host has.
func (l *Lobby) dropUnknownOffers() {
	unlocked := 1
	for i, m := range l.campaign() {
		if l.offered(m.ID) != nil {
			unlocked = i + 1
		}
	}
	l.offer(unlocked)
	choice := l.Choice
	l.Choice.Mission, l.Choice.Mode = l.Missions[0].ID, l.Missions[0].Modes[0]
	l.choose(choice)
}

func (l *Lobby) offered(id string) *wire.Offer {
	if i := slices.IndexFunc(l.Missions, func(o wire.Offer) bool { return o.ID == id }); i >= 0 {
		return &l.Missions[i]
	}
	return nil
}

// Mission returns the mission with the id, built in or the host's own, or nil.
func (l *Lobby) Mission(id string) *world.Mission {
	if wire.IsSourceID(id) {
		return l.custom
	}
	mission, _ := l.rules.Mission(id)
	return mission
}

// candidates returns the ids of the missions on offer for a mode.
func (l *Lobby) candidates(mode world.Mode) (ids []string) {
	for _, offer := range l.Missions {
		if slices.Contains(offer.Modes, mode) {
			ids = append(ids, offer.ID)
		}
	}
	return ids
}

// choose takes the leader's choice. Where mission and mode do not go together, the one that was not
// just changed gives way.
func (l *Lobby) choose(c wire.Choice) {
	if l.Voting {
		return
	}
	offer, candidates := l.offered(c.Mission), l.candidates(c.Mode)
	switch {
	case slices.Contains(candidates, c.Mission):
	case offer != nil && c.Mode == l.Choice.Mode:
		c.Mode = offer.Modes[0]
	case c.Mode != l.Choice.Mode && len(candidates) > 0:
		c.Mission = candidates[0]
	default:
		c.Mission, c.Mode = l.Choice.Mission, l.Choice.Mode
	}
	l.Choice = c
}

// following returns the mission after the one just flown. A lost campaign mission comes again,
// and so does the host's own.
func (l *Lobby) following() string {
	flown, candidates := l.World.Setup.Mission, l.candidates(l.Choice.Mode)
	if wire.MissionID(flown) != l.Choice.Mission || flown == l.custom ||
		l.Choice.Mode == world.Coop && l.World.Outcome != world.Victory {
		return l.Choice.Mission
	}
	return candidates[(slices.Index(candidates, l.Choice.Mission)+1)%len(candidates)]
}

func (l *Lobby) vote(member *wire.Member, mission string) {
	if slices.Contains(l.candidates(l.Choice.Mode), mission) {
		member.Vote = mission
	}
}

// elected returns the mission with the most votes. Ties, and a vote without voters, are drawn by lot.
func (l *Lobby) elected() string {
	var best []string
	most := 0
	for _, id := range l.candidates(l.Choice.Mode) {
		votes := 0
		for _, member := range l.Members {
			if member.Vote == id {
				votes++
			}
		}
		if votes > most {
			best, most = nil, votes
		}
		if votes == most {
			best = append(best, id)
		}
	}
	return l.drawn(best)
}

func (l *Lobby) drawn(ids []string) string { return ids[l.lots.IntN(len(ids))] }
