package scene

import (
	"wingmates/game/internal/scene/chat"
	"wingmates/game/internal/ui"
	"wingmates/input"
)

// chatScreen is the scrollback, the line to type and the quick messages. The battle goes on behind it.
type chatScreen struct{ *match }

func (m *match) openChat() {
	if m.controls.LastDevice().Kind == input.Keyboard {
		m.pushAt(&chatScreen{m}, chat.FieldLabel)
	} else {
		m.pushAt(&chatScreen{m}, chat.Quick[0])
	}
}

func (c *chatScreen) Update(k *ui.Kit) (done bool) {
	const perRow, quickHeight = 4, 34
	panel := ui.Box(12, 372, 500, 338)
	k.Panel(panel)
	inside := panel.Inset(20)
	line := inside.CutBottom(ui.RowHeight)
	done = k.BackButton(line.CutRight(90), "Close")
	if message, sent := c.chat.Compose(k, line); sent {
		c.say(message)
		done = true
	}
	quick := inside.CutBottom(2*quickHeight + ui.Gap)
	for i, message := range chat.Quick {
		row := ui.Box(quick.X, quick.Y+float64(i/perRow)*(quickHeight+ui.Gap), quick.W, quickHeight)
		if k.Button(row.Column(i%perRow, perRow), message) {
			c.say(message)
			done = true
		}
	}
	c.chat.Scrollback(k, inside)
	if done {
		c.chat.Discard()
	}
	return done
}

func (m *match) say(message string) {
	if message != "" {
		m.Say(message)
	}
}

// chatPanel is the chat as the lobby and the results show it.
func (m *match) chatPanel(k *ui.Kit, r ui.Rect) {
	k.Panel(r)
	r = r.Inset(18)
	line := r.CutBottom(40)
	quick := line.CutRight(100)
	wantsChat := m.controls.Pressed(input.Chat) && (!k.Typing() || k.Input().Pad)
	if message, sent := m.chat.Compose(k, line); sent {
		m.say(message)
	}
	switch {
	case k.Button(quick, "Quick…"), wantsChat && k.Input().Pad:
		m.pushAt(&chatScreen{m}, chat.Quick[0])
	case wantsChat:
		k.SetFocus(ui.FocusOn(chat.FieldLabel))
		m.controls.NewScreen()
	}
	m.chat.Scrollback(k, r)
}
