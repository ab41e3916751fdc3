// Package roster shows who is in a game: as a list in the lobby, as a screen, and over a battle.
// It also has the screen that mutes or kicks a player.
package roster

import (
	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

// List is the players, one aircraft to a row, and then the watchers.
type List struct {
	Session *net.Session
	Roster  match.Roster
	Chat    *match.Chat
	Catalog catalog.Catalog
	Art     *art.Art
	InLobby bool // rows say who is ready

	ChooseSelf  func()
	ChooseOther func(net.MemberID)

	scroll ui.Scroll
}

// wideRow is the width from which a row has its aircraft beside its name, and not under it.
const wideRow = 520

// entry is one aircraft, or one watcher, in a list of players.
type entry struct {
	member net.Member
	seat   net.Seat
	first  bool // the member's own row, which its other seats follow

	watches bool
}

func (l *List) rows() (rows []entry) {
	for _, member := range l.Session.Room().Members {
		for i, seat := range member.Seats {
			if i == 0 || !seat.Parked {
				rows = append(rows, entry{member: member, seat: seat, first: i == 0})
			}
		}
	}
	return rows
}

// Show shows the list, whose members can be chosen.
func (l *List) Show(k *ui.Kit, r ui.Rect) {
	rows := append(l.rows(), l.watcherRows()...)
	height := 33.0
	if r.W < wideRow {
		height = 42
	}
	k.List(r, &l.scroll, len(rows), height, func(i int, r ui.Rect) {
		row, state := rows[i], ui.State{Disabled: true}
		if row.first && (!row.watches || row.member.ID != l.Session.Me()) {
			state = k.Area(r, ui.ID("member").Nth(int(row.member.ID)))
		}
		k.Plate(r, state)
		l.drawRow(k, r, row)
		switch {
		case state.Chosen && row.member.ID == l.Session.Me():
			l.ChooseSelf()
		case state.Chosen:
			l.ChooseOther(row.member.ID)
		}
	})
}

// Hint says what choosing a player does.
func (l *List) Hint() string {
	if l.Session.Leads() {
		return "Choose a player to mute or kick them."
	}
	return "Choose a player to mute them."
}

// Overlay shows everyone at once, in two columns if need be, since a held key cannot scroll.
func (l *List) Overlay(k *ui.Kit) {
	const rowHeight, perColumn, columnWidth = 30, 16, 590
	const watchersIndent, mostForWatchers = 44, 140
	rows := l.rows()
	columns := max(1, (len(rows)+perColumn-1)/perColumn)
	depth := (len(rows) + columns - 1) / columns
	k.Opacity = 0.9
	width, watchers, watchersHeight := float64(columns)*columnWidth, l.watchersLine(), 0.0
	if watchers != "" {
		watchersHeight = min(k.ParagraphHeight(watchers, width-watchersIndent, ui.Small), mostForWatchers) + ui.Gap
	}
	panel := ui.Centered(width+40, float64(depth)*rowHeight+76+watchersHeight)
	k.Panel(panel)
	k.Opacity = 1
	inside := panel.Inset(20)
	k.Text(l.Session.Room().Server, inside.X+12, inside.CutTop(26).CenterY(), ui.Body.Bolder().In(ui.Gold).Within(inside.W-24))
	for i, row := range rows {
		r := inside.Column(i/depth, columns)
		l.drawRow(k, ui.Box(r.X, r.Y+float64(i%depth)*rowHeight, r.W, rowHeight), row)
	}
	if watchers != "" {
		y := inside.Y + float64(depth)*rowHeight + ui.Gap
		k.Icon(ui.Eye, inside.X+24, y+ui.Small.LineHeight()/2, 20, ui.Muted)
		k.Paragraph(watchers, ui.Box(inside.X+watchersIndent, y, width-watchersIndent, watchersHeight-ui.Gap), ui.Small)
	}
}

func (l *List) drawRow(k *ui.Kit, r ui.Rect, row entry) {
	if row.watches {
		l.drawWatcher(k, r, row.member)
		return
	}
	livery := l.Roster.Livery(row.seat)
	y, tint := r.CenterY(), l.Art.Color(livery.Slot, livery.Team)
	wide := r.W >= wideRow
	r.CutLeft(4)
	r.CutRight(4)
	status := r.CutRight(80)
	ping, craft, below := status, r, y
	if wide {
		ping, craft = r.CutRight(60), r.CutRight(160)
	} else {
		y, below = y-9, y+11
	}
	if !row.first {
		r.CutLeft(16)
	}
	k.Icon(ui.Plane, r.CutLeft(24).CenterX(), r.CenterY(), 22, tint)
	craft.X = max(craft.X, r.X)
	x := r.X + k.Text(row.seat.Name, r.X, y, ui.Body.Bolder().In(tint).Within(r.W-44)) + 16
	k.Text(l.describeSeat(row.seat), craft.X, below, ui.Small.Within(craft.W))
	if !row.first {
		return
	}
	if row.member.ID == l.Session.Room().Leader {
		k.Icon(ui.Crown, x, y-1, 16, ui.Gold)
		x += 22
	}
	l.drawMuted(k, row.member.ID, x, y)
	k.Text(words.Ping(l.Session.Ping(row.member.ID)), ping.Right(), below, ui.Small.Aligned(ui.Right))
	word, style := "", ui.Small.Aligned(ui.Right)
	switch {
	case row.member.Away:
		word, style = "Away", style.In(ui.Danger)
	case l.InLobby && row.member.ID == l.Session.Room().Leader:
		word, style = "Leader", style.In(ui.Gold)
	case l.InLobby && row.member.Ready:
		word, style = "Ready", style.Bolder().In(ui.Good)
	case l.InLobby:
		word = "Not ready"
	case row.member.ID == l.Session.Me():
		word = "You"
	}
	k.Text(word, status.Right(), y, style)
}

func (l *List) drawMuted(k *ui.Kit, id net.MemberID, x, y float64) {
	if l.Chat.Muted(id) {
		k.Icon(ui.Speech, x, y, 18, ui.Muted)
		k.Icon(ui.Cross, x, y-1, 9, ui.Navy)
	}
}

func (l *List) describeSeat(seat net.Seat) string {
	var team, role string
	if t := l.Roster.Livery(seat).Team; t != world.NoTeam {
		team = words.Team(t)
	}
	if seat.Bot {
		role = "bot"
	} else if seat.Assist {
		role = "assist"
	}
	return words.Details(team, l.Catalog.Craft(seat.Craft).Name, role)
}
