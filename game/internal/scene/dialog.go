package scene

import (
	"wingmates/game/internal/scene/words"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/net"
)

const (
	dialogWidth = 700
	windowFrame = 2*28 + 56 // what ui's Window takes of its height
	nickLength  = 16
)

// dialog is a message or a question, with an optional line to type.
type dialog struct {
	title, text string
	label       string
	field       *ui.Field // Return in it takes the first answer
	answers     []answer
	dismiss     string // the label of the way out
}

type answer struct {
	label string
	then  func()
}

func (d *dialog) Update(k *ui.Kit) (done bool) {
	textHeight := k.ParagraphHeight(d.text, dialogWidth-56, ui.Body) + 12
	height := windowFrame + textHeight + ui.Gap + ui.RowHeight
	if d.field != nil {
		height += ui.RowHeight + 2*ui.Gap
	}
	inside := k.Window(ui.Centered(dialogWidth, height), d.title)
	k.Paragraph(d.text, inside.CutTop(textHeight), ui.Body)
	submitted := d.field != nil && k.Field(inside.Row(), d.label, d.field)
	buttons := inside.CutBottom(ui.RowHeight)
	for i, a := range d.answers {
		if k.Button(buttons.Column(i, len(d.answers)+1), a.label) || submitted && i == 0 {
			a.then()
			return true
		}
	}
	last := buttons.Column(len(d.answers), len(d.answers)+1)
	if len(d.answers) == 0 {
		last = buttons.Column(2, 3)
	}
	return k.BackButton(last, d.dismiss)
}

// tell shows what went wrong, and what the player can do about it.
func (a *app) tell(title string, err error, answers ...answer) {
	a.sound.Cue(sound.CueError)
	a.push(&dialog{title: title, text: sentence(err), answers: answers, dismiss: "Back"})
}

// withNick asks for a nickname before the first game with others.
func (a *app) withNick(then func()) {
	if a.options.Config.Nick != "" || a.store.Settings.Nick != "" {
		then()
		return
	}
	nick := &ui.Field{Placeholder: defaultNick, Limit: nickLength}
	a.push(&dialog{
		title: "YOUR NICKNAME", text: "What should the others call you? You can change it in Settings.",
		label: "Nickname", field: nick, dismiss: "Back",
		answers: []answer{{"Continue", func() {
			a.store.Settings.Nick = nickOr(nick.Text, defaultNick)
			then()
		}}},
	})
}

const defaultNick = "Pilot"

func nickOr(typed, otherwise string) string {
	if net.CleanText(typed, nickLength) == "" {
		return otherwise
	}
	return net.CleanNick(typed)
}

func sentence(err error) string { return words.Sentence(err.Error()) }
