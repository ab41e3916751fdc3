package world

import (
	"encoding/json"
	"errors"
	"slices"
)

// Campaign is a team's way through the co-op missions: which are open, the run that it is on, what
// each pilot carries, and what counts for a high score. It is a value: its methods return the next one.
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
}

type runPilot struct {
	Aircraft  AircraftID `json:"aircraft"`
	Loadout   Loadout    `json:"loadout"`
	FromStart bool       `json:"from_start"` // flew the run's first mission
}

// Run is the missions that a team has won in order from the first, on one difficulty.
type Run struct {
	Won         int        `json:"won"`
	Score       int64      `json:"score"`
	Ranked      bool       `json:"ranked"`
	Difficulty  Difficulty `json:"difficulty"`
	LargestTeam int        `json:"largest_team"`
	Complete    bool       `json:"complete"` // the last mission has just been won
	Standard    bool       `json:"standard"` // this mission began with standard loadouts
}

// Credit is what one pilot has earned from a decided match.
type Credit struct {
	Victory      bool   // a built-in mission was won, ranked or not
	MissionScore bool   // the match's score may stand among the high scores
	RunScore     bool   // so may the score of the run that it completed
	Unranked     string // why the match's score may not, for the player; "" where none is kept anyway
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
	if s.Mode != Coop {
		return -1
	}
	return s.Mission.place()
}

// NewCampaign returns a campaign with that many missions open, or all for 0. The first to be flown
// is open in any case.
func NewCampaign(open int, first *Mission) Campaign {
	if open <= 0 {
		return Campaign{}
	}
	return Campaign{open: max(open, first.place()+1)}
}

// Offers reports whether a mission may be flown. Only the campaign's own can be locked.
func (c Campaign) Offers(m *Mission) bool { return c.open == 0 || m.place() < c.open }

// Run returns the run so far.
func (c Campaign) Run() Run { return c.current.Run }

// Loadout returns the upgrades with which an aircraft joins a match.
func (c Campaign) Loadout(id AircraftID) Loadout { return c.current.pilot(id).Loadout }

func (s stage) pilot(id AircraftID) runPilot {
	for _, pilot := range s.Pilots {
		if pilot.Aircraft == id {
			return pilot
		}
	}
	return runPilot{Aircraft: id}
}

// Launch begins a match for the team. The first mission starts a run, the next one in order goes on
// with it, and any other match breaks it off.
func (c Campaign) Launch(setup Setup, team []AircraftID) Campaign {
	place, run := setup.place(), c.current.Run
	switch {
	case place == 0:
		run = Run{Ranked: true}
	case place != run.Won || setup.Difficulty != run.Difficulty:
		run = Run{}
	}
	run.Complete, run.Standard, run.Difficulty = false, true, setup.Difficulty

	var pilots []runPilot
	if setup.Mode == Coop && place != 0 { // a new run begins without upgrades, and so does every other mode
		pilots = slices.DeleteFunc(slices.Clone(c.current.Pilots), func(p runPilot) bool { return !slices.Contains(team, p.Aircraft) })
	}
	for _, pilot := range pilots {
		run.Standard = run.Standard && pilot.Loadout == Loadout{}
	}
	c.launched = stage{Run: run, Pilots: pilots}
	c.current = c.launched
	return c
}

// Retry undoes the last match, so that it can be launched again as it was. What it opened stays open.
func (c Campaign) Retry() Campaign {
	c.current = c.launched
	return c
}

// Finish takes in the result of the match that was launched last. Only a co-op victory changes
// anything: its pilots keep their upgrades, the run goes on, and the next mission opens.
func (c Campaign) Finish(w *World) Campaign {
	c.current = c.launched
	if w.Setup.Mode != Coop || w.Outcome != Victory {
		return c
	}
	c.current.Pilots = c.launched.pilotsAfter(w)
	place := w.Setup.place()
	if place < 0 {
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
	if c.open > 0 {
		c.open = max(c.open, w.Setup.Mission.opens())
	}
	return c
}

// pilotsAfter returns what each pilot takes from a victory. One who was away throughout loses nothing.
func (s stage) pilotsAfter(w *World) []runPilot {
	pilots := slices.DeleteFunc(slices.Clone(s.Pilots), func(p runPilot) bool { return w.aircraftWith(p.Aircraft) != nil })
	for slot := range w.Aircraft {
		a := &w.Aircraft[slot]
		if a.ID == 0 {
			continue
		}
		pilot := s.pilot(a.ID)
		pilot.Loadout = w.Loadout(Slot(slot))
		if w.Setup.place() == 0 {
			pilot.FromStart = !w.joinedLate(a)
		}
		pilots = append(pilots, pilot)
	}
	return pilots
}

// Credit returns what the pilot of an aircraft has earned from the match that was launched last.
func (c Campaign) Credit(w *World, id AircraftID) Credit {
	if w.Outcome == Undecided || w.Setup.Mode.Versus() || w.Setup.Mission.Source != nil {
		return Credit{}
	}
	after := c.Finish(w).current
	credit := Credit{Victory: w.Outcome == Victory}
	credit.RunScore = after.Run.Complete && after.Run.Ranked && after.pilot(id).FromStart
	switch aircraft := w.aircraftWith(id); {
	case w.Setup.Difficulty == Practice:
		credit.Unranked = "Practice keeps no high scores"
	case w.Unranked:
		credit.Unranked = "No high score with an assist or a bot"
	case aircraft == nil || w.joinedLate(aircraft):
		credit.Unranked = "No high score: you joined late"
	case !after.Run.Standard:
		credit.Unranked = "No mission record with carried upgrades"
	default:
		credit.MissionScore = true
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

type campaignJSON struct {
	Open     int   `json:"open"`
	Launched stage `json:"launched"`
	Current  stage `json:"current"`
}

// MarshalJSON returns all of the campaign.
func (c Campaign) MarshalJSON() ([]byte, error) {
	return json.Marshal(campaignJSON{c.open, c.launched, c.current})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (c *Campaign) UnmarshalJSON(data []byte) error {
	var read campaignJSON
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	if read.Open < 0 || !read.Launched.valid() || !read.Current.valid() {
		return errors.New("the campaign has a count that is out of range")
	}
	*c = Campaign{read.Open, read.Launched, read.Current}
	return nil
}

// valid allows for a team that was wholly replaced during a match.
func (s stage) valid() bool { return s.Run.Won >= 0 && len(s.Pilots) <= 2*MaxAircraft }
