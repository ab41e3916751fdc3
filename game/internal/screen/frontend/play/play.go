// Package play is the screen that chooses a solo match: mode, mission, difficulty, aircraft and bots.
package play

import (
	"slices"
	"strconv"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

const launchID ui.ID = "launch"

// Screen is the Play screen.
type Screen struct {
	Catalog catalog.Catalog
	Store   *store.Store
	Art     *art.Art
	Sound   *sound.Sound

	Unlocked func() int // how many of the campaign's missions are open
	Launch   func(setup world.Setup, bots int)

	mode    world.Mode
	offered []*world.Mission
	mission *world.Mission // nil until the first frame
	bots    int
	list    ui.Scroll
}

// FirstFocus implements screen.Opener.
func (s *Screen) FirstFocus() ui.ID { return launchID }

// Mission returns the mission that is chosen.
func (s *Screen) Mission() *world.Mission { return s.mission }

// begin offers the mission that was flown or unlocked last.
func (s *Screen) begin() {
	mode := s.Catalog.Modes()[0]
	if last, err := s.Catalog.Rules.Mission(s.Store.Settings.Mission); err == nil && len(last.Modes) > 0 {
		s.mission, mode = last, last.Modes[0]
	}
	s.setMode(mode)
}

func (s *Screen) setMode(mode world.Mode) {
	s.mode, s.offered, s.bots = mode, s.Catalog.Missions(mode), match.Opponents(mode)
	if i := slices.Index(s.offered, s.mission); i < 0 || s.locked(i) {
		s.mission = s.offered[0]
	}
}

func (s *Screen) locked(index int) bool {
	return !world.NewCampaign(s.Unlocked(), s.offered[0]).Offers(s.offered[index])
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	if s.mission == nil {
		s.begin()
	}
	inside := k.Window(ui.Centered(1120, 664), "PLAY")
	left := inside.CutLeft(440)
	inside.CutLeft(12)
	back := left.CutBottom(ui.RowHeight)
	if steps := k.Stepper(left.Row(), "mode", "Mode", modes.Of(s.mode).Name); steps != 0 {
		s.setMode(screen.Cycle(s.Catalog.Modes(), s.mode, steps))
	}
	k.Text(modes.Of(s.mode).Blurb, left.X+4, left.CutTop(20).CenterY(), ui.Small.Within(left.W))
	k.List(left, &s.list, len(s.offered), 62, func(i int, r ui.Rect) { s.missionRow(k, i, r) })
	done = k.BackButton(back.Column(0, 2), "Back")

	s.briefing(k, inside.CutTop(208))
	s.choices(k, &inside)
	if k.Button(inside.CutBottom(52), launchID, "Launch") {
		s.Store.Settings.Mission = s.mission.ID
		s.Launch(world.Setup{Mission: s.mission, Mode: s.mode, Difficulty: s.difficulty()}, s.bots)
	}
	return done
}

func (s *Screen) missionRow(k *ui.Kit, i int, r ui.Rect) {
	m := s.offered[i]
	state := k.Area(r, ui.ID("mission").For(m.ID))
	name, note, icon, tint := ui.Body.Bolder(), "", ui.Diamond, ui.Fade(ui.Steel, 0)
	switch best, won := s.Store.Won(m.ID); {
	case s.locked(i):
		name.Color, note, icon, tint = ui.Muted, "Win "+s.offered[i-1].Name+" first", ui.Lock, ui.Muted
		if state.Chosen {
			s.Sound.Cue(sound.CueError)
		}
	case won && modes.Of(s.mode).Campaign:
		note, icon, tint = "Won on "+words.Difficulty(best).Name, ui.Star, ui.Gold
	}
	if state.Chosen && !s.locked(i) {
		s.mission = m
		k.SetFocus(ui.FocusOn(launchID))
	}
	k.Plate(r, ui.State{Focused: state.Focused, Disabled: s.locked(i) && !state.Focused})
	if m == s.mission {
		k.Round(ui.Box(r.X+6, r.Y+8, 4, r.H-16), 2, ui.Sky)
		name.Color = ui.Sky
	}
	k.Text(strconv.Itoa(i+1), r.X+34, r.CenterY(), ui.Heading.Sized(24).In(ui.Brass).Aligned(ui.Center))
	y := r.CenterY()
	if note != "" {
		y -= 10
	}
	k.Text(m.Name, r.X+60, y, name.Within(r.W-110))
	k.Text(note, r.X+60, y+22, ui.Small.Within(r.W-110))
	k.Icon(icon, r.Right()-28, r.CenterY(), 22, tint)
}

// briefing shows the chosen mission over a picture of its landscape.
func (s *Screen) briefing(k *ui.Kit, r ui.Rect) {
	k.Fill(r, ui.Ink)
	k.Image(s.Art.Postcard(s.mission.Landscape), r, ui.White)
	k.Shade(ui.Box(r.X, r.Y+50, r.W, r.H-50), 0, ui.Fade(ui.Ink, 0), ui.Fade(ui.Ink, 0.95))
	k.Outline(r, 0, 1, ui.Brass)
	text := r.Inset(16)
	blurb := ui.Body.Sized(16).Shadowed()
	k.Paragraph(s.mission.Blurb, text.CutBottom(k.ParagraphHeight(s.mission.Blurb, text.W, blurb)), blurb)
	k.Text(s.mission.Name, text.X, text.Bottom()-12, ui.Heading.In(ui.Cream).Within(text.W))
	if best := s.Store.Best(store.Board{Mission: s.mission.ID, Difficulty: s.Store.Settings.Difficulty, Team: 1}); len(best) > 0 {
		k.Text("Best "+ui.Grouped(best[0].Points), text.Right(), text.Y+8, ui.Body.Bolder().In(ui.Gold).Shadowed().Aligned(ui.Right))
	}
}

// difficulty returns the one that was chosen last, or the gentlest if the mode lacks that.
func (s *Screen) difficulty() world.Difficulty {
	allowed := s.mode.Difficulties()
	if slices.Contains(allowed, s.Store.Settings.Difficulty) {
		return s.Store.Settings.Difficulty
	}
	return allowed[0]
}

func (s *Screen) choices(k *ui.Kit, r *ui.Rect) {
	settings := &s.Store.Settings
	term := words.Difficulty(s.difficulty())
	if steps := k.Stepper(r.Row(), "difficulty", "Difficulty", term.Name); steps != 0 {
		settings.Difficulty = screen.Cycle(s.mode.Difficulties(), s.difficulty(), steps)
	}
	if s.mode.Versus() {
		term.Blurb = "Sets how well the bots aim. Versus has no Practice, where nobody is shot down."
	}
	k.Text(term.Blurb, r.X+4, r.CutTop(16).CenterY()-1, ui.Small.Within(r.W))

	least, label := 0, "Bot wingmen"
	if s.mode.Versus() {
		least, label = 1, "Bot pilots"
	}
	steps := k.Stepper(r.Row(), "bots", label, strconv.Itoa(s.bots))
	s.bots = screen.CycleNumber(least, net.MaxSeats-1, s.bots, steps)

	craft := settings.Pilots[0].Craft(s.Catalog.Crafts())
	if screen.CraftStepper(k, r.Row(), "aircraft", "Aircraft", s.Catalog, &craft) {
		settings.Pilots[0].Aircraft = s.Catalog.Craft(craft).ID
	}
	s.craftCard(k, r.CutTop(96), craft)
}
