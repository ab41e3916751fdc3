// Package host is the form for hosting a game, or for opening a solo game to friends.
package host

import (
	"strconv"

	"wingmates/game/internal/profile"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/services"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

const (
	gameNameLength    = 40
	descriptionLength = 120
	leastPlayers      = 2
	anyFreePort       = ":0"

	acceptID ui.ID = "accept"
)

// Screen is the form. It opens as it was last filled in.
type Screen struct {
	Title, Action string // the window's, and its main button's
	DefaultName   string
	Listen        string // from the command line; with none, the form may offer another port
	OnlyByCode    bool   // the platform opens no port
	Notice        services.Notice
	Settings      *store.Settings
	Sound         *sound.Sound

	// A new game begins with one of these. Both are nil for a game that is under way.
	Mission  *world.Mission
	DailyRun func() (world.Setup, bool)

	Accept func(net.ServerConfig) error

	begun                       bool
	name, description, password ui.Field
	players                     int
	internet, daily             bool
	problem                     string
}

// FirstFocus implements screen.Opener: Return accepts the form as it is.
func (s *Screen) FirstFocus() ui.ID { return acceptID }

// Problem returns why the form was last refused, or "".
func (s *Screen) Problem() string { return s.problem }

func (s *Screen) begin() {
	saved := s.Settings.Host
	s.name = ui.Field{Text: saved.Name, Placeholder: s.DefaultName, Limit: gameNameLength}
	s.description = ui.Field{Text: saved.Description, Placeholder: "Optional", Limit: descriptionLength}
	s.password = ui.Field{Text: saved.Password, Placeholder: "None: anyone may join", Limit: profile.PasswordLength, Masked: true}
	s.players, s.internet = min(max(saved.MaxPlayers, leastPlayers), net.MaxPlayers), saved.Internet || s.OnlyByCode
	s.daily = s.Mission != nil && s.Settings.Daily
	s.begun = true
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	if !s.begun {
		s.begin()
	}
	height := 560.0
	if s.Mission != nil {
		height += ui.RowHeight + ui.Gap
	}
	if s.OnlyByCode {
		height -= ui.RowHeight + ui.Gap
	}
	inside := k.Window(ui.Centered(760, height), s.Title)
	accepted := k.Field(inside.Row(), "name", "Name", &s.name)
	accepted = k.Field(inside.Row(), "description", "Description", &s.description) || accepted
	accepted = k.Field(inside.Row(), "password", "Password", &s.password) || accepted
	steps := k.Stepper(inside.Row(), "players", "Player limit", strconv.Itoa(s.players))
	s.players = screen.CycleNumber(leastPlayers, net.MaxPlayers, s.players, steps)
	if s.Mission != nil {
		s.chooseFirst(k, inside.Row())
	}

	s.chooseReach(k, &inside)
	buttons := inside.CutBottom(ui.RowHeight)
	if s.problem != "" {
		k.Paragraph(s.problem, inside.Moved(4, 0), ui.Body.Sized(17).In(ui.Danger))
	} else {
		k.Paragraph(s.note(), inside.Moved(4, 0), ui.Small)
	}
	columns := 2
	if s.problem != "" && s.Listen == "" && !s.OnlyByCode {
		columns++
	}
	switch {
	case s.OnlyByCode && s.Notice.Contacts == "": // nobody could join, and the note says why
	case k.Button(buttons.Column(0, columns), acceptID, s.Action) || accepted:
		return s.submit(s.Listen)
	case columns > 2 && k.Button(buttons.Column(1, columns), "another-port", "Use another port"):
		return s.submit(anyFreePort)
	}
	return k.BackButton(buttons.Column(columns-1, columns), "Back")
}

func (s *Screen) chooseReach(k *ui.Kit, column *ui.Rect) {
	reach := "Same network"
	if s.internet {
		reach = "Internet"
	}
	if !s.OnlyByCode && k.Stepper(column.Row(), "reach", "Friends are on", reach) != 0 {
		s.internet = !s.internet
	}
	if s.internet { // here, so that a streamer need never have it on the screen
		k.Toggle(column.Row(), "hide-code", "Hide the join code", &s.Settings.HideCode)
	}
}

func (s *Screen) note() string {
	switch {
	case !s.internet:
		return "Friends on your Wi-Fi or network find the game in their Join screen. For friends elsewhere, choose Internet."
	case s.Notice.Contacts != "":
		return "You get a short code, by which friends join from anywhere. " + s.Notice.About("Hosting")
	case s.OnlyByCode:
		return s.Notice.Obstacle
	}
	return s.Notice.Obstacle + " Wingmates asks your router to let friends in, and shows the address to give them."
}

func (s *Screen) chooseFirst(k *ui.Kit, r ui.Rect) {
	name := s.Mission.Name
	if s.daily {
		name = words.DailyRun
	}
	if k.Stepper(r, "first", "Begin with", name) != 0 {
		s.daily = !s.daily
	}
}

func (s *Screen) setup() world.Setup {
	if s.daily {
		if daily, ok := s.DailyRun(); ok {
			return daily
		}
	}
	return world.Setup{Mission: s.Mission, Difficulty: s.Settings.Difficulty}
}

func (s *Screen) submit(listen string) (done bool) {
	form := store.HostForm{
		Name: net.CleanText(s.name.Text, gameNameLength), Description: net.CleanText(s.description.Text, descriptionLength),
		Password: s.password.Text, MaxPlayers: s.players, Internet: s.internet,
	}
	s.Settings.Host = form
	err := s.Accept(net.ServerConfig{
		Name: form.Name, Description: form.Description, Password: form.Password, MaxPlayers: form.MaxPlayers, Internet: form.Internet,
		Listen: listen, Setup: s.setup(),
	})
	if err != nil {
		s.Sound.Cue(sound.CueError)
		s.problem = words.Error(err)
	}
	return err == nil
}
