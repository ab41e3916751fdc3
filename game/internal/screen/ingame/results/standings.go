package results

import (
	"strings"

	"wingmates/game/internal/match/debrief"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

const standingHeight = 56

// pilots shows each pilot's part in the match, best first.
func (s *Screen) pilots(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	setup := report.Setup
	inside := k.Window(r, report.Headline)
	k.Text(words.Details(setup.Mission.Name, words.Difficulty(setup.Difficulty).Name), inside.Right(), r.Y+46, ui.Body.In(ui.Muted).Aligned(ui.Right).Within(300))
	if spare := inside.H - float64(len(report.Pilots)+1)*(standingHeight+ui.Gap); spare > standingHeight {
		card := inside.CutBottom(min(spare, inside.W/art.PostcardAspect))
		k.Image(art.TopOf(s.Art.Postcard(setup.Mission.Landscape), card.W/card.H), card, ui.White)
		k.Outline(card, 0, 1, ui.Brass)
	}
	columns := modes.Of(setup.Mode).Columns
	count := len(columns) + 1 // the score comes last
	header := inside.CutTop(14)
	k.List(inside, &s.table, len(report.Pilots), standingHeight, func(i int, row ui.Rect) {
		p := report.Pilots[i]
		header.W = row.W
		k.Plate(row, ui.State{Disabled: !s.Roster.FlownHere(p.Slot)})
		s.pilotRow(k, row, p, setup.Mode)
		for c, column := range columns {
			k.Number(column.Value(p.Stats), columnX(row, c, count), row.CenterY(), ui.Body.Aligned(ui.Right))
		}
		k.Number(p.Score, columnX(row, count-1, count), row.CenterY(), ui.Body.Aligned(ui.Right))
	})
	titleStyle := ui.Label.Sized(12).Aligned(ui.Right)
	for c, column := range columns {
		k.Text(column.Title, columnX(header, c, count), header.CenterY(), titleStyle)
	}
	k.Text("SCORE", columnX(header, count-1, count), header.CenterY(), titleStyle)
}

func (s *Screen) pilotRow(k *ui.Kit, r ui.Rect, p debrief.Pilot, mode world.Mode) {
	team := world.NoTeam
	if mode.Teams() {
		team = p.Team
	}
	tint, y := s.Art.Color(p.Slot, team), r.CenterY()
	s.Art.Aircraft(k, s.Catalog.Craft(p.Craft), ui.Box(r.X+6, r.Y+3, 50, 50), tint)
	if len(p.Medals) > 0 {
		y -= 11
		names := make([]string, len(p.Medals))
		for i, medal := range p.Medals {
			names[i] = medal.Name
			k.Icon(ui.Star, r.X+72+13*float64(i), y+23, 14, ui.Gold)
		}
		x := r.X + 72 + 13*float64(len(names))
		k.Text(strings.Join(names, ", "), x, y+24, ui.Small.Sized(13).In(ui.Gold).Within(r.X+390-x))
	}
	k.Text(p.Name, r.X+64, y, ui.Body.Bolder().In(tint).Within(240))
}

func columnX(row ui.Rect, index, count int) float64 {
	const pitch, scoreWidth = 82, 110
	if index == count-1 {
		return row.Right() - 14
	}
	return row.Right() - 14 - scoreWidth - pitch*float64(count-2-index)
}
