// Package art owns the screens' pictures, and the colours that stand for pilots.
package art

import (
	"image/color"

	"wingmates/game/internal/cast"
	"wingmates/game/internal/render"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// Art reads each picture when it is first asked for. A missing one is nil, which a Kit leaves out.
type Art struct {
	Settings   *store.Settings
	NoPictures bool // where nothing is drawn

	sprites   render.MenuSprites
	portraits cast.Portraits

	postcards, scenery, chart, cloud shelf
}

// Color returns the colour that an aircraft has in battle, or a plain one for world.NoSlot.
func (a *Art) Color(slot world.Slot, team world.Team) color.RGBA {
	switch {
	case team != world.NoTeam:
		return render.TeamColor(team, a.Settings.ColourBlind)
	case slot == world.NoSlot:
		return ui.Sky
	}
	return render.SlotColor(slot, a.Settings.ColourBlind)
}

// Aircraft draws a type of aircraft in a colour.
func (a *Art) Aircraft(k *ui.Kit, craft world.CraftInfo, r ui.Rect, tint color.RGBA) {
	a.PaintedAircraft(k, craft, r, tint, render.Standard)
}

// PaintedAircraft is like Aircraft, in one of the paints.
func (a *Art) PaintedAircraft(k *ui.Kit, craft world.CraftInfo, r ui.Rect, tint color.RGBA, paint render.Paint) {
	if !a.NoPictures {
		k.Image(a.sprites.Painted(craft.Sprite, tint, paint), r, ui.White)
	}
}

// Silhouette draws the shape of a type of aircraft that is still locked.
func (a *Art) Silhouette(k *ui.Kit, craft world.CraftInfo, r ui.Rect) {
	if !a.NoPictures {
		k.Image(a.sprites.Painted(craft.Sprite, ui.Muted, render.Standard), r, ui.Mix(ui.Steel, ui.Muted, 0.3))
	}
}

// Sprite draws one of the battle's sprites.
func (a *Art) Sprite(k *ui.Kit, name string, r ui.Rect) {
	if !a.NoPictures {
		k.Image(a.sprites.Picture(name, ui.White), r, ui.White)
	}
}

// Portrait draws one of the cast.
func (a *Art) Portrait(k *ui.Kit, id string, mouthOpen bool, r ui.Rect) {
	if !a.NoPictures {
		k.Image(a.portraits.Of(id, mouthOpen), r, ui.White)
	}
}
