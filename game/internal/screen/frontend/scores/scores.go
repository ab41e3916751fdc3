// Package scores is the screen of high scores.
package scores

import (
	"slices"
	"strconv"
	"time"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/missions"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

// Screen shows the high scores of each mission, of the whole campaign, of the daily runs and of players' own missions.
type Screen struct {
	Catalog  catalog.Catalog
	Store    *store.Store
	Missions *missions.Folder
	// Replay gives the way to watch the score that was set at a time, or nil if there is none.
	Replay func(when time.Time) (watch func())

	pages       []page // nil until the first frame
	names       []string
	page, table int
}

// page is the boards of one mission that hold a score, old or new.
type page struct {
	boards []store.Board
	names  []string
}

func (p *page) add(prefix string, boards []store.Board) {
	for _, b := range boards {
		if !slices.Contains(p.boards, b) {
			p.boards = append(p.boards, b)
			p.names = append(p.names, prefix+words.Difficulty(b.Difficulty).Name+", "+words.Count(b.Team, "pilot"))
		}
	}
}

func (s *Screen) begin() {
	addMission := func(id, name string) {
		var p page
		p.add("", s.Store.Scores().Of(id))
		p.add("", s.Store.FirstScores().Of(id))
		s.pages, s.names = append(s.pages, p), append(s.names, name)
	}
	for _, mode := range world.Modes() {
		if !modes.Of(mode).HighScores {
			continue
		}
		for _, m := range s.Catalog.Missions(mode) {
			addMission(m.ID, m.Name)
		}
	}
	addMission(store.Campaign, "The whole campaign")
	if len(s.Store.Scores().Of(store.ShortCampaign))+len(s.Store.FirstScores().Of(store.ShortCampaign)) > 0 {
		addMission(store.ShortCampaign, "The old campaign of six missions")
	}
	var days page
	for _, date := range s.Store.Scores().Days() {
		days.add(words.Date(date)+", ", s.Store.Scores().Of(store.Daily(date)))
	}
	s.pages, s.names = append(s.pages, days), append(s.names, words.DailyRun)
	for _, own := range s.ownMissions() {
		addMission(own.Board, own.Name)
	}
	s.showLatest()
}

// showLatest turns to the board that gained a score last.
func (s *Screen) showLatest() {
	var latest time.Time
	for i, p := range s.pages {
		for table, board := range p.boards {
			for _, score := range s.Store.Best(board) {
				if score.When.After(latest) {
					latest, s.page, s.table = score.When, i, table
				}
			}
		}
	}
}

// Shown returns the scores on show: those of today's rules, and those of the first release.
func (s *Screen) Shown() (scores, first []store.Score) {
	if boards := s.pages[s.page].boards; len(boards) > 0 {
		return s.Store.Best(boards[s.table]), s.Store.FirstScores().Best(boards[s.table])
	}
	return nil, nil
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	if s.pages == nil {
		s.begin()
	}
	inside := k.Window(ui.Centered(860, 692), "HIGH SCORES")
	footer := inside.CutBottom(ui.RowHeight)
	if k.Chooser(inside.Row(), "mission", "Mission", s.names, &s.page) {
		s.table = 0
	}
	if names := s.pages[s.page].names; len(names) > 0 {
		k.Chooser(inside.Row(), "table", "Table", names, &s.table)
	}
	scores, first := s.Shown()
	if len(first) > 0 {
		old := inside.CutBottom(inside.H/2 - 22)
		k.Text("FROM THE FIRST RELEASE, WHICH SCORED DIFFERENTLY", inside.X+4, inside.CutBottom(24).CenterY()+4, cards.Caption)
		s.list(k, old, first, ui.Body.In(ui.Muted), ui.Body.In(ui.Muted))
	}
	s.list(k, inside, scores, ui.Body.Bolder().In(ui.Gold), ui.Body)
	back := footer.CutRight(180)
	k.Paragraph("A flight does not count on Practice, with an assist or a bot, or if you joined late or went on from the boss.", footer, cards.Note)
	return k.BackButton(back, "Back")
}

// list draws a board, with its best score in a style of its own.
func (s *Screen) list(k *ui.Kit, r ui.Rect, scores []store.Score, best, others ui.Style) {
	k.Well(r)
	if len(scores) == 0 {
		k.Text("No score here yet.", r.CenterX(), r.CenterY(), ui.Body.In(ui.Muted).Aligned(ui.Center))
	}
	r = r.Inset(8)
	pitch := min(r.H/store.ScoresPerBoard, 52)
	for i, score := range scores {
		style, y := others, r.Y+(float64(i)+0.5)*pitch
		if i == 0 {
			style = best
		}
		k.Text(strconv.Itoa(i+1), r.X+32, y, style.In(ui.Brass).Aligned(ui.Right))
		k.Number(score.Points, r.X+190, y, style.Aligned(ui.Right))
		k.Text(score.Pilots, r.X+220, y, style.Within(r.W-440))
		if !score.When.IsZero() {
			k.Text(score.When.Local().Format("2 Jan 2006"), r.Right()-106, y, cards.Note.Aligned(ui.Right))
		}
		watch := s.Replay(score.When)
		if watch != nil && k.Button(ui.Box(r.Right()-92, y-pitch/2+3, 88, pitch-6), ui.ID("watch").Nth(i), "Watch") {
			watch()
		}
	}
}
