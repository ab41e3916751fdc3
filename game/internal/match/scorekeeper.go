package match

import (
	"time"

	"wingmates/game/internal/match/debrief"
	"wingmates/game/internal/profile"
	"wingmates/game/internal/store"
	"wingmates/net"
	"wingmates/world"
)

// Result is how the current battle ended, and what that earned this player.
type Result struct {
	Flew      bool // this player saw the battle before it was decided
	Decided   bool // until then, the fields below are empty
	DecidedAt time.Time
	Report    debrief.Report

	Place         int    // among the mission's high scores, or 0
	CampaignPlace int    // among the campaign's, or 0
	Unlocked      string // the name of the mission that this victory opened
	NoRecord      string // why the score does not count

	Time     time.Duration     // that the battle took, in whole seconds
	Best     Best              // before this battle
	NewGoals [store.Goals]bool // the objectives that have earned a star just now
	Opened   []string          // the names of the aircraft, refits and paints that those stars opened
}

// Best is the best showing in a mission on one difficulty. Each part is zero if there is none, and
// they may come from different battles.
type Best struct {
	Score int64 // by a team of the same size
	Grade string
	Time  time.Duration
}

// Result returns the current battle's result. Update keeps it up to date.
func (m *Match) Result() *Result { return &m.scores.result }

// scorekeeper saves progress and high scores, from the confirmed world and once for each battle.
// The campaign says what counts.
type scorekeeper struct {
	session *net.Session
	roster  Roster
	seats   *Seats
	profile *profile.Profile

	result Result
	path   pathfinder
}

func (s *scorekeeper) update(now time.Time) {
	switch w, r := s.session.Confirmed(), &s.result; {
	case w == nil:
		*r = Result{}
	case w.Outcome == world.Undecided:
		*r = Result{Flew: true}
		if !s.session.Watching() {
			s.path.follow(w, s.profile.Store)
		}
	case !r.Decided:
		r.Decided, r.DecidedAt, r.Report = true, now, debrief.New(w, s.roster.PilotName)
		r.Time, r.Best = time.Duration(w.Tick/world.TicksPerSecond)*time.Second, s.best(w)
		switch {
		case s.session.Watching():
			r.NoRecord, r.Best = "Watching earns no score or stars", Best{}
		case r.Flew:
			s.save(w, now)
		}
	}
}

func (s *scorekeeper) best(w *world.World) (best Best) {
	if w.Setup.Mission.Source == nil { // a player's own mission may share its id with a built-in one
		feat := s.profile.Store.Feat(w.Setup.Mission.ID, w.Setup.Difficulty)
		best.Grade, best.Time = feat.Grade, feat.Time
	}
	if scores := s.profile.Store.Best(store.BoardOf(w.Setup, int(w.LargestTeam))); len(scores) > 0 {
		best.Score = scores[0].Points
	}
	return best
}

func (s *scorekeeper) save(w *world.World, now time.Time) {
	campaign, r := s.session.Campaign(), &s.result
	seat := s.session.Room().Member(s.session.Me()).Seat(0)
	credit := campaign.Credit(w, world.Entrant{Aircraft: seat.Aircraft, Name: seat.Name})
	r.NoRecord = credit.Unranked
	if credit.Victory {
		s.saveVictory(w.Setup)
	}
	if credit.Victory && w.Setup.Difficulty != world.Practice && w.Setup.Start == (world.Start{}) {
		s.saveFeat(w.Setup, store.Feat{Goals: credit.Goals, Grade: w.Tally().Grade, Time: r.Time})
	}
	if credit.MissionScore {
		board := store.BoardOf(w.Setup, int(w.LargestTeam))
		r.Place = s.profile.Store.Record(board, store.Score{Points: w.Score, Pilots: r.Report.Names(), When: now})
	}
	if credit.RunScore {
		run := campaign.Finish(w, nil).Run()
		board := store.Board{Mission: store.Campaign, Difficulty: run.Difficulty, Team: run.LargestTeam}
		r.CampaignPlace = s.profile.Store.Record(board, store.Score{Points: run.Score, Pilots: r.Report.Names(), When: now})
	}
}

func (s *scorekeeper) saveVictory(setup world.Setup) {
	before := s.profile.Unlocked()
	s.profile.Store.Win(setup.Mission.ID, setup.Difficulty)
	if after := s.profile.Unlocked(); after > before {
		opened := s.profile.Catalog.Campaign()[after-1]
		if opened.ID != setup.Mission.ID {
			s.result.Unlocked = opened.Name
		}
		settings := &s.profile.Store.Settings
		settings.Mission, settings.Daily = opened.ID, false // Play offers it next
	}
}

func (s *scorekeeper) saveFeat(setup world.Setup, feat store.Feat) {
	before := s.profile.Stars()
	for goal, met := range feat.Goals {
		_, metBefore := s.profile.Store.Met(setup.Mission.ID, goal)
		s.result.NewGoals[goal] = met && !metBefore
	}
	s.profile.Store.Achieve(setup.Mission.ID, setup.Difficulty, feat)
	after := s.profile.Stars()
	for _, reward := range s.profile.Catalog.Rewards() {
		if before < reward.Stars && reward.Stars <= after {
			s.result.Opened = append(s.result.Opened, reward.Name)
		}
	}
	if after != before {
		s.seats.tellStars()
	}
}
