package hud

import (
	"wingmates/game/internal/cast"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	radioWidth   = 316.0 // clear of the tips and banners in the middle
	radioTop     = cornerBottom + 42
	portraitSize = 76.0
	lingerTime   = 2 // seconds beyond its reading time, for a pilot who is busy
)

// radio shows what the cast say, at the right edge and under the team's gauge.
type radio struct {
	now       *moment
	cast      []world.Speaker
	portraits *cast.Portraits

	lines   queue
	frames  int
	thinned float64 // from 0 to 1, as bullets or a pilot come under it
	box     ui.Rect // as it was last drawn
}

func (r *radio) react(e *world.Event) {
	if e.Kind == world.Caption && e.Value > 0 && int(e.Value) <= len(r.cast) {
		time := cast.ReadingTime(e.Text)
		r.lines.add(line{text: e.Text, speaker: int(e.Value) - 1, least: time, most: time + lingerTime})
	}
}

func (r *radio) update(dt float64) {
	const thinning, recovery = 10, 1.5 // in a second: it gives way at once, and does not flicker back
	r.lines.update(r.now.clock)
	if len(r.cast) > 0 && r.now.setup.Mode == world.Coop {
		r.frames++
		r.portraits.Of(r.cast[r.frames%len(r.cast)].ID, false) // so that a browser has it in time
	}
	if r.lines.message.opacity(r.now.clock) > 0 && r.inTheWay() {
		r.thinned = min(1, r.thinned+thinning*dt)
	} else {
		r.thinned = max(0, r.thinned-recovery*dt)
	}
}

func (r *radio) inTheWay() bool {
	const reach = 36
	w := r.now.view.World
	for i := range w.Bullets {
		if distance(r.box, pointOf(w.Bullets[i].Pos)) < reach {
			return true
		}
	}
	for slot := range world.Slot(world.MaxAircraft) {
		if a := &w.Aircraft[slot]; a.OnField() && distance(r.box, pointOf(a.Pos)) < 2*reach && r.now.isLocal(slot) {
			return true
		}
	}
	return false
}

// draw thins the portrait and the backing when they are in the way. The words stay, and hide nothing.
func (r *radio) draw(c *ui.Canvas) {
	const padding, nameRow = 9, 17
	defer restoreOpacity(c)
	opacity := r.lines.message.opacity(r.now.clock)
	if opacity == 0 {
		return
	}
	text, speaker := r.lines.current.text, r.cast[r.lines.current.speaker]
	tint, width := cast.Tint(speaker.ID), radioWidth-portraitSize-2*padding-2
	height := nameRow + c.ParagraphHeight(text, width, strong) + 10
	r.box = ui.Box(ui.Width-margin-radioWidth, radioTop, radioWidth, max(portraitSize, height))
	bubble := ui.Box(r.box.X, radioTop, width+2*padding, height)

	c.Opacity = opacity * (1 - 0.55*r.thinned)
	c.Round(bubble, ui.Radius, ui.Fade(ui.Ink, 0.78))
	c.Outline(bubble, ui.Radius, 1, ui.Fade(tint, 0.7))
	c.Opacity = opacity * (1 - 0.65*r.thinned)
	portrait := r.portraits.Of(speaker.ID, cast.MouthOpen(text, r.now.clock-r.lines.message.from))
	c.Image(portrait, ui.Box(r.box.Right()-portraitSize, radioTop, portraitSize, portraitSize), ui.White)
	c.Opacity = opacity
	c.Text(speaker.Name, bubble.X+padding, radioTop+13, strong.Sized(13).In(tint))
	c.Paragraph(text, ui.Box(bubble.X+padding, radioTop+nameRow+4, width, 0), strong)
}
