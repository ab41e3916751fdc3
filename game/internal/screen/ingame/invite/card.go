package invite

import (
	"wingmates/game/internal/screen"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
)

const buttonHeight = 40

// Card is the invitation as the lobby shows it.
type Card struct {
	Invitation *Invitation
	OpenAll    func()

	qr QR
}

// Show takes what it needs from the right of r.
func (c *Card) Show(k *ui.Kit, r *ui.Rect) {
	switch ways := c.Invitation.all(); {
	case c.Invitation.hasCode():
		c.showCode(k, r, ways[0])
	case len(ways) > 0:
		c.showAddress(k, r.CutRight(640), ways[0])
	}
}

func (c *Card) showCode(k *ui.Kit, header *ui.Rect, way net.Invite) {
	i, note := c.Invitation, "Friends choose Join, and type it."
	if way.Link != "" {
		c.qr.drawUnless(i.Hidden(), k, header.CutRight(header.H), way.Link)
		header.CutRight(4)
		note = "Friends type it in Join, or open the link."
	}
	buttons := header.CutRight(268)
	buttons.CutTop(8)
	upper, lower := buttons.CutTop(buttonHeight), buttons.CutTop(buttonHeight)
	if k.Button(upper.CutLeft(150), "copy-invite", "Copy invite") {
		i.send(way)
	}
	i.hideButton(k, upper)
	if k.Button(lower.CutLeft(150), "invites", words.InviteScreen) {
		c.OpenAll()
	}
	i.newCodeButton(k, lower)

	r := header.CutRight(370)
	k.Text("JOIN CODE", r.X, r.Y+20, ui.Label)
	screen.Whole(k, i.shown(way.Address), ui.Box(r.X, r.Y+30, r.W-8, 56), ui.Body.Sized(40).Bolder().In(ui.White))
	k.Text(note, r.X, r.Y+98, ui.Small.Within(r.W))
}

func (c *Card) showAddress(k *ui.Kit, r ui.Rect, best net.Invite) {
	c.qr.Draw(k, r.CutRight(r.H), best.Link)
	r.CutRight(4)
	buttons := r.CutRight(150)
	buttons.CutTop(8)
	if k.Button(buttons.CutTop(buttonHeight), "copy-invite", "Copy invite") {
		c.Invitation.send(best)
	}
	if k.Button(buttons.CutTop(buttonHeight), "invites", words.InviteScreen) {
		c.OpenAll()
	}
	k.Text("FRIENDS JOIN AT", r.X, r.CutTop(14).CenterY()+4, ui.Label)
	if best.Link != best.Address { // a named room has no shorter address
		screen.Whole(k, best.Link, r.CutBottom(22), ui.Small.In(ui.Sky))
	}
	k.Text("For "+best.For, r.X, r.CutBottom(14).CenterY(), ui.Small.Within(r.W))
	screen.Whole(k, best.Address, r, ui.Body.Sized(24).Bolder())
}
