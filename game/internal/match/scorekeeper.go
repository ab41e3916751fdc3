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
}

// Result returns the current battle's result. Update keeps it up to date.
func (m *Match) Result() *Result { return &m.scores.result }

// scorekeeper saves progress and high scores, from the confirmed world and once for each battle.
// The campaign says what counts.
type scorekeeper struct {
	session *net.Session
	roster  Roster
	profile *profile.Profile

	result Result
}

func (s *scorekeeper) update(now time.Time) {
	switch w, r := s.session.Confirmed(), &s.result; {
	case w == nil:
		*r = Result{}
	case w.Outcome == world.Undecided:
		*r = Result{Flew: true}
	case !r.Decided:
		r.Decided, r.DecidedAt, r.Report = true, now, debrief.New(w, s.roster.PilotName)
		if r.Flew {
			s.save(w, now)
		}
	}
}

func (s *scorekeeper) save(w *world.World, now time.Time) {
	campaign, r := s.session.Campaign(), &s.result
	seat := s.session.Room().Member(s.session.Me()).Seat(0)
	credit := campaign.Credit(w, world.Entrant{Aircraft: seat.Aircraft, Name: seat.Name})
	r.NoRecord = credit.Unranked
	if credit.Victory {
		s.saveVictory(w.Setup)
	}
	if credit.MissionScore {
		board := store.Board{Mission: w.Setup.Mission.ID, Difficulty: w.Setup.Difficulty, Team: int(w.LargestTeam)}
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
		s.result.Unlocked = opened.Name
		s.profile.Store.Settings.Mission = opened.ID // Play offers it next
	}
}
