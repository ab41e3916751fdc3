// Package hints teaches the controls in flight, with the keys that the players really have.
package hints

import (
	"time"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

const (
	// A lesson stays until it has been tried, within these bounds.
	shortestLesson = 2500 * time.Millisecond
	longestLesson  = 7 * time.Second

	reminderTime = 7 * time.Second
	hintLine     = 644
	hotSeatLine  = 692
)

// lesson teaches one control.
type lesson struct {
	action      input.Action
	button      world.Buttons // none for moving
	name, teach string
}

var lessons = [...]lesson{
	{input.MoveUp, 0, "Fly", "Fly. Only the very centre of your aircraft can be hit."},
	{input.Fire, world.Fire, "Fire", "Hold to fire."},
	{input.Special, world.Special, "Special", "Launch your special weapon. Its ammunition is limited."},
	{input.Sweep, world.Sweep, "Sweep", "Sweep: cut the bullets just ahead of you."},
	{input.Focus, world.Focus, "Focus", "Hold to focus: fly slowly, and see your hitbox."},
	{input.TeamAttack, world.Rally, "Team attack", "With a full gauge, call the team attack."},
}

func (l lesson) key(seat *input.Seat) string {
	if l.button == 0 {
		return seat.MoveLabel()
	}
	return seat.Label(l.action)
}

func (l lesson) triedBy(in world.Input) bool {
	return in.Buttons&l.button != 0 || l.button == 0 && in.Stick != 0
}

// Hints is the lessons and reminders of one battle.
type Hints struct {
	Session  *net.Session
	Roster   match.Roster
	Seats    *match.Seats
	Controls *input.Controls
	Catalog  catalog.Catalog
	Store    *store.Store
	Announce func(string)

	begun    bool
	lesson   int // len(lessons) once there is nothing left to teach
	tried    bool
	shownFor time.Duration

	seated   [net.MaxSeats]bool
	reminded int // the seat whose controls are listed
	remind   time.Duration
}

// Show shows whatever hint is due.
func (h *Hints) Show(k *ui.Kit) {
	w := h.Session.World()
	if w == nil || w.Outcome != world.Undecided {
		return
	}
	if !h.begun {
		h.begin(w)
	}
	for seat, was := range h.seated {
		h.seated[seat] = h.Seats.Occupant(seat) == match.Person
		if h.seated[seat] && !was && seat > 0 {
			h.reminded, h.remind = seat, reminderTime
		}
	}
	switch {
	case h.remind > 0:
		h.remind -= k.Input().Elapsed
		line := Flying(h.Controls.Seat(h.reminded))
		hintPlate(k, line.Width(k))
		line.Draw(k, (ui.Width-line.Width(k))/2, hintLine)
	case h.lesson < len(lessons):
		h.teach(k, w)
	}
	if h.Seats.RoomForPerson() && h.Controls.ReturnJoins() && h.Controls.Seat(0).Using() != input.Touch {
		hotSeatHint(k)
	}
}

func hotSeatHint(k *ui.Kit) {
	const key, text = "Return", "adds a player"
	width := k.KeyCapWidth(key) + ui.Gap + k.Width(text, controlsStyle)
	x := (ui.Width - width) / 2
	k.Opacity = 0.8
	k.Round(ui.Box(x-5, hotSeatLine-16, width+15, 33), 7, ui.Fade(ui.Ink, 0.6))
	k.Text(text, x+k.KeyCap(key, x, hotSeatLine)+ui.Gap, hotSeatLine, controlsStyle)
	k.Opacity = 1
}

// begin picks the lessons for a player who has not yet won the first mission, and else a reminder.
func (h *Hints) begin(w *world.World) {
	h.begun = true
	first := h.Catalog.Campaign()[0]
	if _, won := h.Store.Won(first.ID); won || w.Setup.Mission != first {
		h.lesson, h.remind = len(lessons), reminderTime/2
	}
	if hint := modes.Of(w.Setup.Mode).Hint; hint != "" {
		h.Announce(hint)
	}
}

func (h *Hints) teach(k *ui.Kit, w *world.World) {
	l, controls := lessons[h.lesson], h.Controls.Seat(0)
	if seat, ok := h.Roster.OwnSeat(0); ok && seat.Slot < world.MaxAircraft {
		h.tried = h.tried || l.triedBy(w.Aircraft[seat.Slot].Input)
	}
	text, key := l.teach, l.key(controls)
	if l.action == input.Fire && controls.AutoFires() {
		text = "Your gun fires by itself."
	}
	width := k.KeyCapWidth(key) + 12 + k.Width(text, ui.Body)
	if h.tried {
		width += 28
	}
	hintPlate(k, width)
	x := (ui.Width - width) / 2
	x += k.KeyCap(key, x, hintLine) + 12
	x += k.Text(text, x, hintLine, ui.Body)
	if h.tried {
		k.Icon(ui.Check, x+19, hintLine, 18, ui.Good)
	}
	h.shownFor += k.Input().Elapsed
	if h.shownFor > longestLesson || h.tried && h.shownFor > shortestLesson {
		h.lesson, h.tried, h.shownFor = h.lesson+1, false, 0
	}
}

func hintPlate(k *ui.Kit, width float64) {
	k.Round(ui.Box((ui.Width-width)/2-16, hintLine-20, width+32, 41), 10, ui.Fade(ui.Ink, 0.62))
}
