// Package invite shows how friends get into a game: a card for the lobby, and a screen that lists the
// code and every address, with whom each is for.
package invite

import (
	"slices"
	"strings"

	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/ingame/roster"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
)

// Screen is the list of invites.
type Screen struct {
	Invitation *Invitation

	shown       int
	qr          QR
	list, notes ui.Scroll
}

// Advice returns what the host should know, one sentence to a line.
func Advice(session *net.Session) string {
	var sentences []string
	for _, advice := range session.Advice() {
		sentences = append(sentences, words.Sentence(advice))
	}
	return strings.Join(sentences, "\n")
}

// Abridge breaks advice into two lines of small text. If it is too long, they hold its first sentence
// and say where the rest is.
func Abridge(c *ui.Canvas, advice string, width float64) (first, second string) {
	advice = strings.ReplaceAll(advice, "\n", " ")
	first, second = c.Break(advice, width, ui.Small)
	sentence, _, more := strings.Cut(advice, ". ")
	if !more || c.Width(second, ui.Small) <= width {
		return first, second
	}
	return c.Break(sentence+". See "+words.InviteScreen+" for more.", width, ui.Small)
}

// watching offers the best link as one that watches, and the leader's switch.
func (s *Screen) watching(k *ui.Kit, r ui.Rect, invites []net.Invite) {
	session := s.Invitation.Session
	best := slices.IndexFunc(invites, func(way net.Invite) bool { return way.Link != "" })
	if best >= 0 && !session.Room().NoWatchers && k.Button(r.Column(0, 2), "copy-watch", "Copy a link to watch") {
		s.Invitation.Copy("Link to watch", net.WatchLink(invites[best].Link))
	}
	roster.WatchingSwitch(k, r.Column(1, 2), session)
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	inside := k.Window(ui.Centered(1040, 600), strings.ToUpper(words.InviteScreen))
	footer, side := inside.CutBottom(ui.RowHeight), inside.CutRight(300)
	inside.CutRight(12)
	var notes, watching ui.Rect
	if !s.Invitation.Session.Room().NoWatchers || roster.HasWatchingSwitch(s.Invitation.Session) {
		watching = inside.CutBottom(ui.RowHeight)
	}
	advice, style := Advice(s.Invitation.Session), ui.Body.Sized(16)
	if advice != "" {
		notes = inside.CutBottom(min(k.ParagraphHeight(advice, inside.W-40, style)+24, 200))
	}
	invitation := s.Invitation
	invites := invitation.all()
	k.List(inside, &s.list, len(invites), 58, func(i int, r ui.Rect) {
		row := screen.Listing{ID: ui.ID("invite").For(invites[i].Address), Name: invitation.shown(invites[i].Address), Detail: "For " + invites[i].For, Corner: "Copy"}
		state := row.Show(k, r)
		if state.Focused {
			s.shown = i
		}
		if state.Chosen {
			invitation.send(invites[i])
		}
	})
	if advice != "" {
		k.Well(notes)
		k.Scroll(notes.Inset(12), &s.notes, k.ParagraphHeight(advice, notes.W-40, style), func(r ui.Rect) {
			k.Paragraph(advice, ui.Box(r.X, r.Y, notes.W-40, r.H), style)
		})
	}
	s.watching(k, watching, invites)
	if s.shown < len(invites) && invites[s.shown].Link != "" {
		link := invites[s.shown].Link
		s.qr.drawUnless(invitation.Hidden(), k, side.CutTop(side.W), link)
		k.Text("Opens the game in a browser.", side.CenterX(), side.CutTop(14).CenterY(), ui.Small.Aligned(ui.Center))
		if !invitation.Hidden() {
			screen.Whole(k, link, side, ui.Body.Sized(17).Bolder().In(ui.Sky).Aligned(ui.Center))
		}
	}
	back, hint := footer.CutRight(180), "Friends who have the game choose Join, and type the address or paste the link."
	if invitation.hasCode() {
		hint = "Friends choose Join, and type or paste any of these."
		if k.Button(footer.CutLeft(130), "copy-code", "Copy code") {
			invitation.Copy("Code", invitation.Session.Code())
		}
		invitation.hideButton(k, footer.CutLeft(110))
		invitation.newCodeButton(k, footer.CutLeft(130))
		footer.CutLeft(ui.Gap)
	}
	k.Text(hint, footer.X, footer.CenterY(), ui.Small.Within(footer.W))
	return k.BackButton(back, "Back")
}
