// Package cast owns how the story's speakers look and talk, in flight and in the menus alike.
package cast

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/render"
	"wingmates/game/internal/ui"
)

// look is a speaker's two sprites, and the colour of their name.
type look struct {
	listening, talking string
	tint               color.RGBA
}

func lookOf(id string, r, g, b uint8) look {
	return look{"portrait-" + id, "portrait-" + id + "-talking", color.RGBA{R: r, G: g, B: b, A: 255}}
}

var looks = map[string]look{
	"captain": lookOf("captain", 130, 200, 255),
	"sparks":  lookOf("sparks", 255, 220, 100),
	"chief":   lookOf("chief", 255, 170, 100),
	"doctor":  lookOf("doctor", 130, 226, 170),
	"herald":  lookOf("herald", 196, 170, 255),
	"regent":  lookOf("regent", 255, 116, 116),
}

// Tint returns the colour of a speaker's name.
func Tint(id string) color.RGBA {
	if l, known := looks[id]; known {
		return l.tint
	}
	return ui.Brass
}

// Portraits reads each portrait when it is first asked for. The zero value is ready to use.
type Portraits struct{ sprites render.MenuSprites }

// Of returns a speaker's portrait. It is nil if they have none, and while a browser fetches it.
func (p *Portraits) Of(id string, mouthOpen bool) *ebiten.Image {
	l, known := looks[id]
	if !known {
		return nil
	}
	listening, talking := p.sprites.Picture(l.listening, ui.White), p.sprites.Picture(l.talking, ui.White)
	if mouthOpen && talking != nil {
		return talking
	}
	return listening
}

// SpeakingTime returns the seconds that a line takes to say.
func SpeakingTime(text string) float64 { return 0.3 + 0.032*float64(len(text)) }

// ReadingTime returns the seconds for which a line must stay on show.
func ReadingTime(text string) float64 { return 1.6 + 0.042*float64(len(text)) }

// MouthOpen moves a speaker's lips, unevenly, some seconds after they began a line.
func MouthOpen(text string, seconds float64) bool {
	return seconds > 0 && seconds < SpeakingTime(text) && math.Sin(21*seconds)+0.6*math.Sin(8*seconds) > 0
}
