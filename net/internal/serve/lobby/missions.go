package lobby

import (
	"fmt"
	"slices"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

func (l *Lobby) offered(id string) *wire.Offer {
	offers := l.Offers(l.rules)
	if i := slices.IndexFunc(offers, func(o wire.Offer) bool { return o.ID == id }); i >= 0 {
		return &offers[i]
	}
	return nil
}

// fitChoice replaces a mission that another host had on offer, and this one has not.
func (l *Lobby) fitChoice() {
	if slices.Contains(l.candidates(l.Choice.Mode), l.Choice.Mission) {
		return
	}
	first, c := l.Offers(l.rules)[0], l.Choice
	c.Mission, c.Mode = first.ID, first.Modes[0]
	l.setChoice(c)
}

// Mission returns the mission with the id, built in or the host's own, or nil.
func (l *Lobby) Mission(id string) *world.Mission {
	if i := slices.IndexFunc(l.Custom, func(o wire.Offer) bool { return o.ID == id }); i >= 0 {
		return l.custom[i]
	}
	if wire.IsSourceID(id) {
		return nil
	}
	mission, _ := l.rules.Mission(id)
	return mission
}

// candidates returns the ids of the missions on offer for a mode.
func (l *Lobby) candidates(mode world.Mode) (ids []string) {
	for _, offer := range l.Offers(l.rules) {
		if slices.Contains(offer.Modes, mode) {
			ids = append(ids, offer.ID)
		}
	}
	return ids
}

// choose takes the leader's choice. Where mission and mode do not go together, the one that was not
// just changed gives way.
func (l *Lobby) choose(c wire.Choice) {
	if l.Wait == wire.ForVotes || l.Wait == wire.ForRefits {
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
	l.setChoice(c)
}

// setChoice takes a choice whose mission and mode go together, with a difficulty on which it can be won.
func (l *Lobby) setChoice(c wire.Choice) {
	if allowed := c.Mode.Difficulties(); !slices.Contains(allowed, c.Difficulty) {
		l.Announce("Nobody", fmt.Sprintf("can be shot down on %s, so this match is on %s", c.Difficulty, allowed[0]))
		c.Difficulty = allowed[0]
	}
	was := l.Choice
	was.Rotation = c.Rotation // which concerns only later matches
	l.Choice = c
	if c != was && l.Phase == wire.Lobby {
		l.askAgain()
	}
}

// askAgain takes back everybody's Ready, and a countdown, which were for another match.
func (l *Lobby) askAgain() {
	guestWasReady := false
	for i := range l.Members {
		member := &l.Members[i]
		guestWasReady = guestWasReady || member.Ready && !member.Bot && member.ID != l.Leader
		member.Ready = member.Bot
	}
	if guestWasReady {
		l.Announce("The match", "has changed, so everyone must get ready again")
	}
	if l.Wait == wire.ForReady {
		l.await(wire.ForLeader, 0)
	}
}

// following returns the mission after the one just flown. A lost co-op mission comes again.
// The built-in missions follow each other, and so do the host's own.
func (l *Lobby) following() string {
	flown, candidates := l.World.Setup.Mission, l.candidates(l.Choice.Mode)
	own := flown.Source != nil
	candidates = slices.DeleteFunc(candidates, func(id string) bool { return wire.IsSourceID(id) != own })
	toBeWon := own && l.Choice.Mode == world.Coop || slices.Contains(l.rules.CampaignMissions(), flown)
	if wire.MissionID(flown) != l.Choice.Mission || toBeWon && l.World.Outcome != world.Victory || len(candidates) == 0 {
		return l.Choice.Mission
	}
	return candidates[(slices.Index(candidates, l.Choice.Mission)+1)%len(candidates)]
}

func (l *Lobby) vote(member *wire.Member, mission string) {
	if slices.Contains(l.candidates(l.Choice.Mode), mission) {
		member.Vote = mission
	}
}

func (l *Lobby) clearVotes() {
	for i := range l.Members {
		l.Members[i].Vote = ""
	}
}

// callOffVote goes back to the results.
func (l *Lobby) callOffVote() {
	l.await(wire.ForLeader, 0)
	l.clearVotes()
	l.Announce(l.Member(l.Leader).Nick, "called off the vote")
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
	return l.anyOf(best)
}

func (l *Lobby) anyOf(ids []string) string { return ids[l.draw()%uint64(len(ids))] }
