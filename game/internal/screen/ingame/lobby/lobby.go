// Package lobby is the screen where players meet, choose and get ready.
package lobby

import (
	"strings"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/screen/ingame/chat"
	"wingmates/game/internal/screen/ingame/invite"
	"wingmates/game/internal/screen/ingame/roster"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

const (
	rowHeight = 40

	launchID ui.ID = "launch"
)

// Screen is the lobby.
type Screen struct {
	Session *net.Session
	Roster  match.Roster
	Offers  match.Offers
	Seats   *match.Seats
	Refits  *match.Refits
	Catalog catalog.Catalog
	Store   *store.Store
	Art     *art.Art
	Sound   *sound.Sound

	DailyRun func() (world.Setup, bool)

	Players *roster.List
	Chat    *chat.Panel
	Orders  *cards.Orders
	Invite  *invite.Card

	OpenSettings, OpenRefits func()
	OpenSeats                func(focus ui.ID)
	Leave, AskToLeave        func()

	cardTurned  bool
	beforeDaily *world.Difficulty // to put back, when the leader only steps past the daily run
}

// FirstFocus implements screen.Opener.
func (s *Screen) FirstFocus() ui.ID { return launchID }

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	typing := k.Typing()
	all := ui.Box(16, 14, ui.Width-32, ui.Height-28)
	header := all.CutTop(148)
	own := all.CutRight(392)
	s.choices(k, all.CutRight(408))
	s.pilot(k, own)
	s.header(k, header)
	talk := all.CutBottom(190)
	s.players(k, all)
	s.Chat.Show(k, talk)
	switch {
	case !k.Back():
	case typing:
		s.Chat.Box.Discard()
		k.SetFocus(ui.FocusOn(launchID))
	case s.Session.Leads() && s.Session.Countdown() > 0:
		s.Session.ToLobby()
	default:
		s.AskToLeave()
	}
	return false
}

func (s *Screen) header(k *ui.Kit, r ui.Rect) {
	room := s.Session.Room()
	k.Panel(r)
	r = ui.Box(r.X+28, r.Y+14, r.W-56, r.H-28)
	s.Invite.Show(k, &r)
	r.CutRight(12)
	k.Text(room.Server, r.X, r.CutTop(44).CenterY()+2, ui.Heading.Within(r.W))
	var name string
	if room.Dedicated && room.Name != "" {
		name = "Room " + room.Name
	}
	if about := words.Details(name, room.Description); about != "" {
		k.Text(about, r.X, r.CutTop(16).CenterY(), ui.Body.Sized(17).Within(r.W))
	}
	first, second := invite.Abridge(k.Canvas, invite.Advice(s.Session), r.W)
	k.Text(first, r.X, r.Y+10, ui.Small.In(ui.Gold))
	k.Text(second, r.X, r.Y+30, ui.Small.In(ui.Gold).Within(r.W))
}

func (s *Screen) players(k *ui.Kit, r ui.Rect) {
	k.Panel(r)
	r = r.Inset(18)
	title := r.CutTop(18)
	room := s.Session.Room()
	count := words.Details(words.Count(len(room.Members), "player"), words.Watching(len(room.Watchers)))
	k.Text(strings.ToUpper(count), title.X+8, title.CenterY()+2, ui.Label)
	if !s.Session.Alone() && len(room.Watchers) == 0 { // there is no room for both
		k.Text(s.Players.Hint(), title.Right()-8, title.CenterY()+2, ui.Small.Aligned(ui.Right))
	}
	row := r.CutBottom(36)
	s.Players.Show(k, r)
	if s.Session.Watching() {
		k.Text("You are watching, and the pilots do not wait for you.", row.X+8, row.CenterY(), ui.Small.Within(row.W-16))
		return
	}
	seat, free := s.Seats.FirstFree()
	k.Disable(!free)
	if k.Button(row.CutLeft(150), "add-player", words.AddPlayer(max(seat, 1))) {
		s.Seats.AddPerson(seat)
		s.OpenSeats(ui.BackID)
	}
	k.Disable(false)
	if k.Button(row, "seats", words.SeatsScreen) {
		s.OpenSeats("")
	}
}
