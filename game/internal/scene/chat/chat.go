// Package chat owns the chat as one player sees it: the scrollback, who is muted, and the line
// being typed.
package chat

import (
	"image/color"
	"slices"
	"strings"
	"time"

	"wingmates/game/internal/ui"
	"wingmates/net"
)

const (
	scrollback    = 100 // lines
	messageLength = 120 // characters

	recentLines = 5
	recentFor   = 9 * time.Second
	fadeOut     = time.Second
)

// Quick is the messages that take no typing.
var Quick = []string{"Hello!", "Ready!", "Help me!", "Form up!", "Split up!", "Thanks!", "Well flown!", "One more?"}

// Line is one message, or one piece of news if it has no Nick.
type Line struct {
	From       net.MemberID
	Nick, Text string
	Color      color.RGBA
	At         time.Duration // on the Kit's clock
}

// Log is the chat of one match. Make it with New.
type Log struct {
	lines  []Line
	muted  map[net.MemberID]bool
	draft  ui.Field
	scroll ui.Scroll
}

// New returns an empty Log.
func New() *Log {
	return &Log{
		muted:  map[net.MemberID]bool{},
		draft:  ui.Field{Placeholder: "Say something…", Limit: messageLength, Wide: true},
		scroll: ui.Scroll{Follow: true},
	}
}

// Add keeps a line unless its sender is muted, and reports whether it did.
func (l *Log) Add(line Line) bool {
	if line.Nick != "" && l.muted[line.From] {
		return false
	}
	if len(l.lines) == scrollback {
		l.lines = slices.Delete(l.lines, 0, 1)
	}
	l.lines = append(l.lines, line)
	return true
}

// Lines returns the scrollback, oldest first.
func (l *Log) Lines() []Line { return l.lines }

// Muted reports whether a player is muted.
func (l *Log) Muted(id net.MemberID) bool { return l.muted[id] }

// Mute silences a player, and what they have said already, or lets them be heard again.
func (l *Log) Mute(id net.MemberID, muted bool) {
	l.muted[id] = muted
	if muted {
		l.lines = slices.DeleteFunc(l.lines, func(line Line) bool { return line.Nick != "" && line.From == id })
	}
}

// Drafting reports whether a message is half written.
func (l *Log) Drafting() bool { return l.draft.Text != "" }

// Discard forgets the message being written.
func (l *Log) Discard() { l.draft.Text = "" }

// FieldLabel is the label of the field that Compose shows, to give it the focus.
const FieldLabel = "Chat"

// Compose shows the line being typed. On Return it hands over the message, which may be empty.
func (l *Log) Compose(k *ui.Kit, r ui.Rect) (message string, sent bool) {
	if !k.Field(r, FieldLabel, &l.draft) {
		return "", false
	}
	message, l.draft.Text = strings.TrimSpace(l.draft.Text), ""
	l.scroll = ui.Scroll{Follow: true}
	return message, true
}

// Scrollback shows every line that is kept.
func (l *Log) Scrollback(k *ui.Kit, r ui.Rect) {
	k.Well(r)
	r = r.Inset(8)
	width, height := r.W-16, 0.0
	for _, line := range l.lines {
		height += line.height(k.Canvas, width)
	}
	k.Scroll(r, &l.scroll, height, func(content ui.Rect) {
		for _, line := range l.lines {
			h := line.height(k.Canvas, width)
			if content.Y+h > r.Y && content.Y < r.Bottom() {
				line.draw(k.Canvas, ui.Box(r.X, content.Y, width, h))
			}
			content.Y += h
		}
	})
}

// Recent shows the last few messages over the battle, upwards from the bottom of r, until they fade.
func (l *Log) Recent(k *ui.Kit, r ui.Rect) {
	opacity, y := k.Opacity, r.Bottom()
	for _, line := range slices.Backward(l.lines[max(0, len(l.lines)-recentLines):]) {
		left := recentFor - (k.Clock() - line.At)
		if left <= 0 || line.Nick == "" {
			continue
		}
		k.Opacity = opacity * min(1, left.Seconds()/fadeOut.Seconds())
		h := line.height(k.Canvas, r.W)
		y -= h + 2
		k.Round(ui.Box(r.X-6, y, min(r.W, line.indent(k.Canvas)+k.Width(line.Text, textStyle))+12, h), 4, ui.Fade(ui.Ink, 0.55))
		line.draw(k.Canvas, ui.Box(r.X, y, r.W, h))
	}
	k.Opacity = opacity
}

var textStyle = ui.Body.Sized(16)

const nickWidth = 170

func (line Line) indent(c *ui.Canvas) float64 {
	if line.Nick == "" {
		return 0
	}
	return min(c.Width(line.Nick, textStyle.Bolder()), nickWidth) + ui.Gap
}

func (line Line) height(c *ui.Canvas, width float64) float64 {
	return c.ParagraphHeight(line.Text, width-line.indent(c), textStyle)
}

func (line Line) draw(c *ui.Canvas, r ui.Rect) {
	style, indent := textStyle, line.indent(c)
	if line.Nick == "" {
		style.Color = ui.Muted
	}
	c.Text(line.Nick, r.X, r.Y+style.LineHeight()/2, style.Bolder().In(line.Color).Within(nickWidth))
	c.Paragraph(line.Text, ui.Box(r.X+indent, r.Y, r.W-indent, r.H), style)
}
