package world

import (
	"slices"
	"strings"
)

const (
	offerSize = 3
	// maxRunPilots leaves room for friends who miss an evening.
	maxRunPilots = 2 * MaxAircraft
)

// runPilot is what a run remembers of a pilot.
type runPilot struct {
	Aircraft  AircraftID `json:"aircraft"` // 0 for one who is not in the team now
	Name      string     `json:"name"`
	Refits    Refits     `json:"refits"`
	Offer     Refits     `json:"offer"`      // to pick one from
	FromStart bool       `json:"from_start"` // flew the run's first mission
}

// Loadout returns the upgrades with which a pilot joins a match.
func (c Campaign) Loadout(e Entrant) Loadout { return Loadout{Refits: c.current.pilot(e).Refits} }

// Offer returns the refits that a pilot may pick one from. It is empty once that is done.
func (c Campaign) Offer(e Entrant) Refits { return c.current.pilot(e).Offer }

// Pick gives a pilot a refit, if it is on offer to them.
func (c Campaign) Pick(e Entrant, refit Refit) Campaign {
	if i := c.current.find(e); i >= 0 && c.current.Pilots[i].Offer.Has(refit) {
		c.current.Pilots = slices.Clone(c.current.Pilots)
		c.current.Pilots[i].pick(refit)
	}
	return c
}

// Rename gives a pilot another name, by which a resumed run then knows them.
func (c Campaign) Rename(e Entrant, name string) Campaign {
	if i := c.current.find(e); i >= 0 {
		c.current.Pilots = slices.Clone(c.current.Pilots)
		c.current.Pilots[i].Name = name
	}
	return c
}

func (p *runPilot) pick(refit Refit) { p.Refits, p.Offer = p.Refits.With(refit), 0 }

func (p *runPilot) pickAny() {
	for refit := range p.Offer.All {
		p.pick(refit)
		return
	}
}

// find returns the index of a pilot's record, or -1. It goes by the aircraft, and else by the name.
func (s stage) find(e Entrant) int {
	if i := slices.IndexFunc(s.Pilots, func(p runPilot) bool { return p.Aircraft == e.Aircraft }); i >= 0 {
		return i
	}
	return slices.IndexFunc(s.Pilots, func(p runPilot) bool { return strings.EqualFold(p.Name, e.Name) })
}

func (s stage) pilot(e Entrant) runPilot {
	if i := s.find(e); i >= 0 {
		return s.Pilots[i]
	}
	return runPilot{}
}

// enrol returns a record for each of the team, in its order, and then those of the pilots who are not in it.
func (s stage) enrol(team []Entrant) []runPilot {
	var pilots []runPilot
	taken := make([]bool, len(s.Pilots))
	for _, e := range team {
		pilot := s.pilot(e)
		pilot.Aircraft, pilot.Name = e.Aircraft, e.Name
		pilots = append(pilots, pilot)
		if i := s.find(e); i >= 0 {
			taken[i] = true
		}
	}
	for i, absent := range s.Pilots {
		if !taken[i] && len(pilots) < maxRunPilots {
			absent.Aircraft = 0
			pilots = append(pilots, absent)
		}
	}
	return pilots
}

// pilotsAfter returns what each pilot takes from a victory: the refits that they flew with, and perhaps an offer.
func (s stage) pilotsAfter(w *World, team []Entrant, offers bool) []runPilot {
	pilots := s.enrol(team)
	for i, e := range team {
		a, pilot := w.aircraftWith(e.Aircraft), &pilots[i]
		if a == nil {
			continue
		}
		pilot.Refits = a.Refits
		if w.Setup.place() == 0 {
			pilot.FromStart = !w.joinedLate(a)
		}
		if offers {
			pilot.Offer = w.drawOffer(e, a.Refits, len(team) == 1)
		}
	}
	return pilots
}

func (w *World) drawOffer(e Entrant, owned Refits, alone bool) (offer Refits) {
	for nth := range uint32(offerSize) {
		lot := childID(childID(uint32(e.Aircraft), uint32(w.Tick)), nth)
		if refit, found := w.drawRefit(lot, owned|offer, int32(e.Stars), alone); found {
			offer = offer.With(refit)
		}
	}
	return offer
}
