package scene

import (
	"strings"

	"github.com/skip2/go-qrcode"

	"wingmates/game/internal/scene/words"
	"wingmates/game/internal/ui"
	"wingmates/net"
)

// qrCode keeps the code of the link that it was last asked to draw.
type qrCode struct {
	link    string
	modules [][]bool
}

func (q *qrCode) draw(k *ui.Kit, r ui.Rect, link string) {
	if link != q.link {
		*q = qrCode{link: link}
		if code, err := qrcode.New(link, qrcode.Low); err == nil {
			code.DisableBorder = true
			q.modules = code.Bitmap()
		}
	}
	if q.modules != nil {
		k.Round(r, 4, ui.White)
		k.Modules(q.modules, r.Inset(r.W/12), ui.Ink)
	}
}

// inviteText is what a friend is sent. A link serves for both ways in: Join takes it too.
func inviteText(invite net.Invite) string {
	if invite.Link != "" {
		return invite.Link
	}
	return invite.Address
}

func (m *match) copyInvite() {
	if invites := m.Invites(); len(invites) > 0 {
		m.copy("Invite", inviteText(invites[0]))
	}
}

func (m *match) advice() string {
	var sentences []string
	for _, advice := range m.Advice() {
		sentences = append(sentences, words.Sentence(advice))
	}
	return strings.Join(sentences, "\n")
}

// invitesScreen lists every address of the game, with whom each is for.
type invitesScreen struct {
	*match
	shown       int
	list, notes ui.Scroll
}

func (m *match) openInvites() { m.push(&invitesScreen{match: m}) }

func (s *invitesScreen) Update(k *ui.Kit) (done bool) {
	inside := k.Window(ui.Centered(1040, 600), "INVITE FRIENDS")
	footer, side := inside.CutBottom(ui.RowHeight), inside.CutRight(300)
	inside.CutRight(12)
	var notes ui.Rect
	advice, style := s.advice(), ui.Body.Sized(16)
	if advice != "" {
		notes = inside.CutBottom(min(k.ParagraphHeight(advice, inside.W-40, style)+24, 200))
	}
	invites := s.Invites()
	k.List(inside, &s.list, len(invites), 58, func(i int, r ui.Rect) {
		row := listing{id: invites[i].Address, name: invites[i].Address, detail: "For " + invites[i].For, corner: "Copy"}
		state := row.show(k, r)
		if state.Focused {
			s.shown = i
		}
		if state.Chosen {
			s.copy("Invite", inviteText(invites[i]))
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
		s.qr.draw(k, side.CutTop(side.W), link)
		side.CutTop(k.Paragraph(link, side, ui.Body.Sized(17).Bolder().In(ui.Sky).Aligned(ui.Center)))
		k.Paragraph("Opens the game in a browser, with nothing to install.", side, ui.Small.Aligned(ui.Center))
	}
	done = k.BackButton(footer.CutRight(180), "Back")
	k.Text("Friends who have the game choose Join, and type the address or paste the link.", footer.X, footer.CenterY(), ui.Small)
	return done
}
