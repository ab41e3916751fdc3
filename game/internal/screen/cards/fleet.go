package cards

import (
	"fmt"
	"image/color"
	"strconv"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/render"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

const (
	fleetColumns    = 3
	sheetHeight     = 112
	tallSheetHeight = 152
	roomyHeight     = 380 // from which the sheet has room for both the blurb and the role
)

// Fleet shows every aircraft, for one pilot to choose from.
type Fleet struct {
	Catalog catalog.Catalog
	Art     *art.Art
	Sound   *sound.Sound

	Tint   color.RGBA
	Versus bool // where roles play no part
}

// Show shows a tile for each aircraft, and under them a sheet on the one that has the focus or else
// is chosen. The wish's stars say which are open. It reports whether the wish changed.
func (f Fleet) Show(k *ui.Kit, r ui.Rect, wish *net.Wish) (changed bool) {
	height := float64(sheetHeight)
	if r.H >= roomyHeight && !f.Versus {
		height = tallSheetHeight
	}
	sheet, crafts, described := r.CutBottom(height), f.Catalog.Crafts(), wish.Craft
	rows := (len(crafts) + fleetColumns - 1) / fleetColumns
	pitch := (r.H + ui.Gap) / float64(rows)
	for i, craft := range crafts {
		tile := ui.Box(r.X, r.Y+float64(i/fleetColumns)*pitch, r.W, pitch-ui.Gap).Column(i%fleetColumns, fleetColumns)
		state := k.Area(tile, ui.ID("aircraft").For(craft.ID))
		switch {
		case state.Chosen && locked(craft, *wish):
			f.Sound.Cue(sound.CueError)
		case state.Chosen:
			wish.Craft, changed = world.Craft(i), true
		}
		if state.Focused {
			described = world.Craft(i)
		}
		f.tile(k, tile, world.Craft(i), *wish, state)
	}
	f.sheet(k, sheet, f.Catalog.Craft(described), *wish)
	return changed
}

func locked(craft world.CraftInfo, wish net.Wish) bool { return craft.Stars > int(wish.Stars) }

func (f Fleet) tile(k *ui.Kit, r ui.Rect, c world.Craft, wish net.Wish, state ui.State) {
	craft, name := f.Catalog.Craft(c), Plain.Bolder().Aligned(ui.Center).Within(r.W-8)
	k.Plate(r, ui.State{Focused: state.Focused, Disabled: locked(craft, wish) && !state.Focused})
	if c == wish.Craft {
		Chosen(k, r, state)
		k.Icon(ui.Check, r.Right()-15, r.Y+15, 18, ui.Cream)
	}
	picture := ui.Box(r.X+6, r.Y+4, r.W-12, r.H-30)
	nameY, roleY := r.Bottom()-15, r.Bottom()-13
	if !f.Versus {
		picture.H, nameY = picture.H-17, nameY-17
	}
	if locked(craft, wish) {
		f.Art.Silhouette(k, craft, picture)
		k.Icon(ui.Lock, r.X+15, r.Y+15, 16, ui.Muted)
		width := k.Text(strconv.Itoa(craft.Stars), r.Right()-8, r.Y+15, Plain.Bolder().In(ui.Gold).Aligned(ui.Right))
		k.Icon(ui.Star, r.Right()-width-18, r.Y+14, 16, ui.Gold)
		name.Color = ui.Muted
	} else {
		f.Art.PaintedAircraft(k, craft, picture, f.Tint, render.Paint(wish.Paint))
	}
	k.Text(craft.Name, r.CenterX(), nameY, name)
	role := Note.Aligned(ui.Center).Within(r.W - 8)
	if c == wish.Craft {
		role.Color = ui.Cream
	}
	if !f.Versus {
		k.Text(craft.Role, r.CenterX(), roleY, role)
	}
}

// sheet says what an aircraft is for, and how it compares with the others or what opens it.
func (f Fleet) sheet(k *ui.Kit, r ui.Rect, craft world.CraftInfo, wish net.Wish) {
	k.Well(r)
	r = ui.Box(r.X+margin, r.Y+8, r.W-2*margin, r.H-16)
	k.Text(words.Details(craft.Gun, craft.Special), r.X, r.Y+11, Plain.Bolder().In(ui.Gold).Within(r.W))
	text := r.Moved(0, 23)
	if f.Versus || r.H > sheetHeight {
		text.Y += k.Paragraph(craft.Blurb, text, Note)
	}
	if !f.Versus {
		k.Paragraph(craft.RoleBlurb, text, Note.In(ui.Cream))
	}
	last := r.CutBottom(22)
	if locked(craft, wish) {
		opens := fmt.Sprintf("Opens at %s. You have %d.", words.Count(craft.Stars, "star"), wish.Stars)
		k.Text(opens, last.X, last.CenterY(), Plain.In(ui.Sky).Within(last.W))
		return
	}
	var fastest world.Fixed
	var toughest int32
	for _, other := range f.Catalog.Crafts() {
		fastest, toughest = max(fastest, other.Speed), max(toughest, other.Health)
	}
	gauge(k, last.Column(0, 2), "Speed", float64(craft.Speed)/float64(fastest))
	gauge(k, last.Column(1, 2), "Armour", float64(craft.Health)/float64(toughest))
}

func gauge(k *ui.Kit, r ui.Rect, label string, share float64) {
	r.CutLeft(k.Text(label, r.X, r.CenterY(), Note))
	bar := ui.Box(r.X, r.CenterY()-4, r.W-6, 8)
	k.Round(bar, 4, ui.Steel)
	bar.W *= share
	k.Round(bar, 4, ui.Sky)
}
