// Package chat shows a match's chat: as a panel in the lobby and the results, as a screen of its own,
// and as fading lines over a battle.
package chat

import (
	"slices"
	"strings"
	"time"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
)

const (
	messageLength = 120 // characters

	recentLines = 5
	recentFor   = 9 * time.Second
	fadeOut     = time.Second

	fieldID ui.ID = "chat"
)

// Box is the scrollback and the line being typed. One Box serves a whole match, so that a
// half-written message outlives a change of screen.
type Box struct {
	chat   *match.Chat
	art    *art.Art
	draft  ui.Field
	scroll ui.Scroll
}

// NewBox returns a Box with nothing typed.
func NewBox(chat *match.Chat, art *art.Art) *Box {
	return &Box{
		chat: chat, art: art,
		draft:  ui.Field{Placeholder: "Say something…", Limit: messageLength, Wide: true},
		scroll: ui.Scroll{Follow: true},
	}
}

// Drafting reports whether a message is half written.
func (b *Box) Drafting() bool { return b.draft.Text != "" }

// Discard forgets the message being written.
func (b *Box) Discard() { b.draft.Text = "" }

// compose shows the line being typed. Return sends it, and compose reports that.
func (b *Box) compose(k *ui.Kit, r ui.Rect) (sent bool) {
	if !k.Field(r, fieldID, "Chat", &b.draft) {
		return false
	}
	b.chat.Say(strings.TrimSpace(b.draft.Text))
	b.Discard()
	b.scroll = ui.Scroll{Follow: true}
	return true
}

// scrollback shows every line that is kept.
func (b *Box) scrollback(k *ui.Kit, r ui.Rect) {
	k.Well(r)
	r = r.Inset(8)
	width, height := r.W-16, 0.0
	for _, line := range b.chat.Lines() {
		height += lineHeight(k.Canvas, line, width)
	}
	k.Scroll(r, &b.scroll, height, func(content ui.Rect) {
		for _, line := range b.chat.Lines() {
			h := lineHeight(k.Canvas, line, width)
			if content.Y+h > r.Y && content.Y < r.Bottom() {
				b.drawLine(k.Canvas, line, ui.Box(r.X, content.Y, width, h))
			}
			content.Y += h
		}
	})
}

// Recent shows the last messages over the battle until they fade: as many as fit in r, and always the newest.
func (b *Box) Recent(k *ui.Kit, r ui.Rect, now time.Time) {
	const gap = 2
	lines, height := b.chat.Lines(), 0.0
	var fresh []match.Line
	for _, line := range slices.Backward(lines[max(0, len(lines)-recentLines):]) {
		if line.Nick == "" || now.Sub(line.At) >= recentFor {
			continue
		}
		height += lineHeight(k.Canvas, line, r.W) + gap
		if height > r.H && len(fresh) > 0 {
			break
		}
		fresh = append(fresh, line)
	}
	opacity, y := k.Opacity, r.Y
	for _, line := range slices.Backward(fresh) {
		k.Opacity = opacity * min(1, (recentFor-now.Sub(line.At)).Seconds()/fadeOut.Seconds())
		h := lineHeight(k.Canvas, line, r.W)
		k.Round(ui.Box(r.X-6, y, min(r.W, lineIndent(k.Canvas, line)+k.Width(line.Text, textStyle))+12, h), 4, ui.Fade(ui.Ink, 0.55))
		b.drawLine(k.Canvas, line, ui.Box(r.X, y, r.W, h))
		y += h + gap
	}
	k.Opacity = opacity
}

var textStyle = ui.Body.Sized(16)

const nickWidth = 170

func lineIndent(c *ui.Canvas, line match.Line) float64 {
	if line.Nick == "" {
		return 0
	}
	return min(c.Width(line.Nick, textStyle.Bolder()), nickWidth) + ui.Gap
}

func lineHeight(c *ui.Canvas, line match.Line, width float64) float64 {
	return c.ParagraphHeight(line.Text, width-lineIndent(c, line), textStyle)
}

func (b *Box) drawLine(c *ui.Canvas, line match.Line, r ui.Rect) {
	style, indent := textStyle, lineIndent(c, line)
	if line.Nick == "" {
		style = style.In(ui.Muted).InEnglish()
	}
	c.Text(line.Nick, r.X, r.Y+style.LineHeight()/2, style.Bolder().In(b.art.Color(line.Livery.Slot, line.Livery.Team)).Within(nickWidth))
	c.Paragraph(line.Text, ui.Box(r.X+indent, r.Y, r.W-indent, r.H), style)
}
