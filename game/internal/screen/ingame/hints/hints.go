// Package hints gives tips in flight, with the keys that the players really have. A tip keeps to
// the top of the field, and is not given once the player has done what it teaches.
package hints

import (
	"time"

	"wingmates/game/internal/match"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/screen/ingame/netstatus"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

const (
	// A tip stays until it has been tried, within these bounds.
	shortestTip = 2500 * time.Millisecond
	longestTip  = 7 * time.Second

	reminderTime = 7 * time.Second
	hotSeatTime  = 12 * time.Second

	tipLine       = 82  // between the caption and the banners
	versusTipLine = 644 // an arena has its clock and caption there
	hotSeatLine   = 692 // between the pilots' cards
)

var tipStyle = ui.Body.Sized(17)

// Hints is the tips and reminders of one match, over all its battles.
type Hints struct {
	Session  *net.Session
	Roster   match.Roster
	Seats    *match.Seats
	Controls *input.Controls
	Settings *store.Settings
	Newcomer func() bool // reports that the player has not yet won a mission
	Announce func(string)

	seated [net.MaxSeats]bool
	battle battle
}

// battle is what starts afresh with each launch.
type battle struct {
	setup    world.Setup
	newcomer bool

	given    [len(tips)]bool
	tip      *showing // nil between tips
	reminded int      // the seat whose controls are listed
	remind   time.Duration
	invited  time.Duration // for how long Return has been on offer
}

type showing struct {
	index int
	tried bool
	age   time.Duration
}

// Show shows whatever hint is due.
func (h *Hints) Show(k *ui.Kit) {
	w, b := h.Session.World(), &h.battle
	if w == nil || w.Outcome != world.Undecided {
		return
	}
	if h.Session.Watching() {
		h.showWatching(k)
		return
	}
	if w.Setup != b.setup {
		h.begin(w)
	}
	for seat, was := range h.seated {
		h.seated[seat] = h.Seats.Occupant(seat) == match.Person
		if h.seated[seat] && !was && seat > 0 {
			b.reminded, b.remind = seat, reminderTime
		}
		if !h.seated[seat] && was && seat == b.reminded {
			b.remind = 0
		}
	}
	switch mode := w.Setup.Mode; {
	case modes.Of(mode).Lessons:
		b.remind = 0 // the lessons name every pilot's keys
	case netstatus.Troubled(h.Session): // its sign takes their place, and nothing can be tried meanwhile
	case b.remind > 0:
		b.remind -= k.Input().Elapsed
		h.drawReminder(k, mode)
	case !mode.Versus():
		h.teach(k, w)
	}
	h.invite(k)
}

// Tip returns the tip that is on show, or "".
func (h *Hints) Tip() string {
	if h.battle.tip == nil || h.battle.remind > 0 || netstatus.Troubled(h.Session) {
		return ""
	}
	t := &tips[h.battle.tip.index]
	if t.button == world.Fire && h.Controls.Seat(0).AutoFires() {
		return "Your gun fires by itself."
	}
	return t.text
}

// Reminder returns the controls that are listed, if any. The first seat's leave out what has been learnt.
func (h *Hints) Reminder() (line Line) {
	b := &h.battle
	seat := h.Controls.Seat(b.reminded)
	for _, c := range flightControls {
		if b.remind > 0 && !c.needless(seat, b.setup.Mode) && (b.reminded > 0 || !knowsControl(h.Settings, c.button)) {
			line = append(line, c.of(seat))
		}
	}
	return line
}

// begin reminds of the controls, unless the tips are about to teach them.
func (h *Hints) begin(w *world.World) {
	h.battle = battle{setup: w.Setup, newcomer: h.Newcomer()}
	if !h.battle.newcomer || w.Setup.Mode.Versus() {
		h.battle.remind = reminderTime / 2
	}
	if hint := modes.Of(w.Setup.Mode).Hint; hint != "" {
		h.Announce(hint)
	}
}

func (h *Hints) teach(k *ui.Kit, w *world.World) {
	b := &h.battle
	seat, seated := h.Roster.OwnSeat(0)
	if !seated || seat.Slot >= world.MaxAircraft || !w.Aircraft[seat.Slot].OnField() {
		b.tip = nil
		return
	}
	now := situation{w, &w.Aircraft[seat.Slot], seat.Slot}
	h.chooseTip(now)
	if b.tip == nil {
		return
	}
	t := &tips[b.tip.index]
	if t.done(now) {
		b.tip.tried = true
		t.learn(h.Settings)
	}
	h.drawTip(k, t)
	b.tip.age += k.Input().Elapsed
	over := b.tip.tried || t.due != nil && !t.due(now)
	if b.tip.age > longestTip || over && b.tip.age > shortestTip {
		b.given[b.tip.index], b.tip = true, nil
	}
}

// chooseTip takes up the most urgent tip that is due. One that it pushes aside comes again.
func (h *Hints) chooseTip(now situation) {
	b := &h.battle
	for i := range tips {
		t := &tips[i]
		switch {
		case b.tip != nil && b.tip.index == i:
			return
		case b.given[i], t.learnt(h.Settings):
		case t.due == nil && b.newcomer, t.due != nil && t.due(now):
			b.tip = &showing{index: i}
			return
		}
	}
}

func (h *Hints) drawTip(k *ui.Kit, t *tip) {
	const gap, checkWidth = 12, 28
	text, key := h.Tip(), For(h.Controls.Seat(0), t.button).Key
	width := k.KeyCapWidth(key) + gap + k.Width(text, tipStyle)
	x := (ui.Width - width) / 2
	if h.battle.tip.tried {
		width += checkWidth
	}
	drawPlate(k, x, tipLine, width)
	x += k.KeyCap(key, x, tipLine) + gap
	x += k.Text(text, x, tipLine, tipStyle)
	if h.battle.tip.tried {
		k.Icon(ui.Check, x+19, tipLine, 18, ui.Good)
	}
}

func (h *Hints) drawReminder(k *ui.Kit, mode world.Mode) {
	line, y := h.Reminder(), float64(tipLine)
	if len(line) == 0 {
		return
	}
	if mode.Versus() {
		y = versusTipLine
	}
	x := (ui.Width - line.Width(k)) / 2
	drawPlate(k, x, y, line.Width(k))
	line.Draw(k, x, y)
}

// invite says for a while that Return adds a player, whenever that becomes so.
func (h *Hints) invite(k *ui.Kit) {
	b := &h.battle
	if !h.Seats.RoomForPerson() || !h.Controls.ReturnJoins() || h.Controls.Seat(0).Using() == input.Touch {
		b.invited = 0
		return
	}
	b.invited += k.Input().Elapsed
	if b.invited > hotSeatTime && !modes.Of(b.setup.Mode).Lessons {
		return
	}
	line := Line{{"Return", "adds a player"}}
	x := (ui.Width - line.Width(k)) / 2
	k.Opacity = 0.8
	drawPlate(k, x, hotSeatLine, line.Width(k))
	line.Draw(k, x, hotSeatLine)
	k.Opacity = 1
}

func drawPlate(k *ui.Kit, x, y, width float64) {
	k.Round(ui.Box(x-6, y-16, width+18, 33), 7, ui.Fade(ui.Ink, 0.7))
}
