// Package trainer is the screen that chooses something to practise: a part of a mission or a phase of
// a boss, and the aircraft and refits to fly it with. It also leads to the training flight and the boss rush.
package trainer

import (
	"slices"

	"wingmates/game/internal/profile"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

const (
	launchID ui.ID = "launch"
	startID  ui.ID = "start"
)

// Screen is the trainer's screen. It keeps its choices for when it is opened again.
type Screen struct {
	Profile *profile.Profile
	Art     *art.Art
	Sound   *sound.Sound

	Launch             func(world.Setup)
	Training, BossRush func()

	shelf   int            // whose missions are listed
	mission *world.Mission // nil until the first frame
	starts  []world.StartInfo
	start   world.StartInfo
	refits  refitChoice

	still           art.Still
	missions, parts ui.Scroll
	reveal          bool // the list of parts is yet to scroll to the choice
}

// FirstFocus implements screen.Opener.
func (s *Screen) FirstFocus() ui.ID { return launchID }

// Close implements screen.Closer.
func (s *Screen) Close() { s.still.Close() }

// Choose picks a place in a mission.
func (s *Screen) Choose(m *world.Mission, start world.Start) {
	s.mission, s.starts, s.reveal = m, m.Starts(), true
	s.start = s.starts[max(0, slices.IndexFunc(s.starts, func(info world.StartInfo) bool { return info.Start == start }))]
	s.shelf = max(0, slices.IndexFunc(s.shelves(), func(sh shelf) bool { return slices.Contains(sh.missions, m) }))
}

// chooseMission picks the furthest place that has been reached in a mission, or the last boss of one that has been won.
func (s *Screen) chooseMission(m *world.Mission) {
	var furthest world.Start
	for _, start := range m.Starts() {
		if s.Profile.HasReached(m, start) {
			furthest = start.Start
		}
	}
	if _, won := s.Profile.Store.Won(m.ID); won || m.Source != nil {
		furthest = m.LastBoss()
	}
	s.Choose(m, furthest)
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	s.still.Art = s.Art
	if s.mission == nil {
		s.chooseMission(s.Profile.Reached())
	}
	s.followFolder()
	window := ui.Centered(1248, 692)
	inside := k.Window(window, "TRAINER")
	k.Text("Practise any part or boss that you have reached. No score is kept.", window.Right()-32, window.Y+42, cards.Plain.In(ui.Muted).Aligned(ui.Right))
	left, right := inside.CutLeft(336), inside.CutRight(368)
	inside = ui.Box(inside.X+ui.Gap, inside.Y, inside.W-2*ui.Gap, inside.H)

	back, others := left.CutBottom(ui.RowHeight), left.CutBottom(ui.RowHeight)
	s.missionList(k, left)
	if k.Button(others.Column(0, 2), "training", "Training flight") {
		s.Training()
	}
	if k.Button(others.Column(1, 2), "boss-rush", "Boss rush") {
		s.BossRush()
	}
	done = k.BackButton(back.Column(0, 2), "Back")
	s.picture(k, inside.CutTop(216))
	s.startList(k, inside)
	s.terms(k, right)
	return done
}

// terms shows the aircraft, the refits and the difficulty, and launches.
func (s *Screen) terms(k *ui.Kit, r ui.Rect) {
	launch, difficulty, aircraft := r.CutBottom(52), r.CutBottom(ui.RowHeight), r.CutTop(72)
	wish, settings := s.Profile.Wish(0), &s.Profile.Store.Settings
	portrait := aircraft.CutLeft(84)
	k.Well(portrait)
	s.Art.Aircraft(k, s.Profile.Catalog.Craft(wish.Craft), portrait.Inset(4), s.Art.Color(0, world.NoTeam))
	role := aircraft.CutBottom(20)
	if cards.CraftStepper(k, aircraft, "aircraft", s.Profile.Catalog, &wish) {
		s.Profile.Remember(0, wish)
	}
	craft := s.Profile.Catalog.Craft(wish.Craft)
	k.Text(words.Details(craft.Gun, craft.Special), role.CenterX(), role.CenterY(), cards.Note.Aligned(ui.Center).Within(role.W))

	s.refitGrid(k, r)
	steps := k.Stepper(difficulty, "difficulty", "Difficulty", words.Difficulty(settings.Difficulty).Name)
	settings.Difficulty = screen.Cycle(world.Difficulties(), settings.Difficulty, steps)
	if k.Button(launch, launchID, "Launch") {
		s.Launch(world.Setup{
			Mission: s.mission, Mode: world.Coop, Difficulty: settings.Difficulty, Start: s.start.Start, Trainer: true, Refits: s.fitted(),
		})
	}
}

func (s *Screen) picture(k *ui.Kit, r ui.Rect) {
	s.still.Draw(k, r, s.mission, s.start)
	foot := ui.Box(r.X, r.Bottom()-80, r.W, 80)
	k.Shade(foot, 0, ui.Fade(ui.Ink, 0), ui.Fade(ui.Ink, 0.85))
	k.Outline(r, 0, 1, ui.Brass)
	k.Text(s.start.Name, r.X+12, r.Bottom()-42, ui.Heading.Sized(26).In(ui.Cream).Within(r.W-24))
	detail := s.mission.Name
	if s.start.Boss != 0 {
		detail = words.Phase(s.start)
	}
	k.Text(detail, r.X+12, r.Bottom()-16, cards.Plain.In(ui.Gold).Within(r.W-24))
}
