package scene

import (
	"wingmates/game/internal/modes"
	"wingmates/game/internal/scene/words"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
)

// pauseScreen is the menu over a battle. The match freezes the battle if it may.
type pauseScreen struct {
	*match
	untilFocused bool // the window's losing the focus opened it, in a battle that goes on
}

func (p *pauseScreen) Update(k *ui.Kit) (done bool) {
	title, note := "PAUSED", ui.Body.In(ui.Muted)
	if !p.Alone() && !p.Room().Paused {
		title, note = "THE BATTLE GOES ON", ui.Body.In(ui.Danger)
	}
	flight, game := p.flightEntries(), p.gameEntries()
	rows := max(len(flight)+2, len(game)+2)
	inside := k.Window(ui.Centered(760, windowFrame+74+float64(rows)*(ui.RowHeight+ui.Gap)), title)
	k.Text(p.situation(), inside.X, inside.CutTop(28).CenterY(), note.Within(inside.W))
	listControls(k, p.controls.Seat(0), inside.CenterX(), inside.CutBottom(26).CenterY()+4)

	left, right := inside.Column(0, 2), inside.Column(1, 2)
	done = k.Button(left.Row(), "Resume")
	done = showEntries(k, &left, flight) || done
	if k.Button(left.Row(), p.leaveLabel()) {
		p.leaveThen(p.leave)
	}
	done = showEntries(k, &right, game) || done
	k.Toggle(right.Row(), "Network figures", &p.showFigures)
	k.Toggle(right.Row(), "Fullscreen", &p.store.Settings.Fullscreen)
	return done || k.Back() || p.controls.Pressed(input.Pause) || p.untilFocused && p.focused
}

func (p *pauseScreen) situation() string {
	if invites := p.Invites(); p.Alone() && len(invites) > 0 {
		return "Join at " + invites[0].Address + ", for " + invites[0].For
	}
	if !p.Alone() && !p.Room().Paused {
		return "Others are flying, so the game does not stop for this menu."
	}
	if w := p.World(); w != nil {
		return details(w.Setup.Mission.Name, modes.Of(w.Setup.Mode).Name, words.Difficulty(w.Setup.Difficulty).Name)
	}
	return ""
}

func (m *match) leaveLabel() string {
	if m.solo {
		return "Main menu"
	}
	return "Leave the game"
}

// entry is a menu's button. One that resumes closes the menu too.
type entry struct {
	label   string
	then    func()
	resumes bool
}

func showEntries(k *ui.Kit, column *ui.Rect, entries []entry) (done bool) {
	for _, e := range entries {
		if k.Button(column.Row(), e.label) {
			e.then()
			done = e.resumes
		}
	}
	return done
}

func (p *pauseScreen) flightEntries() (entries []entry) {
	if p.Leads() {
		entries = append(entries, entry{"Restart", p.Retry, true})
	}
	for seat := 1; seat < net.MaxSeats; seat++ {
		if p.person(seat) {
			entries = append(entries, entry{seatName(seat) + " leaves", func() { p.stand(seat) }, true})
			break
		}
	}
	if _, free := p.freeSeat(); free {
		label := "Add a bot wingman"
		if p.Room().Choice.Mode.Versus() {
			label = "Add a bot"
		}
		entries = append(entries, entry{label, func() { p.AddWingman() }, false})
	}
	entries = append(entries, entry{"Seats, bots and assist", func() { p.openSeats(ui.Focus{}) }, false})
	if p.Leads() && !p.solo {
		entries = append(entries, entry{"Back to the lobby", p.ToLobby, false})
	}
	return entries
}

func (p *pauseScreen) gameEntries() (entries []entry) {
	switch paused := p.Room().Paused; {
	case p.Alone() || !p.Leads():
	case paused:
		entries = append(entries, entry{"Resume for everyone", func() { p.Pause(false) }, true})
	default:
		entries = append(entries, entry{"Pause for everyone", func() { p.Pause(true) }, false})
	}
	switch {
	case !p.solo:
		entries = append(entries,
			entry{"Copy invite", p.copyInvite, false},
			entry{"Addresses and QR code", p.openInvites, false},
			entry{"Players", func() { p.push(&playersScreen{match: p.match}) }, false},
			entry{"Chat", p.openChat, true})
	case !inBrowser:
		entries = append(entries, entry{"Open to friends", p.offerToFriends, false})
	}
	return append(entries, entry{"Settings", p.openSettings, false})
}

func (m *match) offerToFriends() {
	m.withNick(func() {
		m.openForm("OPEN TO FRIENDS", "Open", func(server net.ServerConfig) error {
			err := m.Open(server)
			if err == nil {
				m.solo = false
				m.sit(0) // under the nickname, if that has only just been chosen
				m.openInvites()
			}
			return err
		})
	})
}
