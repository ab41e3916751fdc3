package trainer

import (
	"slices"
	"strconv"

	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

// A shelf is some missions that are listed together.
type shelf struct {
	name     string
	missions []*world.Mission
}

// shelves returns the acts, and the player's own co-op missions if there are any.
func (s *Screen) shelves() (shelves []shelf) {
	for _, act := range s.Profile.Catalog.Acts() {
		shelves = append(shelves, shelf{act.Name + ": " + act.Title, act.Missions})
	}
	own := slices.DeleteFunc(slices.Clone(s.Profile.Missions.Missions()), func(m *world.Mission) bool { return !slices.Contains(m.Modes, world.Coop) })
	if len(own) > 0 {
		shelves = append(shelves, shelf{"Your missions", own})
	}
	return shelves
}

// followFolder keeps up with a mission of the player's own, which may be edited or removed at any time.
func (s *Screen) followFolder() {
	own := s.Profile.Missions.Missions()
	if s.mission.Source == nil || slices.Contains(own, s.mission) {
		return
	}
	if i := slices.IndexFunc(own, func(m *world.Mission) bool { return m.ID == s.mission.ID }); i >= 0 {
		s.Choose(own[i], s.start.Start)
	} else {
		s.chooseMission(s.Profile.Reached())
	}
}

func (s *Screen) missionList(k *ui.Kit, r ui.Rect) {
	const rowHeight = 64
	shelves := s.shelves()
	s.shelf = min(s.shelf, len(shelves)-1)
	s.shelf = screen.CycleNumber(0, len(shelves)-1, s.shelf, k.Stepper(r.Row(), "act", "", shelves[s.shelf].name))
	listed := shelves[s.shelf].missions
	k.List(r, &s.missions, len(listed), rowHeight, func(i int, r ui.Rect) { s.missionRow(k, r, listed[i]) })
}

func (s *Screen) missionRow(k *ui.Kit, r ui.Rect, m *world.Mission) {
	state, open := k.Area(r, ui.ID("mission").For(m.ID)), s.Profile.Offers(m) || s.Profile.Store.ReachedAny(m.ID)
	switch {
	case state.Chosen && open:
		s.chooseMission(m)
		k.SetFocus(ui.FocusOn(startID.For(s.start.ID)))
	case state.Chosen:
		s.Sound.Cue(sound.CueError)
	}
	k.Plate(r, ui.State{Focused: state.Focused, Disabled: !open && !state.Focused})
	name := ui.Body.Bolder()
	switch {
	case !open:
		name.Color = ui.Muted
		k.Icon(ui.Lock, r.Right()-24, r.CenterY(), 20, ui.Muted)
	case m == s.mission:
		name.Color = ui.Sky
		k.Round(ui.Box(r.X+6, r.Y+8, 4, r.H-16), 2, ui.Sky)
	}
	if place := slices.Index(s.Profile.Catalog.Campaign(), m); place >= 0 {
		k.Text(strconv.Itoa(place+1), r.X+30, r.CenterY(), ui.Heading.Sized(24).In(ui.Brass).Aligned(ui.Center))
	} else {
		k.Icon(ui.Pennant, r.X+31, r.CenterY(), 22, ui.Brass)
	}
	k.Text(m.Name, r.X+52, r.CenterY(), name.Within(r.W-96))
}

// The measures of the list of starts.
const (
	startHeight = 40
	startPitch  = startHeight + 4
	phasePitch  = 38
	leastName   = 150
)

// startList has a row for each part that has been reached, and one for each boss, with a button for each
// of its phases. Of the rest it tells only how many there are.
func (s *Screen) startList(k *ui.Kit, r ui.Rect) {
	var rows [][]world.StartInfo
	unreached := 0
	for _, start := range s.starts {
		switch last := len(rows) - 1; {
		case !s.Profile.HasReached(s.mission, start) && start != s.start:
			if !start.Hidden {
				unreached++
			}
		case last >= 0 && start.Boss != 0 && rows[last][0].Boss == start.Boss && rows[last][0].Part == start.Part:
			rows[last] = append(rows[last], start)
		default:
			rows = append(rows, []world.StartInfo{start})
		}
	}
	if unreached > 0 {
		note := r.CutBottom(22)
		k.Icon(ui.Lock, note.X+20, note.CenterY()-1, 16, ui.Muted)
		k.Text(words.Count(unreached, "more place")+" to reach in this mission", note.X+40, note.CenterY(), cards.Note)
	}
	beyond := 0.0
	k.List(r, &s.parts, len(rows), startHeight, func(i int, row ui.Rect) {
		s.startRow(k, row, rows[i])
		if s.reveal && slices.Contains(rows[i], s.start) {
			beyond, s.reveal = row.CenterY()-r.CenterY(), false
		}
	})
	s.parts.By(beyond)
}

func (s *Screen) startRow(k *ui.Kit, r ui.Rect, starts []world.StartInfo) {
	first, name := starts[0], ui.Body
	if slices.Contains(starts, s.start) {
		name = name.Bolder().In(ui.Sky)
	}
	if first.Boss == 0 {
		s.startPlate(k, r, first)
		k.Icon(ui.Chevrons, r.X+20, r.CenterY(), 16, ui.Brass)
		k.Text(first.Name, r.X+40, r.CenterY(), name.Within(r.W-48))
		return
	}
	pitch := min(phasePitch, (r.W-leastName)/float64(len(starts)))
	phases := r.CutRight(pitch * float64(len(starts)))
	r.W += ui.Gap - 2
	k.Plate(r, s.startArea(k, r, ui.ID("boss").For(first.ID), first))
	k.Icon(ui.Crown, r.X+20, r.CenterY(), 18, ui.Danger)
	k.Text(first.Name, r.X+40, r.CenterY(), name.Bolder().Within(r.W-40))
	for i, phase := range starts {
		button := ui.Box(phases.X+pitch*float64(i)+2, r.Y, pitch-2, r.H)
		s.startPlate(k, button, phase)
		k.Number(int64(phase.Phase)+1, button.CenterX(), button.CenterY(), ui.Body.Bolder().Aligned(ui.Center))
	}
}

func (s *Screen) startPlate(k *ui.Kit, r ui.Rect, start world.StartInfo) {
	state := s.startArea(k, r, startID.For(start.ID), start)
	k.Plate(r, state)
	if start == s.start {
		cards.Chosen(k, r, state)
	}
}

func (s *Screen) startArea(k *ui.Kit, r ui.Rect, id ui.ID, start world.StartInfo) ui.State {
	state := k.Area(r, id)
	if state.Chosen {
		s.start = start
		k.SetFocus(ui.FocusOn(launchID))
	}
	return state
}
