package art

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

// A Still is a picture of a place in a mission: its ground, and its boss if it has one. Close it after use.
type Still struct {
	Art *Art

	mission *world.Mission
	start   world.StartInfo
	posed   *world.World  // with the boss about to fire; nil for a part
	boss    *ebiten.Image // the top of its field
	drawn   bool          // all of the boss is in that
}

// stillZoom is how much nearer a boss is seen than in battle.
const stillZoom = 1.3

// Draw fills r, which must be wider than the field is for its height.
func (s *Still) Draw(k *ui.Kit, r ui.Rect, m *world.Mission, start world.StartInfo) {
	k.Fill(r, ui.Ink)
	if s.Art.NoPictures {
		return
	}
	if m != s.mission || start != s.start {
		s.mission, s.start, s.posed, s.drawn = m, start, pose(m, start), false
	}
	if s.posed == nil {
		k.Image(strip(s.Art.Scenery(start.Picture), r, 1, 0.5), r, ui.White)
		return
	}
	ground, middle := start.Picture, 0.5
	if route, routed := s.posed.Route(); routed {
		height := ui.Width * r.H / r.W / stillZoom
		ground, middle = route.Stretch, 1-(float64(route.Along/world.Unit)-height/2)/float64(world.StretchLength/world.Unit)
	}
	k.Image(strip(s.Art.Scenery(ground), r, stillZoom, middle), r, ui.Mix(ui.White, ui.Navy, 0.25))
	if s.boss == nil {
		s.boss = ebiten.NewImage(ui.Width, ui.Height)
	}
	if !s.drawn {
		s.boss.Clear()
		s.drawn = s.Art.sprites.DrawBoss(s.boss, s.posed)
	}
	boss := strip(s.boss, r, stillZoom, heightOfBoss(s.posed))
	k.Clip(r)
	k.Image(boss, r.Moved(5, 8), ui.Fade(ui.Ink, 0.4))
	k.Image(boss, r, ui.White)
	k.Unclip()
}

// Close frees the pictures.
func (s *Still) Close() {
	s.Art.DropScenery()
	if s.boss != nil {
		s.boss.Deallocate()
	}
	*s = Still{Art: s.Art}
}

// pose runs a world with one idle pilot until its boss is in place.
func pose(m *world.Mission, start world.StartInfo) *world.World {
	const longestEntrance = 6 * world.TicksPerSecond
	if start.Boss == 0 {
		return nil
	}
	w := world.New(world.Setup{Mission: m, Difficulty: world.Practice, Start: start.Start})
	w.Step(&world.Frame{Changes: []world.Change{{Kind: world.Join, Aircraft: 1}}})
	for w.Tick < longestEntrance && !awake(w) {
		w.Step(&world.Frame{})
	}
	return w
}

func awake(w *world.World) bool {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; (e.Boss || e.Part) && !e.Dormant {
			return true
		}
	}
	return false
}

// heightOfBoss returns how far down the field, from 0 to 1, the middle of what is awake of a boss is.
func heightOfBoss(w *world.World) float64 {
	top, bottom := world.Height, world.Fixed(0)
	for i := range w.Enemies {
		if e := &w.Enemies[i]; (e.Boss || e.Part && !e.Dormant) && e.Pos.Inside(0) {
			top, bottom = min(top, e.Pos.Y), max(bottom, e.Pos.Y)
		}
	}
	return float64(top+bottom) / 2 / float64(world.Height)
}

// strip cuts the shape of r out of a picture, which may be nil, round a share of the way down it.
func strip(picture *ebiten.Image, r ui.Rect, zoom, middle float64) *ebiten.Image {
	if picture == nil {
		return nil
	}
	whole := picture.Bounds().Size()
	width := int(float64(whole.X) / zoom)
	height := int(float64(width) * r.H / r.W)
	corner := image.Pt((whole.X-width)/2, max(0, min(whole.Y-height, int(middle*float64(whole.Y))-height/2)))
	part, _ := picture.SubImage(image.Rect(0, 0, width, height).Add(corner)).(*ebiten.Image)
	return part
}
