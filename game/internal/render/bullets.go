package render

import (
	"strings"

	"wingmates/world"
)

// bullets draws what the enemies fire.
type bullets struct {
	now     *moment
	sprites *missionSprites
}

func (b *bullets) draw(c *canvas) {
	const growTicks = 5 // a new bullet is harmless for longer than this
	for i := range b.now.view.World.Bullets {
		bullet := &b.now.view.World.Bullets[i]
		at := facing(b.now.position(bullet.Pos, bullet.Vel), point(bullet.Vel).direction())
		if bullet.Vel == (world.Vec{}) {
			at.up = toward(turnsOf(bullet.Heading()))
		}
		grown := clamp((float32(bullet.Age) + 1 - b.now.behind) / growTicks)
		c.picture(b.sprites.byID(bullet.Sprite).body, at.scaled(lerp(0.5, 1, grown)), white)
	}
}

// drawBloom draws a glow round each bullet.
func (b *bullets) drawBloom(c *canvas) {
	strength := bloomStrength(b.now)
	if strength == 0 {
		return
	}
	for i := range b.now.view.World.Bullets {
		bullet := &b.now.view.World.Bullets[i]
		s := b.sprites.byID(bullet.Sprite)
		c.glow(b.now.position(bullet.Pos, bullet.Vel), (7+s.body.size.x)*b.now.detail.bloomScale, bloomColor(s.name).semiAdditive(0.55*strength))
	}
}

// bloomStrength falls from 1 to 0 as bullets fill the screen, so that a dense pattern stays sharp and cheap.
func bloomStrength(now *moment) float32 {
	if now.detail.bloomBullets == 0 {
		return 0
	}
	return clamp(2 - 2*float32(len(now.view.World.Bullets))/float32(now.detail.bloomBullets+1))
}

func bloomColor(spriteName string) rgba {
	switch {
	case strings.HasSuffix(spriteName, "-orange"):
		return rgba{1, 0.45, 0.26, 1} // well away from the gold of salvage
	case strings.HasSuffix(spriteName, "-violet"):
		return rgba{0.65, 0.3, 1, 1}
	}
	return magenta
}
