package results

import (
	"image/color"
	"strings"

	"wingmates/game/internal/match/debrief"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/render"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const standingHeight = 50

// pilots shows each pilot's part in the match, best first.
func (s *Screen) pilots(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	setup := report.Setup
	columns := modes.Of(setup.Mode).Columns
	count := len(columns) + 1 // the score comes last
	header := r.CutTop(18)
	own, seated := s.Roster.OwnSeat(0)
	beyond := 0.0
	k.List(r, &s.table, len(report.Pilots), standingHeight, func(i int, row ui.Rect) {
		p := report.Pilots[i]
		header.W = row.W
		if seated && p.Slot == own.Slot {
			beyond = max(0, row.Bottom()-r.Bottom())
		}
		k.Plate(row, ui.State{Disabled: !s.Roster.FlownHere(p.Slot)})
		s.pilotRow(k, ui.Box(row.X, row.Y, columnX(row, 0, count)-44-row.X, row.H), p, setup.Mode)
		for c, column := range columns {
			k.Number(column.Value(p.Stats), columnX(row, c, count), row.CenterY(), ui.Body.Aligned(ui.Right))
		}
		k.Number(p.Score, columnX(row, count-1, count), row.CenterY(), ui.Body.Aligned(ui.Right))
	})
	if !s.scrolled && !setup.Mode.Versus() { // where the winner matters more
		s.scrolled = true
		s.table.By(beyond)
	}
	titleStyle := ui.Label.Sized(15).Aligned(ui.Right)
	titleStyle.Spacing = 0.5
	for c, column := range columns {
		k.Text(column.Title, columnX(header, c, count), header.CenterY(), titleStyle)
	}
	k.Text("SCORE", columnX(header, count-1, count), header.CenterY(), titleStyle)
}

func (s *Screen) pilotRow(k *ui.Kit, r ui.Rect, p debrief.Pilot, mode world.Mode) {
	tint, y := s.aircraft(k, ui.Box(r.X+8, r.Y+2, 46, 46), p, mode), r.CenterY()
	if len(p.Medals) > 0 {
		y -= 11
		names := make([]string, len(p.Medals))
		for i, medal := range p.Medals {
			names[i] = medal.Name
			k.Disc(r.X+72+13*float64(i), y+23, 5, ui.Gold)
		}
		x := r.X + 72 + 13*float64(len(names))
		k.Text(strings.Join(names, ", "), x, y+23, ui.Small.Sized(16).In(ui.Gold).Within(r.Right()-x))
	}
	k.Text(p.Name, r.X+64, y, ui.Body.Bolder().In(tint).Within(r.W-64))
}

// aircraft draws a pilot's aircraft, and returns its colour.
func (s *Screen) aircraft(k *ui.Kit, r ui.Rect, p debrief.Pilot, mode world.Mode) color.RGBA {
	team := world.NoTeam
	if mode.Teams() {
		team = p.Team
	}
	tint := s.Art.Color(p.Slot, team)
	s.Art.PaintedAircraft(k, s.Catalog.Craft(p.Craft), r, tint, render.Paint(s.Roster.Paint(p.Slot)))
	return tint
}

func columnX(row ui.Rect, index, count int) float64 {
	const pitch, scoreWidth = 92, 112
	if index == count-1 {
		return row.Right() - 14
	}
	return row.Right() - 14 - scoreWidth - pitch*float64(count-2-index)
}

// standingsHeight returns the height that shows every pilot without scrolling.
func standingsHeight(report *debrief.Report) float64 {
	return 18 + ui.Gap + float64(len(report.Pilots))*(standingHeight+4)
}
