package hud

import (
	"image/color"
	"strconv"
	"strings"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

// How long things stay on screen, in seconds.
const (
	captionTime = 4.5
	warningTime = 3.2
	popupTime   = 0.9
	fadeTime    = 0.3
)

var (
	crimson     = color.RGBA{R: 226, G: 52, B: 68, A: 255}
	pickupNames = [...]string{world.Repair: "REPAIR", world.Missiles: "AMMO", world.Spread: "SPREAD", world.FireRate: "FIRE RATE"}
)

// message is a text that is shown for a while.
type message struct {
	text        string
	from, until float64 // on the match's clock
}

func (h *HUD) say(text string, seconds float64) message {
	return message{text, h.clock, h.clock + seconds}
}

// opacity fades a message in and out.
func (m message) opacity(clock float64) float64 {
	return max(0, min(1, (clock-m.from)/fadeTime*2, (m.until-clock)/fadeTime))
}

// caption is what the mission has to say.
type caption struct {
	message
	low bool // it has made way for a boss, and stays there until it fades
}

// y returns the middle of the caption: high on the field, or in the open between a boss and the pilots.
func (c caption) y() float64 {
	if c.low {
		return 404
	}
	return 196
}

func (h *HUD) react(e *world.Event) {
	switch e.Kind {
	case world.Caption, world.BossPhase:
		if e.Text != "" {
			h.caption = caption{message: h.say(e.Text, captionTime)}
		}
	case world.BossWarning:
		h.warning = h.say(strings.ToUpper(e.Text), warningTime)
	case world.RoundStarted:
		h.caption = caption{message: h.say(roundCall(h.setup.Mode, e.Value), captionTime/2)}
	case world.PickupTaken:
		if h.isLocal(e.Slot) && uint32(e.Value) < uint32(len(pickupNames)) {
			h.pop(e, pickupNames[e.Value], 0)
		}
	case world.EnemyDestroyed, world.PartDestroyed:
		if e.Value > 0 && h.isLocal(e.By) {
			h.pop(e, "", e.Value)
		}
	case world.TeamAttack:
		if h.isLocal(e.Slot) {
			h.pop(e, "TEAM ATTACK", 0)
		}
	case world.AircraftRevived:
		h.pop(e, "REVIVED", 0)
	default:
		h.report(e)
	}
}

func roundCall(mode world.Mode, round int32) string {
	switch mode {
	case world.Endless:
		return "Wave " + strconv.Itoa(int(round))
	case world.Demolition:
		return "Round " + strconv.Itoa(int(round)) + ": go!"
	default:
		return "Fight!"
	}
}

func (h *HUD) drawMessages() {
	defer h.done()
	if h.canvas.Opacity = h.warning.opacity(h.clock); h.canvas.Opacity > 0 {
		h.drawWarning()
	}
	if h.canvas.Opacity = h.caption.opacity(h.clock); h.canvas.Opacity > 0 {
		h.drawCaption()
	}
	h.done()
	if title, advice := h.plight(); title != "" {
		h.ribbon(466, 340, 72, ui.Fade(ui.Ink, 0.6))
		h.canvas.Text(title, middle, 454, figure.In(ui.Danger).Aligned(ui.Center))
		h.canvas.Text(advice, middle, 485, strong.Aligned(ui.Center))
	}
}

func (h *HUD) drawCaption() {
	const height = 32
	y := h.caption.y()
	style := strong.Sized(19).Aligned(ui.Center).Within(ui.Width - 200)
	width := min(h.canvas.Width(h.caption.text, style), style.MaxWidth)
	h.giveWay(ui.Box(middle-width/2, y-height/2, width, height), 0.6)
	h.ribbon(y, width, height, ui.Fade(ui.Ink, 0.6))
	h.canvas.Text(h.caption.text, middle, y, style)
}

// ribbon draws a band across the middle whose ends fade away.
func (h *HUD) ribbon(y, width, height float64, tint color.RGBA) {
	const tail = 90
	r := ui.Box(middle-width/2, y-height/2, width, height)
	h.canvas.Blend(ui.Box(r.X-tail, r.Y, tail, r.H), color.RGBA{}, tint)
	h.canvas.Fill(r, tint)
	h.canvas.Blend(ui.Box(r.Right(), r.Y, tail, r.H), tint, color.RGBA{})
}

func (h *HUD) drawWarning() {
	const y, height = 290, 84
	title := figure.Sized(36).Aligned(ui.Center).Within(ui.Width - 300)
	title.Spacing = 4
	width := max(380, min(h.canvas.Width(h.warning.text, title), title.MaxWidth)+60)
	alarm := ui.Mix(crimson, ui.Gold, 0.5*h.pulse())
	h.ribbon(y, width, height, ui.Fade(ui.Mix(ui.Ink, crimson, 0.22), 0.7))
	h.ribbon(y-height/2, width+120, 3, alarm)
	h.ribbon(y+height/2, width+120, 3, alarm)
	word := strong.In(ui.Gold).Aligned(ui.Center)
	word.Spacing = 7
	half := h.canvas.Text("WARNING", middle+3, y-23, word) / 2
	h.canvas.Icon(ui.Warning, middle-half-16, y-24, 17, ui.Gold)
	h.canvas.Icon(ui.Warning, middle+half+16, y-24, 17, ui.Gold)
	h.canvas.Text(h.warning.text, middle, y+12, title)
}
