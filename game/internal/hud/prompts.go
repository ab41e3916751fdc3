package hud

import (
	"slices"

	"wingmates/game/internal/modes"
	"wingmates/game/internal/player"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// prompts tells each local pilot when to press the team attack's key: under the gauge, and by their aircraft.
type prompts struct {
	now *moment
	key func(seat int) string // may be nil
}

// prompt is what the key would do now.
type prompt uint8

const (
	noPrompt prompt = iota
	callPrompt
	answerPrompt
)

var promptTexts = [...]string{callPrompt: "Team attack ready", answerPrompt: "Answer the call"}

func (ps *prompts) of(p *player.Player) prompt {
	switch w, attack := ps.now.view.World, &ps.now.attack; {
	case p.Source != player.Local || !w.Aircraft[p.Slot].OnField() || w.Outcome != world.Undecided:
	case attack.Ready:
		return callPrompt
	case attack.AnswerLeft > 0 && attack.Joined&(1<<p.Slot) == 0:
		return answerPrompt
	}
	return noPrompt
}

func (ps *prompts) keyOf(p *player.Player) string {
	if ps.key == nil {
		return ""
	}
	return ps.key(p.Seat)
}

// draw says it in words under the team's gauge, with the key of each pilot whom it concerns.
func (ps *prompts) draw(c *ui.Canvas) {
	const height, padding, gap = 32, 10, 5
	var buffer [world.MaxAircraft]string
	due, keys, keysWidth := noPrompt, buffer[:0], 0.0
	for _, p := range ps.now.view.Players {
		if ps.of(p) == noPrompt {
			continue
		}
		due = ps.of(p)
		if key := ps.keyOf(p); key != "" && !slices.Contains(keys, key) {
			keys, keysWidth = append(keys, key), keysWidth+gap+c.KeyCapWidth(key)
		}
	}
	if due == noPrompt || modes.Of(ps.now.setup.Mode).Lessons { // a lesson's panel has this place
		return
	}
	text, press := promptTexts[due], ""
	if len(keys) > 0 {
		press = ": press"
	}
	width := c.Width(text, strong) + c.Width(press, strong) + keysWidth + 2*padding
	r := ui.Box(ui.Width-margin-width, cornerBottom+4, width, height)
	defer restoreOpacity(c)
	fadeNearLocals(c, ps.now, r, 0.3)
	c.Round(r, ui.Radius, ui.Fade(ui.Mix(ui.Ink, ui.Brass, 0.22), 0.85))
	c.Outline(r, ui.Radius, 2, ui.Mix(ui.Brass, ui.White, 0.7*ps.now.pulse()))
	x := r.X + padding + c.Text(text, r.X+padding, r.CenterY(), strong.In(ui.Gold))
	x += c.Text(press, x, r.CenterY(), strong)
	for _, key := range keys {
		x += gap + c.KeyCap(key, x+gap, r.CenterY())
	}
}

// drawBadge repeats the key beside a pilot's name tag, on the side that has room.
func (ps *prompts) drawBadge(c *ui.Canvas, tag ui.Rect, p *player.Player) {
	due := ps.of(p)
	if due == noPrompt {
		return
	}
	var buffer [48]byte
	text, style := buffer[:0], tagStyle.In(ui.Gold)
	if due == answerPrompt {
		text = append(text, "ANSWER "...)
	}
	text = append(text, ps.keyOf(p)...)
	if len(text) == 0 {
		return
	}
	width := c.Width(string(text), style) + 12
	r := ui.Box(tag.Right()+4, tag.Y-1, width, tag.H+2)
	if r.Right() > ui.Width {
		r.X = tag.X - 4 - width
	}
	c.Round(r, 4, ui.Fade(ui.Ink, 0.85))
	c.Outline(r, 4, 1, ui.Mix(ui.Gold, ui.White, ps.now.pulse()))
	c.Text(string(text), r.CenterX(), r.CenterY(), style)
}
