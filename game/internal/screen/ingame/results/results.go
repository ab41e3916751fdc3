// Package results is the screen that shows how a battle went and leads on, and the campaign's ending.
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
)

// endingAfter is how long the last mission's grade is on show before the story ends.
const endingAfter = time.Second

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

	OpenPlayers, OpenSeats, OpenEnding, OpenRefits func()
	OpenPlay                                       func() // leads on from a training flight
	Leave, AskToLeave                              func()

	count   count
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
	s.count.update(k, report, s.Sound)
	if s.Session.Room().Run.Complete && !s.ended {
		k.Ignore() // nobody leaves before the ending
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
	if s.Session.Room().Run.Complete && !s.ended && s.count.over(report, endingAfter) {
		s.ended = true
		s.OpenEnding()
	}
	return false
}
