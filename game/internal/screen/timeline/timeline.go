// Package timeline is a bar that shows a moment of a battle among its marks, and lets the player
// choose another: by a click, a drag, a finger, the keys or a pad.
package timeline

import (
	"image/color"
	"math"
	"time"

	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/world"
)

// Height is what a Bar needs. Its label stands above that.
const Height = 40

const (
	// Stride is how far Left and Right go.
	Stride world.Tick = 5 * world.TicksPerSecond
	// justPassed keeps a second press of "previous" from coming back to the same mark while it plays.
	justPassed world.Tick = 3 * world.TicksPerSecond / 2
	markReach             = 9 // how near the pointer must be to mean a mark
)

// Mark is a moment worth finding.
type Mark struct {
	Tick  world.Tick
	Lead  world.Tick // a jump to it lands this much earlier, to show what led there
	Label string
	Icon  ui.Icon
	Tint  color.RGBA
	Minor bool // a notch, without its icon
}

func (m Mark) landing() world.Tick { return max(m.Tick-m.Lead, 0) }

// Bar is a battle's time. Fill it in each frame.
type Bar struct {
	At, Length world.Tick
	Ready      world.Tick // how far the battle has been run; the rest of the bar is dark
	Marks      []Mark
}

// Move is what the player did with a Bar in one frame.
type Move struct {
	To      world.Tick
	Sought  bool // To is wanted
	Held    bool // the pointer is on the knob, so the battle should stand still
	Confirm bool // Return or a pad's south button, which the bar leaves to its screen
}

// Show draws the bar and works it. While it has the focus, Left and Right go a Stride, Page Up and
// Page Down or a pad's shoulders go from mark to mark, and Home and End go to the ends.
func (b Bar) Show(k *ui.Kit, r ui.Rect, id ui.ID) Move {
	state := k.Area(r, id)
	track := ui.Box(r.X+10, r.Bottom()-16, r.W-20, 8)
	pointer := k.Input().Pointer
	move := Move{To: b.At, Held: state.Held, Confirm: state.Chosen && !state.Clicked}
	pointed, label := b.pointedAt(track, pointer.At)
	switch {
	case state.Held:
		move.To = pointed
	case state.Focused:
		move.To = b.Keyed(k.Input().Pressed)
	}
	move.Sought = move.To != b.At
	if state.Focused && (k.Input().Pressed.Has(input.Left) || k.Input().Pressed.Has(input.Right)) {
		k.Ignore() // or the focus would move too
	}
	b.draw(k, track, move.To, state)
	if state.Held || !pointer.Finger && state.Focused && r.Contains(pointer.At.X, pointer.At.Y) {
		tip(k, label, min(max(pointer.At.X, track.X), track.Right()), r.Y-16)
	}
	return move
}

// Keyed returns where those commands lead, which is At if they lead nowhere.
func (b Bar) Keyed(pressed ui.Commands) world.Tick {
	switch {
	case pressed.Has(input.Left):
		return max(b.At-Stride, 0)
	case pressed.Has(input.Right):
		return min(b.At+Stride, b.Length)
	case pressed.Has(input.PageUp):
		return b.Previous()
	case pressed.Has(input.PageDown):
		return b.Next()
	case pressed.Has(input.Home):
		return 0
	case pressed.Has(input.End):
		return b.Length
	}
	return b.At
}

// Previous returns where a jump to the mark before At lands, or else the start.
func (b Bar) Previous() (to world.Tick) {
	for _, m := range b.Marks {
		if m.landing()+justPassed < b.At {
			to = max(to, m.landing())
		}
	}
	return to
}

// Next returns where a jump to the mark after At lands, or else as far as marks are known.
func (b Bar) Next() world.Tick {
	to := max(b.At, min(b.Ready, b.Length))
	for _, m := range b.Marks {
		if m.landing() > b.At {
			to = min(to, m.landing())
		}
	}
	return to
}

// pointedAt returns the moment that a point stands for, and its name. Above the track, where the
// icons are, a mark draws the pointer to it.
func (b Bar) pointedAt(track ui.Rect, p input.Point) (world.Tick, string) {
	tick := world.Tick(math.Round(min(max((p.X-track.X)/track.W, 0), 1) * float64(b.Length)))
	label, nearest := Clock(tick), float64(markReach)
	for _, m := range b.Marks {
		miss := math.Abs(b.x(track, m.Tick) - p.X)
		if miss >= nearest {
			continue
		}
		label, nearest = words.Details(Clock(m.Tick), m.Label), miss
		if p.Y < track.Y-4 && p.Y > track.Y-Height {
			tick = m.landing()
		}
	}
	return tick, label
}

func (b Bar) x(track ui.Rect, t world.Tick) float64 {
	return track.X + track.W*float64(min(t, b.Length))/float64(max(b.Length, 1))
}

func (b Bar) draw(k *ui.Kit, track ui.Rect, at world.Tick, state ui.State) {
	upTo := func(t world.Tick) ui.Rect { return ui.Box(track.X, track.Y, b.x(track, t)-track.X, track.H) }
	k.Round(track, 4, ui.Ink)
	k.Round(upTo(b.Ready), 4, ui.Mix(ui.Steel, ui.Sky, 0.15))
	k.Round(upTo(at), 4, ui.Sky)
	k.Outline(track.Inset(-1), 5, 1, ui.Steel)
	for _, m := range b.Marks {
		x := b.x(track, m.Tick)
		k.Fill(ui.Box(x-1, track.Y-3, 2, track.H+3), m.Tint)
		if !m.Minor {
			k.Icon(m.Icon, x, track.Y-13, 15, m.Tint)
		}
	}
	knob := ui.Cream
	if state.Focused {
		knob = ui.Gold
		k.Disc(b.x(track, at), track.CenterY(), 13, ui.Fade(ui.Gold, 0.3))
	}
	k.Disc(b.x(track, at), track.CenterY(), 8, knob)
}

func tip(k *ui.Kit, label string, x, y float64) {
	style := ui.Small.In(ui.Cream).Aligned(ui.Center).Within(400).InEnglish()
	width := min(k.Width(label, style), style.MaxWidth) + 20
	plate := ui.Box(min(max(x-width/2, 4), ui.Width-4-width), y-13, width, 26)
	k.Round(plate, ui.Radius, ui.Ink)
	k.Outline(plate, ui.Radius, 1, ui.Brass)
	k.Text(label, plate.CenterX(), plate.CenterY(), style)
}

// Clock returns a tick as a clock shows it: "3:07".
func Clock(t world.Tick) string {
	return words.Minutes(time.Duration(t) * time.Second / world.TicksPerSecond)
}
