package scene

import (
	"cmp"
	"fmt"

	"wingmates/game/internal/scene/words"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

func (m *match) teamStepper(k *ui.Kit, r ui.Rect, label string, team *world.Team) (changed bool) {
	steps := k.Stepper(r, label, words.Team(*team))
	*team = cycle([]world.Team{world.NoTeam, world.Red, world.Blue}, *team, steps)
	return steps != 0
}

// seatsScreen is the four seats at this machine: who sits there, and what they fly.
type seatsScreen struct {
	*match
	names [net.MaxSeats]ui.Field
	// stale marks names that were edited. They are sent when the screen closes, not at every letter.
	stale [net.MaxSeats]bool
}

func (m *match) openSeats(focus ui.Focus) {
	s := &seatsScreen{match: m}
	for seat := range s.names {
		s.names[seat] = ui.Field{Text: m.wishes[seat].Name, Limit: nickLength}
	}
	m.screens = append(m.screens, &stacked{s, focus})
}

func (s *seatsScreen) removed() {
	for seat, stale := range s.stale {
		if stale && s.person(seat) && s.app.match != nil {
			s.sit(seat)
		}
	}
}

func (s *seatsScreen) Update(k *ui.Kit) (done bool) {
	inside := k.Window(ui.Centered(1180, 570), "AT THIS MACHINE")
	footer := inside.CutBottom(ui.RowHeight)
	for seat := range net.MaxSeats {
		card := inside.Column(seat, net.MaxSeats)
		k.Well(card)
		card = card.Inset(10)
		k.Text(fmt.Sprintf("SEAT %d", seat+1), card.X+2, card.CutTop(16).CenterY(), ui.Label)
		switch {
		case s.seatFree(seat):
			s.emptySeat(k, card, seat)
		case s.person(seat):
			s.personSeat(k, card, seat)
		default:
			s.botSeat(k, card, seat)
		}
	}
	done = k.BackButton(footer.CutRight(180), "Back")
	note := "Assist halves the harm that a pilot takes, and spends none of the team's lives. Runs with an assist or a bot set no record."
	if s.stage == inBattle {
		note += "\nA new aircraft or team applies from the next launch."
	}
	k.Paragraph(note, footer, ui.Small)
	return done
}

func (s *seatsScreen) emptySeat(k *ui.Kit, r ui.Rect, seat int) {
	portrait := r.CutTop(110)
	k.Icon(ui.Plane, portrait.CenterX(), portrait.CenterY(), 64, ui.Fade(ui.Steel, 0.7))
	if k.Button(r.Row(), "Add "+lowerSeatName(seat)) {
		s.addPlayer(seat)
	}
	if s.lastFreeSeat(seat) && k.Button(r.Row(), "Add a bot") {
		s.AddWingman()
	}
	k.Paragraph("Or press Start on a gamepad.", r, ui.Small.Aligned(ui.Center))
}

func lowerSeatName(seat int) string { return fmt.Sprintf("player %d", seat+1) }

// lastFreeSeat reports whether this is the seat that a new bot would take.
func (m *match) lastFreeSeat(seat int) bool {
	for later := seat + 1; later < net.MaxSeats; later++ {
		if m.seatFree(later) {
			return false
		}
	}
	return true
}

func (s *seatsScreen) portrait(k *ui.Kit, r *ui.Rect, seat int, craft world.Craft) net.Seat {
	granted, _ := s.ownSeat(seat)
	s.view.aircraft(k, s.craft(craft), r.CutTop(110), s.seatColor(granted))
	return granted
}

func (s *seatsScreen) personSeat(k *ui.Kit, r ui.Rect, seat int) {
	wish := &s.wishes[seat]
	granted := s.portrait(k, &r, seat, wish.Craft)
	if name := r.Row(); seat == 0 {
		k.Text(granted.Name, name.CenterX(), name.CenterY(), ui.Body.Bolder().Aligned(ui.Center).Within(name.W))
	} else {
		s.names[seat].Placeholder = granted.Name
		k.Field(name, "", &s.names[seat])
		if typed := nickOr(s.names[seat].Text, ""); typed != wish.Name {
			wish.Name, s.stale[seat] = typed, true
		}
	}
	changed := s.craftStepper(k, r.Row(), "", &wish.Craft)
	if s.Room().Choice.Mode.Teams() {
		changed = s.teamStepper(k, r.Row(), "", &wish.Team) || changed
	} else {
		changed = k.Toggle(r.Row(), "Assist", &wish.Assist) || changed
	}
	if changed {
		s.sit(seat)
	}
	controls := s.controls.Seat(seat)
	k.Text(details(controls.MoveLabel(), controls.Label(input.Fire)+" fires"), r.CenterX(), r.Y+10, ui.Small.Aligned(ui.Center).Within(r.W))
	if seat > 0 && k.Button(r.CutBottom(ui.RowHeight), seatName(seat)+" leaves") {
		s.stand(seat)
	}
}

func (s *seatsScreen) botSeat(k *ui.Kit, r ui.Rect, seat int) {
	granted, _ := s.ownSeat(seat)
	s.portrait(k, &r, seat, granted.Craft)
	name := r.Row()
	k.Text(cmp.Or(granted.Name, "Bot"), name.CenterX(), name.CenterY(), ui.Body.Bolder().Aligned(ui.Center).Within(name.W))
	wish := granted.Wish
	changed := s.craftStepper(k, r.Row(), "", &wish.Craft)
	if s.Room().Choice.Mode.Teams() {
		changed = s.teamStepper(k, r.Row(), "", &wish.Team) || changed
	}
	if changed {
		s.Sit(seat, s.Control(seat), wish)
	}
	if k.Button(r.CutBottom(ui.RowHeight), "Remove bot") {
		s.stand(seat)
	}
}
