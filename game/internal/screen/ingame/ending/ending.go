// Package ending is the campaign's last screen: the flight home, the cast's farewells and the run's figures.
package ending

import (
	"fmt"
	"time"

	"wingmates/game/internal/cast"
	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

// Times in seconds. Together they fit the music.
const (
	titleTime = 7.0
	sceneTime = 12.0
	homeAt    = titleTime + sceneTime*float64(len(scenes))
	deafTime  = 1.0 // after it opens and after a skip, so that one press too many loses nothing
)

// Screen plays over the last mission's results. One press skips to the figures, and another leaves.
type Screen struct {
	Run     net.Run
	Result  *match.Result
	Stars   int
	Paint   func(world.Slot) uint8
	Catalog catalog.Catalog
	Art     *art.Art

	age time.Duration
}

// Close implements screen.Closer.
func (s *Screen) Close() { s.Art.DropScenery() }

// Home reports whether the farewells are over.
func (s *Screen) Home() bool { return s.age.Seconds() >= homeAt }

// LastWord returns the line that closes the story.
func (s *Screen) LastWord() string {
	if goals := s.Result.Report.Goals; len(goals) > hiddenBossGoal && goals[hiddenBossGoal].Met() {
		return lastWordClear
	}
	return lastWordUneasy
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	s.age += k.Input().Elapsed
	now := s.age.Seconds()
	if now < deafTime || s.Home() && now < homeAt+deafTime {
		k.Ignore()
	}
	k.Opacity = 1
	s.flight(k, now)
	switch {
	case s.Home():
		k.Opacity = fadeIn(now - homeAt)
		return s.figures(k)
	case now < titleTime:
		k.Opacity = fadeIn(now-1) * fadeIn(titleTime-now)
		headline(k, title, opening, 520)
	default:
		index := int((now - titleTime) / sceneTime)
		s.farewell(k, scenes[index], now-titleTime-float64(index)*sceneTime)
	}
	k.Opacity = 0.75 * fadeIn(now-deafTime)
	if k.BackButton(ui.Box(ui.Width-124, 20, 104, 36), "Skip") {
		s.age = time.Duration(homeAt * float64(time.Second))
	}
	return false
}

// fadeIn rises from 0 to 1 in the moment after 0 seconds.
func fadeIn(seconds float64) float64 { return min(max(seconds/0.6, 0), 1) }

func headline(k *ui.Kit, heading, line string, y float64) {
	const tail = 240
	shade, band := ui.Fade(ui.Ink, 0.72), ui.Box(tail, y, ui.Width-2*tail, 136)
	k.Blend(ui.Box(0, y, tail, band.H), ui.Fade(shade, 0.2), shade)
	k.Fill(band, shade)
	k.Blend(ui.Box(band.Right(), y, tail, band.H), shade, ui.Fade(shade, 0.2))
	k.Text(heading, ui.Width/2, y+48, ui.Heading.Sized(56).Aligned(ui.Center))
	k.Text(line, ui.Width/2, y+104, ui.Body.Sized(22).Shadowed().Aligned(ui.Center))
}

func (s *Screen) farewell(k *ui.Kit, sc scene, seconds float64) {
	const portrait, wait = 164, 0.8
	opacity := fadeIn(seconds-0.3) * fadeIn(sceneTime-seconds)
	k.Opacity = opacity
	panel := ui.Box(150, 496, ui.Width-300, portrait+36)
	k.Panel(panel)
	r := panel.Inset(18)
	s.Art.Portrait(k, sc.who, cast.MouthOpen(sc.say, seconds-wait), r.CutLeft(portrait))
	r.CutLeft(4)
	for _, speaker := range s.Result.Report.Setup.Mission.Cast() {
		if speaker.ID == sc.who {
			k.Text(speaker.Name, r.X, r.Y+12, ui.Body.Bolder().In(cast.Tint(sc.who)))
		}
	}
	k.Paragraph(sc.say, r.Moved(0, 28), ui.Body.Sized(24).Bolder())
	k.Opacity = opacity * fadeIn(seconds-wait-cast.SpeakingTime(sc.say))
	k.Fill(ui.Box(r.X, r.Y+100, 64, 2), ui.Brass)
	k.Paragraph(sc.fate, r.Moved(0, 108), ui.Body.Sized(21).In(ui.Gold))
}

func (s *Screen) figures(k *ui.Kit) (done bool) {
	headline(k, "THE SKY IS OURS", s.LastWord(), 36)
	panel := ui.Box(190, 456, ui.Width-380, 240)
	k.Panel(panel)
	r := panel.Inset(20)
	k.Text("Flown by "+s.Result.Report.Names(), r.CenterX(), r.CutTop(26).CenterY(), ui.Body.Sized(21).Bolder().InEnglish().Aligned(ui.Center).Within(r.W))
	missions, row := len(s.Catalog.Campaign()), r.CutTop(72)
	figures := [][2]string{
		{"DIFFICULTY", words.Difficulty(s.Result.Report.Setup.Difficulty).Name},
		{"STARS", fmt.Sprintf("%d of %d", s.Stars, s.Catalog.Stars())},
		{"LAST MISSION", ui.Grouped(s.Result.Report.Score)},
	}
	note := "Fly all the missions in one run for a campaign score."
	if s.Run.Won == missions {
		figures = append(figures, [2]string{"CAMPAIGN SCORE", ui.Grouped(s.Run.Score)})
		note = words.Details(words.Count(missions, "mission")+" in one run", words.Place(s.Result.CampaignPlace))
	}
	for i, figure := range figures {
		cell := row.Column(i, len(figures))
		k.Well(cell)
		k.Text(figure[0], cell.CenterX(), cell.Y+18, cards.Caption.Aligned(ui.Center))
		k.Text(figure[1], cell.CenterX(), cell.Y+48, ui.Heading.Sized(28).In(ui.Cream).Aligned(ui.Center).Within(cell.W))
	}
	k.Text(note, r.CenterX(), r.CutTop(26).CenterY(), ui.Body.In(ui.Gold).Aligned(ui.Center))
	return k.BackButton(ui.Box(r.CenterX()-120, r.Bottom()-48, 240, 48), "Continue")
}
