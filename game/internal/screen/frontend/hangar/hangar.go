// Package hangar is the screen that shows what is earned and what is next.
package hangar

import (
	"slices"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/profile"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

const missionColumns = 2

// Screen shows the campaign's objectives beside what their stars open.
type Screen struct {
	Profile *profile.Profile
	Art     *art.Art

	act       int             // whose missions are shown
	described *catalog.Reward // nil until the first frame
}

// FirstFocus implements screen.Opener.
func (s *Screen) FirstFocus() ui.ID { return ui.BackID }

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	window := ui.Centered(1248, 692)
	inside := k.Window(window, "HANGAR")
	cards.StarCount(k, window, s.Profile.Catalog, s.Profile.Stars())
	s.rewards(k, inside.CutRight(372))
	inside.W -= ui.Gap

	footer := inside.CutBottom(ui.RowHeight)
	acts, all := s.Profile.Catalog.Acts(), s.Profile.Catalog.Campaign()
	missions := acts[s.act].Missions
	pitch := (inside.H + ui.Gap) / float64((len(missions)+missionColumns-1)/missionColumns)
	for i, mission := range missions {
		row := ui.Box(inside.X, inside.Y+float64(i/missionColumns)*pitch, inside.W, pitch-ui.Gap)
		s.mission(k, row.Column(i%missionColumns, missionColumns), mission, slices.Index(all, mission) >= s.Profile.Unlocked())
	}
	done = k.BackButton(footer.CutLeft(110), "Back")
	s.act = cards.ActStepper(k, footer.CutLeft(330), acts, s.act)
	k.Paragraph("Win with an objective met to earn its star, on any difficulty but Practice.",
		ui.Box(footer.X+ui.Gap, footer.Y+1, footer.W-ui.Gap, footer.H), cards.Note)
	return done
}

func (s *Screen) mission(k *ui.Kit, r ui.Rect, m *world.Mission, locked bool) {
	k.Well(r)
	banner := r.CutTop(44)
	cards.Banner(k, s.Art, banner, m.Postcard, m.Name, ui.Heading.Sized(24))
	var best store.Feat
	for _, difficulty := range world.Difficulties() {
		best = best.With(s.Profile.Store.Feat(m.ID, difficulty))
	}
	cards.Grade(k, banner, best.Grade)
	if locked {
		k.Icon(ui.Lock, banner.Right()-26, banner.CenterY(), 22, ui.Cream)
	}
	pitch := (r.H + 4) / float64(store.Goals)
	for goal := range m.Goals(world.Normal) {
		s.objective(k, ui.Box(r.X+12, r.Y-6+float64(goal)*pitch, r.W-24, pitch), m, goal)
	}
}

// objective words a goal for the difficulty on which it was met, or else for the one chosen last.
func (s *Screen) objective(k *ui.Kit, r ui.Rect, m *world.Mission, goal int) {
	difficulty, met := s.Profile.Store.Met(m.ID, goal)
	k.Icon(ui.Star, r.CutLeft(22).CenterX(), r.CenterY(), 22, cards.StarTint(met))
	style := cards.Plain.In(ui.Muted)
	if met {
		style.Color = ui.Cream
		r.CutRight(k.Text(words.Difficulty(difficulty).Name, r.Right(), r.CenterY(), cards.Note.Bolder().In(ui.Gold).Aligned(ui.Right)))
	} else {
		difficulty = s.Profile.Store.Settings.Difficulty
	}
	text := m.Goals(difficulty)[goal].Text
	first, rest := k.Break(text, r.W, style)
	if rest == "" {
		k.Text(text, r.X, r.CenterY(), style)
		return
	}
	k.Text(first, r.X, r.CenterY()-9, style)
	k.Text(rest, r.X, r.CenterY()+9, style.Within(r.W))
}
