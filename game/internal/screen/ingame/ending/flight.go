package ending

import (
	"image/color"
	"math"

	"wingmates/game/internal/render"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	groundWidth, groundLength = 1312.0, 2048.0
	groundSpeed               = 60  // units a second
	dissolveTime              = 1.6 // seconds
	home                      = "halcyon-deck"
	landingTime               = 6.0 // seconds
	craftSize                 = 92
)

var (
	sea      = color.RGBA{R: 40, G: 120, B: 170, A: 255}
	sunlight = color.RGBA{R: 255, G: 214, B: 140, A: 255}
)

// flight draws the team over the place that it has come to.
func (s *Screen) flight(k *ui.Kit, now float64) {
	index := min(int(max(0, now-titleTime)/sceneTime), len(scenes))
	k.Fill(ui.Box(0, 0, ui.Width, ui.Height), sea)
	since := now - arrival(index)
	if index > 0 && since < dissolveTime {
		s.ground(k, index-1, now)
		k.Opacity = since / dissolveTime
	} else if index < len(scenes) {
		s.Art.Scenery(s.place(index + 1)) // so that it is there in time
	}
	s.ground(k, index, now)
	k.Opacity = 1
	s.clouds(k, now)
	k.Blend(ui.Box(0, 0, ui.Width, ui.Height), ui.Fade(sunlight, 0.2), color.RGBA{})
	k.Shade(ui.Box(0, 0, ui.Width, ui.Height/2), 0, ui.Fade(sunlight, 0.1), color.RGBA{})
	s.team(k, now)
	k.Fill(ui.Box(0, 0, ui.Width, ui.Height), ui.Fade(ui.Cream, 1-now/2))
}

// arrival returns when a scene's place comes into view. The first is there under the title.
func arrival(index int) float64 {
	if index == 0 {
		return 0
	}
	return titleTime + float64(index)*sceneTime
}

// place names the picture under a scene.
func (s *Screen) place(index int) string {
	for _, m := range s.Catalog.Campaign() {
		if index < len(scenes) && m.ID == scenes[index].over {
			return m.Postcard
		}
	}
	return home
}

// landed rises from 0 to 1 as the team comes down on the carrier, and slows as it does.
func landed(now float64) float64 {
	left := 1 - min(max((now-homeAt)/landingTime, 0), 1)
	return 1 - left*left
}

// ground passes over the middle of a place, where its landmark is, or comes to rest on the deck.
func (s *Screen) ground(k *ui.Kit, index int, now float64) {
	const lead, landingRun = 240, 380
	flown := min(lead+groundSpeed*(now-arrival(index)), groundLength-ui.Height)
	switch index {
	case 0:
		flown = groundSpeed * now
	case len(scenes):
		flown = landingRun * landed(now)
	}
	r := ui.Box((ui.Width-groundWidth)/2, ui.Height-groundLength+flown, groundWidth, groundLength)
	k.Image(s.Art.Scenery(s.place(index)), r, ui.White)
}

// clouds pass at the sides, and are fewer as the morning goes on.
func (s *Screen) clouds(k *ui.Kit, now float64) {
	const size, round = 560, 1900
	for i, x := range [...]float64{-170, 900, 20, 1010} {
		y := math.Mod(2.2*groundSpeed*now+float64(i)*round/4, round) - size
		k.Image(s.Art.Cloud(), ui.Box(x, y, size, size), ui.Fade(ui.White, max(0.3, 0.85-now/homeAt)))
	}
}

// team flies in a V until it lands, and the rival with it until he peels off.
func (s *Screen) team(k *ui.Kit, now float64) {
	const mostShown, parting = 9, titleTime + 2*sceneTime - 5
	pilots := s.Result.Report.Pilots
	pilots = pilots[:min(len(pilots), mostShown)]
	height := 1 - landed(now)
	station := func(i int) ui.Rect {
		rank, size := float64((i+1)/2), craftSize*(0.7+0.3*height)
		x := ui.Width/2 + rank*(44+68*height)*float64(1-2*(i%2)) + 14*height*math.Sin(0.5*now+float64(i))
		y := 210 + rank*(46-14*height) + 620*math.Exp(-0.8*now) + 7*height*math.Sin(1.3*now+2*float64(i))
		return ui.Box(x-size/2, y, size, size)
	}
	for i, p := range pilots {
		craft, r := s.Catalog.Craft(p.Craft), station(i)
		k.Opacity = 0.3
		s.Art.Silhouette(k, craft, r.Inset(12*height).Moved(3+43*height, 4+58*height))
		k.Opacity = height
		for _, tip := range [...]float64{0.22, 0.78} {
			k.Shade(ui.Box(r.X+tip*r.W-1, r.CenterY(), 2, 220), 0, ui.Fade(ui.White, 0.6), color.RGBA{})
		}
		k.Opacity = 1
		s.Art.PaintedAircraft(k, craft, r, s.Art.Color(p.Slot, world.NoTeam), render.Paint(s.Paint(p.Slot)))
	}
	if away := max(0, now-parting); away < 6 {
		s.Art.Sprite(k, rival, station(len(pilots)/2*2+2).Inset(-22).Moved(60+26*away*away, -20*away*away))
	}
}
