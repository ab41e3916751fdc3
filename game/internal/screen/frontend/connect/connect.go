// Package connect is the screen that waits for a server's answer, and the dialogs that say why a
// player is not, or no longer, in a game.
package connect

import (
	"time"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/services"
	"wingmates/game/internal/ui"
	"wingmates/net"
)

// Screen waits for an attempt to join, and ends in Joined or Failed unless the player cancels.
type Screen struct {
	To      match.Destination
	Attempt *match.Attempt
	Now     func() time.Time
	Notice  services.Notice

	Joined func(*match.Match)
	Failed func(error)
}

// Close implements screen.Closer.
func (s *Screen) Close() { s.Attempt.Cancel() }

// words never holds a code, which may be hidden.
func (s *Screen) words() (title, text string) {
	switch address, looking := net.CleanText(s.To.Address, 80), !s.To.LookUntil.IsZero(); {
	case s.To.ByCode():
		return "CONNECTING", "Finding the game by its code…"
	case looking:
		return "LOOKING", "You will join as soon as someone hosts at " + address
	default:
		return "CONNECTING", "Calling " + address
	}
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	title, text := s.words()
	height, note := 224.0, ""
	if s.To.ByCode() {
		note = s.Notice.About("Joining by a code")
		height += k.ParagraphHeight(note, screen.DialogWidth-56, ui.Small) + ui.Gap
	}
	inside := k.Window(ui.Centered(screen.DialogWidth, height), title)
	line := inside.Row()
	k.Spinner(line.X+14, line.CenterY())
	k.Text(text, line.X+40, line.CenterY(), ui.Body.Within(line.W-40))
	k.Paragraph(note, inside, ui.Small)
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
