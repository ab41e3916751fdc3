package results

import (
	"image/color"
	"math"
	"time"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

// endingBeat is the time between two lines of the story.
const endingBeat = 2200 * time.Millisecond

var endingLines = [...]string{
	"The Sovereign falls into the fire it was forged in.",
	"All over the world the amber lamps go out, and the Iron Armada drifts to the ground.",
	"The fishing boats put to sea again. The city turns on its lights.",
	"You turn for home, wing to wing, with the sun at your back.",
}

// Ending tells the end of the story, over the last mission's results.
type Ending struct {
	Run     net.Run
	Result  *match.Result
	Catalog catalog.Catalog
	Art     *art.Art

	age time.Duration
}

// Update implements ui.Screen.
func (e *Ending) Update(k *ui.Kit) (done bool) {
	e.age += k.Input().Elapsed
	beats := float64(e.age) / float64(endingBeat)
	k.Opacity = min(1, 2*beats)
	dawn(k, e.age.Seconds())
	k.Text("THE SKY IS OURS", ui.Width/2, 92, ui.Heading.Sized(56).Aligned(ui.Center))
	for i, line := range endingLines {
		k.Text(line, ui.Width/2, 176+38*float64(i), ui.Body.Sized(22).In(ui.Fade(ui.Cream, 2*(beats-float64(i)))).Aligned(ui.Center))
	}
	e.flyPast(k, e.age.Seconds())

	k.Opacity = min(max(beats-float64(len(endingLines)-1), 0), 1)
	k.Text("Flown by "+e.Result.Report.Names(), ui.Width/2, 568, ui.Body.Bolder().Shadowed().Aligned(ui.Center).Within(1100))
	score := "Fly all the missions in one run for a campaign score."
	if e.Run.Won == len(e.Catalog.Campaign()) {
		score = "Campaign score " + ui.Grouped(e.Run.Score)
	}
	if e.Result.CampaignPlace > 0 {
		score = words.Details(score, placeWords(e.Result.CampaignPlace))
	}
	k.Text(score, ui.Width/2, 598, ui.Body.In(ui.Gold).Shadowed().Aligned(ui.Center))
	k.Opacity = 1
	return e.age > endingBeat && k.BackButton(ui.Box(ui.Width/2-120, 632, 240, 48), "Continue")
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
func (e *Ending) flyPast(k *ui.Kit, seconds float64) {
	const mostShown, size = 9, 84
	pilots := e.Result.Report.Pilots
	rise := 420 * math.Exp(-seconds*0.7)
	for i, p := range pilots[:min(len(pilots), mostShown)] {
		rank := float64((i + 1) / 2)
		x := ui.Width/2 + rank*110*float64(1-2*(i%2))
		y := 322 + rank*22 + rise + 5*math.Sin(1.5*seconds+float64(i))
		e.Art.Aircraft(k, e.Catalog.Craft(p.Craft), ui.Box(x-size/2, y, size, size), e.Art.Color(p.Slot, world.NoTeam))
	}
}
