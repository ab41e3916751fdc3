// Package resume is the screen that shows the saved run, and goes on with it solo or as a host.
package resume

import (
	"math"
	"slices"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
)

const (
	soloID ui.ID = "solo"

	pilotHeight, mostRows = 52, 4
	pictureHeight         = 170
	toggleWidth           = 230
)

// Screen is the Continue screen.
type Screen struct {
	Run     *match.SavedRun
	Catalog catalog.Catalog
	Art     *art.Art

	Solo func()
	Host func() // nil where the platform cannot

	list ui.Scroll
}

// FirstFocus implements screen.Opener. It offers to host a run that friends have flown from elsewhere.
func (s *Screen) FirstFocus() ui.ID {
	if s.Host != nil && len(s.Run.Pilots) > len(s.Run.Seats) {
		return "host"
	}
	return soloID
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	team := s.Run.Team()
	listHeight := float64(min(len(team), mostRows)) * (pilotHeight + 4)
	inside := k.Window(ui.Centered(900, 112+pictureHeight+listHeight+2*ui.Gap+24+ui.Gap+52+ui.Gap), "CONTINUE")
	s.briefing(k, inside.CutTop(pictureHeight))
	buttons, note := inside.CutBottom(52), inside.CutBottom(24)
	k.List(inside, &s.list, len(team), pilotHeight, func(i int, r ui.Rect) { s.pilot(k, r, team[i]) })

	columns := 2
	if s.Host != nil {
		columns++
		k.Text("Friends who join under the same name get their refits back.", note.X, note.CenterY()-4, ui.Body.In(ui.Muted))
	}
	if k.Button(buttons.Column(0, columns), soloID, "Fly on") {
		s.Solo()
	}
	if s.Host != nil && k.Button(buttons.Column(1, columns), "host", "Host for friends") {
		s.Host()
	}
	return k.BackButton(buttons.Column(columns-1, columns), "Back")
}

// briefing shows the next mission, and how far the run has come.
func (s *Screen) briefing(k *ui.Kit, r ui.Rect) {
	next, missions := s.Run.Next, s.Catalog.Campaign()
	k.Fill(r, ui.Ink)
	k.Image(art.TopOf(s.Art.Postcard(next.Mission.Postcard), r.W/r.H), r, ui.White)
	k.Shade(r, 0, ui.Fade(ui.Ink, 0.1), ui.Fade(ui.Ink, 0.92))
	k.Outline(r, 0, 1, ui.Brass)
	r = r.Inset(20)
	var score string
	if run := s.Run.Campaign.Run(); run.Won > 0 {
		score = ui.Grouped(run.Score) + " points so far"
	}
	k.Text(s.Catalog.Numbered(next.Mission), r.X, r.Bottom()-50, ui.Heading.In(ui.Cream).Within(r.W))
	k.Text(words.Details(words.Difficulty(next.Difficulty).Name, score), r.X, r.Bottom()-10, ui.Body.Sized(22).Shadowed())
	place := slices.Index(missions, next.Mission)
	for i := range missions {
		x, y := r.Right()-12-28*float64(len(missions)-1-i), r.Bottom()-10
		switch {
		case i < place:
			k.Disc(x, y, 10, ui.Gold)
		case i == place:
			k.Icon(ui.Plane, x, y, 30, ui.Sky)
		default:
			k.Ring(x, y, 10, 2, ui.Muted)
		}
	}
}

func (s *Screen) pilot(k *ui.Kit, r ui.Rect, o match.Outfit) {
	k.Plate(r, ui.State{Disabled: true})
	tint, x := s.Art.Color(o.Livery.Slot, o.Livery.Team), r.X+290
	k.Icon(ui.Plane, r.X+28, r.CenterY(), 28, tint)
	k.Text(o.Name, r.X+56, r.CenterY(), ui.Body.Sized(22).Bolder().In(tint).Within(200))
	fitted, right := s.Catalog.Refits(o.Refits), r.Right()
	if o.Seat > 0 {
		right -= toggleWidth + 8
	}
	pitch := min(52, math.Floor((right-x)/float64(len(fitted)+1)))
	size := min(44, pitch-1)
	for _, refit := range fitted {
		art.Emblem(k, refit.RefitInfo, x, r.CenterY(), size)
		x += pitch
	}
	if o.Offer != 0 {
		k.Ring(x, r.CenterY(), size/2, 2, ui.Sky)
		k.Text("?", x, r.CenterY(), ui.Body.Sized(24).Bolder().In(ui.Sky).Aligned(ui.Center))
	}
	if o.Seat > 0 {
		flies := !s.Run.SitsOut[o.Seat]
		k.Toggle(ui.Box(r.Right()-toggleWidth-4, r.Y+4, toggleWidth, ui.RowHeight), ui.ID("flies").Nth(o.Seat), "Flies today", &flies)
		s.Run.SitsOut[o.Seat] = !flies
	}
}
