package scene

import (
	"time"

	"wingmates/game/internal/scene/debrief"
	"wingmates/game/internal/store"
	"wingmates/net"
	"wingmates/world"
)

// ledger saves progress and high scores, from the confirmed world and once for each match.
type ledger struct {
	report debrief.Report

	flew          bool // this player saw the match before it was decided
	settled       bool
	settledAt     time.Time
	campaignSaved bool
	place         int    // among the mission's high scores, or 0
	campaignPlace int    // among the campaign's
	unlocked      string // the mission that this victory opened
	noRecord      string // why the score does not count
}

// arrival is how much this player missed by dropping in. A change of host leaves it alone.
type arrival struct {
	seen        bool
	tick        world.Tick // the earliest seen; any match after the first is seen from its start
	missedStart bool       // of the run through the campaign
}

func (a *arrival) follow(w *world.World, run net.Run) {
	if !a.seen {
		*a = arrival{seen: true, tick: w.Tick, missedStart: true}
	}
	a.tick = min(a.tick, w.Tick)
	if run.Won == 0 && w.Outcome == world.Undecided {
		a.missedStart = a.tick > w.Tick/2
	}
}

func (l *ledger) follow(m *match) {
	w := m.Confirmed()
	if w != nil {
		m.arrival.follow(w, m.Room().Run)
	}
	switch {
	case w == nil:
		*l = ledger{}
	case w.Outcome == world.Undecided:
		*l = ledger{flew: true}
	case !l.settled:
		l.settled, l.settledAt, l.report = true, m.now, debrief.New(w, m.pilotName)
		if l.flew && !w.Setup.Mode.Versus() && w.Setup.Mission.Source == nil {
			l.saveMission(m, w)
		}
	}
	if run := m.Room().Run; l.flew && l.settled && run.Complete && !l.campaignSaved {
		l.campaignSaved = true
		l.saveCampaign(m, run)
	}
}

func (l *ledger) saveMission(m *match, w *world.World) {
	if w.Outcome == world.Victory {
		before := m.unlocked()
		m.store.Win(w.Setup.Mission.ID, w.Setup.Difficulty)
		if now := m.unlocked(); now > before {
			l.unlocked = m.missions(world.Coop)[now-1].Name
			m.store.Settings.Mission = m.missions(world.Coop)[now-1].ID // Play offers it next
		}
	}
	if l.noRecord = whyNoRecord(m, w); l.noRecord != "" {
		return
	}
	l.place = m.store.Record(store.Result{
		Board: store.Board{Mission: w.Setup.Mission.ID, Difficulty: w.Setup.Difficulty, Team: int(w.LargestTeam)},
		Score: store.Score{Points: w.Score, Pilots: l.report.Names(), When: m.now},
	})
}

// whyNoRecord says what keeps a mission's score from comparing with others, or "".
func whyNoRecord(m *match, w *world.World) string {
	switch {
	case w.Setup.Difficulty == world.Practice:
		return "Practice keeps no high scores"
	case w.Unranked:
		return "No high score with an assist or a bot"
	case m.arrival.tick > w.Tick/2:
		return "No high score: you joined late"
	case !m.Room().Run.Standard:
		return "No mission record with carried upgrades"
	}
	return ""
}

func (l *ledger) saveCampaign(m *match, run net.Run) {
	l.campaignPlace = m.store.Record(store.Result{
		Board:    store.Board{Mission: store.Campaign, Difficulty: l.report.Setup.Difficulty, Team: run.LargestTeam},
		Score:    store.Score{Points: run.Score, Pilots: l.report.Names(), When: m.now},
		Unranked: !run.Ranked || run.Won < len(m.missions(world.Coop)) || m.arrival.missedStart,
	})
}
