package hud

import (
	"wingmates/game/internal/player"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// prompts tells each local pilot when to press the team attack's key: on their card, and by their aircraft.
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

// drawTab draws a pilot's prompt on top of their card.
func (ps *prompts) drawTab(c *ui.Canvas, card ui.Rect, p *player.Player) {
	const height = 32
	due := ps.of(p)
	if due == noPrompt {
		return
	}
	text, key := "Team attack ready", ps.keyOf(p)
	if due == answerPrompt {
		text = "Answer the call"
	}
	r := ui.Box(card.X, card.Y-height-3, card.W, height)
	c.Round(r, ui.Radius, ui.Fade(ui.Mix(ui.Ink, ui.Brass, 0.22), 0.85))
	c.Outline(r, ui.Radius, 2, ui.Mix(ui.Brass, ui.White, 0.7*ps.now.pulse()))
	x := r.X + 10 + c.Text(text, r.X+10, r.CenterY(), strong.In(ui.Gold))
	if key != "" {
		x += c.Text(": press ", x, r.CenterY(), strong)
		c.KeyCap(key, x+2, r.CenterY())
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
