// Package seats is the screen of the four seats at this machine: who sits there, and what they fly.
package seats

import (
	"cmp"
	"fmt"
	"strings"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/profile"
	"wingmates/game/internal/render"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/net"
)

// Screen shows a card for each seat.
type Screen struct {
	Session  *net.Session
	Roster   match.Roster
	Seats    *match.Seats
	Controls *input.Controls
	Catalog  catalog.Catalog
	Art      *art.Art
	InBattle bool  // a new aircraft has to wait for the next launch
	Focus    ui.ID // the widget to open on, if not the first

	begun bool
	names [net.MaxSeats]ui.Field
}

// FirstFocus implements screen.Opener.
func (s *Screen) FirstFocus() ui.ID { return s.Focus }

func (s *Screen) begin() {
	for seat := range s.names {
		s.names[seat] = ui.Field{Text: s.Seats.Wish(seat).Name, Limit: profile.NickLength}
	}
	s.begun = true
}

// Close implements screen.Closer. Names are sent now, rather than at every letter.
func (s *Screen) Close() {
	if !s.begun || s.Session.State() == net.Closed {
		return
	}
	for seat := range s.names {
		if wish := s.wish(seat); s.Seats.Occupant(seat) == match.Person && wish != s.Seats.Wish(seat) {
			s.Seats.SetWish(seat, wish)
		}
	}
}

// wish returns a person's wish, with the name as it is now typed.
func (s *Screen) wish(seat int) net.Wish {
	wish := s.Seats.Wish(seat)
	if seat > 0 {
		wish.Name = profile.NickOr(s.names[seat].Text, "")
	}
	return wish
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	if !s.begun {
		s.begin()
	}
	inside := k.Window(ui.Centered(1200, 692), strings.ToUpper(words.SeatsScreen))
	footer := inside.CutBottom(ui.RowHeight)
	for seat := range net.MaxSeats {
		card := inside.Column(seat, net.MaxSeats)
		k.Well(card)
		card = card.Inset(10)
		k.Text(fmt.Sprintf("SEAT %d", seat+1), card.X+2, card.CutTop(16).CenterY(), cards.Caption)
		switch s.Seats.Occupant(seat) {
		case match.Nobody:
			s.emptyCard(k, card, seat)
		case match.Person:
			s.personCard(k, card, seat)
		case match.Bot:
			s.botCard(k, card, seat)
		}
	}
	done = k.BackButton(footer.CutRight(180), "Back")
	note := "Assist halves the harm that a pilot takes, and spends none of the team's lives. Runs with an assist or a bot set no record."
	note += "\n"
	if s.InBattle {
		note += "A new aircraft, paint or team applies from the next launch. "
	}
	if next, some := s.Catalog.Next(catalog.Aircraft, int(s.Seats.Wish(0).Stars)); some {
		note += fmt.Sprintf("The %s opens at %s.", next.Name, words.Count(next.Stars, "star"))
	}
	k.Paragraph(note, footer, cards.Note)
	return done
}

func (s *Screen) emptyCard(k *ui.Kit, r ui.Rect, seat int) {
	portrait := r.CutTop(104)
	k.Icon(ui.Plane, portrait.CenterX(), portrait.CenterY(), 64, ui.Fade(ui.Steel, 0.7))
	if k.Button(r.Row(), ui.ID("add-player").Nth(seat), words.AddPlayer(seat)) {
		s.Seats.AddPerson(seat)
	}
	if last, _ := s.Seats.LastFree(); seat == last && k.Button(r.Row(), ui.ID("add-bot").Nth(seat), "Add a bot") {
		s.Seats.AddBot()
	}
	k.Paragraph("Or press Start on a gamepad.", r, cards.Note.Aligned(ui.Center))
}

func (s *Screen) portrait(k *ui.Kit, r *ui.Rect, seat int, wish net.Wish) net.Seat {
	granted, _ := s.Roster.OwnSeat(seat)
	livery := s.Roster.Livery(granted)
	s.Art.PaintedAircraft(k, s.Catalog.Craft(wish.Craft), r.CutTop(104), s.Art.Color(livery.Slot, livery.Team), render.Paint(wish.Paint))
	return granted
}

// aircraft chooses a seat's aircraft and paint among those that this machine's stars open.
func (s *Screen) aircraft(k *ui.Kit, r *ui.Rect, seat int, wish *net.Wish) (changed bool) {
	wish.Stars = s.Seats.Wish(0).Stars // a bot has none of its own
	changed = cards.CraftStepper(k, r.Row(), ui.ID("aircraft").Nth(seat), s.Catalog, wish)
	craft := s.Catalog.Craft(wish.Craft)
	blurb := craft.Role + ". " + craft.RoleBlurb
	if s.Session.Room().Choice.Mode.Versus() {
		blurb = craft.Blurb
	}
	k.Paragraph(blurb, r.CutTop(60).Moved(0, -2), cards.Note.Aligned(ui.Center))
	return cards.PaintStepper(k, r.Row(), ui.ID("paint").Nth(seat), "", s.Catalog, wish) || changed
}

func (s *Screen) personCard(k *ui.Kit, r ui.Rect, seat int) {
	wish := s.wish(seat)
	granted := s.portrait(k, &r, seat, wish)
	if name := r.Row(); seat == 0 {
		k.Text(granted.Name, name.CenterX(), name.CenterY(), ui.Body.Bolder().Aligned(ui.Center).Within(name.W))
	} else {
		s.names[seat].Placeholder = granted.Name
		k.Field(name, ui.ID("name").Nth(seat), "", &s.names[seat])
	}
	changed := s.aircraft(k, &r, seat, &wish)
	if s.Session.Room().Choice.Mode.Teams() {
		changed = screen.TeamStepper(k, r.Row(), ui.ID("team").Nth(seat), "", &wish.Team) || changed
	} else {
		changed = k.Toggle(r.Row(), ui.ID("assist").Nth(seat), "Assist", &wish.Assist) || changed
	}
	if changed {
		s.Seats.SetWish(seat, wish)
	}
	controls := s.Controls.Seat(seat)
	fire := controls.Label(input.Fire) + " fires"
	if controls.AutoFires() {
		fire = "auto-fire"
	}
	k.Text(words.Details(controls.MoveLabel(), fire), r.CenterX(), r.Y+8, cards.Note.Aligned(ui.Center).Within(r.W))
	if seat > 0 && k.Button(r.CutBottom(ui.RowHeight), ui.ID("vacate").Nth(seat), words.Player(seat)+" leaves") {
		s.Seats.Vacate(seat)
	}
}

func (s *Screen) botCard(k *ui.Kit, r ui.Rect, seat int) {
	granted, _ := s.Roster.OwnSeat(seat)
	s.portrait(k, &r, seat, granted.Wish)
	name := r.Row()
	k.Text(cmp.Or(granted.Name, "Bot"), name.CenterX(), name.CenterY(), ui.Body.Bolder().Aligned(ui.Center).Within(name.W))
	wish := granted.Wish
	changed := s.aircraft(k, &r, seat, &wish)
	if s.Session.Room().Choice.Mode.Teams() {
		changed = screen.TeamStepper(k, r.Row(), ui.ID("team").Nth(seat), "", &wish.Team) || changed
	}
	if changed {
		s.Seats.SetWish(seat, wish)
	}
	if k.Button(r.CutBottom(ui.RowHeight), ui.ID("vacate").Nth(seat), "Remove bot") {
		s.Seats.Vacate(seat)
	}
}
