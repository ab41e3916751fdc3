package play

import (
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/world"
)

// pilots shows who flies, and the aircraft and paint of one of them.
func (s *Screen) pilots(k *ui.Kit, r ui.Rect) {
	tabs, paint := r.CutTop(54), r.CutBottom(ui.RowHeight)
	if s.crew.paired {
		s.pairTabs(k, tabs)
	} else {
		k.Text("YOUR AIRCRAFT", tabs.X+4, tabs.Bottom()-10, cards.Caption)
		if k.Button(ui.Box(tabs.X, tabs.Y, tabs.W, ui.RowHeight).Column(1, 2), "add-player", words.AddPlayer(1)) {
			s.crew.add(s.Controls)
			k.SetFocus(ui.FocusOn(ui.ID("aircraft").For(s.Profile.Catalog.Craft(s.Profile.Wish(1).Craft).ID)))
			k.Ignore()
		}
	}
	seat := s.crew.choosing
	wish := s.Profile.Wish(seat)
	fleet := cards.Fleet{
		Catalog: s.Profile.Catalog, Art: s.Art, Sound: s.Sound,
		Tint: s.Art.Color(world.Slot(seat), world.NoTeam), Versus: s.setup().Mode.Versus(),
	}
	changed := fleet.Show(k, r, &wish)
	if cards.PaintStepper(k, paint, "paint", "Paint", s.Profile.Catalog, &wish) || changed {
		s.Profile.Remember(seat, wish)
	}
}

func (s *Screen) pairTabs(k *ui.Kit, r ui.Rect) {
	leave := r.CutRight(44)
	for seat := range s.crew.size() {
		s.tab(k, r.Column(seat, s.crew.size()), seat)
	}
	state := k.Area(leave, "vacate")
	k.Plate(leave, state)
	k.Icon(ui.Cross, leave.CenterX(), leave.CenterY(), 18, ui.Cream)
	if state.Chosen {
		s.crew = crew{}
	}
}

func (s *Screen) tab(k *ui.Kit, r ui.Rect, seat int) {
	state, tint := k.Area(r, ui.ID("player").Nth(seat)), s.Art.Color(world.Slot(seat), world.NoTeam)
	if state.Chosen {
		s.crew.choosing = seat
	}
	k.Plate(r, state)
	if seat == s.crew.choosing {
		cards.Chosen(k, r, state)
	}
	steers := s.Controls.Seat(seat).MoveLabel()
	if s.Controls.Seat(seat).Using() == input.Gamepad {
		steers = "Pad"
	}
	craft := s.Profile.Catalog.Craft(s.Profile.Wish(seat).Craft)
	k.Icon(ui.Plane, r.X+32, r.Y+16, 20, tint)
	k.Text(words.Player(seat), r.X+50, r.Y+16, ui.Body.Bolder())
	k.Text(words.Details(craft.Name, steers), r.CenterX(), r.Y+37, cards.Note.In(ui.Cream).Aligned(ui.Center).Within(r.W-8))
}
