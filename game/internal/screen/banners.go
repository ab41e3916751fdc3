package screen

import (
	"image/color"
	"slices"
	"time"

	"wingmates/game/internal/ui"
)

const (
	maxBanners           = 4
	bannerTime           = 3 * time.Second
	bannerTimePerByte    = 35 * time.Millisecond // a long one takes longer to read
	bannerFade           = 300 * time.Millisecond
	bannerWidth          = 820
	bannerWidthInBattles = 600 // between the objectives and the chat
	bannerTopInMenus     = 10
	bannerTopInBattles   = 104 // below the caption and the tip
	bannerFloor          = 150 // in a battle, a banner that would begin lower waits, to keep clear of where pilots dodge
)

// Banners is the news at the top of the screen, oldest first.
type Banners struct{ shown []banner }

type banner struct {
	text string
	tint color.RGBA
	left time.Duration
}

// Add shows news.
func (b *Banners) Add(text string) { b.show(text, ui.Sky) }

// Warn shows bad news.
func (b *Banners) Warn(text string) { b.show(text, ui.Danger) }

func (b *Banners) show(text string, tint color.RGBA) {
	b.shown = slices.DeleteFunc(b.shown, func(old banner) bool { return old.text == text })
	if len(b.shown) == maxBanners {
		b.shown = slices.Delete(b.shown, 0, 1)
	}
	b.shown = append(b.shown, banner{text, tint, bannerTime + time.Duration(len(text))*bannerTimePerByte})
}

// Draw shows the banners for one frame. Over a battle they are fewer, and let bullets show through.
func (b *Banners) Draw(k *ui.Kit, inBattle bool) {
	y, floor, backing := float64(bannerTopInMenus), float64(ui.Height), ui.Mix(ui.Navy, ui.Steel, 0.5)
	widest := float64(bannerWidth)
	if inBattle {
		widest = bannerWidthInBattles
		y, floor, backing = bannerTopInBattles, bannerFloor, ui.Fade(ui.Navy, 0.7)
	}
	style := ui.Body.Sized(17).Aligned(ui.Center).InEnglish()
	for i := 0; i < len(b.shown) && y < floor; i++ {
		n := &b.shown[i]
		n.left -= k.Input().Elapsed
		k.Opacity = max(0, min(1, float64(n.left)/float64(bannerFade)))
		width := min(k.Width(n.text, style)+1, widest)
		text := ui.Box((ui.Width-width)/2, y+4, width, k.ParagraphHeight(n.text, width, style))
		plate := ui.Box(text.X-18, y, width+36, text.H+8)
		k.Round(plate, 15, backing)
		k.Outline(plate, 15, 1, n.tint)
		k.Paragraph(n.text, text, style)
		y += plate.H + 4
	}
	k.Opacity = 1
	b.shown = slices.DeleteFunc(b.shown, func(n banner) bool { return n.left <= 0 })
}

// Texts returns the news that is on show or waiting, oldest first.
func (b *Banners) Texts() (texts []string) {
	for _, n := range b.shown {
		texts = append(texts, n.text)
	}
	return texts
}
