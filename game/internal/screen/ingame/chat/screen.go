package chat

import "wingmates/game/internal/ui"

// quickMessages take no typing.
var quickMessages = []string{"Hello!", "Ready!", "Help me!", "Form up!", "Split up!", "Thanks!", "Well flown!", "One more?"}

const quickID ui.ID = "quick"

// Screen is the scrollback, the line to type and the quick messages. The battle goes on behind it.
type Screen struct {
	Box   *Box
	Quick bool // it opens on the quick messages, and not on the line to type
}

// FirstFocus implements screen.Opener.
func (s *Screen) FirstFocus() ui.ID {
	if s.Quick {
		return quickID.Nth(0)
	}
	return fieldID
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	const perRow, quickHeight = 4, 34
	panel := ui.Box(12, 372, 500, 338)
	k.Panel(panel)
	inside := panel.Inset(20)
	line := inside.CutBottom(ui.RowHeight)
	done = k.BackButton(line.CutRight(90), "Close")
	if s.Box.compose(k, line) {
		done = true
	}
	quick := inside.CutBottom(2*quickHeight + ui.Gap)
	for i, message := range quickMessages {
		row := ui.Box(quick.X, quick.Y+float64(i/perRow)*(quickHeight+ui.Gap), quick.W, quickHeight)
		if k.Button(row.Column(i%perRow, perRow), quickID.Nth(i), message) {
			s.Box.chat.Say(message)
			done = true
		}
	}
	s.Box.scrollback(k, inside)
	if done {
		s.Box.Discard()
	}
	return done
}
