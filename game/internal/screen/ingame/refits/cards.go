package refits

import (
	"image/color"
	"slices"
	"strings"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/render"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
	"wingmates/input"
)

const (
	cardWidth  = 308
	pilotWidth = 244

	// The least heights of a row for a lone pilot's tall cards, and for the cards of a pair.
	tallRow, middleRow = 400, 200
)

// row shows one pilot and their cards.
func (s *Screen) row(k *ui.Kit, r ui.Rect, o match.Outfit) {
	h, tint := &s.hands[o.Seat], s.Art.Color(o.Livery.Slot, o.Livery.Team)
	s.pilot(k, r.CutLeft(pilotWidth), o, tint)
	if len(h.cards) == 0 {
		k.Well(r)
		k.Text("Nothing to pick this time", r.CenterX(), r.CenterY(), ui.Body.Sized(22).In(ui.Muted).Aligned(ui.Center))
	}
	for i, refit := range h.cards {
		place, look := r.Column(i, len(h.cards)), passedOver
		switch {
		case o.Offer != 0:
			s.point(k, place, o.Seat, i)
			look = offered
			if i == h.cursor {
				look = pointedAt
			}
		case o.Refits.Has(refit.Index):
			look = taken
		}
		card(k, place, refit, look, tint)
	}
}

// point lets the mouse or a finger choose a card.
func (s *Screen) point(k *ui.Kit, r ui.Rect, seat, index int) {
	state, pointer := k.Area(r, ui.ID("card").Nth(seat).Nth(index)), k.Input().Pointer
	if state.Held || state.Clicked || pointer.Moved && r.Contains(pointer.At.X, pointer.At.Y) {
		s.hands[seat].cursor = index
	}
	if state.Clicked {
		s.pick(seat)
	}
}

// pilot shows whose row it is, what they have already, and their keys.
func (s *Screen) pilot(k *ui.Kit, r ui.Rect, o match.Outfit, tint color.RGBA) {
	k.Well(r)
	tall, fitted := r.H >= tallRow, s.Catalog.Refits(o.Refits)
	name, craft := ui.Body.Sized(22).Bolder().In(tint), s.Catalog.Craft(o.Craft)
	roomy := r.H >= middleRow
	r = r.Inset(10)
	if keys := r.CutBottom(26); o.Offer != 0 {
		s.keys(k, keys, s.Controls.Seat(o.Seat))
	}
	if !tall {
		size := 30.0
		if roomy {
			size = 84
		}
		top := r.CutTop(size)
		s.Art.PaintedAircraft(k, craft, top.CutLeft(size), tint, render.Paint(o.Paint))
		k.Text(o.Name, top.X, top.CenterY(), name.Within(top.W))
		emblems(k, ui.Box(r.X, r.Y-4, r.W, r.H+8), fitted)
		return
	}
	s.Art.PaintedAircraft(k, craft, r.CutTop(136), tint, render.Paint(o.Paint))
	k.Text(o.Name, r.CenterX(), r.CutTop(30).CenterY(), name.Aligned(ui.Center).Within(r.W))
	k.Text("FITTED", r.X+6, r.CutTop(24).CenterY()+6, ui.Label.Sized(16))
	if len(fitted) == 0 {
		k.Text("Nothing yet", r.X+6, r.Y+16, ui.Body.In(ui.Muted))
	}
	if float64(len(fitted))*(36+ui.Gap) > r.H+ui.Gap {
		emblems(k, r, fitted)
		return
	}
	for _, refit := range fitted {
		line := r.CutTop(36)
		art.Emblem(k, refit.RefitInfo, line.X+24, line.CenterY(), 38)
		k.Text(refit.Name, line.X+52, line.CenterY(), ui.Body.Within(line.W-52))
	}
}

// emblems fits all of a pilot's refits into r, in as many rows as leave them largest.
func emblems(k *ui.Kit, r ui.Rect, fitted []catalog.Fitting) {
	pitch := 44.0
	for pitch > 12 && int(r.W/pitch)*int(r.H/pitch) < len(fitted) {
		pitch -= 2
	}
	across := int(r.W / pitch)
	for i, refit := range fitted {
		art.Emblem(k, refit.RefitInfo, r.X+pitch*(float64(i%across)+0.5), r.Y+pitch*(float64(i/across)+0.5), pitch-2)
	}
}

func (s *Screen) keys(k *ui.Kit, r ui.Rect, seat *input.Seat) {
	style, x, y := ui.Body.Sized(17).In(ui.Muted), r.X+4, r.CenterY()
	keys := []string{seat.Label(input.MoveLeft), seat.Label(input.MoveRight), seat.Label(input.Fire)}
	switch {
	case seat.Using() == input.Touch:
		k.Text("Tap a card to take it", x, y, style)
		return
	case seat.Using() == input.Gamepad:
		keys = []string{"Stick", input.South.String()}
	}
	const keypad = "Keypad " // said once, or three would not fit
	if !slices.ContainsFunc(keys, func(key string) bool { return !strings.HasPrefix(key, keypad) }) {
		x += k.Text(keypad, x, y, style)
		for i := range keys {
			keys[i] = strings.TrimPrefix(keys[i], keypad)
		}
	}
	k.Clip(r.Inset(-4))
	for i, key := range keys {
		if i == len(keys)-1 {
			x += 12
		}
		x += k.KeyCap(key, x, y) + 4
	}
	if x+60 < r.Right() {
		k.Text("takes it", x+4, y, style)
	}
	k.Unclip()
}

// look is how a card stands with its pilot.
type look uint8

const (
	offered look = iota
	pointedAt
	taken
	passedOver
)

func card(k *ui.Kit, r ui.Rect, refit catalog.Fitting, l look, pilot color.RGBA) {
	const radius = 10
	opacity := k.Opacity
	if l == passedOver {
		k.Opacity *= 0.3
	}
	if l == pointedAt || l == taken {
		k.Shade(r, radius, ui.Mix(ui.Steel, ui.Sky, 0.3), ui.Steel)
		k.Outline(r.Inset(-3), radius+3, 3, ui.Fade(pilot, 0.35))
		k.Outline(r, radius, 4, pilot)
	} else {
		k.Shade(r, radius, ui.Mix(ui.Navy, ui.Steel, 0.6), ui.Mix(ui.Navy, ui.Steel, 0.2))
		k.Outline(r, radius, 1, ui.Mix(ui.Steel, ui.Sky, 0.2))
	}
	tag, tagTint := "", ui.Good
	switch {
	case l == taken:
		tag, tagTint = "FITTED", ui.Gold
	case refit.ForTeam:
		tag = "FOR THE TEAM"
	}
	switch {
	case r.H >= tallRow:
		tallFace(k, r.Inset(20), refit)
		pill(k, tag, r.CenterX(), r.Bottom()-40, tagTint)
	case r.H >= middleRow:
		middleFace(k, r.Inset(16), refit)
		pill(k, tag, r.CenterX(), r.Bottom()-26, tagTint)
	default:
		lowFace(k, r.Inset(9), refit, l == taken)
	}
	k.Opacity = opacity
}

func tallFace(k *ui.Kit, r ui.Rect, refit catalog.Fitting) {
	const size = 150
	y := r.CutTop(size + 40).CenterY()
	k.Disc(r.CenterX(), y, size/2+10, ui.Fade(art.RefitColor(refit.RefitInfo), 0.1))
	art.Emblem(k, refit.RefitInfo, r.CenterX(), y, size)
	k.Text(refit.Name, r.CenterX(), r.CutTop(48).CenterY(), ui.Body.Sized(30).Bolder().Aligned(ui.Center).Within(r.W))
	k.Paragraph(refit.Blurb, r, ui.Body.Sized(24).Aligned(ui.Center))
}

func middleFace(k *ui.Kit, r ui.Rect, refit catalog.Fitting) {
	const size = 72
	top := r.CutTop(size)
	art.Emblem(k, refit.RefitInfo, top.CutLeft(size+4).X+size/2, top.CenterY(), size)
	k.Text(refit.Name, top.X, top.CenterY(), ui.Body.Sized(24).Bolder().Within(top.W+8))
	k.Paragraph(refit.Blurb, r, ui.Body.Sized(21))
}

func lowFace(k *ui.Kit, r ui.Rect, refit catalog.Fitting, isTaken bool) {
	const size = 34
	r.CutLeft(-4)
	top := r.CutTop(size)
	art.Emblem(k, refit.RefitInfo, top.CutLeft(size).CenterX(), top.CenterY(), size)
	k.Text(refit.Name, top.X, top.CenterY(), ui.Body.Sized(21).Bolder().Within(top.W-60))
	switch {
	case isTaken:
		k.Icon(ui.Check, top.Right()-16, top.CenterY(), 24, ui.Gold)
	case refit.ForTeam:
		k.Text("TEAM", top.Right()-4, top.CenterY(), ui.Label.Sized(16).In(ui.Good).Aligned(ui.Right))
	}
	k.Paragraph(refit.Blurb, r.Moved(0, -7), ui.Body.Sized(17))
}

// pill shows a word or two on a coloured plate, centred on x and y.
func pill(k *ui.Kit, text string, x, y float64, tint color.RGBA) {
	if text == "" {
		return
	}
	style := ui.Label.Sized(16).In(ui.Navy).Aligned(ui.Center)
	width := k.Width(text, style) + 32
	k.Round(ui.Box(x-width/2, y-14, width, 28), 14, tint)
	k.Text(text, x, y, style)
}
