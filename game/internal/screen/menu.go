package screen

import "wingmates/game/internal/ui"

// Action is a button of a menu or a dialog.
type Action struct {
	ID     ui.ID
	Label  string
	Do     func()
	Closes bool // choosing it closes its menu too; a dialog always closes
}

// Menu shows actions down a column, and reports whether one that closes it was chosen.
func Menu(k *ui.Kit, column *ui.Rect, actions []Action) (done bool) {
	for _, a := range actions {
		if k.Button(column.Row(), a.ID, a.Label) {
			a.Do()
			done = a.Closes
		}
	}
	return done
}

// Listing is a row that stands for a game, a room or an address.
type Listing struct {
	ID                   ui.ID
	Name, Detail, Corner string
	Locked               bool
}

// Show shows the row, and returns what the player is doing with it.
func (l Listing) Show(k *ui.Kit, r ui.Rect) ui.State {
	state := k.Area(r, l.ID)
	k.Plate(r, state)
	width := k.Text(l.Name, r.X+16, r.Y+19, ui.Body.Bolder().Within(r.W-160))
	if l.Locked {
		k.Icon(ui.Lock, r.X+width+32, r.Y+18, 15, ui.Gold)
	}
	k.Text(l.Corner, r.Right()-16, r.Y+19, ui.Small.In(ui.Sky).Aligned(ui.Right).Within(100))
	k.Text(l.Detail, r.X+16, r.Y+41, ui.Small.Within(r.W-32))
	return state
}
