package match

import (
	"time"

	"wingmates/game/internal/match/debrief"
	"wingmates/game/internal/modes"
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

	campaignSaved bool
}

// Result returns the current battle's result. Update keeps it up to date.
func (m *Match) Result() *Result { return &m.scores.result }

// scorekeeper saves progress and high scores, from the confirmed world and once for each battle.
type scorekeeper struct {
	session *net.Session
	roster  Roster
	profile *profile.Profile

	result     Result
	attendance attendance
}

// attendance is how much this player missed by joining late. A change of host leaves it alone.
type attendance struct {
	seen        bool
	firstTick   world.Tick // the earliest seen; any battle after the first is seen from its start
	missedStart bool       // of the run through the campaign
}

func (a *attendance) update(w *world.World, run net.Run) {
	if !a.seen {
		*a = attendance{seen: true, firstTick: w.Tick, missedStart: true}
	}
	a.firstTick = min(a.firstTick, w.Tick)
	if run.Won == 0 && w.Outcome == world.Undecided {
		a.missedStart = a.late(w)
	}
}

// late reports whether the player missed more than half of the battle so far.
func (a *attendance) late(w *world.World) bool { return a.firstTick > w.Tick/2 }

func (s *scorekeeper) update(now time.Time) {
	w, run, r := s.session.Confirmed(), s.session.Room().Run, &s.result
	if w != nil {
		s.attendance.update(w, run)
	}
	switch {
	case w == nil:
		*r = Result{}
	case w.Outcome == world.Undecided:
		*r = Result{Flew: true}
	case !r.Decided:
		r.Decided, r.DecidedAt, r.Report = true, now, debrief.New(w, s.roster.PilotName)
		if r.Flew && modes.Of(w.Setup.Mode).HighScores && w.Setup.Mission.Source == nil {
			s.saveMission(w, now)
		}
	}
	if r.Flew && r.Decided && run.Complete && !r.campaignSaved {
		r.campaignSaved = true
		s.saveCampaign(run, now)
	}
}

func (s *scorekeeper) saveMission(w *world.World, now time.Time) {
	if w.Outcome == world.Victory {
		s.saveVictory(w.Setup)
	}
	s.result.NoRecord = s.whyNoRecord(w)
	if s.result.NoRecord != "" {
		return
	}
	s.result.Place = s.profile.Store.Record(store.Result{
		Board: store.Board{Mission: w.Setup.Mission.ID, Difficulty: w.Setup.Difficulty, Team: int(w.LargestTeam)},
		Score: store.Score{Points: w.Score, Pilots: s.result.Report.Names(), When: now},
	})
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

// whyNoRecord says what keeps a mission's score from comparing with others, or "".
func (s *scorekeeper) whyNoRecord(w *world.World) string {
	switch {
	case w.Setup.Difficulty == world.Practice:
		return "Practice keeps no high scores"
	case w.Unranked:
		return "No high score with an assist or a bot"
	case s.attendance.late(w):
		return "No high score: you joined late"
	case !s.session.Room().Run.Standard:
		return "No mission record with carried upgrades"
	}
	return ""
}

func (s *scorekeeper) saveCampaign(run net.Run, now time.Time) {
	report := &s.result.Report
	s.result.CampaignPlace = s.profile.Store.Record(store.Result{
		Board:    store.Board{Mission: store.Campaign, Difficulty: report.Setup.Difficulty, Team: run.LargestTeam},
		Score:    store.Score{Points: run.Score, Pilots: report.Names(), When: now},
		Unranked: !run.Ranked || run.Won < len(s.profile.Catalog.Campaign()) || s.attendance.missedStart,
	})
}
