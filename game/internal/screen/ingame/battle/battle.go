// Package battle is the screen of flight: the keys fly aircraft, and little covers the field.
// The battle itself is drawn below all screens, by package battleview.
package battle

import (
	"time"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/ingame/chat"
	"wingmates/game/internal/screen/ingame/hints"
	"wingmates/game/internal/screen/ingame/invite"
	"wingmates/game/internal/screen/ingame/roster"
	"wingmates/game/internal/screen/ingame/training"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// Screen is what lies over a battle while the player flies.
type Screen struct {
	Session  *net.Session
	Roster   match.Roster
	Result   *match.Result
	Controls *input.Controls
	Banners  *screen.Banners

	Lessons    *training.Panel
	Hints      *hints.Hints
	Chat       *chat.Box
	Players    *roster.List
	Invitation *invite.Invitation

	Now                           func() time.Time
	Solo, PausedForAll, FocusLost func() bool

	OpenPause func(untilFocused bool)
	OpenChat  func()

	unplugged [net.MaxSeats]bool
	invited   bool
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	s.announceAddress()
	s.Hints.Show(k)
	s.Lessons.Show(k)
	s.Chat.Recent(k, s.chatBox(), s.Now())
	if s.PausedForAll() {
		s.pausedSign(k)
	}
	if s.Result.Decided && s.Session.Room().Phase == net.Results {
		s.verdict(k)
	}
	if s.Controls.Held(input.Players) {
		s.Players.Overlay(k)
	}
	switch lostPad := s.padLost(); {
	case s.Controls.Pressed(input.Pause), lostPad && s.Session.Alone():
		s.OpenPause(false)
	case s.FocusLost() && !s.Session.Watching():
		s.OpenPause(!s.Session.Alone())
	case s.Controls.Pressed(input.Chat) && !s.Solo():
		s.OpenChat()
	}
	return false
}

// chatBox returns the place for the chat's recent lines: under the objectives, far from where
// pilots dodge. An arena has no such place, so there they lie by the pilots' cards.
func (s *Screen) chatBox() ui.Rect {
	if s.Session.Room().Choice.Mode.Versus() {
		return ui.Box(24, 530, 380, 124)
	}
	return ui.Box(18, 138, 300, 96)
}

// announceAddress tells a host who skipped the lobby what friends should type.
func (s *Screen) announceAddress() {
	if s.invited || s.Solo() || !s.Session.Hosting() || !s.Session.Alone() {
		return
	}
	if summary := s.Invitation.Summary(); summary != "" {
		s.invited = true
		s.Banners.Add(summary + ". The pause menu has the invite.")
	}
}

// padLost reports that a seated pad has just been unplugged.
func (s *Screen) padLost() (lost bool) {
	for seat, was := range s.unplugged {
		s.unplugged[seat] = s.Controls.Seat(seat).Unplugged()
		if s.unplugged[seat] && !was {
			lost = true
			s.Banners.Warn(words.Player(seat) + "'s gamepad is unplugged. Plug it in again to fly on.")
		}
	}
	return lost
}

// verdict says how the match ended, before the results cover the field.
func (s *Screen) verdict(k *ui.Kit) {
	const y, height, tail = 330, 110, 300
	k.Opacity = min(1, 3*s.Now().Sub(s.Result.DecidedAt).Seconds())
	shade, style := ui.Fade(ui.Ink, 0.75), ui.Heading.Sized(56).Aligned(ui.Center)
	if s.Result.Report.Outcome == world.Defeat {
		style.Color = ui.Danger
	}
	k.Blend(ui.Box(40, y-height/2, tail, height), ui.Fade(shade, 0), shade)
	k.Fill(ui.Box(40+tail, y-height/2, ui.Width-80-2*tail, height), shade)
	k.Blend(ui.Box(ui.Width-40-tail, y-height/2, tail, height), shade, ui.Fade(shade, 0))
	k.Text(s.Result.Report.Headline, ui.Width/2, y, style)
	k.Opacity = 1
}

func (s *Screen) pausedSign(k *ui.Kit) {
	r, text := ui.Centered(520, 124), "by "+s.Roster.LeaderName()
	if s.Session.Leads() {
		text = "for everyone. Resume from the pause menu."
	}
	k.Panel(r)
	k.Text("PAUSED", r.CenterX(), r.Y+44, ui.Heading.Aligned(ui.Center))
	k.Text(text, r.CenterX(), r.Y+86, ui.Body.Aligned(ui.Center).Within(r.W-40))
}
