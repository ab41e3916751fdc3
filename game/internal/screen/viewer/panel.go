package viewer

import (
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/timeline"
	"wingmates/game/internal/ui"
)

var panelBox = ui.Box(12, ui.Height-148, ui.Width-24, 140)

var speedNames = map[float64]string{0.25: "¼×", 0.5: "½×", 1: "1×", 2: "2×", 4: "4×", 8: "8×"}

// panel shows the controls, and reports whether the player has left.
func (s *Screen) panel(k *ui.Kit) (done bool) {
	k.Shade(panelBox, 10, ui.Fade(ui.Navy, 0.78), ui.Fade(ui.Ink, 0.88))
	k.Outline(panelBox, 10, 1, ui.Brass)
	inside := ui.Box(panelBox.X+12, panelBox.Y+6, panelBox.W-24, panelBox.H-16)
	heading, row := ui.Box(inside.X+4, inside.Y, inside.W-8, 30), inside.CutBottom(ui.RowHeight)
	bar, track := s.bar(), inside.CutBottom(timeline.Height)
	clock, p := track.CutRight(116), k.Input().Pointer
	if pointing := s.held || !p.Finger && track.Contains(p.At.X, p.At.Y); !pointing { // the bar's own label goes here
		left := s.showHelp(k, heading.Right(), heading.CenterY())
		k.Text(s.Title, heading.X, heading.CenterY(), ui.Body.Sized(17).Bolder().In(ui.Gold).Within(left-heading.X).InEnglish())
	}
	if p.Moved && !p.Down && !row.Contains(p.At.X, p.At.Y) { // the arrows seek again once the mouse leaves the buttons
		k.SetFocus(ui.FocusOn(barID))
	}
	move := bar.Show(k, track, barID)
	s.held = move.Held
	s.seek(move.To)
	if move.Confirm {
		s.Reel.Toggle()
	}
	style := ui.Body.Sized(17).Aligned(ui.Right)
	width := k.Text(" / "+timeline.Clock(bar.Length), clock.Right(), clock.Bottom()-12, style.In(ui.Muted))
	k.Text(timeline.Clock(s.Reel.At()), clock.Right()-width, clock.Bottom()-12, style.Bolder())

	s.transport(k, &row)
	back := row.CutRight(84)
	row.CutRight(4)
	saves := []screen.Action{{ID: "picture", Label: "Picture", Do: s.SavePicture}, {ID: "gif", Label: "GIF", Do: s.SaveGIF}}
	if s.SaveFile != nil {
		saves = append(saves, screen.Action{ID: "file", Label: "File", Do: s.SaveFile})
	}
	group := row.CutRight(96 * float64(len(saves)))
	row.CutRight(4)
	s.pilot(k, row)
	for i, save := range saves {
		if k.Button(group.Column(i, len(saves)), save.ID, save.Label) {
			save.Do()
		}
	}
	return k.BackButton(back, "Back")
}

func (s *Screen) transport(k *ui.Kit, row *ui.Rect) {
	const width = 50
	toggle := ui.Bars
	if s.Reel.Paused() || s.Reel.Ended() {
		toggle = ui.ArrowRight
	}
	if timeline.Button(k, row.CutLeft(70), "toggle", 26, toggle) {
		s.Reel.Toggle()
	}
	if timeline.Button(k, row.CutLeft(width), "previous", 18, ui.ArrowLeft, ui.ArrowLeft) {
		s.seek(s.bar().Previous())
	}
	if timeline.Button(k, row.CutLeft(width), "step-back", 16, ui.ArrowLeft, ui.Bars) {
		s.Reel.Step(false)
	}
	if timeline.Button(k, row.CutLeft(width), "step", 16, ui.Bars, ui.ArrowRight) {
		s.Reel.Step(true)
	}
	if timeline.Button(k, row.CutLeft(width), "next", 18, ui.ArrowRight, ui.ArrowRight) {
		s.seek(s.bar().Next())
	}
	row.CutLeft(4)
	slower, speed, faster := row.CutLeft(44), row.CutLeft(34), row.CutLeft(44)
	if k.Button(slower, "slower", "–") {
		s.Reel.ChangeSpeed(-1)
	}
	k.Text(speedNames[s.Reel.Speed()], speed.CenterX(), speed.CenterY(), ui.Body.Sized(21).Bolder().Aligned(ui.Center))
	if k.Button(faster, "faster", "+") {
		s.Reel.ChangeSpeed(+1)
	}
	row.CutLeft(4)
}

// pilot shows who is followed. It is a button and no stepper, so that Left and Right go along the row.
func (s *Screen) pilot(k *ui.Kit, r ui.Rect) {
	takeOver := r.CutRight(120)
	if s.TakeOver == nil {
		r.W += takeOver.W + ui.Gap
	}
	r = r.CutRight(min(r.W, 260))
	name := "Follow: nobody"
	if id := s.Reel.Followed(); id != 0 {
		name = "Follow: " + s.Reel.Name(id)
	}
	if k.Button(r, "follow", name) {
		s.followNext(+1)
	}
	if s.TakeOver == nil {
		return
	}
	k.Disable(!s.canTakeOver())
	if k.Button(takeOver, "take-over", "Take over") {
		s.TakeOver(s.Reel.Followed())
	}
	k.Disable(false)
}
