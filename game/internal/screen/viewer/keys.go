package viewer

import (
	"wingmates/game/internal/screen"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/world"
)

// keys works the shortcuts, which hold wherever the focus is.
func (s *Screen) keys(k *ui.Kit) {
	in := k.Input()
	for _, typed := range s.Controls.Typed() { // which repeats while a key is held
		switch typed {
		case ',', '.':
			s.step(typed == '.')
		case '-':
			s.Reel.ChangeSpeed(-1)
		case '+', '=':
			s.Reel.ChangeSpeed(+1)
		}
	}
	switch s.letter() {
	case "Space":
		s.Reel.Toggle()
	case "H":
		s.putAway = !s.putAway
	case "F":
		s.followNext(+1)
	case "P":
		s.SavePicture()
	case "G":
		s.SaveGIF()
	case "T":
		if s.canTakeOver() {
			s.TakeOver(s.Reel.Followed())
		}
	}
	button, pressed := s.Controls.PressedButton()
	switch {
	case pressed && button == input.Start:
		s.Reel.Toggle()
	case pressed && button == input.West:
		s.Reel.ChangeSpeed(-1)
	case pressed && button == input.North:
		s.Reel.ChangeSpeed(+1)
	case pressed && (button == input.LeftTrigger || button == input.RightTrigger):
		s.step(button == input.RightTrigger)
	case k.Focus().ID() != barID: // the bar has these, and the arrows too
		s.seek(s.bar().Keyed(in.Pressed &^ ui.CommandsOf(input.Left, input.Right)))
	}
}

// step clears the picture too, for somebody who wants to see just what happened.
func (s *Screen) step(forwards bool) {
	s.Reel.Step(forwards)
	s.idle = hideAfter
}

// letter names the key that has gone down by its label. A layout with no Latin letters has its
// shortcuts where a US keyboard does.
func (s *Screen) letter() string {
	key, pressed := s.Controls.PressedKey()
	if !pressed {
		return ""
	}
	if label := s.Controls.KeyLabel(key); len(label) == 1 {
		return label
	}
	return key.String()
}

// followNext goes round the aircraft that are in the battle now, and nobody.
func (s *Screen) followNext(steps int) {
	ids := []world.AircraftID{0}
	for _, p := range s.Reel.Players() {
		ids = append(ids, p.Aircraft)
	}
	s.Reel.Follow(screen.Cycle(ids, s.Reel.Followed(), steps))
}

func (s *Screen) canTakeOver() bool {
	if s.TakeOver == nil || s.Reel.Seeking() || s.Reel.World().Outcome != world.Undecided {
		return false
	}
	for _, p := range s.Reel.Players() {
		if p.Aircraft == s.Reel.Followed() {
			return true
		}
	}
	return false
}

// help says what a control does, and by which key or button of a pad.
type help struct{ text, key, button string }

var helps = map[ui.ID][]help{
	barID: {
		{"Pause or play", "Space", "Start"}, {"5 seconds", "← →", "← →"}, {"Step", ", .", "Triggers"},
		{"Marks", "PgUp PgDn", "Shoulders"}, {"Speed", "- +", "West North"}, {"Hide", "↑", "↑"},
	},
	"previous":  {{"To the last boss, phase or down", "PgUp", "Left shoulder"}},
	"step-back": {{"One tick back", ",", "Left trigger"}},
	"toggle":    {{"Pause or play", "Space", "Start"}},
	"step":      {{"One tick on", ".", "Right trigger"}},
	"next":      {{"To the next boss, phase or down", "PgDn", "Right shoulder"}},
	"slower":    {{"Slower", "-", "West"}},
	"faster":    {{"Faster", "+", "North"}},
	"follow":    {{"Whose health and weapons are shown, and whom you take over", "F", ""}},
	"take-over": {{"Fly on from here yourself, for no score", "T", ""}},
	"picture":   {{"Save a picture of this moment", "P", ""}},
	"gif":       {{"Save a GIF of the last four seconds", "G", ""}},
	"file":      {{"Save the replay as a file, to send to a friend", "", ""}},
	ui.BackID:   {{"Stop watching", "Escape", "East"}},
}

// showHelp explains the control that has the focus, leftwards from right, and returns where it begins.
func (s *Screen) showHelp(k *ui.Kit, right, y float64) (left float64) {
	device, all := s.Controls.LastDevice().Kind, helps[k.Focus().ID()]
	for i := len(all) - 1; i >= 0; i-- {
		key := map[input.Kind]string{input.Keyboard: all[i].key, input.Gamepad: all[i].button}[device]
		if key == "" && len(all) > 1 {
			continue
		}
		right -= k.Text(all[i].text, right, y, ui.Small.In(ui.Cream).Aligned(ui.Right)) + 6
		if key != "" {
			right -= k.KeyCapWidth(key)
			k.KeyCap(key, right, y)
		}
		right -= 14
	}
	return right
}
