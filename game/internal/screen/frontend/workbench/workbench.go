// Package workbench is the screens over the workshop: the timeline and its controls, what lies over
// the field while the author flies, and the file's mistakes.
package workbench

import (
	"time"

	"wingmates/game/internal/missions"
	"wingmates/game/internal/playback"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/timeline"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/game/internal/workshop"
	"wingmates/input"
	"wingmates/world"
)

const (
	barID ui.ID = "timeline"

	// The controls cover where an aircraft mostly flies, so they go while the bot plays or the author is in their editor.
	hideAfter = 3 * time.Second
	fadeTime  = 200 * time.Millisecond
)

var panelBox = ui.Box(12, 588, ui.Width-24, 124)

// Screen is the workshop while the keys work its controls.
type Screen struct {
	Workshop *workshop.Workshop
	Watch    *missions.Watch
	Controls *input.Controls
	Path     string      // of the file
	Focused  func() bool // the window

	Fly, OpenOptions func()
	Closed           func() // however it leaves the stack

	file     fileStatus
	overlays overlays
	held     bool          // the timeline is being dragged
	idle     time.Duration // since the last input
	hidden   bool          // by its key
	marks    []timeline.Mark
}

// Close implements screen.Closer.
func (s *Screen) Close() { s.Closed() }

// FirstFocus implements screen.Opener.
func (s *Screen) FirstFocus() ui.ID { return barID }

// Problems returns why the file, as last saved, is not what is being flown.
func (s *Screen) Problems() []string { return s.file.entry.Problems }

// Advance passes a frame's time, and takes in the file if it has been saved. Call it before Update,
// and also when something else is on top or the window lacks the focus: the author is in their editor.
func (s *Screen) Advance(now time.Time, elapsed time.Duration) {
	s.file.age += elapsed
	if s.held {
		elapsed = 0
	}
	s.Workshop.Update(elapsed)
	if e, saved := s.Watch.Saved(now); saved {
		s.file = fileStatus{entry: e, warnings: e.Warnings(), reloaded: e.Mission != nil && s.Workshop.World() != nil}
		if e.Mission != nil {
			s.Workshop.Load(e.Mission)
		}
	}
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	loaded := s.Workshop.World() != nil
	if loaded {
		s.keys(k)
		s.overlays.draw(k, s.Workshop.World(), s.Workshop.Alpha())
	}
	opacity, shown := k.Opacity, s.wake(k)
	if shown < 1 {
		s.caption(k, "Point, tap or steer for the timeline.")
	}
	k.Opacity *= shown
	done = s.panel(k, loaded)
	k.Opacity = opacity
	s.file.show(k, loaded)
	return done
}

// wake returns how much of the controls is seen, from 0 to 1. A tap that brings them back does no more.
func (s *Screen) wake(k *ui.Kit) (shown float64) {
	in := k.Input()
	s.idle += in.Elapsed
	if in.Pointer.Pressed && s.idle > hideAfter {
		s.Controls.NewScreen()
		k.Ignore()
	}
	s.hidden = s.hidden && in.Pressed == 0 && !in.Pointer.Moved && !in.Pointer.Down
	switch waiting := s.Workshop.State() == workshop.Paused && s.Focused(); {
	case s.hidden:
		s.idle = max(s.idle, hideAfter)
	case in.Pressed != 0, in.Pointer.Moved, in.Pointer.Down, waiting, s.Workshop.World() == nil:
		s.idle = 0
	}
	return min(1, max(0, 1-float64(s.idle-hideAfter)/float64(fadeTime)))
}

func (s *Screen) panel(k *ui.Kit, loaded bool) (done bool) {
	k.Round(panelBox, 10, ui.Fade(ui.Navy, 0.92))
	k.Outline(panelBox, 10, 1, ui.Brass)
	r := ui.Box(panelBox.X+12, panelBox.Y+8, panelBox.W-24, panelBox.H-18)
	buttons := r.CutBottom(38)
	s.heading(k, ui.Box(r.X+10, r.Y, r.W-20, 22))
	back, options := buttons.CutRight(96), buttons.CutRight(112)
	if loaded {
		s.timeline(k, ui.Box(r.X, r.Bottom()-timeline.Height+4, r.W, timeline.Height))
		s.controls(k, buttons)
	}
	if k.Button(options, "options", "More") {
		s.OpenOptions()
	}
	return k.BackButton(back, "Back")
}

func (s *Screen) heading(k *ui.Kit, r ui.Rect) {
	if s.Workshop.World() != nil {
		r.CutLeft(k.Text(s.moment(), r.X, r.CenterY(), ui.Body.Sized(17).Bolder().Within(r.W*0.55).InEnglish()) + 16)
	}
	k.Text(tail(k, s.Path, r.W, ui.Small), r.Right(), r.CenterY(), ui.Small.Aligned(ui.Right).InEnglish())
}

func (s *Screen) bar() timeline.Bar {
	s.marks = s.marks[:0]
	for _, m := range s.Workshop.Marks() {
		switch m.Kind {
		case playback.Boss:
			s.marks = append(s.marks, timeline.Mark{Tick: m.Tick, Label: m.Text, Icon: ui.Crown, Tint: ui.Gold})
		case playback.Phase:
			s.marks = append(s.marks, timeline.Mark{Tick: m.Tick, Label: m.Text, Tint: ui.Brass, Minor: true})
		default:
		}
	}
	return timeline.Bar{At: s.Workshop.World().Tick, Length: s.Workshop.Length(), Ready: s.Workshop.Flown(), Marks: s.marks}
}

func (s *Screen) timeline(k *ui.Kit, r ui.Rect) {
	move := s.bar().Show(k, r, barID)
	s.held = move.Held
	s.seek(move.To)
	if move.Confirm {
		s.toggle()
	}
}

func (s *Screen) seek(to world.Tick) {
	if to != s.Workshop.World().Tick {
		s.Workshop.Seek(to)
	}
}

func (s *Screen) controls(k *ui.Kit, r ui.Rect) {
	if k.Button(r.CutLeft(104), "fly", "Fly it") {
		s.fly()
	}
	label := "Pause"
	if s.Workshop.State() == workshop.Paused {
		label = "Bot flies"
	}
	if k.Button(r.CutLeft(124), "toggle", label) {
		s.toggle()
	}
	back, word, on := r.CutLeft(46), r.CutLeft(42), r.CutLeft(46)
	if timeline.Button(k, back, "step-back", 16, ui.ArrowLeft, ui.Bars) {
		s.Workshop.Step(false)
	}
	k.Text("Step", word.CenterX(), word.CenterY(), ui.Body.Sized(17).Aligned(ui.Center))
	if timeline.Button(k, on, "step", 16, ui.Bars, ui.ArrowRight) {
		s.Workshop.Step(true)
	}
	k.InRow(true)
	setup := s.Workshop.World().Setup
	if steps := k.Stepper(r.CutLeft(180), "difficulty", "", words.Difficulty(setup.Difficulty).Name); steps != 0 {
		s.Workshop.SetDifficulty(screen.Cycle(workshop.Difficulties(), setup.Difficulty, steps))
	}
	s.overlays.switches(k, r.Column(0, 2), r.Column(1, 2))
	k.InRow(false)
}

func (s *Screen) fly() {
	s.Workshop.SetState(workshop.AuthorFlies)
	s.Fly()
}

func (s *Screen) toggle() {
	if s.Workshop.State() == workshop.Paused {
		s.Workshop.SetState(workshop.Playing)
	} else {
		s.Workshop.SetState(workshop.Paused)
	}
}

// keys works the shortcuts, which are the replay viewer's and hold wherever the focus is.
func (s *Screen) keys(k *ui.Kit) {
	for _, typed := range s.Controls.Typed() { // which repeats while a key is held
		switch typed {
		case ',', '.':
			s.Workshop.Step(typed == '.')
		case ' ':
			s.toggle()
		case 'h', 'H':
			s.hidden, s.idle = !s.hidden, 0
		case 't', 'T':
			s.fly()
		}
	}
	switch button, pressed := s.Controls.PressedButton(); {
	case pressed && button == input.Start:
		s.toggle()
	case pressed && (button == input.LeftTrigger || button == input.RightTrigger):
		s.Workshop.Step(button == input.RightTrigger)
	case k.Focus().ID() != barID && k.Focus().ID() != scrollID: // the bar has these, and the arrows too
		s.seek(s.bar().Keyed(k.Input().Pressed &^ ui.CommandsOf(input.Left, input.Right)))
	}
}
