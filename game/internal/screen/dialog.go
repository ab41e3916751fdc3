package screen

import (
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
)

// The measures that small windows share.
const (
	DialogWidth = 700
	WindowFrame = 2*28 + 56 // what ui's Window takes of its height
)

// Dialog is a message or a question, with an optional line to type.
type Dialog struct {
	ID          ui.ID
	Title, Text string
	Failure     bool // it reports that something went wrong

	Label string
	Field *ui.Field // Return in it takes the first answer

	Answers  []Action
	Dismiss  string // the label of the way out
	Cautious bool   // it opens with the focus on the way out
}

// Failed returns a dialog that shows what went wrong, and what the player can do about it.
func Failed(id ui.ID, title string, err error, answers ...Action) *Dialog {
	return &Dialog{ID: id, Title: title, Text: words.Error(err), Failure: true, Answers: answers, Dismiss: "Back"}
}

// FirstFocus implements Opener.
func (d *Dialog) FirstFocus() ui.ID {
	if d.Cautious {
		return ui.BackID
	}
	return ""
}

// Update implements ui.Screen.
func (d *Dialog) Update(k *ui.Kit) (done bool) {
	textHeight := k.ParagraphHeight(d.Text, DialogWidth-56, ui.Body) + 12
	height := WindowFrame + textHeight + ui.Gap + ui.RowHeight
	if d.Field != nil {
		height += ui.RowHeight + 2*ui.Gap
	}
	inside := k.Window(ui.Centered(DialogWidth, height), d.Title)
	k.Paragraph(d.Text, inside.CutTop(textHeight), ui.Body.InEnglish())
	submitted := d.Field != nil && k.Field(inside.Row(), "field", d.Label, d.Field)
	buttons := inside.CutBottom(ui.RowHeight)
	for i, a := range d.Answers {
		if k.Button(buttons.Column(i, len(d.Answers)+1), a.ID, a.Label) || submitted && i == 0 {
			a.Do()
			return true
		}
	}
	last := buttons.Column(len(d.Answers), len(d.Answers)+1)
	if len(d.Answers) == 0 {
		last = buttons.Column(2, 3)
	}
	return k.BackButton(last, d.Dismiss)
}
