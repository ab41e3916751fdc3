// Package refits has the screen on which everybody at this machine picks a refit, and the list of
// those that the team flies with.
package refits

import (
	"fmt"
	"slices"
	"time"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

const (
	goOnID ui.ID = "go-on"

	ordersHeight     = 150
	mostBesideOrders = 2 // pilots; more have the briefing once they have picked

	// dealTime keeps the second half of a double press from taking the first card unseen.
	dealTime = 300 * time.Millisecond
	// settleTime follows the last pick, so that it is seen, and one press too many launches nothing.
	settleTime = 700 * time.Millisecond
)

// Offers is where the refits come from: a room, or a saved run.
type Offers interface {
	Team() []match.Outfit
	Pick(seat int, refit world.Refit)
}

// Screen shows each person at this machine their three cards. All can choose at once.
type Screen struct {
	Offers   Offers
	Controls *input.Controls
	Catalog  catalog.Catalog
	Art      *art.Art
	Sound    *sound.Sound

	Heard     func() string        // what a wingmate has just said, if anything; may be nil
	Next      string               // names the mission that follows, if that is known
	Countdown func() time.Duration // to a launch, or 0
	// GoOn returns what leads on once everybody here has picked. If that is nil, the screen closes,
	// unless it has a briefing to show.
	GoOn func() func()
	// Briefed returns the mission whose Orders to show, if any. It may be nil.
	Briefed func() *world.Mission
	Orders  *cards.Orders

	hands   [net.MaxSeats]hand
	held    ui.Commands // in the last frame: their repeats have no seat
	age     time.Duration
	settled time.Duration // since the last pick here
}

// hand is the cards of one seat. They stay on show after the pick.
type hand struct {
	cards  []catalog.Fitting
	cursor int
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	team := s.Offers.Team()
	here := slices.DeleteFunc(slices.Clone(team), func(o match.Outfit) bool { return !o.Here })
	others := slices.DeleteFunc(team, func(o match.Outfit) bool { return o.Here || o.Bot || o.Absent })
	s.age += k.Input().Elapsed
	s.settled += k.Input().Elapsed
	for _, o := range here {
		if dealt := s.Catalog.Refits(o.Offer); len(dealt) > 0 {
			s.hands[o.Seat].cards, s.settled = dealt, 0
		}
	}
	if len(here) == 0 {
		return true
	}
	s.steer(k, here)

	window := ui.Box(16, 14, ui.Width-32, ui.Height-28)
	title, briefed := "CHOOSE A REFIT", s.briefed()
	onlyOrders := briefed != nil && s.settled >= settleTime
	if onlyOrders {
		title = "BRIEFING"
	}
	inside := k.Window(window, title)
	s.deadline(k, ui.Box(inside.X, window.Y+28, inside.W, 41))
	footer := inside.CutBottom(52)
	inside.H -= 4
	switch {
	case onlyOrders:
		s.Orders.Show(k, inside, briefed)
	case briefed != nil && len(here) <= mostBesideOrders:
		s.Orders.Show(k, inside.CutBottom(ordersHeight), briefed)
		s.rows(k, inside, here)
	default:
		s.rows(k, inside, here)
	}
	return s.footer(k, footer, here, others)
}

func (s *Screen) briefed() *world.Mission {
	if s.Briefed == nil {
		return nil
	}
	return s.Briefed()
}

func (s *Screen) rows(k *ui.Kit, r ui.Rect, here []match.Outfit) {
	height := (r.H+ui.Gap)/float64(len(here)) - ui.Gap
	for _, o := range here {
		s.row(k, r.CutTop(height), o)
	}
}

// steer moves each seat's cursor by its own keys or pad.
func (s *Screen) steer(k *ui.Kit, here []match.Outfit) {
	for _, o := range here {
		h := &s.hands[o.Seat]
		if o.Offer == 0 || len(h.cards) == 0 {
			continue
		}
		pressed := func(cmd input.Command) bool {
			return s.Controls.Seat(o.Seat).Pressed(cmd) || s.unclaimed(k, cmd, here) && s.standIn(k, here) == o.Seat
		}
		switch {
		case pressed(input.Left), pressed(input.Previous):
			s.move(h, -1)
		case pressed(input.Right), pressed(input.Next):
			s.move(h, +1)
		case pressed(input.Confirm) && s.age >= dealTime:
			s.pick(o.Seat)
		}
	}
	s.held = 0
	for _, cmd := range [...]input.Command{input.Left, input.Right} {
		if s.Controls.Held(cmd) {
			s.held |= ui.CommandsOf(cmd)
		}
	}
}

// unclaimed reports a fresh press that came by no seat's own keys or pad, such as Return.
func (s *Screen) unclaimed(k *ui.Kit, cmd input.Command, here []match.Outfit) bool {
	return k.Input().Pressed.Has(cmd) && !s.held.Has(cmd) && !s.claimed(cmd, here)
}

func (s *Screen) claimed(cmd input.Command, here []match.Outfit) bool {
	return slices.ContainsFunc(here, func(o match.Outfit) bool { return s.Controls.Seat(o.Seat).Pressed(cmd) })
}

// standIn returns the seat that unclaimed presses are for. A spare pad picks for everybody in turn.
// The keyboard keeps to its first pilot, so that one Return too many takes no friend's pick.
func (s *Screen) standIn(k *ui.Kit, here []match.Outfit) int {
	for _, o := range here {
		if k.Input().Pad && o.Offer != 0 || !k.Input().Pad && s.Controls.Seat(o.Seat).Using() != input.Gamepad {
			return o.Seat
		}
	}
	return here[0].Seat
}

func (s *Screen) move(h *hand, step int) {
	h.cursor = (h.cursor + step + len(h.cards)) % len(h.cards)
	s.Sound.Cue(sound.CueMove)
}

func (s *Screen) pick(seat int) {
	h := &s.hands[seat]
	s.Offers.Pick(seat, h.cards[h.cursor].Index)
	s.Sound.Cue(sound.CueJoin)
}

// deadline shows what comes next, and how soon once the room is counting down.
func (s *Screen) deadline(k *ui.Kit, r ui.Rect) {
	const fullBar, urgent = 10 * time.Second, 3 * time.Second
	left := s.Countdown()
	if left <= 0 {
		k.Text(s.Next, r.Right(), r.Y+16, ui.Body.Sized(22).In(ui.Muted).Aligned(ui.Right).Within(600))
		return
	}
	tint := ui.Sky
	if left <= urgent {
		tint = ui.Danger
	}
	k.Text(fmt.Sprintf("Launching in %d", words.Seconds(left)), r.Right(), r.Y+14, ui.Heading.In(tint).Aligned(ui.Right))
	k.Fill(ui.Box(r.X, r.Bottom()-3, r.W*min(1, float64(left)/float64(fullBar)), 5), tint)
}

func (s *Screen) footer(k *ui.Kit, r ui.Rect, here, others []match.Outfit) (done bool) {
	done = k.CancelButton(r.CutLeft(150), "Back")
	goOn, ready := s.GoOn(), s.settled >= settleTime
	if goOn != nil && s.Countdown() == 0 {
		label := "Launch"
		if slices.ContainsFunc(others, func(o match.Outfit) bool { return o.Offer != 0 }) {
			label = "Launch in ten seconds"
		}
		if ready && k.Focus().ID() != goOnID && !k.Input().Pointer.Down && !k.Input().Pointer.Released {
			k.SetFocus(ui.FocusOn(goOnID))
		}
		k.Disable(!ready)
		if k.Button(r.CutRight(cardWidth), goOnID, label) || ready && s.claimed(input.Confirm, here) {
			goOn()
		}
		k.Disable(false)
	}
	r.CutLeft(8)
	s.wingmates(k, r, others)
	return done || ready && goOn == nil && s.briefed() == nil
}

// wingmates says who is still choosing on the other machines, or what they have just said.
func (s *Screen) wingmates(k *ui.Kit, r ui.Rect, others []match.Outfit) {
	var choosing []string
	for _, o := range others {
		if o.Offer != 0 {
			choosing = append(choosing, o.Name)
		}
	}
	style := ui.Body.Sized(22).InEnglish().Within(r.W - 44)
	switch {
	case s.Heard != nil && s.Heard() != "":
		k.Icon(ui.Speech, r.X+14, r.CenterY(), 22, ui.Cream)
		k.Text(s.Heard(), r.X+38, r.CenterY(), style)
	case len(choosing) > 0:
		k.Spinner(r.X+14, r.CenterY())
		k.Text(words.StillChoosing(choosing), r.X+38, r.CenterY(), style.In(ui.Sky))
	case len(others) > 0:
		k.Icon(ui.Check, r.X+14, r.CenterY(), 22, ui.Good)
		k.Text("Your wingmates have chosen", r.X+38, r.CenterY(), style.In(ui.Good))
	default:
		k.Text("A refit stays with you for the rest of the run.", r.X, r.CenterY(), style.In(ui.Muted))
	}
}
