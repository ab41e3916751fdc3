package results

import (
	"fmt"

	"wingmates/game/internal/match/debrief"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

// actions shows the ways on at the bottom of r, and returns the room above them. The main ways
// have a row each, and the others go in pairs.
func (s *Screen) actions(k *ui.Kit, r ui.Rect, report *debrief.Report) ui.Rect {
	main, others := s.ways(report)
	steppers := s.steppers(report)
	rows := len(main) + len(steppers) + (len(others)+1)/2
	menu := r.CutBottom(float64(rows)*(ui.RowHeight+ui.Gap) - ui.Gap)
	screen.Menu(k, &menu, main)
	for _, stepper := range steppers {
		stepper(k, menu.Row())
	}
	for len(others) > 0 {
		row, count := menu.Row(), min(2, len(others))
		for i, a := range others[:count] {
			if k.Button(row.Column(i, count), a.ID, a.Label) {
				a.Do()
			}
		}
		others = others[count:]
	}
	if status := s.status(report); status != "" {
		style := ui.Body.In(ui.Sky).Aligned(ui.Center).InEnglish()
		k.Paragraph(status, r.CutBottom(k.ParagraphHeight(status, r.W, style)), style)
	}
	return r
}

func (s *Screen) ways(report *debrief.Report) (main, others []screen.Action) {
	leads, retry := s.Session.Leads(), screen.Action{ID: "retry", Label: "Retry", Do: s.Session.Retry}
	leave := screen.Action{ID: "leave", Label: words.Leave(s.Solo), Do: s.Leave}
	toLobby := screen.Action{ID: "to-lobby", Label: "Back to the lobby", Do: s.Session.ToLobby}
	switch complete := s.Session.Room().Run.Complete; {
	case s.Refits.Offered():
		main = append(main, screen.Action{ID: "refit", Label: words.ChooseRefit, Do: s.OpenRefits})
	case !leads:
	case trained(report) && s.Solo:
		main = append(main, screen.Action{ID: "play", Label: "Choose a mission", Do: s.OpenPlay})
	case s.goesOn(report):
		main = append(main, screen.Action{ID: "next", Label: "Next", Do: s.Session.Next})
	case complete && s.Solo: // one Return too many must not fly the finale again
		main = append(main, leave)
	case complete:
		main = append(main, toLobby)
	default:
		main = append(main, retry)
	}
	if leads && report.Outcome == world.Defeat && report.ReachedBoss {
		main = append(main, screen.Action{ID: "from-boss", Label: "Go on from the boss, unranked", Do: s.Session.RetryFromBoss})
	}
	offer := func(a screen.Action, possible bool) {
		if possible && (len(main) == 0 || main[0].ID != a.ID) {
			others = append(others, a)
		}
	}
	offer(screen.Action{ID: "players", Label: "Players", Do: s.OpenPlayers}, !s.Solo)
	offer(screen.Action{ID: "seats", Label: "Seats and bots", Do: s.OpenSeats}, !s.Session.Watching())
	offer(screen.Action{ID: "take-seat", Label: s.Roster.TakeSeatLabel(), Do: s.TakeSeat}, s.Session.Watching())
	offer(screen.Action{ID: "replay", Label: "Watch replay", Do: s.OpenReplay}, !trained(report))
	offer(screen.Action{ID: "keep", Label: words.KeepMission, Do: s.Offers.Own.Keep}, s.Offers.Own.Keepable())
	offer(retry, leads)
	offer(toLobby, leads && !s.Solo)
	offer(leave, true)
	return main, others
}

// goesOn reports whether there is a next mission to go to.
func (s *Screen) goesOn(report *debrief.Report) bool {
	switch {
	case modes.Of(report.Setup.Mode).Waves, trained(report):
		return false
	case report.Setup.Mode.Versus(), s.Session.Room().Choice.Rotation != net.InOrder:
		return true
	}
	followed := modes.Of(report.Setup.Mode).Campaign
	if report.Setup.Mission.Source != nil {
		followed = s.Offers.SeveralOwn(report.Setup.Mode)
	}
	return report.Outcome == world.Victory && !s.Session.Room().Run.Complete && followed
}

// steppers lists what the leader may change before the next match.
func (s *Screen) steppers(report *debrief.Report) (steppers []func(*ui.Kit, ui.Rect)) {
	if s.Session.Leads() && s.Session.Room().Choice.Rotation == net.ByLeader && s.goesOn(report) {
		steppers = append(steppers, s.chooseMission)
	}
	if s.Session.Leads() && report.Outcome == world.Defeat && !report.Setup.Mode.Versus() && report.Setup.Daily == 0 {
		steppers = append(steppers, s.chooseDifficulty)
	}
	return steppers
}

func (s *Screen) chooseMission(k *ui.Kit, r ui.Rect) {
	choice := s.Session.Room().Choice
	if steps := k.Stepper(r, "next-mission", "Next", s.Offers.Name(choice.Mission)); steps != 0 {
		choice.Mission = screen.Cycle(s.Offers.Missions(choice.Mode), choice.Mission, steps)
		s.Session.Choose(choice)
	}
}

func (s *Screen) chooseDifficulty(k *ui.Kit, r ui.Rect) {
	choice := s.Session.Room().Choice
	if steps := k.Stepper(r, "difficulty", "Difficulty", words.Difficulty(choice.Difficulty).Name); steps != 0 {
		choice.Difficulty = screen.Cycle(choice.Mode.Difficulties(), choice.Difficulty, steps)
		s.Session.Choose(choice)
	}
}

// status says what the room is waiting for, or what the leader's choice will cost.
func (s *Screen) status(report *debrief.Report) string {
	room, leader, choosing := s.Session.Room(), s.Roster.LeaderName(), s.Refits.Choosing()
	launch := fmt.Sprintf("Launching in %d…", words.Seconds(s.Session.Countdown()))
	changed := room.Choice.Difficulty != report.Setup.Difficulty
	switch {
	case room.Refitting && len(choosing) > 0:
		return words.StillChoosing(choosing) + "\n" + launch
	case s.Session.Countdown() > 0:
		return launch
	case s.Refits.Offered():
		return ""
	case len(choosing) > 0:
		return words.StillChoosing(choosing)
	case s.Session.Leads() && changed && room.Run.Ranked && room.Run.Won > 0:
		return "On another difficulty, this run sets no campaign score"
	case s.Session.Leads():
		return ""
	case changed:
		return leader + " has chosen " + words.Difficulty(room.Choice.Difficulty).Name + " for the next try"
	case report.Outcome == world.Defeat && report.ReachedBoss:
		return "Waiting for " + leader + " to retry, or to go on from the boss"
	}
	return "Waiting for " + leader
}
