// Package training shows the lesson that a training flight waits for, at the top of the field.
package training

import (
	"fmt"
	"image/color"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/ingame/hints"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// panel lies between the HUD's corners, and above the banners.
var panel = ui.Box(228, 8, ui.Width-2*228, 90)

// waysToSkip names what opens the pause menu, which offers to skip.
var waysToSkip = map[input.Kind]string{
	input.Keyboard: "Escape to skip", input.Gamepad: "Start to skip", input.Touch: "To skip, pause",
}

// Panel is the lesson, how far it has come, and each person's key for it.
type Panel struct {
	Session  *net.Session
	Seats    *match.Seats
	Controls *input.Controls
	Settings *store.Settings // which remember what has been learnt
	CanSkip  func() bool

	number int     // of the lesson on show
	shown  float64 // its progress, which eases up to the real one
}

// Show shows the lesson under way, if there is one.
func (p *Panel) Show(k *ui.Kit) {
	w := p.Session.World()
	if w == nil {
		return
	}
	lesson, ok := w.Lesson()
	if !ok {
		return
	}
	if lesson.Number != p.number {
		p.number, p.shown = lesson.Number, 0
	}
	progress := float64(lesson.Have) / float64(max(1, lesson.Need))
	p.shown += (progress - p.shown) * min(1, 14*k.Input().Elapsed.Seconds())

	text, style, tint := lesson.Text, ui.Body.Sized(22).Bolder(), ui.Brass
	if lesson.Met() {
		hints.Learn(p.Settings, lesson)
		text, style, tint = "Well done!", ui.Heading.Sized(30).In(ui.Good), ui.Good
	}
	if hidesAircraft(w) {
		k.Opacity = 0.5
		defer func() { k.Opacity = 1 }()
	}
	k.Round(panel, 10, ui.Mix(ui.Navy, tint, 0.08))
	k.Outline(panel, 10, 2, tint)
	inside := panel.Inset(16)
	p.drawHeading(k, lesson, inside, panel.Y+16)
	width := k.Text(text, inside.CenterX(), panel.Y+41, style.Aligned(ui.Center).Within(inside.W))
	if lesson.Met() {
		k.Icon(ui.Check, inside.CenterX()-width/2-26, panel.Y+41, 28, ui.Good)
	}
	p.drawProgress(k, lesson, inside, panel.Y+71, tint)
}

func hidesAircraft(w *world.World) bool {
	for i := range w.Aircraft {
		a := &w.Aircraft[i]
		if a.OnField() && panel.Inset(-20).Contains(float64(a.Pos.X/world.Unit), float64(a.Pos.Y/world.Unit)) {
			return true
		}
	}
	return false
}

func (p *Panel) drawHeading(k *ui.Kit, lesson world.Lesson, r ui.Rect, y float64) {
	k.Text(fmt.Sprintf("LESSON %d OF %d", lesson.Number, lesson.Of), r.X, y, ui.Label.Sized(12))
	if !p.CanSkip() {
		return
	}
	k.Text(waysToSkip[p.Controls.Seat(0).Using()], r.Right(), y, ui.Small.Sized(13).Aligned(ui.Right))
}

// drawProgress draws the keys and a bar side by side, in the middle of r.
func (p *Panel) drawProgress(k *ui.Kit, lesson world.Lesson, r ui.Rect, y float64, tint color.RGBA) {
	const gap, widestBar = 20, 220
	keys := p.Keys(lesson)
	barWidth := max(0, min(widestBar, r.W-keys.Width(k)-gap))
	x := r.CenterX() - (keys.Width(k)+gap+barWidth)/2
	keys.Draw(k, x, y)
	bar := ui.Box(x+keys.Width(k)+gap, y-6, barWidth, 12)
	k.Round(bar, ui.Radius, ui.Steel)
	bar.W *= p.shown
	if bar.W >= 1 {
		k.Round(bar, min(bar.W/2, ui.Radius), tint)
	}
}

// Keys returns what each person at this machine presses for a lesson.
func (p *Panel) Keys(lesson world.Lesson) (keys hints.Line) {
	for seat := range net.MaxSeats {
		if p.Seats.Occupant(seat) == match.Person {
			keys = append(keys, hints.For(p.Controls.Seat(seat), lesson.Buttons))
			if len(keys) > 1 {
				keys[0].Name, keys[len(keys)-1].Name = words.Player(0), words.Player(seat)
			}
		}
	}
	return keys
}
