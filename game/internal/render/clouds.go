package render

import "math"

// cloudLayer is a row of clouds at one height. Higher clouds are larger and pass faster.
type cloudLayer struct {
	parallax float64 // speed, as a multiple of the ground's
	spacing  float64 // from one cloud to the next
	scale    float32
	aside    float32 // the least distance from the middle, where the fighting is thickest
	opacity  float32
	shadow   vec
}

var cloudLayers = [...]cloudLayer{
	{parallax: 1.35, spacing: 640, scale: 1, aside: 470, opacity: 0.9, shadow: vec{46, 62}},
	{parallax: 2.1, spacing: 1250, scale: 1.6, aside: 650, opacity: 1, shadow: vec{90, 130}},
	{parallax: 1.7, spacing: 800, scale: 1.5, aside: 60, opacity: 0.12},
}

// wind keeps the clouds drifting while the ground stands still, in units a second.
const wind = 22

// clouds draws the clouds and their shadows.
type clouds struct {
	now      *moment
	climate  *climate
	ground   *ground
	pictures []*picture

	thinLeft, thinRight float32 // how far the clouds on each side have faded, from 0 to 1
}

// update fades the clouds on a side where they could hide an enemy on the ground.
func (cl *clouds) update(dt float32) {
	const (
		clearMiddle = 330 // clouds seldom come nearer than this to the middle
		rate        = 2.5
	)
	var left, right float32
	for i := range cl.now.view.World.Enemies {
		e := &cl.now.view.World.Enemies[i]
		aside := units(e.Pos.X) - fieldWidth/2
		if isOnGround(e) && aside < -clearMiddle {
			left = 1
		}
		if isOnGround(e) && aside > clearMiddle {
			right = 1
		}
	}
	cl.thinLeft = lerp(cl.thinLeft, left, rate*dt)
	cl.thinRight = lerp(cl.thinRight, right, rate*dt)
}

func (cl *clouds) draw(c *canvas) {
	for i, layer := range cloudLayers[:cl.now.detail.cloudLayers] {
		cl.each(i, func(cloud *picture, at pose) {
			thin := cl.thinLeft
			if at.at.x > fieldWidth/2 {
				thin = cl.thinRight
			}
			c.picture(cloud, at, cl.climate.cloud.faded(layer.opacity*lerp(1, 0.35, thin)))
		})
	}
}

func (cl *clouds) drawShadows(c *canvas) {
	for i, layer := range cloudLayers {
		if cl.now.detail.cloudShadows && layer.shadow != (vec{}) {
			cl.each(i, func(cloud *picture, at pose) {
				c.picture(cloud, at.moved(layer.shadow).scaled(0.9), black.faded(cl.climate.shadow*0.5))
			})
		}
	}
}

// each visits the clouds of a layer that are near the field.
func (cl *clouds) each(index int, visit func(*picture, pose)) {
	const margin = 420
	if len(cl.pictures) == 0 {
		return
	}
	layer := cloudLayers[index]
	passed := (cl.ground.distance + cl.now.clock*wind) * layer.parallax
	for n := int(math.Ceil((-margin - passed) / layer.spacing)); ; n++ {
		y := float32(passed + float64(n)*layer.spacing)
		if y > fieldHeight+margin {
			return
		}
		side := float32((n+index)&1*2 - 1)
		x := fieldWidth/2 + side*(layer.aside+noise(n, index)*190)
		scale := layer.scale * lerp(0.8, 1.2, noise(n, index+10))
		visit(cl.pictures[int(noise(n, index+20)*float32(len(cl.pictures)))], facing(vec{x, y}, north).scaled(scale))
	}
}
