package drill

import (
	"strconv"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/ingame/hints"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/world"
)

// Summary says how a try went, and offers another.
type Summary struct {
	Practice *match.Practice
	Controls *input.Controls
	Leave    screen.Action
}

// Update implements ui.Screen.
func (s *Summary) Update(k *ui.Kit) (done bool) {
	p := s.Practice
	try, over := p.Try()
	actions := s.actions()
	inside := k.Window(ui.Centered(620, screen.WindowFrame+176+float64(len(actions)+1)*(ui.RowHeight+ui.Gap)), s.headline(try))
	what := p.Match().Session.Confirmed().Setup.Mission.Name
	if piece, ok := p.Piece(); ok {
		what = words.Details(what, words.Start(piece))
	}
	k.Text(what, inside.X, inside.CutTop(24).CenterY(), ui.Body.In(ui.Muted).Within(inside.W))
	figures := inside.CutTop(92)
	figure(k, figures.Column(0, 3), "TIME", clock(try.Ticks, true))
	figure(k, figures.Column(1, 3), "HITS", strconv.Itoa(try.Hits))
	figure(k, figures.Column(2, 3), "REWINDS", strconv.Itoa(try.Rewinds))
	standing := inside.CutTop(36)
	k.Text(compare(try), standing.X, standing.CenterY(), ui.Body.In(ui.Gold))
	if seat := s.Controls.Seat(0); seat.Using() != input.Touch {
		line := hints.Line{{Key: seat.Label(input.TrainerRestart), Name: "Restart"}}
		line.Draw(k, standing.Right()-line.Width(k), standing.CenterY())
	}

	screen.Menu(k, &inside, actions)
	switch {
	case k.BackButton(inside.Row(), s.Leave.Label):
		s.Leave.Do()
	case s.Controls.Pressed(input.Restart):
		p.Restart()
	case s.Controls.Pressed(input.Rewind):
		p.Rewind()
	}
	return !over
}

func (s *Summary) headline(try match.Try) string {
	w := s.Practice.Match().Session.Confirmed()
	switch {
	case w.Setup.Mode.Versus():
		return "THE MATCH IS OVER"
	case try.Outcome == world.Defeat:
		return "DEFEAT"
	case try.Hits+try.Rewinds == 0:
		return "CLEARED WITHOUT A HIT"
	}
	return "CLEARED"
}

func (s *Summary) actions() []screen.Action {
	p := s.Practice
	actions := []screen.Action{{ID: "restart", Label: "Restart", Do: p.Restart}}
	if next, possible := p.Next(); possible {
		actions = append(actions, screen.Action{ID: "go-on", Label: "Go on to " + words.Start(next), Do: p.GoOn})
	}
	if p.CanRewind() {
		actions = append(actions, screen.Action{ID: "rewind", Label: "Rewind to before the last hit", Do: p.Rewind})
	}
	return actions
}

// compare sets a try against the best before it.
func compare(a match.Try) string {
	try := "Try " + strconv.Itoa(a.Number)
	switch {
	case a.Best == nil:
		return try
	case a.Cleared() && a.Beats(*a.Best):
		return try + ": your best so far"
	}
	return try + ". Your best: " + words.Details(clock(a.Best.Ticks, true), words.Count(a.Best.Hits+a.Best.Rewinds, "hit"))
}

func figure(k *ui.Kit, r ui.Rect, name, value string) {
	k.Well(r)
	k.Text(name, r.CenterX(), r.Y+20, ui.Label.Sized(15).Aligned(ui.Center))
	k.Text(value, r.CenterX(), r.Y+58, ui.Heading.Sized(38).In(ui.Cream).Aligned(ui.Center))
}
