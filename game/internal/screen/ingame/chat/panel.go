package chat

import (
	"wingmates/game/internal/ui"
	"wingmates/input"
)

// Panel is the chat as a part of another screen.
type Panel struct {
	Box      *Box
	Controls *input.Controls

	OpenQuick func()
}

// Show shows the panel.
func (p *Panel) Show(k *ui.Kit, r ui.Rect) {
	k.Panel(r)
	r = r.Inset(18)
	line := r.CutBottom(40)
	quick := line.CutRight(100)
	wantsChat := p.Controls.Pressed(input.Chat) && (!k.Typing() || k.Input().Pad)
	p.Box.compose(k, line)
	switch {
	case k.Button(quick, quickID, "Quick…"), wantsChat && k.Input().Pad:
		p.OpenQuick()
	case wantsChat:
		k.SetFocus(ui.FocusOn(fieldID))
		p.Controls.NewScreen()
	}
	p.Box.scrollback(k, r)
}
