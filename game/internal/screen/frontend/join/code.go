package join

import (
	"strings"

	"wingmates/game/internal/ui"
	"wingmates/net"
)

// describeCode says what is made of typed text as a code, and whom joining by it contacts.
func (s *Screen) describeCode(k *ui.Kit, r ui.Rect, typed string) {
	r = r.Inset(8)
	headline, tint := "Type the code from your friend's lobby, or paste their invite.", ui.Cream
	switch code := net.ReadCode(typed); {
	case code != "" && s.Settings.HideCode:
		headline, tint = "That is a join code. Choose "+s.action()+".", ui.Good
	case code != "":
		headline, tint = code+" is a join code. Choose "+s.action()+".", ui.Good
	case net.MistypedCode(typed):
		headline, tint = "That code has a typo, or lacks a character. Compare it with your friend's.", ui.Danger
	case !s.OnlyCodes:
		headline = "Type a join code, or an address to see who is there."
	case strings.Contains(typed, "://"):
		headline, tint = "That link holds no code. To join by it, open it in a new tab.", ui.Danger
	}
	style := ui.Body.In(tint)
	k.Paragraph(headline, r.CutTop(k.ParagraphHeight(headline, r.W, style)), style)
	k.Paragraph(s.Notice.About("Joining by a code"), r, ui.Small)
}
