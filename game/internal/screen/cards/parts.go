package cards

import (
	"fmt"
	"image/color"
	"strings"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
)

// Banner draws a name over a picture of a landscape. R must be no taller than a postcard of its width.
func Banner(k *ui.Kit, a *art.Art, r ui.Rect, landscape, name string, style ui.Style) {
	k.Fill(r, ui.Ink)
	if landscape != "" {
		k.Image(art.TopOf(a.Postcard(landscape), r.W/r.H), r, ui.White)
	}
	k.Shade(r, 0, ui.Fade(ui.Ink, 0.05), ui.Fade(ui.Ink, 0.75))
	k.Outline(r, 0, 1, ui.Brass)
	k.Text(name, r.X+margin, max(r.CenterY(), r.Bottom()-style.Size*0.8), style.In(ui.Cream).Within(r.W-2*margin-2*gradeRadius))
}

const gradeRadius = 19

// Grade draws a grade, if there is one, as a medal in the corner of a banner.
func Grade(k *ui.Kit, banner ui.Rect, grade string) {
	if grade == "" {
		return
	}
	x, y := banner.Right()-gradeRadius-8, max(banner.CenterY(), banner.Bottom()-gradeRadius-8)
	k.Disc(x, y, gradeRadius, ui.Fade(ui.Ink, 0.9))
	k.Ring(x, y, gradeRadius, 2, ui.Gold)
	k.Text(grade, x, y, ui.Body.Sized(24).Bolder().In(ui.Gold).Aligned(ui.Center))
}

// Chosen marks a Plate as the choice among others. It is not gold, which stands for the focus.
func Chosen(k *ui.Kit, r ui.Rect, state ui.State) {
	k.Shade(r.Inset(2), ui.Radius-2, ui.Fade(ui.Sky, 0.42), ui.Fade(ui.Sky, 0.14))
	if !state.Focused {
		k.Outline(r, ui.Radius, 1, ui.Sky)
	}
}

// StarTint returns the colour of a star.
func StarTint(earned bool) color.RGBA {
	if earned {
		return ui.Gold
	}
	return ui.Mix(ui.Steel, ui.Muted, 0.25)
}

// aim is an objective or a twist: an icon, and a text that may wrap.
type aim struct {
	icon       ui.Icon
	tint       color.RGBA
	name, text string // an objective has no name
	aside      string // at the end of the line, where there is room
}

const aimIndent = 30

func (a aim) style() ui.Style {
	if a.name != "" {
		return Note.In(ui.Cream)
	}
	return Plain
}

func (a aim) height(k *ui.Kit, width float64) float64 {
	height := k.ParagraphHeight(a.text, width-aimIndent, a.style())
	if a.name != "" {
		height += Plain.LineHeight()
	}
	return height
}

func (a aim) show(k *ui.Kit, r ui.Rect) {
	firstLine := r.Y + Plain.LineHeight()/2
	k.Icon(a.icon, r.X+11, firstLine, 22, a.tint)
	text := ui.Box(r.X+aimIndent, r.Y, r.W-aimIndent, r.H)
	if a.name != "" {
		k.Text(a.name, text.X, firstLine, Plain.Bolder().In(a.tint).Within(text.W))
		text.Y += Plain.LineHeight()
	}
	k.Paragraph(a.text, text, a.style())
	if k.Width(a.text, a.style())+k.Width(a.aside, Note)+2*ui.Gap <= text.W {
		k.Text(a.aside, text.Right(), firstLine, Note.In(ui.Gold).Aligned(ui.Right))
	}
}

// StarCount shows how many of the stars are earned and what they open next, in line with a window's heading.
func StarCount(k *ui.Kit, window ui.Rect, c catalog.Catalog, earned int) {
	x, y := window.Right()-32, window.Y+42
	x -= k.Text(fmt.Sprintf("%d of %d", earned, c.Stars()), x, y, ui.Body.Sized(24).Bolder().In(ui.Gold).Aligned(ui.Right))
	k.Icon(ui.Star, x-22, y-1, 28, ui.Gold)
	for _, reward := range c.Rewards() {
		if reward.Stars > earned {
			next := fmt.Sprintf("%s for the %s %s", words.Count(reward.Stars-earned, "more star"), reward.Name, strings.ToLower(string(reward.Kind)))
			k.Text(next, x-52, y, Plain.In(ui.Muted).Aligned(ui.Right))
			return
		}
	}
}
