// Package play is the screen that chooses a match at this machine: the mission or the daily run,
// its difficulty, and who flies what.
package play

import (
	"slices"
	"strconv"
	"strings"

	"wingmates/game/internal/match"
	"wingmates/game/internal/profile"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

const (
	launchID  ui.ID = "launch"
	missionID ui.ID = "mission"
	dailyID   ui.ID = "daily"
	ownID     ui.ID = "own"
)

// Sortie is what the player has chosen to launch.
type Sortie struct {
	Setup  world.Setup
	People []input.Device // by seat; nil for a lone pilot
	Bots   int
}

// Screen is the Play screen.
type Screen struct {
	Profile  *profile.Profile
	Controls *input.Controls
	Art      *art.Art
	Sound    *sound.Sound

	DailyRun func() (world.Setup, bool)
	Launch   func(Sortie)
	Files    Files

	mode    world.Mode
	offered []*world.Mission
	act     int            // whose missions are listed
	mission *world.Mission // nil until the first frame
	daily   bool           // it is chosen in place of the mission
	own     own
	bots    int
	crew    crew
}

// FirstFocus implements screen.Opener.
func (s *Screen) FirstFocus() ui.ID { return launchID }

// Mission returns the mission that is chosen. Among the player's own, there may be none.
func (s *Screen) Mission() *world.Mission { return s.setup().Mission }

// begin offers what was flown or unlocked last.
func (s *Screen) begin() {
	catalog, settings := s.Profile.Catalog, &s.Profile.Store.Settings
	mode := catalog.Modes()[0]
	if last, err := catalog.Rules.Mission(settings.Mission); err == nil && slices.Contains(catalog.Modes(), last.Modes[0]) {
		s.mission, mode = last, last.Modes[0]
	}
	if next, closesAct := catalog.ActAfter(s.mission); closesAct && s.won(s.mission) && !s.won(next.Missions[0]) {
		s.mission = next.Missions[0] // it may have been won when it was the last
	}
	s.setMode(mode)
	s.setDaily(settings.Daily)
	if file, isOwn := strings.CutPrefix(settings.Mission, ownPrefix); isOwn && !settings.Daily {
		s.ShowOwn(file)
	}
}

// ShowMode lists a mode's missions.
func (s *Screen) ShowMode(mode world.Mode) {
	if len(s.Profile.Catalog.Missions(mode)) > 0 {
		s.setMode(mode)
	}
}

func (s *Screen) won(m *world.Mission) bool {
	_, won := s.Profile.Store.Won(m.ID)
	return won
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	if s.mission == nil {
		s.begin()
	}
	if s.crew.noticePad(s.Controls) {
		k.Ignore()
		s.Sound.Cue(sound.CueJoin)
	}
	window := ui.Centered(1248, 692)
	inside := k.Window(window, "PLAY")
	cards.StarCount(k, window, s.Profile.Catalog, s.Profile.Stars())
	left, right := inside.CutLeft(336), inside.CutRight(404)
	inside = ui.Box(inside.X+ui.Gap, inside.Y, inside.W-2*ui.Gap, inside.H)

	back := left.CutBottom(ui.RowHeight)
	s.missions(k, left)
	done = k.BackButton(back.Column(0, 2), "Back")
	if s.own.listed {
		s.ownTerms(k, inside)
	} else {
		s.terms(k, inside)
	}
	launch := right.CutBottom(52)
	s.pilots(k, right)
	k.Disable(s.Mission() == nil || !s.Profile.Offers(s.Mission()))
	if k.Button(launch, launchID, "Launch") {
		s.launch()
	}
	k.Disable(false)
	if k.Focus().ID() == launchID && k.Input().Pressed.Has(input.Left) { // past the stepper, where one Left too many adds three bots
		k.SetFocus(ui.FocusOn(s.chosenRow()))
		k.Ignore()
	}
	return done
}

func (s *Screen) chosenRow() ui.ID {
	switch {
	case s.own.listed:
		return ownID.For(s.own.entry.File)
	case s.daily:
		return dailyID
	}
	return missionID.For(s.mission.ID)
}

func (s *Screen) launch() {
	settings := &s.Profile.Store.Settings
	settings.Daily = s.daily
	switch {
	case s.own.listed:
		settings.Mission = ownPrefix + s.own.entry.File
	case !s.daily:
		settings.Mission = s.mission.ID
	}
	s.Launch(Sortie{Setup: s.setup(), People: s.crew.devices(), Bots: s.bots})
}

// setup returns the match as it is chosen. A mode that lacks the last difficulty gets its gentlest.
func (s *Screen) setup() world.Setup {
	if daily, ok := s.DailyRun(); ok && s.daily {
		return daily
	}
	setup := world.Setup{Mission: s.mission, Mode: s.mode, Difficulty: s.Profile.Store.Settings.Difficulty}
	if s.own.listed {
		setup.Mission = s.own.entry.Mission
	}
	if allowed := s.mode.Difficulties(); !slices.Contains(allowed, setup.Difficulty) {
		setup.Difficulty = allowed[0]
	}
	return setup
}

// terms shows the briefing, the difficulty and the bots.
func (s *Screen) terms(k *ui.Kit, r ui.Rect) {
	bots, note, difficulty := r.CutBottom(ui.RowHeight), r.CutBottom(40), r.CutBottom(ui.RowHeight)
	setup := s.setup()
	cards.Briefing{Art: s.Art, Store: s.Profile.Store, Setup: setup, Team: s.crew.size()}.Show(k, r)

	term := words.Difficulty(setup.Difficulty)
	k.Disable(s.daily)
	if steps := k.Stepper(difficulty, "difficulty", "Difficulty", term.Name); steps != 0 {
		s.Profile.Store.Settings.Difficulty = screen.Cycle(setup.Mode.Difficulties(), setup.Difficulty, steps)
	}
	k.Disable(false)
	label, least := "Bot wingmen", 0
	switch {
	case setup.Mode.Versus():
		term.Blurb = "Sets how well the bots aim. Versus has no Practice, where nobody is shot down."
		label, least = "Bot pilots", max(0, 2-s.crew.size())
	case s.bots > 0:
		term.Blurb = "With a bot wingman, no high score is kept."
	case s.assisted():
		term.Blurb = "Assist is on, so no high score is kept."
		if k.Button(note.CutRight(130), "assist-off", "Turn off") {
			s.turnAssistOff()
			k.SetFocus(ui.FocusOn(launchID))
		}
	case s.daily:
		term.Blurb = "The daily run is the same for everybody."
	}
	k.Paragraph(term.Blurb, ui.Box(note.X+4, note.Y-2, note.W-8, note.H), cards.Note)

	most := net.MaxSeats - s.crew.size()
	s.bots = min(max(s.bots, least), most)
	s.bots = screen.CycleNumber(least, most, s.bots, k.Stepper(bots, "bots", label, strconv.Itoa(s.bots)))
}

// assisted reports an assist that is left on from an earlier flight.
func (s *Screen) assisted() bool {
	return s.Profile.Wish(0).Assist || s.crew.paired && s.Profile.Wish(1).Assist
}

func (s *Screen) turnAssistOff() {
	for seat := range s.crew.size() {
		s.Profile.Store.Settings.Pilots[seat].Assist = false
	}
}

func (s *Screen) setMode(mode world.Mode) {
	s.mode, s.daily, s.offered, s.bots = mode, false, s.Profile.Catalog.Missions(mode), match.Opponents(mode)
	s.own.listed = false
	if i := slices.Index(s.offered, s.mission); i < 0 || s.locked(i) {
		s.mission = s.offered[0]
	}
	s.act = max(0, s.Profile.Catalog.ActOf(s.mission))
}

func (s *Screen) setDaily(daily bool) {
	was := s.setup().Mode
	s.daily = daily
	if mode := s.setup().Mode; mode.Versus() != was.Versus() {
		s.bots = match.Opponents(mode)
	}
}
