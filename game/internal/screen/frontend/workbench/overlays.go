package workbench

import (
	"image/color"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	pathTicks  = 4 * world.TicksPerSecond
	pathStride = 6 // ticks from one corner of a path to the next
)

// overlays draws over the field what the sprites hide. Both kinds are on at first.
type overlays struct{ noHitboxes, noPaths bool }

func (o *overlays) switches(k *ui.Kit, left, right ui.Rect) {
	hitboxes, paths := !o.noHitboxes, !o.noPaths
	k.Toggle(left, "hitboxes", "Hitboxes", &hitboxes)
	k.Toggle(right, "paths", "Paths", &paths)
	o.noHitboxes, o.noPaths = !hitboxes, !paths
}

func (o *overlays) draw(k *ui.Kit, w *world.World, alpha float64) {
	if !o.noPaths {
		for i := range w.Enemies {
			drawPath(k, w, &w.Enemies[i])
		}
	}
	if !o.noHitboxes {
		drawHitboxes(k, w, alpha)
	}
}

func units(f world.Fixed) float64 { return float64(f) / float64(world.Unit) }

// drawPath fades a path towards its end, with a dot for each second.
func drawPath(k *ui.Kit, w *world.World, e *world.Enemy) {
	from, ticks := e.Pos, 0
	for to := range w.PathOf(e, pathTicks) {
		ticks++
		if ticks%pathStride != 0 || to == from {
			continue
		}
		tint := ui.Fade(ui.White, 0.85-0.6*float64(ticks)/pathTicks)
		k.Line(units(from.X), units(from.Y), units(to.X), units(to.Y), 1.5, tint)
		if ticks%world.TicksPerSecond == 0 {
			k.Disc(units(to.X), units(to.Y), 3, tint)
		}
		from = to
	}
}

func drawHitboxes(k *ui.Kit, w *world.World, alpha float64) {
	place := func(pos, vel world.Vec) (x, y float64) {
		return units(pos.X) - units(vel.X)*(1-alpha), units(pos.Y) - units(vel.Y)*(1-alpha)
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Health > 0 && (!e.Dormant || e.Friend) {
			x, y := place(e.Pos, e.Vel)
			k.Circle(x, y, units(e.Radius), 1.5, tintOf(e))
		}
	}
	for i := range w.Bullets {
		b := &w.Bullets[i]
		x, y := place(b.Pos, b.Vel)
		k.Disc(x, y, units(b.Radius), ui.Fade(ui.Ink, 0.7))
		k.Ring(x, y, units(b.Radius), 1, ui.White)
	}
	for i := range w.Beams {
		if b := &w.Beams[i]; !b.Friendly && b.Warning == 0 {
			drawBeam(k, b)
		}
	}
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.OnField() {
			x, y := place(a.Pos, a.Vel)
			k.Disc(x, y, units(world.HitRadius)+1, ui.Ink)
			k.Disc(x, y, units(world.HitRadius), ui.Good)
		}
	}
}

func tintOf(e *world.Enemy) color.RGBA {
	switch {
	case e.Friend:
		return ui.Good
	case e.Vulnerable():
		return ui.Gold
	}
	return ui.Sky
}

func drawBeam(k *ui.Kit, b *world.Beam) {
	const quarterTurn = 1 << 14
	for s := range b.Segments {
		for _, side := range [...]world.Fixed{-b.Width / 2, b.Width / 2} {
			from := s.From.Add((s.Heading + quarterTurn).Vec(side))
			to := from.Add(s.Heading.Vec(s.Length))
			k.Line(units(from.X), units(from.Y), units(to.X), units(to.Y), 1.5, ui.White)
		}
	}
}
