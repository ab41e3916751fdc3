package scene

import (
	"fmt"

	"wingmates/game/internal/scene/words"
	"wingmates/game/internal/ui"
	"wingmates/net"
	"wingmates/world"
)

const kickMessageLength = 100

// rosterRow is one aircraft in a list of players.
type rosterRow struct {
	member net.Member
	seat   net.Seat
	first  bool // the member's own row, which its other seats follow
}

func (m *match) rosterRows() (rows []rosterRow) {
	for _, member := range m.Room().Members {
		if len(member.Seats) == 0 {
			rows = append(rows, rosterRow{member, net.Seat{Wish: net.Wish{Name: member.Nick}}, true})
		}
		for i, seat := range member.Seats {
			if i == 0 || !seat.Parked {
				rows = append(rows, rosterRow{member, seat, i == 0})
			}
		}
	}
	return rows
}

// roster lists the players. Choosing another's row offers to mute or kick them.
func (m *match) roster(k *ui.Kit, r ui.Rect, scroll *ui.Scroll) {
	rows := m.rosterRows()
	k.List(r, scroll, len(rows), 33, func(i int, r ui.Rect) {
		row, state := rows[i], ui.State{Disabled: true}
		if row.first {
			state = k.Area(r, fmt.Sprint("member ", row.member.ID))
		}
		k.Plate(r, state)
		m.drawRosterRow(k, r, row)
		switch {
		case state.Chosen && row.member.ID == m.Me():
			m.openSeats(ui.Focus{})
		case state.Chosen:
			m.push(&memberScreen{match: m, id: row.member.ID, message: ui.Field{Placeholder: "Optional; they will see it", Limit: kickMessageLength}})
		}
	})
}

func (m *match) drawRosterRow(k *ui.Kit, r ui.Rect, row rosterRow) {
	y, tint := r.CenterY(), m.seatColor(row.seat)
	r.CutLeft(4)
	r.CutRight(4)
	status, ping, craft := r.CutRight(86), r.CutRight(60), r.CutRight(130)
	if !row.first {
		r.CutLeft(16)
	}
	k.Icon(ui.Plane, r.CutLeft(24).CenterX(), y, 22, tint)
	x := r.X + k.Text(row.seat.Name, r.X, y, ui.Body.Bolder().In(tint).Within(r.W-44)) + 16
	k.Text(m.describeSeat(row.seat), craft.X, y, ui.Small.Within(craft.W))
	if !row.first {
		return
	}
	if row.member.ID == m.Room().Leader {
		k.Icon(ui.Crown, x, y-1, 16, ui.Gold)
		x += 22
	}
	if m.chat.Muted(row.member.ID) {
		k.Icon(ui.Speech, x, y, 18, ui.Muted)
		k.Icon(ui.Cross, x, y-1, 9, ui.Navy)
	}
	k.Text(words.Ping(m.Ping(row.member.ID)), ping.Right(), y, ui.Small.Aligned(ui.Right))
	word, style := "", ui.Small.Aligned(ui.Right)
	switch {
	case row.member.Away:
		word, style = "Away", style.In(ui.Danger)
	case m.stage == inLobby && row.member.ID == m.Room().Leader:
		word, style = "Leader", style.In(ui.Gold)
	case m.stage == inLobby && row.member.Ready:
		word, style = "Ready", style.Bolder().In(ui.Good)
	case m.stage == inLobby:
		word = "Not ready"
	case row.member.ID == m.Me():
		word = "You"
	}
	k.Text(word, status.Right(), y, style)
}

func (m *match) describeSeat(seat net.Seat) string {
	var team, role string
	if t := m.seatTeam(seat); t != world.NoTeam {
		team = words.Team(t)
	}
	if seat.Bot {
		role = "bot"
	} else if seat.Assist {
		role = "assist"
	}
	return details(team, m.craft(seat.Craft).Name, role)
}

// playersScreen is the roster, from the pause menu or the results.
type playersScreen struct {
	*match
	list ui.Scroll
}

func (p *playersScreen) Update(k *ui.Kit) (done bool) {
	inside := k.Window(ui.Centered(760, 560), "PLAYERS")
	footer := inside.CutBottom(ui.RowHeight)
	p.roster(k, inside, &p.list)
	done = k.BackButton(footer.CutRight(180), "Back")
	k.Text(p.rosterHint(), footer.X, footer.CenterY(), ui.Small)
	return done
}

func (m *match) rosterHint() string {
	if m.Leads() {
		return "Choose a player to mute or kick them."
	}
	return "Choose a player to mute them."
}

// memberScreen is what can be done about another player.
type memberScreen struct {
	*match
	id      net.MemberID
	message ui.Field
}

func (s *memberScreen) Update(k *ui.Kit) (done bool) {
	member, present := s.member(s.id)
	if !present {
		return true
	}
	height := windowFrame + 2*(ui.RowHeight+ui.Gap)
	if s.Leads() {
		height += ui.RowHeight + 50
	}
	inside := k.Window(ui.Centered(dialogWidth, height), member.Nick)
	buttons := inside.CutBottom(ui.RowHeight)
	if muted := s.chat.Muted(s.id); k.Toggle(inside.Row(), "Mute their chat", &muted) {
		s.chat.Mute(s.id, muted)
	}
	if s.Leads() {
		if k.Field(inside.Row(), "Kick message", &s.message) {
			k.SetFocus(ui.FocusOn("Kick"))
		}
		k.Text("A kicked player may join again. A ban keeps out this player, and not their household.", inside.X+4, inside.Y+10, ui.Small.Within(inside.W))
		kick, ban := k.Button(buttons.Column(0, 3), "Kick"), k.Button(buttons.Column(1, 3), "Kick and ban")
		if kick || ban {
			s.Kick(s.id, s.message.Text, ban)
			return true
		}
	}
	return k.BackButton(buttons.Column(2, 3), "Back")
}
