package options

import (
	"math"
	"strings"

	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
)

const widgetWidth = 520

// qualityNames is indexed by store.Quality.
var qualityNames = []string{"Automatic", "Low", "Medium", "High"}

func (s *Screen) general(k *ui.Kit, page ui.Rect) {
	settings := &s.store.Settings
	row := func(label, help string) (ui.Rect, string) {
		r := page.Row()
		widget := r.CutLeft(widgetWidth)
		r.CutLeft(ui.Gap)
		explain(k, r, help, ui.Small)
		return widget, label
	}

	r, label := row("Nickname", "Others see it from your next game on.")
	k.Field(r, label, &s.nick)
	if nick := strings.TrimSpace(s.nick.Text); nick != strings.TrimSpace(settings.Nick) {
		settings.Nick = nick
		s.changed(k, true)
	}

	page.CutTop(2)
	r, label = row("Music", "")
	s.volume(k, r, label, &settings.Music)
	r, label = row("Sound effects", "")
	s.volume(k, r, label, &settings.Effects)

	page.CutTop(2)
	r, label = row("Fullscreen", "F11 and Alt+Return switch this at any time.")
	s.changed(k, k.Toggle(r, label, &settings.Fullscreen))
	r, label = row("Effects quality", "Automatic adds or drops effects to suit this machine.")
	quality := int(settings.Quality)
	s.changed(k, k.Chooser(r, label, qualityNames, &quality))
	settings.Quality = store.Quality(quality)
	r, label = row("Screen shake", "The screen shakes at big explosions.")
	s.changed(k, k.Toggle(r, label, &settings.Shake))
	r, label = row("Reduced flashing", "Nothing flashes more than three times a second.")
	s.changed(k, k.Toggle(r, label, &settings.ReducedFlashing))
	r, label = row("Colour-blind colours", "Pilots and teams get colours that are told apart without red and green.")
	s.changed(k, k.Toggle(r, label, &settings.ColourBlind))
}

func (s *Screen) volume(k *ui.Kit, r ui.Rect, label string, percent *int) {
	share := float64(*percent) / 100
	if k.Slider(r, label, &share) {
		*percent = int(math.Round(share * 100))
		s.changed(k, true)
	}
}
