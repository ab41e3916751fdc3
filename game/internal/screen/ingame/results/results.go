// Package results is the screen that shows how a battle went and leads on, and the campaign's ending.
package results

import (
	"fmt"
	"slices"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/match/debrief"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/ingame/chat"
	"wingmates/game/internal/screen/ingame/vote"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

const leaveID ui.ID = "leave"

// Screen is the results.
type Screen struct {
	Session  *net.Session
	Roster   match.Roster
	Offers   match.Offers
	Refits   *match.Refits
	Result   *match.Result
	Controls *input.Controls
	Catalog  catalog.Catalog
	Art      *art.Art
	Solo     bool

	Chat   *chat.Panel
	Ballot *vote.Ballot

	OpenPlayers, OpenSeats, OpenEnding, OpenRefits func()
	Leave, AskToLeave                              func()

	table   ui.Scroll
	ended   bool
	sawVote bool // the focus has moved to the ballot, which waits for a message to be finished
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	if !s.Result.Decided {
		return false // the next match has begun
	}
	voting := s.Session.Room().Voting
	if writing := k.Typing() && s.Chat.Box.Drafting(); voting != s.sawVote && !writing {
		s.sawVote = voting
		k.SetFocus(ui.Focus{})
		k.Ignore()
		s.Controls.NewScreen()
	}
	typing, report := k.Typing(), &s.Result.Report
	all := ui.Box(16, 14, ui.Width-32, ui.Height-28)
	if s.Solo {
		all = ui.Centered(all.W, 580)
	}
	side := all.CutRight(380)
	k.Panel(side)
	if voting {
		s.Ballot.Show(k, side.Inset(22))
	} else {
		s.actions(k, s.summary(k, side.Inset(22), report), report)
	}
	if !s.Solo {
		s.Chat.Show(k, all.CutBottom(200))
	}
	s.pilots(k, all, report)
	switch {
	case !k.Back():
	case typing:
		s.Chat.Box.Discard()
		k.SetFocus(ui.Focus{})
	case voting && s.Session.Leads():
		s.Session.ToLobby()
	default:
		s.AskToLeave()
	}
	if s.Session.Room().Run.Complete && !s.ended {
		s.ended = true
		if s.Solo {
			k.SetFocus(ui.FocusOn(leaveID)) // one Return too many must not fly the finale again
		}
		s.OpenEnding()
	}
	return false
}

func (s *Screen) summary(k *ui.Kit, r ui.Rect, report *debrief.Report) ui.Rect {
	big, note := ui.Heading.Sized(44).In(ui.Cream).Aligned(ui.Center), ui.Body.Sized(17).Aligned(ui.Center).Within(r.W)
	caption := func(text string) { k.Text(text, r.CenterX(), r.CutTop(22).CenterY()+4, ui.Label.Aligned(ui.Center)) }
	line := func(text string, style ui.Style) { k.Text(text, r.CenterX(), r.CutTop(18).CenterY(), style) }
	switch mode := report.Setup.Mode; {
	case mode.Teams():
		caption("RED AGAINST BLUE")
		y := r.CutTop(56).CenterY()
		k.Number(int64(report.Versus.Scores[world.Red]), r.CenterX()-60, y, big.In(s.Art.Color(0, world.Red)))
		k.Text(":", r.CenterX(), y, big)
		k.Number(int64(report.Versus.Scores[world.Blue]), r.CenterX()+60, y, big.In(s.Art.Color(0, world.Blue)))
	case mode.Versus() && len(report.Pilots) > 0:
		caption("MOST KILLS")
		k.Number(int64(report.Pilots[0].Stats.Kills), r.CenterX(), r.CutTop(56).CenterY(), big)
	default:
		caption("SCORE")
		k.Number(report.Score, r.CenterX(), r.CutTop(56).CenterY(), big)
	}
	if modes.Of(report.Setup.Mode).Waves {
		line(fmt.Sprintf("Reached wave %d", report.Wave), note)
	}
	if s.Result.Place > 0 {
		line(placeWords(s.Result.Place), note.Bolder().In(ui.Gold))
	}
	if s.Result.NoRecord != "" {
		line(s.Result.NoRecord, ui.Small.Aligned(ui.Center).Within(r.W))
	}
	if run := s.Session.Room().Run; run.Won > 1 {
		line("Campaign score: "+ui.Grouped(run.Score), note)
	}
	if s.Result.Unlocked != "" {
		line("Unlocked: "+s.Result.Unlocked, note.In(ui.Good))
	}
	return r
}

func placeWords(place int) string {
	if place == 1 {
		return "A new high score!"
	}
	return fmt.Sprintf("Number %d among the high scores", place)
}

func (s *Screen) actions(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	actions := s.leaderActions(report)
	if !s.Solo {
		actions = append(actions, screen.Action{ID: "players", Label: "Players", Do: s.OpenPlayers})
	}
	actions = append(actions,
		screen.Action{ID: "seats", Label: words.SeatsScreen, Do: s.OpenSeats},
		screen.Action{ID: leaveID, Label: words.Leave(s.Solo), Do: s.Leave})
	menu := r.CutBottom(float64(len(actions))*(ui.RowHeight+ui.Gap) - ui.Gap)
	status := r.CutBottom(24)
	screen.Menu(k, &menu, actions)
	s.medals(k, ui.Box(r.X, r.Y+4, r.W, r.H-20), report)
	choice := s.Session.Room().Choice
	if left := s.Session.Countdown(); left > 0 {
		k.Text(fmt.Sprintf("Launching in %d…", words.Seconds(left)), status.CenterX(), status.CenterY(), ui.Body.In(ui.Sky).Aligned(ui.Center))
	} else if !s.Session.Leads() {
		k.Text("Waiting for "+s.Roster.LeaderName(), status.CenterX(), status.CenterY(), ui.Body.In(ui.Muted).Aligned(ui.Center).Within(r.W))
	}
	if s.Session.Leads() && choice.Rotation == net.ByLeader && s.goesOn(report) {
		row := ui.Box(status.X, status.Bottom()-ui.RowHeight, status.W, ui.RowHeight)
		if steps := k.Stepper(row, "next-mission", "Next", s.Offers.Name(choice.Mission)); steps != 0 {
			choice.Mission = screen.Cycle(s.Offers.Missions(choice.Mode), choice.Mission, steps)
			s.Session.Choose(choice)
		}
	}
}

// medals shows the first seat's medals, as many as there is room for.
func (s *Screen) medals(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	const height = 40
	own, seated := s.Roster.OwnSeat(0)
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
func (s *Screen) goesOn(report *debrief.Report) bool {
	switch {
	case modes.Of(report.Setup.Mode).Waves:
		return false
	case report.Setup.Mode.Versus(), s.Session.Room().Choice.Rotation != net.InOrder:
		return true
	}
	return report.Outcome == world.Victory && !s.Session.Room().Run.Complete && report.Setup.Mission.Source == nil
}

func (s *Screen) leaderActions(report *debrief.Report) (actions []screen.Action) {
	choosing := s.Refits.Offered()
	if choosing {
		actions = append(actions, screen.Action{ID: "refit", Label: words.ChooseRefit, Do: s.OpenRefits})
	}
	if !s.Session.Leads() {
		return actions
	}
	if s.goesOn(report) && !choosing {
		actions = append(actions, screen.Action{ID: "next", Label: "Next", Do: s.Session.Next})
	}
	actions = append(actions, screen.Action{ID: "retry", Label: "Retry", Do: s.Session.Retry})
	if !s.Solo {
		actions = append(actions, screen.Action{ID: "to-lobby", Label: "Back to the lobby", Do: s.Session.ToLobby})
	}
	return actions
}
