package scene

import (
	"strconv"

	"wingmates/game/internal/sound"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/net"
	"wingmates/world"
)

const (
	gameNameLength    = 40
	descriptionLength = 120
	passwordLength    = 64
	leastPlayers      = 2
	mostPlayers       = net.MaxPlayers
	anyFreePort       = ":0"
)

// hostScreen is the form for hosting a game, or for opening a solo game to friends.
type hostScreen struct {
	*app
	title, action               string
	accept                      func(net.ServerConfig) error
	name, description, password ui.Field
	players                     int
	internet                    bool
	problem                     string
}

func (a *app) openHostForm() { a.openForm("HOST A GAME", "Host", a.host) }

// openForm shows the remembered form, with the focus where Return accepts it as it is.
func (a *app) openForm(title, action string, accept func(net.ServerConfig) error) {
	saved := a.store.Settings.Host
	a.pushAt(&hostScreen{
		app: a, title: title, action: action, accept: accept,
		name:        ui.Field{Text: saved.Name, Placeholder: a.defaultGameName(), Limit: gameNameLength},
		description: ui.Field{Text: saved.Description, Placeholder: "Optional", Limit: descriptionLength},
		password:    ui.Field{Text: saved.Password, Placeholder: "None: anyone may join", Limit: passwordLength, Masked: true},
		players:     min(max(saved.MaxPlayers, leastPlayers), mostPlayers), internet: saved.Internet,
	}, action)
}

func (h *hostScreen) Update(k *ui.Kit) (done bool) {
	inside := k.Window(ui.Centered(760, 500), h.title)
	accepted := k.Field(inside.Row(), "Name", &h.name)
	accepted = k.Field(inside.Row(), "Description", &h.description) || accepted
	accepted = k.Field(inside.Row(), "Password", &h.password) || accepted
	const choices = mostPlayers - leastPlayers + 1
	steps := k.Stepper(inside.Row(), "Player limit", strconv.Itoa(h.players))
	h.players = leastPlayers + (h.players-leastPlayers+steps+choices)%choices

	reach, note := "Same network", "Friends on your Wi-Fi or network find the game in their Join screen."
	if h.internet {
		reach, note = "Internet", "Wingmates asks your router to let friends in, and shows the address to give them."
	}
	if k.Stepper(inside.Row(), "Friends are on", reach) != 0 {
		h.internet = !h.internet
	}
	buttons := inside.CutBottom(ui.RowHeight)
	if h.problem != "" {
		k.Paragraph(h.problem, inside.Moved(4, 0), ui.Body.Sized(17).In(ui.Danger))
	} else {
		k.Paragraph(note, inside.Moved(4, 0), ui.Small)
	}
	columns := 2
	if h.problem != "" && h.options.Server.Listen == "" {
		columns++
	}
	switch {
	case k.Button(buttons.Column(0, columns), h.action) || accepted:
		return h.submit(h.options.Server.Listen)
	case columns > 2 && k.Button(buttons.Column(1, columns), "Use another port"):
		return h.submit(anyFreePort)
	}
	return k.BackButton(buttons.Column(columns-1, columns), "Back")
}

func (h *hostScreen) submit(listen string) (done bool) {
	form := store.HostForm{
		Name: net.CleanText(h.name.Text, gameNameLength), Description: net.CleanText(h.description.Text, descriptionLength),
		Password: h.password.Text, MaxPlayers: h.players, Internet: h.internet,
	}
	h.store.Settings.Host = form
	err := h.accept(h.completed(net.ServerConfig{
		Name: form.Name, Description: form.Description, Password: form.Password, MaxPlayers: form.MaxPlayers, Internet: form.Internet,
		Listen: listen, Setup: world.Setup{Difficulty: h.store.Settings.Difficulty},
	}))
	if err != nil {
		h.sound.Cue(sound.CueError)
		h.problem = sentence(err)
	}
	return err == nil
}
