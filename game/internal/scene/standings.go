package scene

import (
	"strings"

	"wingmates/game/internal/scene/debrief"
	"wingmates/game/internal/scene/words"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const standingHeight = 56

// pilots shows each pilot's part in the match, best first.
func (s *resultsScreen) pilots(k *ui.Kit, r ui.Rect, report *debrief.Report) {
	setup := report.Setup
	inside := k.Window(r, report.Headline)
	k.Text(details(setup.Mission.Name, words.Difficulty(setup.Difficulty).Name), inside.Right(), r.Y+46, ui.Body.In(ui.Muted).Aligned(ui.Right).Within(300))
	if spare := inside.H - float64(len(report.Pilots)+1)*(standingHeight+ui.Gap); spare > standingHeight {
		card := inside.CutBottom(min(spare, inside.W/postcardAspect))
		k.Image(topOf(s.view.postcard(setup.Mission.Landscape), card.W/card.H), card, ui.White)
		k.Outline(card, 0, 1, ui.Brass)
	}
	columns := columnsFor(setup.Mode)
	header := inside.CutTop(14)
	k.List(inside, &s.table, len(report.Pilots), standingHeight, func(i int, row ui.Rect) {
		p := report.Pilots[i]
		header.W = row.W
		k.Plate(row, ui.State{Disabled: !s.flownHere(p.Slot)})
		s.pilotRow(k, row, p, setup.Mode)
		for c, column := range columns {
			k.Number(column.value(p), columnX(row, c, len(columns)), row.CenterY(), ui.Body.Aligned(ui.Right))
		}
	})
	for c, column := range columns {
		k.Text(column.title, columnX(header, c, len(columns)), header.CenterY(), ui.Label.Sized(12).Aligned(ui.Right))
	}
}

func (s *resultsScreen) pilotRow(k *ui.Kit, r ui.Rect, p debrief.Pilot, mode world.Mode) {
	team := world.NoTeam
	if mode.Teams() {
		team = p.Team
	}
	tint, y := s.colorOf(p.Slot, team), r.CenterY()
	s.view.aircraft(k, s.craft(p.Craft), ui.Box(r.X+6, r.Y+3, 50, 50), tint)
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

// column is one figure of each pilot's part.
type column struct {
	title string
	value func(debrief.Pilot) int64
}

func columnX(row ui.Rect, index, count int) float64 {
	const pitch, scoreWidth = 82, 110
	if index == count-1 {
		return row.Right() - 14
	}
	return row.Right() - 14 - scoreWidth - pitch*float64(count-2-index)
}

func columnsFor(mode world.Mode) []column {
	columns := []column{
		{"KILLS", func(p debrief.Pilot) int64 { return int64(p.Stats.Kills) }},
		{"DOWNED", func(p debrief.Pilot) int64 { return int64(p.Stats.Deaths) }},
	}
	switch mode {
	case world.Coop, world.Endless:
		columns = append(columns,
			column{"REVIVES", func(p debrief.Pilot) int64 { return int64(p.Stats.Revives) }},
			column{"GRAZES", func(p debrief.Pilot) int64 { return int64(p.Stats.Grazes) }})
	case world.CaptureTheFlag, world.Demolition:
		columns = append(columns, column{"GOALS", func(p debrief.Pilot) int64 { return int64(p.Stats.Captures) }})
	default:
	}
	return append(columns, column{"SCORE", func(p debrief.Pilot) int64 { return p.Score }})
}
