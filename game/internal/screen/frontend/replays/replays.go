// Package replays is the screen that lists the saved replays.
package replays

import (
	"fmt"
	"image/color"

	"wingmates/game/internal/replay"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/ui"
	"wingmates/input"
)

// The families of a row's widgets. They are numbered, since starring renames a replay.
const (
	watchID  ui.ID = "watch"
	starID   ui.ID = "star"
	fileID   ui.ID = "file"
	deleteID ui.ID = "delete"
)

// Screen lists the replays that it has been given.
type Screen struct {
	Folder string // where they are, if they are files

	Watch, Star, SaveFile, Delete func(replay.Entry)
	OpenFile                      func() // nil where files can only be dropped

	rows   []row
	scroll ui.Scroll
}

// Show replaces the list.
func (s *Screen) Show(entries []replay.Entry) { s.rows = rowsOf(entries) }

// Entries returns the list.
func (s *Screen) Entries() (entries []replay.Entry) {
	for _, r := range s.rows {
		entries = append(entries, r.entry)
	}
	return entries
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	inside := k.Window(ui.Centered(1080, 692), "REPLAYS")
	footer := inside.CutBottom(ui.RowHeight)
	k.Well(inside)
	rows := s.rows // which a button may replace
	if len(rows) == 0 {
		empty(k, inside)
	}
	k.List(inside.Inset(8), &s.scroll, len(rows), 58, func(i int, r ui.Rect) { s.row(k, r, i, &rows[i]) })

	back := footer.CutRight(160)
	if s.OpenFile != nil && k.Button(footer.CutRight(180), "open", "Open a file…") {
		s.OpenFile()
	}
	kept := fmt.Sprintf("The last %d are kept, and any that is starred or holds a high score.", replay.Recent)
	where := "They are kept in this browser. File downloads one, to keep or to send."
	if s.Folder != "" {
		where = "Drop a friend's on the window to watch it. Yours are in " + s.Folder
	}
	k.Text(kept, footer.X, footer.Y+12, cards.Note.Within(footer.W))
	k.Text(where, footer.X, footer.Y+33, cards.Note.Within(footer.W))
	return k.BackButton(back, "Back")
}

func empty(k *ui.Kit, r ui.Rect) {
	style := ui.Body.Aligned(ui.Center)
	k.Icon(ui.Plane, r.CenterX(), r.CenterY()-64, 48, ui.Steel)
	k.Text("No replays yet", r.CenterX(), r.CenterY(), style.Sized(24).Bolder())
	k.Text("Every battle that you fly is recorded, and appears here.", r.CenterX(), r.CenterY()+36, style.In(ui.Muted))
}

func (s *Screen) row(k *ui.Kit, r ui.Rect, i int, row *row) {
	remove, file, star := r.CutRight(88), r.CutRight(68), r.CutRight(58)
	state := k.Area(r, watchID.Nth(i))
	k.Plate(r, state)
	row.draw(k, r)
	if state.Chosen {
		s.Watch(row.entry)
	}
	starState := k.Area(star, starID.Nth(i))
	k.Plate(star, starState)
	k.Icon(ui.Star, star.CenterX(), star.CenterY(), 24, cards.StarTint(row.entry.Starred))
	if starState.Chosen {
		s.Star(row.entry)
	}
	if textButton(k, file, fileID.Nth(i), "File") {
		s.SaveFile(row.entry)
	}
	if textButton(k, remove, deleteID.Nth(i), "Delete") || state.Focused && k.Input().Pressed.Has(input.Delete) {
		s.Delete(row.entry)
	}
}

// textButton is as quiet as the row that it belongs to.
func textButton(k *ui.Kit, r ui.Rect, id ui.ID, label string) bool {
	state := k.Area(r, id)
	k.Plate(r, state)
	k.Text(label, r.CenterX(), r.CenterY(), ui.Body.Sized(17).Aligned(ui.Center))
	return state.Chosen
}

func (row *row) draw(k *ui.Kit, r ui.Rect) {
	const right = 250
	top, bottom, wide := r.Y+20, r.Y+42, r.W-right-80
	if row.entry.Err != nil {
		wide = r.W - 64
	}
	k.Icon(row.icon, r.X+24, r.CenterY(), 22, row.tint)
	k.Text(row.name, r.X+48, top, ui.Body.Bolder().Within(wide).InEnglish())
	k.Text(row.detail, r.X+48, bottom, ui.Small.Within(wide).InEnglish())
	k.Text(row.result, r.Right()-14, top, ui.Body.Sized(17).Aligned(ui.Right).Within(right))
	k.Text(row.kept, r.Right()-14, bottom, ui.Small.In(row.keptTint).Aligned(ui.Right).Within(right))
}

// row is a replay in words.
type row struct {
	entry                      replay.Entry
	name, detail, result, kept string
	icon                       ui.Icon
	tint, keptTint             color.RGBA
}
