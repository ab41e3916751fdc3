package render

import "wingmates/world"

const (
	salvageFade = 45   // ticks before its end in which a piece shrinks away
	salvagePop  = 14   // ticks in which a new piece settles to its size
	haulTime    = 0.16 // seconds that a piece takes to reach the aircraft that has taken it
)

// salvage draws the gold that bullets turn into. It tumbles like a coin, which no bullet does.
type salvage struct {
	now      *moment
	art      *spriteCache
	aircraft *aircraft

	life  world.Tick // the longest that any piece has had left
	hauls [32]haul   // a new one replaces the oldest
	next  int
}

// haul is a piece on its way into an aircraft.
type haul struct {
	from  vec
	to    world.Slot
	until float64 // on the match's clock
}

func (sv *salvage) taken(from vec, by world.Slot) {
	sv.hauls[sv.next] = haul{from, by, sv.now.clock + haulTime}
	sv.next = (sv.next + 1) % len(sv.hauls)
}

func (sv *salvage) update() {
	for i := range sv.now.view.World.Salvage {
		sv.life = max(sv.life, sv.now.view.World.Salvage[i].Left)
	}
}

func (sv *salvage) draw(c *canvas) {
	nut, glint := sv.art.picture("salvage"), sv.art.picture("fx-flare")
	for i := range sv.now.view.World.Salvage {
		s := &sv.now.view.World.Salvage[i]
		phase := sv.now.clock*0.8 + float64(noise(int(s.ID), 0))
		fresh := clamp(1 - (float32(sv.life-s.Left)-sv.now.behind)/salvagePop)
		at := facing(sv.now.position(s.Pos, s.Vel), toward(0.12*noise(int(s.ID), 1)-0.06))
		at = at.scaled((1.1 + 0.6*fresh*fresh) * lerp(0.35, 1, clamp(float32(s.Left)/salvageFade)))
		face := sine(phase)
		face = max(face, -face)
		at.scale.x *= lerp(0.25, 1, face)
		c.picture(nut, at, white.lit(lerp(0.85, 1.1, face)))
		if shine := max(fresh, 12*(face-0.92)); shine > 0 && !sv.now.view.Options.ReducedFlashing && sv.now.detail.bloomBullets > 0 {
			c.picture(glint, facing(at.at.minus(vec{6, 6}), north).scaled(0.5*shine), white.additive(1))
		}
	}
	for _, h := range sv.hauls {
		if left := float32(h.until-sv.now.clock) / haulTime; left > 0 {
			aircraft := sv.aircraft.look(h.to).pose.at
			away := h.from.minus(aircraft)
			at := aircraft.plus(away.times(left))
			c.streak(at.plus(away.direction().times(10)), away.direction(), vec{16, 54}, gold.semiAdditive(0.9))
			c.picture(nut, facing(at, north).scaled(lerp(0.5, 1.1, left)), white.lit(1.2))
		}
	}
}

// drawWindUps swells a golden light in each big wreck whose bullets are about to turn into salvage.
func (sv *salvage) drawWindUps(c *canvas, en *enemies) {
	const rays = 7
	for i := range sv.now.view.World.Enemies {
		e := &sv.now.view.World.Enemies[i]
		if e.Burn == 0 {
			continue
		}
		at, radius, t := en.pose(e).at, min(units(e.Radius), 70), clamp(float32(e.Burn)/1000)
		c.glow(at, radius*lerp(1.5, 4, t), gold.additive(1.2*t))
		c.ring(circle{at, lerp(radius+130, radius*0.5, t), 3, 14}, gold.semiAdditive(clamp(3*t)))
		for ray := range rays {
			drawRay(c, at, toward((float32(ray)+noise(int(e.ID), ray))/rays), (radius+110)*t, t)
		}
	}
}
