package world

import (
	"slices"

	"wingmates/world/internal/script"
)

// Campaign is a team's way through the co-op missions: which are open, the run that it is on, each
// pilot's refits, and what counts for a high score. It is a value: its methods return the next one.
//
// The zero Campaign has every mission open and no run.
type Campaign struct {
	open     int   // missions, counted from the first; 0 for all
	launched stage // as the last match was launched
	current  stage // with that match's result, once it has one
}

// stage is where a team stands between two matches.
type stage struct {
	Run    Run        `json:"run"`
	Pilots []runPilot `json:"pilots"`
	Next   int        `json:"next"` // the mission to go on with, counted from 1; 0 for none
}

// Entrant is a pilot of a team, as its campaign knows them.
type Entrant struct {
	Aircraft AircraftID
	Name     string // finds their refits again when the aircraft is new, as on another evening
	Stars    int    // say which refits may be offered
}

// Run is the missions that a team has won in order from the first, on one difficulty.
type Run struct {
	Won         int        `json:"won"`
	Score       int64      `json:"score"`
	Ranked      bool       `json:"ranked"`
	Difficulty  Difficulty `json:"difficulty"`
	LargestTeam int        `json:"largest_team"`
	Complete    bool       `json:"complete"` // the last mission has just been won
	Standard    bool       `json:"standard"` // this mission began at the strength that it is balanced for, as all do
}

// Credit is what one pilot has earned from a decided match.
type Credit struct {
	Victory      bool                  // a built-in mission was won, ranked or not
	Goals        [script.MaxGoals]bool // which of its objectives were met
	MissionScore bool                  // the match's score may stand among the high scores
	RunScore     bool                  // so may the score of the run that it completed
	Unranked     string                // why the match's score may not, for the player; "" where none is kept anyway
}

// CampaignMissions lists the campaign's missions in order.
func (r *Rules) CampaignMissions() []*Mission {
	return slices.DeleteFunc(r.Missions(), func(m *Mission) bool { return !slices.Contains(m.Modes, Coop) })
}

// OpenMissions returns how many of the campaign's missions are open to a player who has won some.
func (r *Rules) OpenMissions(won func(id string) bool) int {
	open := 1
	for _, mission := range r.CampaignMissions() {
		if won(mission.ID) {
			open = mission.opens()
		}
	}
	return open
}

// place returns the mission's index in the campaign, or -1.
func (m *Mission) place() int { return slices.Index(m.rules.CampaignMissions(), m) }

// opens returns how many missions are open once this one has been won: all up to the one after it.
func (m *Mission) opens() int { return min(m.place()+2, len(m.rules.CampaignMissions())) }

// place returns the index in the campaign of the match's mission, or -1 for any other kind of match.
func (s Setup) place() int {
	if s.Mode != Coop || s.Trainer {
		return -1
	}
	return s.Mission.place()
}

// needs returns how many missions must be open for this one to be. A rush shows only bosses that
// have been beaten, so it needs the mission after the last of its own.
func (m *Mission) needs() int {
	if m.Source != nil {
		return 0
	}
	needs := m.place() + 1
	for _, source := range m.Sources() {
		needs = max(needs, source.place()+2)
	}
	return needs
}

// NewCampaign returns a campaign with that many missions open, or all for 0. One more than there are
// says that the last has been won. The first to be flown is open in any case.
func NewCampaign(open int, first *Mission) Campaign {
	if open <= 0 {
		return Campaign{}
	}
	return Campaign{open: max(open, first.needs())}
}

// Offers reports whether a mission may be flown. Only the campaign's own, and the built-in rushes, can be locked.
func (c Campaign) Offers(m *Mission) bool {
	return c.open == 0 || m.needs() <= c.open
}

// Run returns the run so far.
func (c Campaign) Run() Run { return c.current.Run }

// Continuation returns the mission with which the run goes on, if there is one.
func (c Campaign) Continuation(rules *Rules) (Setup, bool) {
	missions := rules.CampaignMissions()
	if c.current.Next == 0 || c.current.Next > len(missions) {
		return Setup{}, false
	}
	return Setup{Mission: missions[c.current.Next-1], Mode: Coop, Difficulty: c.current.Run.Difficulty}, true
}

// Resume takes up a saved run. Its pilots are known by their names from then on.
func (c Campaign) Resume(saved Campaign) Campaign {
	c.current = saved.current
	c.current.Pilots = slices.Clone(saved.current.Pilots)
	for i := range c.current.Pilots {
		c.current.Pilots[i].Aircraft = 0
	}
	c.launched = c.current
	if c.open > 0 {
		c.open = max(c.open, c.current.Next)
	}
	return c
}

// Launch begins a match. The first mission starts a run, the next one in order goes on with it, and
// any other match breaks it off. Whoever has not picked a refit gets the first on offer.
func (c Campaign) Launch(setup Setup, team []Entrant) Campaign {
	place, run := setup.place(), c.current.Run
	switch {
	case place == 0:
		run = Run{Ranked: true}
	case place != run.Won:
		run = Run{}
	case setup.Difficulty != run.Difficulty:
		run.Ranked = false
	}
	run.Complete, run.Standard, run.Difficulty = false, true, setup.Difficulty
	c.launched = stage{Run: run, Next: place + 1}
	if place > 0 {
		c.launched.Pilots = c.current.enrol(team)
	}
	for i := range c.launched.Pilots {
		c.launched.Pilots[i].pickAny()
	}
	c.current = c.launched
	return c
}

// Retry undoes the last match, so that it can be launched again as it was. What it opened stays open.
func (c Campaign) Retry() Campaign {
	c.current = c.launched
	return c
}

// Finish takes in the result of the match that was launched last. Only a victory in the campaign
// changes anything: the run goes on, the next mission opens, and each pilot is offered three refits.
func (c Campaign) Finish(w *World, team []Entrant) Campaign {
	c.current = c.launched
	place := w.Setup.place()
	if place < 0 || w.Outcome != Victory {
		return c
	}
	run := &c.current.Run
	if place == run.Won {
		run.Won++
		run.Score += w.Score
		run.Ranked = run.Ranked && !w.Unranked
		run.LargestTeam = max(run.LargestTeam, int(w.LargestTeam))
	}
	run.Complete = place == len(w.Setup.Mission.rules.CampaignMissions())-1
	c.current.Pilots, c.current.Next = c.launched.pilotsAfter(w, team, !run.Complete), place+2
	if run.Complete {
		c.current.Next = 0
	}
	if c.open > 0 {
		c.open = max(c.open, place+2)
	}
	return c
}

// Credit returns what the pilot of an aircraft has earned from the match that was launched last.
func (c Campaign) Credit(w *World, pilot Entrant) Credit {
	if w.Outcome == Undecided || w.Setup.Mode.Versus() || w.modeRules.harmless || w.Setup.Trainer {
		return Credit{}
	}
	after, practice := c.Finish(w, []Entrant{pilot}).current, difficulties[w.Setup.Difficulty].harmless
	credit := Credit{Victory: w.Outcome == Victory}
	credit.RunScore = after.Run.Complete && after.Run.Ranked && after.pilot(pilot).FromStart
	for i, goal := range w.Goals {
		credit.Goals[i] = credit.Victory && goal.Met() && !practice && w.Setup.whole()
	}
	switch aircraft := w.aircraftWith(pilot.Aircraft); {
	case practice:
		credit.Unranked = "Practice keeps no high scores"
	case !w.Setup.whole():
		credit.Unranked = "No high score: you went on from the boss"
	case w.Unranked:
		credit.Unranked = "No high score with an assist or a bot"
	case aircraft == nil || w.joinedLate(aircraft):
		credit.Unranked = "No high score: you joined late"
	default:
		credit.MissionScore = true
	}
	if w.Setup.Mission.Source != nil { // a player's own mission opens nothing
		return Credit{MissionScore: credit.MissionScore, Unranked: credit.Unranked}
	}
	return credit
}

func (w *World) aircraftWith(id AircraftID) *Aircraft {
	for slot := range w.Aircraft {
		if id != 0 && w.Aircraft[slot].ID == id {
			return &w.Aircraft[slot]
		}
	}
	return nil
}

// joinedLate reports whether an aircraft has missed the first half of the match.
func (w *World) joinedLate(a *Aircraft) bool { return a.joined > w.Tick/2 }
