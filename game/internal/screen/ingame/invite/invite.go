// Package invite is the screen that lists every address of a game, with whom each is for.
package invite

import (
	"cmp"
	"strings"

	"wingmates/game/internal/screen"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
)

// Screen is the list of invites.
type Screen struct {
	Session *net.Session

	Copy func(net.Invite)

	shown       int
	qr          QR
	list, notes ui.Scroll
}

// Text returns what a friend is sent: the link if there is one, since Join accepts that too.
func Text(invite net.Invite) string { return cmp.Or(invite.Link, invite.Address) }

// Advice returns what the host should know, one sentence to a line.
func Advice(session *net.Session) string {
	var sentences []string
	for _, advice := range session.Advice() {
		sentences = append(sentences, words.Sentence(advice))
	}
	return strings.Join(sentences, "\n")
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	inside := k.Window(ui.Centered(1040, 600), strings.ToUpper(words.InviteScreen))
	footer, side := inside.CutBottom(ui.RowHeight), inside.CutRight(300)
	inside.CutRight(12)
	var notes ui.Rect
	advice, style := Advice(s.Session), ui.Body.Sized(16)
	if advice != "" {
		notes = inside.CutBottom(min(k.ParagraphHeight(advice, inside.W-40, style)+24, 200))
	}
	invites := s.Session.Invites()
	k.List(inside, &s.list, len(invites), 58, func(i int, r ui.Rect) {
		row := screen.Listing{ID: ui.ID("invite").For(invites[i].Address), Name: invites[i].Address, Detail: "For " + invites[i].For, Corner: "Copy"}
		state := row.Show(k, r)
		if state.Focused {
			s.shown = i
		}
		if state.Chosen {
			s.Copy(invites[i])
		}
	})
	if advice != "" {
		k.Well(notes)
		k.Scroll(notes.Inset(12), &s.notes, k.ParagraphHeight(advice, notes.W-40, style), func(r ui.Rect) {
			k.Paragraph(advice, ui.Box(r.X, r.Y, notes.W-40, r.H), style)
		})
	}
	if s.shown < len(invites) && invites[s.shown].Link != "" {
		link := invites[s.shown].Link
		s.qr.Draw(k, side.CutTop(side.W), link)
		k.Text("Opens the game in a browser.", side.CenterX(), side.CutTop(14).CenterY(), ui.Small.Aligned(ui.Center))
		screen.Whole(k, link, side, ui.Body.Sized(17).Bolder().In(ui.Sky).Aligned(ui.Center))
	}
	done = k.BackButton(footer.CutRight(180), "Back")
	k.Text("Friends who have the game choose Join, and type the address or paste the link.", footer.X, footer.CenterY(), ui.Small)
	return done
}
