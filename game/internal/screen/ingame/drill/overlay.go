// Package drill shows what the trainer adds to a battle: its two controls, the count-in, and how a try went.
package drill

import (
	"math"
	"strconv"
	"time"

	"wingmates/game/internal/match"
	"wingmates/game/internal/player"
	"wingmates/game/internal/screen/ingame/hints"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/world"
)

// The overlay keeps clear of what the HUD has under the score. The trainer has no objectives.
const underGoals, underWard = 200, 116

// Overlay lies over the battle. It works Restart and Rewind.
type Overlay struct {
	Practice *match.Practice
	Controls *input.Controls
	Sound    *sound.Sound

	count int // last sounded
}

// Show shows one frame.
func (o *Overlay) Show(k *ui.Kit) {
	p := o.Practice
	o.countIn(k)
	try, _ := p.Try()
	name := "Taken over"
	if piece, ok := p.Piece(); ok {
		name = words.Start(piece)
	}
	status, style := words.Details("Try "+strconv.Itoa(try.Number), clock(try.Ticks, false), words.Count(try.Hits, "hit")), ui.Small.In(ui.Cream)
	r := ui.Box(10, underGoals, 216, 46)
	if w := p.Match().Session.World(); w != nil && w.Setup.Trainer {
		r.Y = underWard
	}
	k.Round(r, ui.Radius, ui.Fade(ui.Ink, 0.6))
	k.Text(name, r.X+8, r.Y+14, style.Bolder().In(ui.Gold).Within(r.W-16))
	k.Text(status, r.X+8, r.Y+33, style.Within(r.W-16))

	if o.control(k, r.X, r.Bottom()+4, input.TrainerRestart, "Restart", false) || o.Controls.Pressed(input.Restart) {
		p.Restart()
	}
	if p.CanRewind() && (o.control(k, r.X, r.Bottom()+40, input.TrainerRewind, rewindLabel(p), true) || o.Controls.Pressed(input.Rewind)) {
		p.Rewind()
	}
}

func rewindLabel(p *match.Practice) string {
	if p.JustRewound() {
		return "Rewind further"
	}
	return "Rewind " + words.Count(match.RewindBy/world.TicksPerSecond, "second")
}

// control names a key, and reports a click on that. It is no widget, or Return would choose it. Touch has buttons of its own.
func (o *Overlay) control(k *ui.Kit, x, y float64, action input.Action, name string, urgent bool) (clicked bool) {
	seat := o.Controls.Seat(0)
	if seat.Using() == input.Touch {
		return false
	}
	line := hints.Line{{Key: seat.Label(action), Name: name}}
	r := ui.Box(x, y, line.Width(k)+16, 32)
	k.Round(r, ui.Radius, ui.Fade(ui.Ink, 0.6))
	if urgent {
		k.Outline(r, ui.Radius, 2, ui.Fade(ui.Gold, 0.75+0.25*math.Sin(6*k.Clock().Seconds())))
	}
	line.Draw(k, r.X+6, r.CenterY())
	pointer := k.Input().Pointer
	return pointer.Pressed && r.Contains(pointer.At.X, pointer.At.Y)
}

// countIn closes a ring on each person's aircraft, and counts down beside it.
func (o *Overlay) countIn(k *ui.Kit) {
	const counts = 3
	left := float64(o.Practice.Counting()) / float64(match.CountIn)
	count := int(math.Ceil(counts * left))
	if count != o.count && count > 0 {
		o.Sound.Cue(sound.CueCountdown)
	}
	o.count = count
	for _, pilot := range o.Practice.Match().Flight.Players() {
		if pilot.Source != player.Local || count == 0 {
			continue
		}
		x, y, radius := pilot.At.X, pilot.At.Y, 44+110*left*left
		k.Circle(x, y, radius+2, 8, ui.Fade(ui.Ink, 0.6))
		k.Circle(x, y, radius, 4, ui.Gold)
		y += math.Copysign(radius+34, ui.Height/2-y)
		k.Text(strconv.Itoa(count), min(max(x, 30), ui.Width-30), y, ui.Heading.Sized(48).Aligned(ui.Center))
	}
}

// clock words a time in minutes and seconds, and perhaps tenths.
func clock(ticks world.Tick, tenths bool) string {
	text := words.Minutes(time.Duration(ticks/world.TicksPerSecond) * time.Second)
	if tenths {
		text += "." + strconv.Itoa(int(ticks%world.TicksPerSecond*10/world.TicksPerSecond))
	}
	return text
}
