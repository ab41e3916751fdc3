package play

import (
	"slices"
	"strconv"

	"wingmates/game/internal/modes"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

const missionHeight = 62

// missions shows the mode, its missions, and the daily run.
func (s *Screen) missions(k *ui.Kit, r ui.Rect) {
	s.modeStepper(k, r.Row())
	if s.own.listed {
		s.ownMissions(k, r)
		return
	}
	daily := r.CutBottom(missionHeight)
	listed := s.offered
	if acts := s.Profile.Catalog.Acts(); len(acts) > 1 && modes.Of(s.mode).Campaign {
		s.act = cards.ActStepper(k, r.CutTop(40), acts, s.act)
		listed = acts[s.act].Missions
	}
	pitch := min(missionHeight+4, (r.H+4)/float64(len(listed)))
	for i, m := range listed {
		s.missionRow(k, slices.Index(s.offered, m), ui.Box(r.X, r.Y+float64(i)*pitch, r.W, pitch-4))
	}
	if setup, ok := s.DailyRun(); ok {
		s.dailyRow(k, daily, setup)
	}
}

// modeStepper goes through the modes, and after the last comes to the player's own missions.
func (s *Screen) modeStepper(k *ui.Kit, r ui.Rect) {
	all := s.Profile.Catalog.Modes()
	at, name := slices.Index(all, s.mode), modes.Of(s.mode).Name
	if s.own.listed {
		at, name = len(all), "Your missions"
	}
	switch next := screen.CycleNumber(0, len(all), at, k.Stepper(r, "mode", "", name)); next {
	case at:
	case len(all):
		s.ShowOwn(s.own.entry.File)
	default:
		s.setMode(all[next])
	}
}

func (s *Screen) locked(index int) bool { return !s.Profile.Offers(s.offered[index]) }

// opener returns the mission whose victory opens a locked one.
func (s *Screen) opener(index int) *world.Mission {
	if sources := s.offered[index].Sources(); len(sources) > 0 {
		return sources[len(sources)-1]
	}
	return s.offered[index-1]
}

func (s *Screen) missionRow(k *ui.Kit, i int, r ui.Rect) {
	m, saved := s.offered[i], s.Profile.Store
	state := k.Area(r, missionID.For(m.ID))
	switch {
	case state.Chosen && s.locked(i):
		s.Sound.Cue(sound.CueError)
	case state.Chosen:
		s.mission = m
		s.setDaily(false)
		k.SetFocus(ui.FocusOn(launchID))
	}
	entry := row{name: m.Name, focused: state.Focused, chosen: m == s.mission && !s.daily, locked: s.locked(i)}
	campaign := modes.Of(s.mode).Campaign
	if best, won := saved.Won(m.ID); entry.locked {
		entry.note = "Win " + s.opener(i).Name + " first"
	} else if won {
		entry.note = "Won on " + words.Difficulty(best).Name
		if grade := saved.Feat(m.ID, best).Grade; grade != "" {
			entry.note += ", grade " + grade
		}
	}
	entry.show(k, r)
	k.Text(strconv.Itoa(i+1), r.X+30, r.CenterY(), ui.Heading.Sized(24).In(ui.Brass).Aligned(ui.Center))
	if entry.locked {
		k.Icon(ui.Lock, r.Right()-24, r.CenterY(), 20, ui.Muted)
	} else if campaign {
		goals := m.Goals(world.Normal)
		for goal := range goals {
			_, met := saved.Met(m.ID, goal)
			k.Icon(ui.Star, r.Right()-float64(len(goals)-goal)*22, entry.nameY(r), 20, cards.StarTint(met))
		}
	}
}

func (s *Screen) dailyRow(k *ui.Kit, r ui.Rect, daily world.Setup) {
	state := k.Area(r, dailyID)
	if state.Chosen {
		s.setDaily(true)
		k.SetFocus(ui.FocusOn(launchID))
	}
	var twists []string
	for _, twist := range daily.Twists() {
		twists = append(twists, twist.Name)
	}
	row{name: words.DailyRun, note: words.Details(twists...), focused: state.Focused, chosen: s.daily}.show(k, r)
	k.Icon(ui.Diamond, r.X+31, r.CenterY(), 22, ui.Sky)
}

// row is the look of something to fly.
type row struct {
	name, note              string
	focused, chosen, locked bool
}

func (e row) nameY(r ui.Rect) float64 {
	if e.note == "" {
		return r.CenterY()
	}
	return r.CenterY() - 11
}

func (e row) show(k *ui.Kit, r ui.Rect) {
	k.Plate(r, ui.State{Focused: e.focused, Disabled: e.locked && !e.focused})
	name, y := ui.Body.Bolder(), e.nameY(r)
	switch {
	case e.locked:
		name.Color = ui.Muted
	case e.chosen:
		k.Round(ui.Box(r.X+6, r.Y+8, 4, r.H-16), 2, ui.Sky)
		name.Color = ui.Sky
	}
	k.Text(e.name, r.X+52, y, name.Within(r.W-130))
	k.Text(e.note, r.X+52, y+23, cards.Note.Within(r.W-60))
}
