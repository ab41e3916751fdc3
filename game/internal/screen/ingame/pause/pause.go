// Package pause is the menu over a battle. Whether the battle stops for it is the match's business.
package pause

import (
	"cmp"
	"math"
	"slices"

	"wingmates/game/internal/match"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/ingame/invite"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/net"
)

const (
	addBotID ui.ID = "add-bot"
	seatsID  ui.ID = "seats"
)

// Screen is the pause menu.
type Screen struct {
	Session             *net.Session
	Roster              match.Roster
	Seats               *match.Seats
	Refits              *match.Refits
	Invitation          *invite.Invitation
	Controls            *input.Controls
	Figures, Fullscreen *bool // the menu switches these; Fullscreen is nil where there is none

	Solo         func() bool
	PausedForAll func() bool
	ClosesItself func() bool // reports that the reason for the menu has gone

	OpenSeats, OpenPlayers, OpenChat, OpenSettings func()
	OpenInvites, OpenRefits                        func()
	OpenToFriends                                  func() // nil where the platform cannot host
	OpenBriefing                                   func() // nil unless the mission has one
	SkipTraining                                   func() // nil unless a mission waits after the training
	Restart, ToLobby, Leave                        func() // these ask first, where something would be lost
	LeaveLabel                                     string // in place of the usual one
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	title, note := "PAUSED", ui.Body.In(ui.Muted)
	switch {
	case s.Session.Watching():
		title = "WATCHING"
	case !s.Session.Alone() && !s.Session.Room().Paused:
		title, note = "THE BATTLE GOES ON", ui.Body.In(ui.Danger)
	}
	flight, game := s.flightActions(), s.gameActions()
	if k.Focus().ID() == addBotID && !slices.ContainsFunc(flight, func(a screen.Action) bool { return a.ID == addBotID }) {
		k.SetFocus(ui.FocusOn(seatsID)) // and not on Restart, for one press too many
	}
	rows := max(len(flight)+2, len(game)+2)
	keys := s.keyList(k)
	height := screen.WindowFrame + 40 + keys.height() + float64(rows)*(ui.RowHeight+ui.Gap)
	width := max(760, 2*math.Ceil(keys.width/2)+56) // even, so that the text lies on whole pixels
	inside := k.Window(ui.Centered(width, height), title)
	screen.Whole(k, s.situation(), inside.CutTop(28), note)
	keys.draw(k, inside.CutBottom(keys.height()))

	left, right := inside.Column(0, 2), inside.Column(1, 2)
	if k.Button(left.Row(), "resume", s.resumeLabel()) {
		done = true
		s.resume()
	}
	done = screen.Menu(k, &left, flight) || done
	if k.Button(left.Row(), "leave", cmp.Or(s.LeaveLabel, words.Leave(s.Solo()))) {
		s.Leave()
	}
	done = screen.Menu(k, &right, game) || done
	k.Toggle(right.Row(), "figures", "Network figures", s.Figures)
	if s.Fullscreen != nil {
		k.Toggle(right.Row(), "fullscreen", "Fullscreen", s.Fullscreen)
	}
	return done || k.Back() || s.pausePressed() || s.ClosesItself()
}

// menuCommands work the menu, even by a key or button that is bound to Pause.
var menuCommands = []input.Command{input.Up, input.Down, input.Left, input.Right, input.Next, input.Previous, input.Confirm}

func (s *Screen) pausePressed() bool {
	return s.Controls.Pressed(input.Pause) && !slices.ContainsFunc(menuCommands, s.Controls.Pressed)
}

func (s *Screen) resumeLabel() string {
	switch {
	case !s.PausedForAll():
		return "Resume"
	case s.Session.Leads():
		return "Resume for everyone"
	}
	return "Close the menu"
}

// resume also ends a pause for everyone, even one that the room is yet to confirm.
func (s *Screen) resume() {
	if s.Session.Leads() {
		s.Session.Pause(false)
	}
}

func (s *Screen) situation() string {
	switch {
	case s.PausedForAll() && s.Session.Leads():
		return "The battle stands still for everyone until you resume it."
	case s.PausedForAll():
		return "The battle stands still until " + s.Roster.LeaderName() + " resumes it."
	}
	if summary := s.Invitation.Summary(); s.Session.Alone() && summary != "" {
		return summary
	}
	if !s.Session.Alone() && !s.Session.Room().Paused {
		return "Others are flying, so the game does not stop for this menu."
	}
	switch w := s.Session.World(); {
	case w == nil:
		return ""
	case modes.Of(w.Setup.Mode).Lessons:
		return w.Setup.Mission.Name
	case w.Setup.Daily != 0:
		return words.DailyRunOf(w.Setup.Daily)
	case w.Setup.Trainer:
		return words.Details(w.Setup.Mission.Name, "Trainer", words.Difficulty(w.Setup.Difficulty).Name)
	default:
		return words.Details(w.Setup.Mission.Name, modes.Of(w.Setup.Mode).NameFor(w.Setup.Mission.Source != nil), words.Difficulty(w.Setup.Difficulty).Name)
	}
}

func (s *Screen) flightActions() (actions []screen.Action) {
	if s.Session.Watching() {
		return []screen.Action{{ID: "take-seat", Label: s.Roster.TakeSeatLabel(), Do: s.Seats.TakeSeat, Closes: true}}
	}
	if s.SkipTraining != nil {
		actions = append(actions, screen.Action{ID: "skip-training", Label: "Skip the training", Do: s.SkipTraining, Closes: true})
	}
	if s.Session.Leads() {
		actions = append(actions, screen.Action{ID: "restart", Label: "Restart", Do: s.Restart})
	}
	for seat := 1; seat < net.MaxSeats; seat++ {
		if s.Seats.Occupant(seat) == match.Person {
			actions = append(actions, screen.Action{ID: "vacate", Label: words.Player(seat) + " leaves", Do: func() { s.Seats.Vacate(seat) }, Closes: true})
			break
		}
	}
	if _, free := s.Seats.FirstFree(); free && s.SkipTraining == nil {
		label := "Add a bot wingman"
		if s.Session.Room().Choice.Mode.Versus() {
			label = "Add a bot"
		}
		actions = append(actions, screen.Action{ID: addBotID, Label: label, Do: s.Seats.AddBot})
	}
	actions = append(actions, screen.Action{ID: seatsID, Label: words.SeatsScreen, Do: s.OpenSeats})
	if s.OpenBriefing != nil {
		actions = append(actions, screen.Action{ID: "briefing", Label: "Briefing", Do: s.OpenBriefing})
	}
	if s.Session.Leads() && !s.Solo() {
		actions = append(actions, screen.Action{ID: "to-lobby", Label: "Back to the lobby", Do: s.ToLobby})
	}
	return actions
}

func (s *Screen) gameActions() (actions []screen.Action) {
	if s.Session.Leads() && !s.Session.Alone() && !s.PausedForAll() {
		actions = append(actions, screen.Action{ID: "pause-all", Label: "Pause for everyone", Do: func() { s.Session.Pause(true) }})
	}
	switch {
	case !s.Solo():
		actions = append(actions,
			screen.Action{ID: "copy-invite", Label: "Copy invite", Do: s.Invitation.CopyBest},
			screen.Action{ID: "invites", Label: words.InviteScreen, Do: s.OpenInvites},
			screen.Action{ID: "players", Label: "Players", Do: s.OpenPlayers},
			screen.Action{ID: "chat", Label: "Chat", Do: s.OpenChat, Closes: true})
	case s.OpenToFriends != nil:
		actions = append(actions, screen.Action{ID: "open", Label: "Open to friends", Do: s.OpenToFriends})
	}
	if s.Refits.Fitted() {
		actions = append(actions, screen.Action{ID: "refits", Label: "Refits", Do: s.OpenRefits})
	}
	return append(actions, screen.Action{ID: "settings", Label: "Settings", Do: s.OpenSettings})
}
