package results

import (
	"fmt"

	"wingmates/game/internal/match/debrief"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

const (
	storyHeight = 296
	leastBanner = 96 // a lower picture is left out
)

var (
	caption = ui.Label.Sized(16)
	plain   = ui.Body.Sized(21)
	aside   = ui.Body.In(ui.Muted)
)

// account fills the large window: how the match went, and each pilot's part in it.
func (s *Screen) account(k *ui.Kit, window ui.Rect, report *debrief.Report) {
	setup, r := report.Setup, k.Window(window, report.Headline)
	room := r.W - k.Width(report.Headline, ui.Heading) - 24
	k.Text(s.matchName(setup), r.Right(), window.Y+44, aside.Sized(21).Aligned(ui.Right).Within(max(room, 1)))

	story := s.story(report)
	spare := r.H - standingsHeight(report) - ui.Gap
	if story != nil {
		spare -= storyHeight + ui.Gap
	}
	showsWave := story == nil && modes.Of(setup.Mode).Waves
	if showsWave || len(debriefing(report)) > 0 {
		spare = max(spare, leastBanner)
	}
	if spare >= leastBanner {
		banner := r.CutTop(min(spare-ui.Gap, r.W/art.PostcardAspect))
		s.banner(k, banner, report)
		if showsWave {
			wave(k, banner, report)
		}
		r.CutTop(0)
	}
	if story != nil {
		story(k, r.CutTop(storyHeight), report)
	}
	s.pilots(k, r, report)
}

// height returns how much of the screen the results need.
func (s *Screen) height(report *debrief.Report) float64 {
	const most, besideTheStandings = ui.Height - 28, 396
	if !s.Solo || s.story(report) != nil {
		return most
	}
	return min(most, besideTheStandings+standingsHeight(report))
}

func (s *Screen) matchName(setup world.Setup) string {
	switch difficulty := words.Difficulty(setup.Difficulty).Name; {
	case setup.Daily != 0:
		return "Daily run"
	case setup.Mode == world.Training:
		return ""
	case setup.Mode.Versus():
		return words.Details(modes.Of(setup.Mode).Name, setup.Mission.Name)
	default:
		return words.Details(s.Catalog.Numbered(setup.Mission), difficulty)
	}
}

// story returns what stands above the pilots in this kind of match, if anything does.
func (s *Screen) story(report *debrief.Report) func(*ui.Kit, ui.Rect, *debrief.Report) {
	switch mode := modes.Of(report.Setup.Mode); {
	case mode.Tallied:
		return s.mission
	case mode.Waves && len(s.collected(report)) > 0:
		return s.waves
	}
	return nil
}

func (s *Screen) banner(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	tint := ui.White
	if report.Outcome == world.Defeat {
		tint = ui.Mix(ui.Ink, ui.Danger, 0.6)
	}
	k.Image(art.TopOf(s.Art.Postcard(report.Setup.Mission.Postcard), r.W/r.H), r, tint)
	k.Outline(r, 0, 1, ui.Brass)
	if report.Outcome == world.Defeat {
		return
	}
	if lines := debriefing(report); len(lines) > 0 {
		k.Fill(r.Inset(1), ui.Fade(ui.Ink, 0.66))
		height := min(r.H-12, 112)
		talk := cards.Talk{Art: s.Art, Cast: report.Setup.Mission.Cast(), Lines: lines, Seconds: s.count.age.Seconds()}
		talk.Show(k, ui.Box(r.X+10, r.CenterY()-height/2, r.W-20, height))
		return
	}
	const size, mostShown = 84, 7
	var winners []debrief.Pilot
	for _, p := range report.Pilots {
		if p.Won && len(winners) < mostShown {
			winners = append(winners, p)
		}
	}
	for i, p := range winners {
		x := r.CenterX() + (size+16)*(float64(i)-float64(len(winners)-1)/2)
		s.aircraft(k, ui.Box(x-size/2, r.CenterY()-size/2, size, size), p, report.Setup.Mode)
	}
}

// debriefing returns what the cast have to say of the match.
func debriefing(report *debrief.Report) []world.Line {
	if report.Outcome != world.Victory || !modes.Of(report.Setup.Mode).Campaign {
		return nil
	}
	return report.Setup.Mission.Debriefing
}

// halves splits the story in two.
func halves(r ui.Rect) (left, right ui.Rect) {
	left = r.CutLeft(372)
	r.CutLeft(12)
	return left, r
}

// headed puts a caption over a part of the story, and returns the room below it.
func headed(k *ui.Kit, r ui.Rect, title string) ui.Rect {
	k.Text(title, r.X, r.CutTop(20).CenterY(), caption)
	return r
}

func (s *Screen) mission(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	left, right := halves(r)
	switch fitted := s.collected(report); {
	case len(report.Goals) > 0:
		s.objectives(k, right, report)
	case len(fitted) > 0:
		fittings(k, headed(k, right, "YOUR REFITS"), fitted)
	default:
		left = r
	}
	if report.Outcome == world.Victory {
		s.tally(k, headed(k, left, "TALLY"), report)
	} else {
		progress(k, headed(k, left, "HOW FAR YOU CAME"), report)
	}
}

func (s *Screen) tally(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	opacity := k.Opacity
	for i, line := range report.Tally {
		row, share := r.CutTop(35), s.count.share(i)
		k.Opacity = opacity
		k.Fill(ui.Box(row.X, row.Bottom()+3, row.W, 1), ui.Fade(ui.Steel, 0.9))
		k.Opacity *= min(1, 0.25+3*share)
		k.Text(line.Name, row.X, row.CenterY(), plain.Bolder())
		if share == 0 {
			continue
		}
		k.Text(line.Detail, row.X+96, row.CenterY(), aside)
		points, style := ui.Grouped(s.count.points(report, i)), plain.Aligned(ui.Right)
		if i > 0 {
			points, style = "+"+points, style.In(ui.Gold)
		}
		if line.Points == 0 {
			style = style.In(ui.Muted)
		}
		k.Text(points, row.Right(), row.CenterY(), style)
	}
	k.Opacity = opacity
}

// progress shows where on the way to the boss a mission was lost.
func progress(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	r.H -= 12
	k.Well(r)
	far, verdict, note := report.Progress, fmt.Sprintf("%.0f%%", 100*report.Progress), "of the way through"
	if report.ReachedBoss {
		far, verdict, note = 1, "THE BOSS", "was all that was left"
	}
	k.Text(verdict, r.CenterX(), r.Y+72, ui.Heading.Sized(56).In(ui.Cream).Aligned(ui.Center))
	k.Text(note, r.CenterX(), r.Y+124, aside.Sized(21).Aligned(ui.Center))
	track := ui.Box(r.X+30, r.Y+192, r.W-112, 8)
	k.Round(track, 4, ui.Steel)
	k.Round(ui.Box(track.X, track.Y, track.W*far, track.H), 4, ui.Sky)
	k.Icon(ui.Burst, track.X+track.W*far, track.CenterY(), 36, ui.Danger)
	k.Icon(ui.Crown, track.Right()+42, track.CenterY()-2, 34, ui.Brass)
}

// collected returns a daily run's twists, or else the refits that the first seat ended with.
func (s *Screen) collected(report *debrief.Report) []world.RefitInfo {
	fitted := report.Setup.Twists()
	if len(fitted) == 0 {
		for _, refit := range s.Catalog.Refits(s.own(report).Refits) {
			fitted = append(fitted, refit.RefitInfo)
		}
	}
	return fitted
}

// waves tells of an endless run: how long it lasted, and what it was flown with.
func (s *Screen) waves(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	left, right := halves(r)
	title := "YOUR REFITS"
	if report.Setup.Daily != 0 {
		title = "THE DAY'S TWISTS"
	}
	fittings(k, headed(k, right, title), s.collected(report))
	left = headed(k, left, "HOW FAR YOU CAME")
	left.H -= 12
	k.Well(left)
	wave(k, left, report)
}

func wave(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	k.Text(fmt.Sprintf("WAVE %d", report.Wave), r.CenterX(), r.CenterY(), ui.Heading.Sized(56).In(ui.Cream).Aligned(ui.Center))
}

// fittings explains one or two refits, names a few, and has only the emblems of many.
func fittings(k *ui.Kit, r ui.Rect, refits []world.RefitInfo) {
	const explained, named, perRow = 2, 5, 7
	for i, refit := range refits {
		switch {
		case len(refits) <= explained:
			row := r.CutTop(124)
			k.Well(row)
			art.Emblem(k, refit, row.X+46, row.CenterY(), 72)
			k.Text(refit.Name, row.X+94, row.Y+24, plain.Bolder().In(ui.Gold).Within(row.W-100))
			k.Paragraph(refit.Blurb, ui.Box(row.X+94, row.Y+40, row.W-100, 0), ui.Body)
		case len(refits) <= named:
			row := r.CutTop(44)
			art.Emblem(k, refit, row.X+22, row.CenterY(), 44)
			k.Text(refit.Name, row.X+56, row.CenterY(), plain)
		default:
			art.Emblem(k, refit, r.X+22+52*float64(i%perRow), r.Y+22+52*float64(i/perRow), 44)
		}
	}
}
