// Package connect is the screen that waits for a server's answer, and the dialogs that say why a
// player is not, or no longer, in a game.
package connect

import (
	"time"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/ui"
	"wingmates/net"
)

// Screen waits for an attempt to join, and ends in Joined or Failed unless the player cancels.
type Screen struct {
	To      match.Destination
	Attempt *match.Attempt
	Now     func() time.Time

	Joined func(*match.Match)
	Failed func(error)
}

// Close implements screen.Closer.
func (s *Screen) Close() { s.Attempt.Cancel() }

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	title, text := "CONNECTING", "Calling "
	if !s.To.LookUntil.IsZero() {
		title, text = "LOOKING", "You will join as soon as someone hosts at "
	}
	inside := k.Window(ui.Centered(screen.DialogWidth, 224), title)
	line := inside.Row()
	k.Spinner(line.X+14, line.CenterY())
	k.Text(text+net.CleanText(s.To.Address, 80), line.X+40, line.CenterY(), ui.Body.Within(line.W-40))
	if k.CancelButton(inside.CutBottom(ui.RowHeight).Column(2, 3), "Cancel") {
		return true
	}
	switch m, err := s.Attempt.Update(s.Now()); {
	case err != nil:
		s.Failed(err)
	case m != nil:
		s.Joined(m)
	default:
		return false
	}
	return true
}
