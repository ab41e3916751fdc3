// Package scores is the screen of high scores.
package scores

import (
	"strconv"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

// Screen shows the high scores of each mission, and of the whole campaign.
type Screen struct {
	Catalog catalog.Catalog
	Store   *store.Store

	ids, names   []string // nil until the first frame
	which, board int
	list         ui.Scroll
}

func (s *Screen) begin() {
	for _, mode := range world.Modes() {
		if !modes.Of(mode).HighScores {
			continue
		}
		for _, m := range s.Catalog.Missions(mode) {
			s.ids, s.names = append(s.ids, m.ID), append(s.names, m.Name)
		}
	}
	s.ids, s.names = append(s.ids, store.Campaign), append(s.names, "The whole campaign")
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	if s.ids == nil {
		s.begin()
	}
	inside := k.Window(ui.Centered(820, 664), "HIGH SCORES")
	footer := inside.CutBottom(ui.RowHeight)
	if k.Chooser(inside.Row(), "mission", "Mission", s.names, &s.which) {
		s.board = 0
	}
	if boards := s.Store.Scores().Of(s.ids[s.which]); len(boards) > 0 {
		names := make([]string, len(boards))
		for i, b := range boards {
			names[i] = words.Difficulty(b.Difficulty).Name + ", " + words.Count(b.Team, "pilot")
		}
		k.Chooser(inside.Row(), "table", "Table", names, &s.board)
		s.table(k, inside, s.Store.Best(boards[s.board]))
	} else {
		k.Well(inside)
		k.Text("No score here yet.", inside.CenterX(), inside.CenterY(), ui.Body.In(ui.Muted).Aligned(ui.Center))
	}
	back := footer.CutRight(180)
	k.Paragraph("Runs with practice, an assist or bots do not count. Nor does a single mission begun with upgrades.", footer, ui.Small)
	return k.BackButton(back, "Back")
}

func (s *Screen) table(k *ui.Kit, r ui.Rect, scores []store.Score) {
	k.Well(r)
	k.List(r.Inset(8), &s.list, len(scores), 33, func(i int, row ui.Rect) {
		style, y := ui.Body, row.CenterY()
		if i == 0 {
			style = style.Bolder().In(ui.Gold)
		}
		k.Text(strconv.Itoa(i+1), row.X+32, y, style.In(ui.Brass).Aligned(ui.Right))
		k.Number(scores[i].Points, row.X+180, y, style.Aligned(ui.Right))
		k.Text(scores[i].Pilots, row.X+210, y, style.Within(row.W-340))
		if !scores[i].When.IsZero() {
			k.Text(scores[i].When.Local().Format("2 Jan 2006"), row.Right()-10, y, ui.Small.Aligned(ui.Right))
		}
	})
}
