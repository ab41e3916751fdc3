// Package viewer is the controls over a replay. They lie where the pilots fly, so they go away when left
// alone, and any input but a step brings them back.
package viewer

import (
	"image/color"
	"time"

	"wingmates/game/internal/modes"
	"wingmates/game/internal/playback"
	"wingmates/game/internal/reel"
	"wingmates/game/internal/screen/timeline"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/world"
)

const (
	barID ui.ID = "timeline"

	hideAfter = 3 * time.Second
	fadeTime  = 200 * time.Millisecond
)

// Screen works a reel.
type Screen struct {
	Reel     *reel.Reel
	Controls *input.Controls
	Title    string
	Notice   func() string // what a game that is waiting has to say; may be nil

	SavePicture, SaveGIF func()
	SaveFile             func()                 // nil if the player has it already
	TakeOver             func(world.AircraftID) // nil where there is no way to
	Closed               func()                 // however it leaves the stack

	idle    time.Duration // since the last input
	putAway bool          // the controls, by the player
	opacity float64
	held    bool // the timeline is being dragged
	marks   []timeline.Mark
}

// Close implements screen.Closer.
func (s *Screen) Close() { s.Closed() }

// Holds reports whether the reel should stand still, though it is not paused.
func (s *Screen) Holds() bool { return s.held }

// Shown reports whether the controls are up.
func (s *Screen) Shown() bool {
	return !s.putAway && (s.idle < hideAfter || s.Reel.Ended() || s.Reel.Seeking())
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	s.gatherMarks()
	s.wake(k)
	s.keys(k)
	if !s.Shown() {
		k.SetFocus(ui.FocusOn(barID))
	}
	if s.putAway {
		s.seek(s.bar().Keyed(k.Input().Pressed))
		if k.Input().Pressed.Has(input.Confirm) {
			s.Reel.Toggle()
		}
	}
	step := float64(k.Input().Elapsed) / float64(fadeTime)
	if s.Shown() {
		s.opacity = min(1, s.opacity+2*step)
	} else {
		s.opacity = max(0, s.opacity-step)
	}
	s.notices(k)
	done = k.Back()
	if !s.Shown() {
		s.held = false
		k.Ignore()
		s.badge(k)
	}
	if s.Shown() || s.opacity > 0 {
		k.Opacity *= s.opacity
		done = s.panel(k) || done
	}
	return done
}

// wake follows the input that brings the controls up. A click on the picture pauses, and a tap there
// puts the controls away or brings them back.
func (s *Screen) wake(k *ui.Kit) {
	in, shown := k.Input(), s.Shown()
	p := in.Pointer
	_, key := s.Controls.PressedKey()
	s.idle += in.Elapsed
	if in.Pressed != 0 || key || p.Moved || p.Down || p.Released || s.lingers(k) {
		s.idle = 0
	}
	const menuKeys = 1<<input.Up | 1<<input.Down | 1<<input.Next | 1<<input.Previous
	onPicture := p.Pressed && (!shown || p.At.Y < panelBox.Y-12)
	switch {
	case onPicture && p.Finger:
		s.putAway = shown
		k.Ignore()
	case onPicture:
		s.putAway = false
		s.Reel.Toggle()
		k.Ignore()
	case p.Moved && !p.Finger:
		s.putAway = false
	case !shown && in.Pressed&menuKeys != 0:
		s.putAway = false
		k.Ignore()
	case in.Pressed.Has(input.Up) && k.Focus().ID() == barID:
		s.putAway = true
		k.Ignore()
	}
}

// lingers reports a mouse that rests on the controls of a paused replay, as between two steps.
// A finger cannot hover, so for touch they stay until a tap puts them away.
func (s *Screen) lingers(k *ui.Kit) bool {
	p := k.Input().Pointer
	return s.Shown() && s.Reel.Paused() && (p.Finger || panelBox.Contains(p.At.X, p.At.Y))
}

// badge stands in for the controls while the replay is not simply playing.
func (s *Screen) badge(k *ui.Kit) {
	if !s.Reel.Paused() && s.Reel.Speed() == 1 {
		return
	}
	r := ui.Box(ui.Width-128, ui.Height-40, 116, 32)
	k.Round(r, 16, ui.Fade(ui.Ink, 0.7))
	style := ui.Body.Sized(17).Bolder().Aligned(ui.Center)
	if s.Reel.Paused() {
		k.Icon(ui.Bars, r.X+26, r.CenterY(), 18, ui.Gold)
	} else {
		k.Text(speedNames[s.Reel.Speed()], r.X+26, r.CenterY(), style.In(ui.Gold))
	}
	k.Text(timeline.Clock(s.Reel.At()), r.Right()-40, r.CenterY(), style)
}

func (s *Screen) seek(to world.Tick) {
	if to != s.Reel.At() {
		s.Reel.Seek(to)
	}
}

func (s *Screen) bar() timeline.Bar {
	p := s.Reel.Playback()
	return timeline.Bar{At: s.Reel.At(), Length: p.Ticks(), Ready: p.Scanned(), Marks: s.marks}
}

// gatherMarks takes in those that the scan has found since the last frame.
func (s *Screen) gatherMarks() {
	for _, m := range s.Reel.Playback().Marks()[len(s.marks):] {
		s.marks = append(s.marks, s.mark(m))
	}
}

func (s *Screen) mark(m playback.Mark) timeline.Mark {
	const beforeDown = 3 * world.TicksPerSecond
	switch m.Kind {
	case playback.Boss:
		return timeline.Mark{Tick: m.Tick, Label: m.Text, Icon: ui.Crown, Tint: ui.Gold}
	case playback.Down:
		return timeline.Mark{Tick: m.Tick, Lead: beforeDown, Label: s.Reel.Name(m.Aircraft) + " is shot down", Icon: ui.Cross, Tint: ui.Danger}
	default:
		return timeline.Mark{Tick: m.Tick, Label: m.Text, Tint: ui.Brass, Minor: true}
	}
}

// notices shows what must be seen even when the controls are away.
func (s *Screen) notices(k *ui.Kit) {
	y := panelBox.Y - 52
	say := func(text string, rim color.RGBA) {
		if text == "" {
			return
		}
		style := ui.Body.Sized(17).Aligned(ui.Center).Within(ui.Width - 100).InEnglish()
		width := min(k.Width(text, style), style.MaxWidth) + 36
		plate := ui.Box((ui.Width-width)/2, y-16, width, 32)
		k.Round(plate, 15, ui.Fade(ui.Navy, 0.9))
		k.Outline(plate, 15, 1, rim)
		k.Text(text, plate.CenterX(), y, style)
		y -= 38
	}
	if err := s.Reel.Playback().Err(); err != nil {
		say("This replay cannot be trusted: "+err.Error()+".", ui.Danger)
	}
	if s.Notice != nil {
		say(s.Notice(), ui.Sky)
	}
	switch {
	case s.Reel.Seeking():
		k.Disc(ui.Width/2, ui.Height/2, 24, ui.Fade(ui.Ink, 0.8))
		k.Spinner(ui.Width/2, ui.Height/2)
	case s.Reel.Ended() && s.Shown():
		say(ending(s.Reel.World()), ui.Brass)
	}
}

func ending(w *world.World) string {
	if w.Outcome == world.Undecided {
		return "The replay ends here, before the battle did"
	}
	if w.Setup.Mode.Versus() {
		return "The match is over"
	}
	outcome := map[world.Outcome]string{world.Victory: "Victory", world.Defeat: "Defeat"}[w.Outcome]
	if modes.Of(w.Setup.Mode).Waves {
		outcome = "The last flight"
	}
	return words.Details(outcome, ui.Grouped(w.Score)+" points")
}
