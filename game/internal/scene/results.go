package scene

import (
	"fmt"
	"slices"

	"wingmates/game/internal/scene/debrief"
	"wingmates/game/internal/scene/words"
	"wingmates/game/internal/ui"
	"wingmates/net"
	"wingmates/world"
)

// resultsScreen shows how a match went, and leads on.
type resultsScreen struct {
	*match
	table, ballot ui.Scroll
	voting, ended bool
}

func (s *resultsScreen) Update(k *ui.Kit) (done bool) {
	if !s.ledger.settled {
		return false // the next match has begun
	}
	if s.voting != s.Room().Voting && !k.Typing() {
		s.voting = !s.voting
		k.SetFocus(ui.Focus{})
	}
	typing, report := k.Typing(), &s.ledger.report
	all := ui.Box(16, 14, ui.Width-32, ui.Height-28)
	if s.solo {
		all = ui.Centered(all.W, 580)
	}
	side := all.CutRight(380)
	k.Panel(side)
	if s.voting {
		s.vote(k, side.Inset(22), &s.ballot)
	} else {
		s.actions(k, s.summary(k, side.Inset(22), report), report)
	}
	if !s.solo {
		s.chatPanel(k, all.CutBottom(200))
	}
	s.pilots(k, all, report)
	switch {
	case !k.Back():
	case typing:
		s.chat.Discard()
		k.SetFocus(ui.Focus{})
	default:
		s.confirmLeaving()
	}
	if s.Room().Run.Complete && !s.ended {
		s.ended = true
		if s.solo {
			k.SetFocus(ui.FocusOn(s.leaveLabel())) // one Return too many must not fly the finale again
		}
		s.push(&endingScreen{match: s.match, opened: k.Clock()})
	}
	return false
}

func (s *resultsScreen) summary(k *ui.Kit, r ui.Rect, report *debrief.Report) ui.Rect {
	big, note := ui.Heading.Sized(44).In(ui.Cream).Aligned(ui.Center), ui.Body.Sized(17).Aligned(ui.Center).Within(r.W)
	caption := func(text string) { k.Text(text, r.CenterX(), r.CutTop(22).CenterY()+4, ui.Label.Aligned(ui.Center)) }
	line := func(text string, style ui.Style) { k.Text(text, r.CenterX(), r.CutTop(18).CenterY(), style) }
	switch mode := report.Setup.Mode; {
	case mode.Teams():
		caption("RED AGAINST BLUE")
		y := r.CutTop(56).CenterY()
		k.Number(int64(report.Versus.Scores[world.Red]), r.CenterX()-60, y, big.In(s.colorOf(0, world.Red)))
		k.Text(":", r.CenterX(), y, big)
		k.Number(int64(report.Versus.Scores[world.Blue]), r.CenterX()+60, y, big.In(s.colorOf(0, world.Blue)))
	case mode.Versus() && len(report.Pilots) > 0:
		caption("MOST KILLS")
		k.Number(int64(report.Pilots[0].Stats.Kills), r.CenterX(), r.CutTop(56).CenterY(), big)
	default:
		caption("SCORE")
		k.Number(report.Score, r.CenterX(), r.CutTop(56).CenterY(), big)
	}
	if report.Setup.Mode == world.Endless {
		line(fmt.Sprintf("Reached wave %d", report.Wave), note)
	}
	if s.ledger.place > 0 {
		line(placeWords(s.ledger.place), note.Bolder().In(ui.Gold))
	}
	if s.ledger.noRecord != "" {
		line(s.ledger.noRecord, ui.Small.Aligned(ui.Center).Within(r.W))
	}
	if run := s.Room().Run; run.Won > 1 {
		line("Campaign score: "+ui.Grouped(run.Score), note)
	}
	if s.ledger.unlocked != "" {
		line("Unlocked: "+s.ledger.unlocked, note.In(ui.Good))
	}
	return r
}

func placeWords(place int) string {
	if place == 1 {
		return "A new high score!"
	}
	return fmt.Sprintf("Number %d among the high scores", place)
}

func (s *resultsScreen) actions(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	entries := s.leaderEntries(report)
	if !s.solo {
		entries = append(entries, entry{label: "Players", then: func() { s.push(&playersScreen{match: s.match}) }})
	}
	entries = append(entries,
		entry{label: "Aircraft and seats", then: func() { s.openSeats(ui.Focus{}) }},
		entry{label: s.leaveLabel(), then: func() { s.leaveThen(s.leave) }})
	menu := r.CutBottom(float64(len(entries))*(ui.RowHeight+ui.Gap) - ui.Gap)
	status := r.CutBottom(24)
	showEntries(k, &menu, entries)
	s.medals(k, ui.Box(r.X, r.Y+4, r.W, r.H-20), report)
	choice := s.Room().Choice
	if left := s.Countdown(); left > 0 {
		k.Text(fmt.Sprintf("Launching in %d…", words.Seconds(left)), status.CenterX(), status.CenterY(), ui.Body.In(ui.Sky).Aligned(ui.Center))
	} else if !s.Leads() {
		k.Text("Waiting for "+s.leaderName(), status.CenterX(), status.CenterY(), ui.Body.In(ui.Muted).Aligned(ui.Center).Within(r.W))
	}
	if s.Leads() && choice.Rotation == net.ByLeader && s.goesOn(report) {
		row := ui.Box(status.X, status.Bottom()-ui.RowHeight, status.W, ui.RowHeight)
		if steps := k.Stepper(row, "Next", s.offerName(choice.Mission)); steps != 0 {
			choice.Mission = cycle(s.offers(choice.Mode), choice.Mission, steps)
			s.Choose(choice)
		}
	}
}

// medals shows the first seat's medals, as many as there is room for.
func (s *resultsScreen) medals(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	const height = 40
	own, seated := s.ownSeat(0)
	mine := slices.IndexFunc(report.Pilots, func(p debrief.Pilot) bool { return p.Slot == own.Slot })
	if !seated || mine < 0 {
		return
	}
	for _, medal := range report.Pilots[mine].Medals {
		if r.H < height {
			return
		}
		row := r.CutTop(height)
		x, y := row.X+58, row.CenterY()+5
		k.Icon(ui.ArrowDown, x, y-15, 28, ui.Sky)
		k.Disc(x, y, 14, ui.Brass)
		k.Ring(x, y, 14, 2, ui.Gold)
		k.Icon(ui.Star, x, y, 17, ui.Cream)
		k.Text(medal.Name, x+28, row.Y+11, ui.Body.Sized(17).Bolder().In(ui.Gold))
		k.Text(medal.Reason, x+28, row.Y+31, ui.Small)
	}
}

// goesOn reports whether there is a next mission to go to.
func (s *resultsScreen) goesOn(report *debrief.Report) bool {
	switch {
	case report.Setup.Mode == world.Endless:
		return false
	case report.Setup.Mode.Versus(), s.Room().Choice.Rotation != net.InOrder:
		return true
	}
	return report.Outcome == world.Victory && !s.Room().Run.Complete && report.Setup.Mission.Source == nil
}

func (s *resultsScreen) leaderEntries(report *debrief.Report) (entries []entry) {
	if !s.Leads() {
		return nil
	}
	if s.goesOn(report) {
		entries = append(entries, entry{label: "Next", then: s.Next})
	}
	entries = append(entries, entry{label: "Retry", then: s.Retry})
	if !s.solo {
		entries = append(entries, entry{label: "Back to the lobby", then: s.ToLobby})
	}
	return entries
}
