package results

import (
	"image/color"
	"slices"

	"wingmates/game/internal/match/debrief"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

var bigNumber = ui.Heading.Sized(44).In(ui.Cream).Aligned(ui.Center)

// summary shows the score, and under it as much as there is room for of what was earned.
func (s *Screen) summary(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	head := r.CutTop(116)
	switch mode := report.Setup.Mode; {
	case mode.Teams():
		y := captioned(k, head, "RED AGAINST BLUE")
		k.Number(int64(report.Versus.Scores[world.Red]), r.CenterX()-60, y, bigNumber.In(s.Art.Color(0, world.Red)))
		k.Text(":", r.CenterX(), y, bigNumber)
		k.Number(int64(report.Versus.Scores[world.Blue]), r.CenterX()+60, y, bigNumber.In(s.Art.Color(0, world.Blue)))
	case mode.Versus() && len(report.Pilots) > 0:
		k.Number(int64(report.Pilots[0].Stats.Kills), r.CenterX(), captioned(k, head, "MOST KILLS"), bigNumber)
	case trained(report):
		k.Text("CLEARED TO FLY", r.CenterX(), captioned(k, head, "YOU ARE"), bigNumber.Sized(32))
	default:
		if report.Grade != "" {
			s.grade(k, head.CutLeft(head.H), report)
		}
		k.Number(s.count.score(report), head.CenterX(), captioned(k, head, "SCORE"), bigNumber)
	}
	k.Text("Time "+words.Minutes(s.Result.Time), head.CenterX(), head.Y+100, ui.Body.Aligned(ui.Center))

	opacity := k.Opacity
	k.Opacity *= s.count.reveal(report)
	s.earned(k, r, report)
	k.Opacity = opacity
}

// earned gives each unlock a plate if there is room, and else names them in a line.
func (s *Screen) earned(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	const noteHeight = 28
	notes, unlocks := s.notes(report), s.unlocks()
	if float64(len(unlocks))*(unlockHeight+ui.Gap)+float64(len(notes))*noteHeight > r.H && len(unlocks) > 0 {
		var names []string
		for _, reward := range unlocks {
			names = append(names, reward.Name)
		}
		notes, unlocks = slices.Insert(notes, 0, note{"Unlocked: " + words.List(names), ui.Good}), nil
	}
	for _, n := range notes {
		style := ui.Body.In(n.tint).Aligned(ui.Center)
		if height := k.ParagraphHeight(n.text, r.W, style); height <= r.H {
			k.Paragraph(n.text, r.CutTop(height-6), style)
		}
	}
	r.CutTop(0)
	for _, reward := range unlocks {
		s.unlock(k, r.CutTop(unlockHeight), reward)
	}
	s.medals(k, r, report)
}

// captioned draws the caption of the big number, and returns that number's y.
func captioned(k *ui.Kit, r ui.Rect, text string) float64 {
	k.Text(text, r.CenterX(), r.Y+16, caption.Aligned(ui.Center))
	return r.Y + 56
}

// trained reports whether the match was a training flight.
func trained(report *debrief.Report) bool { return report.Setup.Mode == world.Training }

var gradeTints = map[string]color.RGBA{"S": ui.Gold, "A": ui.Good, "B": ui.Sky, "C": ui.Cream}

// grade is stamped on once the tally has been counted.
func (s *Screen) grade(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	x, y, reveal := r.CenterX(), r.CenterY(), s.count.reveal(report)
	tint, known := gradeTints[report.Grade]
	if !known {
		tint = ui.Muted
	}
	k.Disc(x, y, 54, ui.Mix(ui.Ink, tint, 0.14*reveal))
	k.Ring(x, y, 54, 5, ui.Mix(ui.Steel, tint, reveal))
	k.Ring(x, y, 45, 1, ui.Fade(tint, 0.5*reveal))
	k.Text(report.Grade, x, y, ui.Heading.Sized(68).In(ui.Fade(tint, reveal)).Aligned(ui.Center))
}

type note struct {
	text string
	tint color.RGBA
}

// notes lists what there is to say of the score, the most important first.
func (s *Screen) notes(report *debrief.Report) (notes []note) {
	r := s.Result
	if report.Cause != "" {
		notes = append(notes, note{report.Cause, ui.Cream})
	}
	if report.Cause != "" && report.Setup.Difficulty == world.Normal {
		notes = append(notes, note{"Easy is gentler, and opens the same missions and stars.", ui.Muted})
	}
	if r.Place > 0 {
		notes = append(notes, note{words.Place(r.Place), ui.Gold})
	}
	if best := s.best(report); best != "" {
		notes = append(notes, note{best, ui.Muted})
	}
	if r.NoRecord != "" {
		notes = append(notes, note{r.NoRecord, ui.Muted})
	}
	if run := s.Session.Room().Run; run.Won > 1 {
		notes = append(notes, note{"Campaign score " + ui.Grouped(run.Score), ui.Cream})
	}
	if watching := words.Watching(len(s.Session.Room().Watchers)); watching != "" {
		notes = append(notes, note{watching, ui.Muted})
	}
	if s.Keeper.Saved() {
		notes = append(notes, note{"Your run is saved", ui.Muted})
	}
	if s.Keeper.Unsaved() {
		notes = append(notes, note{"Not saved: you have another run", ui.Muted})
	}
	return notes
}

// best words the best showing before this one.
func (s *Screen) best(report *debrief.Report) string {
	var score, grade, time string
	best := s.Result.Best
	if best.Score > 0 {
		score = ui.Grouped(best.Score)
	}
	if best.Grade != "" {
		grade = "grade " + best.Grade
	}
	if best.Time > 0 {
		time = words.Minutes(best.Time)
	}
	if all := words.Details(score, grade, time); all != "" && modes.Of(report.Setup.Mode).HighScores {
		return "Previous best: " + all
	}
	return ""
}

// own returns the first seat's pilot, who is empty if they did not fly.
func (s *Screen) own(report *debrief.Report) debrief.Pilot {
	seat, seated := s.Roster.OwnSeat(0)
	if i := slices.IndexFunc(report.Pilots, func(p debrief.Pilot) bool { return p.Slot == seat.Slot }); seated && i >= 0 {
		return report.Pilots[i]
	}
	return debrief.Pilot{}
}

// medals shows the first seat's medals, as many as there is room for.
func (s *Screen) medals(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	const height = 48
	for _, medal := range s.own(report).Medals {
		if r.H < height {
			return
		}
		row := r.CutTop(height)
		x, y := row.X+62, row.CenterY()+6
		k.Icon(ui.ArrowDown, x, y-18, 32, ui.Sky)
		k.Disc(x, y, 17, ui.Brass)
		k.Ring(x, y, 17, 2, ui.Gold)
		k.Icon(ui.Star, x, y, 20, ui.Cream)
		k.Text(medal.Name, x+32, row.Y+13, ui.Body.Bolder().In(ui.Gold))
		k.Text(medal.Reason, x+32, row.Y+37, aside.Sized(17))
	}
}
