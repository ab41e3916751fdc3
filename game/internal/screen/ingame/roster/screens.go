package roster

import (
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/ui"
	"wingmates/net"
)

// Screen is the list in a window of its own.
type Screen struct{ List *List }

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	inside := k.Window(ui.Centered(760, 560), "PLAYERS")
	footer := inside.CutBottom(ui.RowHeight)
	var watching ui.Rect
	if HasWatchingSwitch(s.List.Session) {
		watching = inside.CutBottom(ui.RowHeight)
	}
	s.List.Show(k, inside)
	WatchingSwitch(k, watching, s.List.Session)
	done = k.BackButton(footer.CutRight(180), "Back")
	k.Text(s.List.Hint(), footer.X, footer.CenterY(), ui.Small)
	return done
}

const (
	kickMessageLength = 100

	kickID ui.ID = "kick"
)

// MemberScreen is what can be done about another player.
type MemberScreen struct {
	Member  net.MemberID
	Session *net.Session
	Roster  match.Roster
	Chat    *match.Chat

	message ui.Field
}

// Update implements ui.Screen.
func (s *MemberScreen) Update(k *ui.Kit) (done bool) {
	member, present := s.Roster.Member(s.Member)
	if !present {
		return true
	}
	height := screen.WindowFrame + 2*(ui.RowHeight+ui.Gap)
	if s.Session.Leads() {
		height += ui.RowHeight + 50
	}
	inside := k.Window(ui.Centered(screen.DialogWidth, height), member.Nick)
	buttons := inside.CutBottom(ui.RowHeight)
	if muted := s.Chat.Muted(s.Member); k.Toggle(inside.Row(), "mute", "Mute their chat", &muted) {
		s.Chat.Mute(s.Member, muted)
	}
	if s.Session.Leads() {
		s.message.Placeholder, s.message.Limit = "Optional; they will see it", kickMessageLength
		if k.Field(inside.Row(), "message", "Kick message", &s.message) {
			k.SetFocus(ui.FocusOn(kickID))
		}
		k.Text("A kicked player may join again. A ban keeps out this player, and not their household.", inside.X+4, inside.Y+10, ui.Small.Within(inside.W))
		kick, ban := k.Button(buttons.Column(0, 3), kickID, "Kick"), k.Button(buttons.Column(1, 3), "ban", "Kick and ban")
		if kick || ban {
			s.Session.Kick(s.Member, s.message.Text, ban)
			return true
		}
	}
	return k.BackButton(buttons.Column(2, 3), "Back")
}
