package scene

import (
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// battleScreen is flight: the keys fly aircraft, and little covers the field.
type battleScreen struct {
	*match
	hints     hints
	unplugged [net.MaxSeats]bool
	invited   bool
}

func (b *battleScreen) Update(k *ui.Kit) (done bool) {
	b.announceAddress()
	b.hints.show(k, b.match)
	b.chat.Recent(k, ui.Box(24, 390, 380, 190))
	if b.Room().Paused && !b.frozen && !b.Alone() {
		b.pausedSign(k)
	}
	if b.ledger.settled && b.Room().Phase == net.Results {
		b.verdict(k)
	}
	if b.controls.Held(input.Players) {
		b.playerList(k)
	}
	switch lostPad := b.padLost(); {
	case b.controls.Pressed(input.Pause), lostPad && b.Alone():
		b.push(&pauseScreen{match: b.match})
	case b.focusLost:
		b.push(&pauseScreen{match: b.match, untilFocused: !b.Alone()})
	case b.controls.Pressed(input.Chat) && !b.solo:
		b.openChat()
	}
	return false
}

// announceAddress tells a host who skipped the lobby what friends should type.
func (b *battleScreen) announceAddress() {
	if b.invited || b.solo || !b.Hosting() || !b.Alone() {
		return
	}
	if invites := b.Invites(); len(invites) > 0 {
		b.invited = true
		b.banners.add("Your address is " + invites[0].Address + ", for " + invites[0].For + ". The pause menu has the invite.")
	}
}

// padLost reports that a seated pad has just been unplugged.
func (b *battleScreen) padLost() (lost bool) {
	for seat, was := range b.unplugged {
		b.unplugged[seat] = b.controls.Seat(seat).Unplugged()
		if b.unplugged[seat] && !was {
			lost = true
			b.banners.warn(seatName(seat) + "'s gamepad is unplugged. Plug it in again to fly on.")
		}
	}
	return lost
}

// verdict says how the match ended, before the results cover the field.
func (b *battleScreen) verdict(k *ui.Kit) {
	const y, height, tail = 330, 110, 300
	k.Opacity = min(1, 3*b.now.Sub(b.ledger.settledAt).Seconds())
	shade, style := ui.Fade(ui.Ink, 0.75), ui.Heading.Sized(56).Aligned(ui.Center)
	if b.ledger.report.Outcome == world.Defeat {
		style.Color = ui.Danger
	}
	k.Blend(ui.Box(40, y-height/2, tail, height), ui.Fade(shade, 0), shade)
	k.Fill(ui.Box(40+tail, y-height/2, ui.Width-80-2*tail, height), shade)
	k.Blend(ui.Box(ui.Width-40-tail, y-height/2, tail, height), shade, ui.Fade(shade, 0))
	k.Text(b.ledger.report.Headline, ui.Width/2, y, style)
	k.Opacity = 1
}

func (b *battleScreen) pausedSign(k *ui.Kit) {
	r, text := ui.Centered(520, 124), "by "+b.leaderName()
	if b.Leads() {
		text = "for everyone. Resume from the pause menu."
	}
	k.Panel(r)
	k.Text("PAUSED", r.CenterX(), r.Y+44, ui.Heading.Aligned(ui.Center))
	k.Text(text, r.CenterX(), r.Y+86, ui.Body.Aligned(ui.Center).Within(r.W-40))
}

// playerList shows everyone at once, in two columns if need be, since a held key cannot scroll.
func (b *battleScreen) playerList(k *ui.Kit) {
	const rowHeight, perColumn, columnWidth = 30, 16, 590
	rows := b.rosterRows()
	columns := max(1, (len(rows)+perColumn-1)/perColumn)
	depth := (len(rows) + columns - 1) / columns
	k.Opacity = 0.9
	panel := ui.Centered(float64(columns)*columnWidth+40, float64(depth)*rowHeight+76)
	k.Panel(panel)
	k.Opacity = 1
	inside := panel.Inset(20)
	k.Text(b.Room().Server, inside.X+12, inside.CutTop(26).CenterY(), ui.Body.Bolder().In(ui.Gold).Within(inside.W-24))
	for i, row := range rows {
		r := inside.Column(i/depth, columns)
		b.drawRosterRow(k, ui.Box(r.X, r.Y+float64(i%depth)*rowHeight, r.W, rowHeight), row)
	}
}
