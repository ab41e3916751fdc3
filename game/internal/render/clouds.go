package render

import (
	"math"

	"wingmates/world"
)

// cloudLayer is a procession of clouds at one height. The higher, the faster and larger they pass.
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

// eachCloud visits the clouds of a layer that are near the field.
func (b *Battle) eachCloud(index int, visit func(*picture, pose)) {
	const margin = 420
	clouds, layer := b.scenery.clouds, cloudLayers[index]
	if len(clouds) == 0 {
		return
	}
	passed := (b.scenery.travelled + b.clock*wind) * layer.parallax
	for n := int(math.Ceil((-margin - passed) / layer.spacing)); ; n++ {
		y := float32(passed + float64(n)*layer.spacing)
		if y > fieldHeight+margin {
			return
		}
		side := float32((n+index)&1*2 - 1)
		x := fieldWidth/2 + side*(layer.aside+scatter(n, index)*190)
		scale := layer.scale * lerp(0.8, 1.2, scatter(n, index+10))
		visit(clouds[int(scatter(n, index+20)*float32(len(clouds)))], facing(vec{x, y}, north).scaled(scale))
	}
}

func (b *Battle) drawClouds() {
	for i, layer := range cloudLayers[:b.detail.cloudLayers] {
		b.eachCloud(i, func(cloud *picture, at pose) {
			parted := b.scenery.parted[0]
			if at.at.x > fieldWidth/2 {
				parted = b.scenery.parted[1]
			}
			b.batch.stamp(cloud, at, b.scenery.cloud.faded(layer.opacity*lerp(1, 0.35, parted)))
		})
	}
}

// partClouds thins the clouds on a side where they could hide an enemy on the ground.
func (b *Battle) partClouds(dt float32) {
	const open, rate = 330, 2.5 // clouds seldom come nearer than this to the middle
	var goal [2]float32
	for i := range b.view.World.Enemies {
		e := &b.view.World.Enemies[i]
		if aside := units(e.Pos.X) - fieldWidth/2; e.Layer == world.Ground && aside < -open {
			goal[0] = 1
		} else if e.Layer == world.Ground && aside > open {
			goal[1] = 1
		}
	}
	for side, parted := range b.scenery.parted {
		b.scenery.parted[side] = lerp(parted, goal[side], rate*dt)
	}
}

func (b *Battle) drawCloudShadows() {
	for i, layer := range cloudLayers {
		if b.detail.cloudShadows && layer.shadow != (vec{}) {
			b.eachCloud(i, func(cloud *picture, at pose) {
				b.batch.stamp(cloud, at.moved(layer.shadow).scaled(0.9), black.faded(b.scenery.shadow*0.5))
			})
		}
	}
}
