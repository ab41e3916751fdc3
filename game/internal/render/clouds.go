package render

import "math"

// cloudLayer is a row of clouds at one height. Higher clouds are larger and pass faster.
type cloudLayer struct {
	parallax float64 // speed, as a multiple of the ground's
	spacing  float64 // from one cloud to the next, under a full cover
	scale    float32
	aside    float32 // the least distance from the middle, where the fighting is thickest
	opacity  float32
	shadow   vec
	overhead bool // it passes over the aircraft
}

// A quality draws the first few of these.
var cloudLayers = [...]cloudLayer{
	{parallax: 1.3, spacing: 330, scale: 0.9, aside: 470, opacity: 0.9, shadow: vec{46, 62}},
	{parallax: 2.1, spacing: 1000, scale: 1.5, aside: 660, opacity: 1, shadow: vec{90, 130}},
	{parallax: 3.4, spacing: 3400, scale: 1.25, aside: 170, opacity: 0.26, overhead: true},
	{parallax: 1.6, spacing: 430, scale: 1.5, aside: 60, opacity: 0.2},
}

// clouds draws the clouds and their shadows.
type clouds struct {
	now *moment
	sky *sky
	art *spriteCache

	thinLeft, thinRight float32 // how far the clouds on each side have faded, from 0 to 1
}

// update fades the clouds on a side where they could hide an enemy on the ground.
func (cl *clouds) update(dt float32) {
	const (
		clearMiddle = 300 // clouds seldom come nearer than this to the middle
		rate        = 2.5
	)
	var left, right float32
	for i := range cl.now.view.World.Enemies {
		e := &cl.now.view.World.Enemies[i]
		if !isOnGround(e) || e.Ruin {
			continue
		}
		if aside := units(e.Pos.X) - fieldWidth/2; aside < -clearMiddle {
			left = 1
		} else if aside > clearMiddle {
			right = 1
		}
	}
	cl.thinLeft = lerp(cl.thinLeft, left, rate*dt)
	cl.thinRight = lerp(cl.thinRight, right, rate*dt)
}

func (cl *clouds) draw(c *canvas, overhead bool) {
	color := cl.sky.cloud
	for i, layer := range cloudLayers[:cl.now.detail.cloudLayers] {
		if layer.overhead != overhead {
			continue
		}
		cl.each(i, func(cloud *picture, at pose, opacity float32) {
			thin := cl.thinLeft
			if at.at.x > fieldWidth/2 {
				thin = cl.thinRight
			}
			c.picture(cloud, at, color.faded(opacity*layer.opacity*lerp(1, 0.35, thin)))
		})
	}
}

func (cl *clouds) drawShadows(c *canvas) {
	for i, layer := range cloudLayers {
		if cl.now.detail.cloudShadows && layer.shadow != (vec{}) {
			cl.each(i, func(cloud *picture, at pose, opacity float32) {
				c.picture(cloud, at.moved(layer.shadow).scaled(0.9), black.faded(opacity*cl.sky.shadow*0.5))
			})
		}
	}
}

// each visits the clouds of a layer that are near the field. The thicker the cover, the more of them there are.
func (cl *clouds) each(index int, visit func(cloud *picture, at pose, opacity float32)) {
	const margin = 420
	layer := cloudLayers[index]
	passed := cl.sky.passed(layer.parallax).y
	share := lerp(0.4, 1, cl.sky.cover) * cl.now.detail.cloudShare
	for n := int(math.Ceil((-margin - passed) / layer.spacing)); ; n++ {
		y := float32(passed + float64(n)*layer.spacing)
		if y > fieldHeight+margin {
			return
		}
		// The golden ratio spreads those that are left evenly.
		opacity := clamp(10 * (share - float32(wrap(float64(n)*0.618, 1))))
		if opacity == 0 {
			continue
		}
		side := float32((n+index)&1*2 - 1)
		x := fieldWidth/2 + side*(layer.aside+noise(n, index)*190)
		scale := layer.scale * lerp(0.8, 1.2, noise(n, index+10))
		visit(cl.art.cloud(int(noise(n, index+20)*64)), facing(vec{x, y}, north).scaled(scale), opacity)
	}
}
