// Package results is the screen that shows how a battle went and leads on.
package results

import (
	"time"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/ingame/chat"
	"wingmates/game/internal/screen/ingame/vote"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// epilogueAfter is how long the grade of an act's last mission is on show before the story goes on.
const epilogueAfter = time.Second

// Screen is the results.
type Screen struct {
	Session  *net.Session
	Roster   match.Roster
	Offers   match.Offers
	Refits   *match.Refits
	Keeper   *match.Keeper
	Result   *match.Result
	Controls *input.Controls
	Catalog  catalog.Catalog
	Art      *art.Art
	Sound    *sound.Sound
	Solo     bool

	Chat   *chat.Panel
	Ballot *vote.Ballot

	OpenPlayers, OpenSeats, OpenEpilogue, OpenRefits func()
	OpenReplay                                       func()
	OpenPlay                                         func() // leads on from a training flight
	TakeSeat                                         func()
	Leave, AskToLeave                                func()

	count    count
	table    ui.Scroll
	scrolled bool // the table has gone to the player's own row
	told     bool // the epilogue has been opened
	sawVote  bool // the focus has moved to the ballot, which waits for a message to be finished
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
	s.count.update(k, report, s.Sound)
	if s.epilogueDue() {
		k.Ignore() // nobody leaves before it
	}
	all := ui.Centered(ui.Width-32, s.height(report))
	side := all.CutRight(420)
	var talk ui.Rect
	if !s.Solo {
		talk = side.CutBottom(188)
	}
	k.Panel(side)
	if voting {
		s.Ballot.Show(k, side.Inset(22))
	} else {
		s.summary(k, s.actions(k, side.Inset(20), report), report)
	}
	if !s.Solo {
		s.Chat.Show(k, talk)
	}
	s.account(k, all, report)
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
	if s.epilogueDue() && s.count.over(report, epilogueAfter) {
		s.told = true
		s.OpenEpilogue()
	}
	return false
}

func (s *Screen) epilogueDue() bool {
	report, room := &s.Result.Report, s.Session.Room()
	_, closesAct := s.Catalog.ActAfter(report.Setup.Mission)
	return !s.told && (room.Run.Complete || closesAct && report.Outcome == world.Victory && !room.Voting)
}
