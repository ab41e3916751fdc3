package world

import "wingmates/world/internal/script"

// air is the weather and the music, as the timeline has set them.
type air struct {
	scroll         Fixed // the speed that the ground is easing to
	wind, windGoal Fixed
	sky, music     uint8 // as in script.Air
}

const windEasing = Unit / 64

func (a *air) change(to script.Air) {
	if to.Scrolls {
		a.scroll = to.Scroll
	}
	if to.Blows {
		a.windGoal = to.Wind
	}
	if to.Sky != 0 {
		a.sky = to.Sky
	}
	if to.Music != 0 {
		a.music = to.Music
	}
}

// Wind returns how far aircraft are blown to the right in a tick.
func (w *World) Wind() Fixed { return w.air.wind }

// Sky names the light and the weather. It is "" in a mission that leaves them to its landscape.
func (w *World) Sky() string {
	if w.air.sky == 0 {
		return ""
	}
	return w.library().Skies[w.air.sky-1]
}

// Music names the piece that the mission asks for now.
func (w *World) Music() string {
	switch m := w.Mission(); {
	case w.phase().Music != 0:
		return w.library().Music[w.phase().Music-1]
	case w.fight.final:
		return m.bossMusic
	case w.air.music != 0:
		return w.library().Music[w.air.music-1]
	default:
		return m.Music
	}
}

func (a *air) describe(c *codec) {
	bounded(c, &a.scroll, 0, StretchLength)
	c.length(&a.wind)
	c.length(&a.windGoal)
	index(c, &a.sky, len(c.library.Skies)+1)
	index(c, &a.music, len(c.library.Music)+1)
}
