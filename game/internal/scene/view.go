package scene

import (
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/flight"
	"wingmates/game/internal/hud"
	"wingmates/game/internal/render"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const curtainTime = 450 * time.Millisecond

// view is all that needs a display: the battle behind the screens, and the menus' pictures.
// A nil view shows nothing, which is how tests run.
type view struct {
	battle  *render.Battle
	hud     *hud.HUD
	gallery render.Gallery
	art     art

	shown   render.View
	setup   world.Setup
	age     time.Duration // of the battle that is shown
	withHUD bool
}

func newView() (*view, error) {
	battle, err := render.New()
	return &view{battle: battle, hud: hud.New()}, err
}

var qualities = map[store.Quality]render.Quality{
	store.QualityAuto: render.Auto, store.QualityLow: render.Low, store.QualityMedium: render.Medium, store.QualityHigh: render.High,
}

func (v *view) update(f *flight.Flight, s *store.Settings, withHUD bool, elapsed time.Duration) {
	if v == nil {
		return
	}
	before := v.shown.World
	v.shown = render.View{
		World: f.World(), Confirmed: f.Confirmed(), Players: f.Players(), Alpha: f.Alpha(),
		Options: render.Options{Shake: s.Shake, ReducedFlashing: s.ReducedFlashing, ColourBlind: s.ColourBlind, Quality: qualities[s.Quality]},
	}
	v.withHUD, v.age = withHUD, v.age+elapsed
	if w := f.World(); w != nil && (before == nil || w.Setup != v.setup) {
		v.setup, v.age = w.Setup, 0
	}
	if f.Room().Paused {
		elapsed = 0
	}
	v.battle.Update(v.shown, f.Events(), elapsed)
	v.hud.Update(v.shown, f.Events(), elapsed)
}

func (v *view) draw(field *ebiten.Image) {
	if v.shown.World == nil {
		field.Fill(ui.Ink)
		return
	}
	v.battle.Draw(field, v.shown)
	if v.withHUD {
		v.hud.Draw(field, v.shown)
	}
}

// curtain fades each new battle in.
func (v *view) curtain(k *ui.Kit) {
	if v != nil && v.age < curtainTime {
		k.Fill(ui.Box(0, 0, ui.Width, ui.Height), ui.Fade(ui.Ink, 1-float64(v.age)/float64(curtainTime)))
	}
}

func (v *view) aircraft(k *ui.Kit, craft world.CraftInfo, r ui.Rect, livery color.RGBA) {
	if v != nil {
		k.Image(v.gallery.Picture(craft.Sprite, livery), r, ui.White)
	}
}

func (v *view) logo() *ebiten.Image {
	if v == nil {
		return nil
	}
	return v.art.logo()
}

func (v *view) postcard(landscape string) *ebiten.Image {
	if v == nil {
		return nil
	}
	return v.art.postcard(landscape)
}

// colorOf returns the colour that an aircraft has in battle.
func (a *app) colorOf(slot world.Slot, team world.Team) color.RGBA {
	if team != world.NoTeam {
		return render.TeamColor(team, a.store.Settings.ColourBlind)
	}
	return render.SlotColor(slot, a.store.Settings.ColourBlind)
}
