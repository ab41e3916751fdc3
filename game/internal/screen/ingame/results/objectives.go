package results

import (
	"fmt"
	"math"

	"wingmates/game/internal/match/debrief"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// objectives shows which were met, which were missed and by how much, and which earned a star.
func (s *Screen) objectives(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	void := whyGoalsAreVoid(report)
	k.Text(void, r.Right(), r.Y+10, aside.Sized(17).Aligned(ui.Right))
	r = headed(k, r, "OBJECTIVES")
	reveal := s.count.reveal(report)
	for i, goal := range report.Goals {
		row := r.CutTop(80)
		k.Well(row)
		x, y := row.X+34, row.CenterY()
		k.Icon(ui.Star, x, y, 42, ui.Steel)
		status, tint := standing(goal), ui.Muted
		switch {
		case s.Result.NewGoals[i]:
			status, tint = "Met: a new star!", ui.Gold
			k.Outline(row, ui.Radius, 2, ui.Fade(ui.Gold, reveal))
			k.Disc(x, y, 28, ui.Fade(ui.Gold, reveal*(0.16+0.08*math.Sin(4*k.Clock().Seconds()))))
		case goal.Met() && void == "":
			status, tint = "Met", ui.Good
		case void == "":
			status = "Missed: " + status
		}
		if goal.Met() && void == "" {
			k.Icon(ui.Star, x, y, 42, ui.Fade(ui.Gold, reveal))
		}
		text := ui.Box(row.X+68, 0, row.W-76, 0)
		height := k.ParagraphHeight(goal.Text, text.W, ui.Body)
		text.Y = y - (height+22)/2
		k.Paragraph(goal.Text, text, ui.Body)
		k.Text(status, text.X, text.Y+height+10, ui.Body.Sized(17).Bolder().In(ui.Fade(tint, reveal)).Within(text.W))
	}
}

func standing(goal world.Goal) string {
	switch {
	case goal.AtMost && goal.Met():
		return "Within the limit"
	case goal.AtMost:
		return fmt.Sprintf("%d too many", goal.Have-goal.Need)
	}
	return fmt.Sprintf("%d of %d", min(goal.Have, goal.Need), goal.Need)
}

// whyGoalsAreVoid returns "" if the objectives count.
func whyGoalsAreVoid(report *debrief.Report) string {
	switch {
	case report.Outcome != world.Victory:
		return "count only on a victory"
	case report.Setup.Difficulty == world.Practice:
		return "do not count on Practice"
	case report.Setup.Start != world.Start{}:
		return "need the whole mission"
	}
	return ""
}
