package scene

import (
	"image/color"
	"math"
	"time"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

const endingBeat = 2200 * time.Millisecond

var endingLines = [...]string{
	"The Sovereign falls into the fire it was forged in.",
	"All over the world the amber lamps go out, and the Iron Armada drifts to the ground.",
	"The fishing boats put to sea again. The city turns on its lights.",
	"You turn for home, wing to wing, with the sun at your back.",
}

// endingScreen tells the end of the story, over the last mission's results.
type endingScreen struct {
	*match
	opened time.Duration
}

func (e *endingScreen) Update(k *ui.Kit) (done bool) {
	age := k.Clock() - e.opened
	beats := float64(age) / float64(endingBeat)
	k.Opacity = min(1, 2*beats)
	dawn(k, age.Seconds())
	k.Text("THE SKY IS OURS", ui.Width/2, 92, ui.Heading.Sized(56).Aligned(ui.Center))
	for i, line := range endingLines {
		k.Text(line, ui.Width/2, 176+38*float64(i), ui.Body.Sized(22).In(ui.Fade(ui.Cream, 2*(beats-float64(i)))).Aligned(ui.Center))
	}
	e.flyPast(k, age.Seconds())

	k.Opacity = min(max(beats-float64(len(endingLines)-1), 0), 1)
	k.Text("Flown by "+e.ledger.report.Names(), ui.Width/2, 568, ui.Body.Bolder().Shadowed().Aligned(ui.Center).Within(1100))
	score := "Fly all the missions in one run for a campaign score."
	if run := e.Room().Run; run.Won == len(e.missions(world.Coop)) {
		score = "Campaign score " + ui.Grouped(run.Score)
	}
	if e.ledger.campaignPlace > 0 {
		score = details(score, placeWords(e.ledger.campaignPlace))
	}
	k.Text(score, ui.Width/2, 598, ui.Body.In(ui.Gold).Shadowed().Aligned(ui.Center))
	k.Opacity = 1
	return age > endingBeat && k.BackButton(ui.Box(ui.Width/2-120, 632, 240, 48), "Continue")
}

// dawn paints a sun that rises over the sea.
func dawn(k *ui.Kit, seconds float64) {
	const rosy, horizon = 330, 510
	rose, glow := color.RGBA{R: 150, G: 84, B: 128, A: 255}, color.RGBA{R: 255, G: 190, B: 104, A: 255}
	k.Shade(ui.Box(0, 0, ui.Width, rosy), 0, ui.Navy, rose)
	k.Shade(ui.Box(0, rosy, ui.Width, horizon-rosy), 0, rose, glow)
	k.Disc(ui.Width/2, horizon+10+90*math.Exp(-seconds/3), 96, ui.Mix(ui.Gold, ui.White, 0.5))
	k.Shade(ui.Box(0, horizon, ui.Width, ui.Height-horizon), 0, ui.Steel, ui.Ink)
	for i := range 6 {
		width := 190 - 26*float64(i) + 14*math.Sin(seconds+2*float64(i))
		k.Fill(ui.Box((ui.Width-width)/2, horizon+2+5*float64(i), width, 2), ui.Fade(glow, 0.8-0.12*float64(i)))
	}
}

// flyPast brings the team up the screen in a V.
func (e *endingScreen) flyPast(k *ui.Kit, seconds float64) {
	const mostShown, size = 9, 84
	pilots := e.ledger.report.Pilots
	rise := 420 * math.Exp(-seconds*0.7)
	for i, p := range pilots[:min(len(pilots), mostShown)] {
		rank := float64((i + 1) / 2)
		x := ui.Width/2 + rank*110*float64(1-2*(i%2))
		y := 322 + rank*22 + rise + 5*math.Sin(1.5*seconds+float64(i))
		e.view.aircraft(k, e.craft(p.Craft), ui.Box(x-size/2, y, size, size), e.colorOf(p.Slot, world.NoTeam))
	}
}
