package settings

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
	row := func(help string) ui.Rect {
		r := page.Row()
		widget := r.CutLeft(widgetWidth)
		r.CutLeft(ui.Gap)
		explain(k, r, help, ui.Small)
		return widget
	}

	r := row("Others see it from your next game on.")
	k.Field(r, "nick", "Nickname", &s.nick)
	if nick := strings.TrimSpace(s.nick.Text); nick != strings.TrimSpace(settings.Nick) {
		settings.Nick = nick
		s.changed(k, true)
	}

	page.CutTop(2)
	r = row("")
	s.volume(k, r, "music", "Music", &settings.Music)
	r = row("")
	s.volume(k, r, "effects", "Sound effects", &settings.Effects)

	page.CutTop(2)
	if !s.NoFullscreen {
		r = row("F11 and Alt+Return switch this at any time.")
		s.changed(k, k.Toggle(r, "fullscreen", "Fullscreen", &settings.Fullscreen))
	}
	r = row("Automatic adds or drops effects to suit this machine.")
	quality := int(settings.Quality)
	s.changed(k, k.Chooser(r, "quality", "Effects quality", qualityNames, &quality))
	settings.Quality = store.Quality(quality)
	r = row("The screen shakes at big explosions.")
	s.changed(k, k.Toggle(r, "shake", "Screen shake", &settings.Shake))
	r = row("Nothing flashes more than three times a second.")
	s.changed(k, k.Toggle(r, "flashing", "Reduced flashing", &settings.ReducedFlashing))
	r = row("Pilots and teams get colours that are told apart without red and green.")
	s.changed(k, k.Toggle(r, "colour-blind", "Colour-blind colours", &settings.ColourBlind))
	r = row("For streaming.")
	s.changed(k, k.Toggle(r, "hide-code", "Hide the join code", &settings.HideCode))
}

func (s *Screen) volume(k *ui.Kit, r ui.Rect, id ui.ID, label string, percent *int) {
	share := float64(*percent) / 100
	if k.Slider(r, id, label, &share) {
		*percent = int(math.Round(share * 100))
		s.changed(k, true)
	}
}
