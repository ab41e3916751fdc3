package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wingmates/game/internal/modes"
	"wingmates/game/internal/scene/words"
	"wingmates/game/internal/ui"
	"wingmates/net"
	"wingmates/world"
)

const (
	lobbyRow     = 40
	launchButton = "Launch"
)

// lobbyScreen is where players meet, choose and get ready.
type lobbyScreen struct {
	*match
	list, ballot ui.Scroll
	voting       bool
}

func (l *lobbyScreen) Update(k *ui.Kit) (done bool) {
	typing := k.Typing()
	if l.voting != l.Room().Voting && !typing {
		l.voting = !l.voting
		k.SetFocus(ui.FocusOn(launchButton)) // or, while there is none, the first mission
	}
	all := ui.Box(16, 14, ui.Width-32, ui.Height-28)
	header := all.CutTop(148)
	side := all.CutRight(500)
	k.Panel(side)
	if l.Room().Voting {
		l.vote(k, side.Inset(22), &l.ballot)
	} else {
		l.choices(k, side.Inset(22))
	}
	l.header(k, header)
	talk := all.CutBottom(204)
	l.players(k, all)
	l.chatPanel(k, talk)
	if k.Back() {
		if typing {
			l.chat.Discard()
			k.SetFocus(ui.FocusOn(launchButton))
		} else {
			l.confirmLeaving()
		}
	}
	return false
}

// confirmLeaving keeps one Escape too many from walking out on friends, or on a campaign.
func (m *match) confirmLeaving() {
	var loss string
	switch run := m.Room().Run; {
	case m.Alone() && run.Won > 0 && !run.Complete:
		loss = "The missions that you unlocked stay open, but your upgrades and this run's campaign score are lost."
	case m.Alone() || m.Hosting() && !m.HasSuccessor():
		m.leaveThen(m.leave)
		return
	default:
		loss = "The others will play on without you."
	}
	m.push(&dialog{title: "LEAVE THE GAME?", text: loss, answers: []answer{{"Leave", m.leave}}, dismiss: "Stay"})
}

func (l *lobbyScreen) header(k *ui.Kit, r ui.Rect) {
	room := l.Room()
	k.Panel(r)
	r = ui.Box(r.X+28, r.Y+14, r.W-56, r.H-28)
	if invites := l.Invites(); len(invites) > 0 {
		l.invitation(k, r.CutRight(640), invites[0])
	}
	r.CutRight(12)
	k.Text(room.Server, r.X, r.CutTop(44).CenterY()+2, ui.Heading.Within(r.W))
	var name string
	if room.Dedicated && room.Name != "" {
		name = "Room " + room.Name
	}
	if about := details(name, room.Description); about != "" {
		k.Text(about, r.X, r.CutTop(16).CenterY(), ui.Body.Sized(17).Within(r.W))
	}
	first, rest := k.Break(l.advice(), r.W, ui.Small)
	k.Text(first, r.X, r.Y+10, ui.Small.In(ui.Gold))
	k.Text(strings.ReplaceAll(rest, "\n", " "), r.X, r.Y+30, ui.Small.In(ui.Gold).Within(r.W))
}

func (l *lobbyScreen) invitation(k *ui.Kit, r ui.Rect, invite net.Invite) {
	l.qr.draw(k, r.CutRight(r.H), invite.Link)
	r.CutRight(4)
	buttons := r.CutRight(150)
	buttons.CutTop(8)
	if k.Button(buttons.CutTop(lobbyRow), "Copy invite") {
		l.copyInvite()
	}
	if k.Button(buttons.CutTop(lobbyRow), "All addresses") {
		l.openInvites()
	}
	k.Text("FRIENDS JOIN AT", r.X, r.Y+18, ui.Label)
	k.Text(invite.Address, r.X, r.Y+45, ui.Body.Sized(24).Bolder().Within(r.W))
	k.Text("For "+invite.For, r.X, r.Y+72, ui.Small.Within(r.W))
	k.Text(invite.Link, r.X, r.Y+96, ui.Small.In(ui.Sky).Within(r.W))
}

func (l *lobbyScreen) players(k *ui.Kit, r ui.Rect) {
	k.Panel(r)
	r = r.Inset(18)
	title := r.CutTop(18)
	k.Text(strings.ToUpper(words.Count(len(l.Room().Members), "player")), title.X+8, title.CenterY()+2, ui.Label)
	if !l.Alone() {
		k.Text(l.rosterHint(), title.Right()-8, title.CenterY()+2, ui.Small.Sized(14).Aligned(ui.Right))
	}
	row := r.CutBottom(36)
	l.roster(k, r, &l.list)
	seat, free := l.freeSeat()
	k.Disable(!free)
	if k.Button(row.Column(0, 2), "Add "+lowerSeatName(max(seat, 1))) {
		l.addPlayer(seat)
		l.openSeats(ui.FocusOn("Back"))
	}
	k.Disable(false)
	if k.Button(row.Column(1, 2), "Seats, bots and assist") {
		l.openSeats(ui.Focus{})
	}
}

func (l *lobbyScreen) choices(k *ui.Kit, r ui.Rect) {
	heading := "THE MATCH"
	if !l.Leads() {
		heading = "THE LEADER'S CHOICE"
	}
	k.Text(heading, r.X+4, r.CutTop(14).CenterY(), ui.Label)
	k.Disable(!l.Leads())
	l.chooseMatch(k, &r)
	k.Disable(false)

	r.CutTop(0)
	k.Text("YOU", r.X+4, r.CutTop(14).CenterY(), ui.Label)
	wish := &l.wishes[0]
	changed := l.craftStepper(k, r.CutTop(lobbyRow), "Aircraft", &wish.Craft)
	if l.Room().Choice.Mode.Teams() {
		changed = l.teamStepper(k, r.CutTop(lobbyRow), "Team", &wish.Team) || changed
	} else {
		k.Paragraph(l.craft(wish.Craft).Blurb, ui.Box(r.X+4, r.Y-2, r.W-8, 0), ui.Small)
	}
	if changed {
		l.sit(0)
	}

	last := r.CutBottom(lobbyRow)
	l.launch(k, r.CutBottom(52))
	if k.Button(last.Column(0, 2), "Settings") {
		l.openSettings()
	}
	if k.Button(last.Column(1, 2), "Leave") {
		l.leaveThen(l.leave)
	}
}

var (
	rotations     = []net.Rotation{net.InOrder, net.ByVote, net.AtRandom, net.ByLeader}
	rotationNames = map[net.Rotation]string{
		net.InOrder: "In order", net.ByVote: "By vote", net.AtRandom: "At random", net.ByLeader: "Leader's choice",
	}
)

func (l *lobbyScreen) chooseMatch(k *ui.Kit, r *ui.Rect) {
	c := l.Room().Choice
	offered := slices.DeleteFunc(slices.Clone(world.Modes()), func(mode world.Mode) bool { return len(l.offers(mode)) == 0 })
	c.Mode = cycle(offered, c.Mode, k.Stepper(r.CutTop(lobbyRow), "Mode", modes.Of(c.Mode).Name))
	k.Text(modes.Of(c.Mode).Blurb, r.X+4, r.CutTop(14).CenterY()-1, ui.Small.Within(r.W))
	offers := l.offers(c.Mode)
	c.Mission = cycle(offers, c.Mission, k.Stepper(r.CutTop(lobbyRow), "Mission", l.offerName(c.Mission)))
	c.Difficulty = cycle(world.Difficulties(), c.Difficulty, k.Stepper(r.CutTop(lobbyRow), "Difficulty", words.Difficulty(c.Difficulty).Name))
	c.Rotation = cycle(rotations, c.Rotation, k.Stepper(r.CutTop(lobbyRow), "Next mission", rotationNames[c.Rotation]))
	if c != l.Room().Choice {
		l.Choose(c)
	}
}

// offers lists the ids of the missions that the room may fly in a mode.
func (m *match) offers(mode world.Mode) (ids []string) {
	for _, offer := range m.Room().Missions {
		if slices.Contains(offer.Modes, mode) {
			ids = append(ids, offer.ID)
		}
	}
	return ids
}

func (m *match) offerName(id string) string {
	for _, offer := range m.Room().Missions {
		if offer.ID == id {
			return cmp.Or(offer.Name, id)
		}
	}
	return m.missionName(id)
}

func (m *match) launchLabel() string {
	waiting := 0
	for _, member := range m.Room().Members {
		if !member.Ready && member.ID != m.Me() {
			waiting++
		}
	}
	switch left := m.Countdown(); {
	case left > 0 && m.Leads():
		return fmt.Sprintf("Launching in %d… Call it off", words.Seconds(left))
	case left > 0:
		return fmt.Sprintf("Launching in %d…", words.Seconds(left))
	case !m.Leads() && m.self().Ready:
		return "Ready! Waiting for " + m.leaderName()
	case !m.Leads():
		return "I am ready"
	case waiting > 0:
		return fmt.Sprintf("Launch anyway (%d not ready)", waiting)
	}
	return "Launch"
}

func (l *lobbyScreen) launch(k *ui.Kit, r ui.Rect) {
	switch {
	case !k.NamedButton(r, launchButton, l.launchLabel()):
	case l.Leads() && l.Countdown() > 0:
		l.ToLobby()
	case l.Leads():
		l.Launch()
	default:
		l.SetReady(!l.self().Ready)
	}
}
