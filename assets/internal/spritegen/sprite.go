package main

import (
	"fmt"
	"math"
	"slices"
)

// Pixels in a field unit. The largest sprites are coarser, to keep the download and the atlas small.
const (
	fine   = 2.0
	coarse = 1.5
	soft   = 1.0
)

// facing is the way that a model is shown in the game, which decides how it is lit.
type facing int

const (
	upright    facing = iota // shown as modelled: signs and pickups
	facingUp                 // nose up the screen: the pilots' side
	facingDown               // nose down the screen, so stored upside down: the Armada
)

// sprite is the recipe for the files that share a name. It has either build or shade.
type sprite struct {
	name          string
	width, height float64
	margin        float64 // room on each side for the outline
	density       float64 // fine, if zero
	facing        facing
	build         func(*model)
	shade         func(p vec) pixel
	stops         float64 // extra exposure, in photographic stops
	frames        int     // animation frames after the first
	banks         bool    // has frames for rolling left and right
	scars         int     // holes in its -damaged version, if it has one
	glows         bool    // its lamps also go in a .glow file
}

func catalogue() []sprite {
	return slices.Concat(aircraft(), fighters(), heavies(), groundForces(), bossParts(), midBosses(), bosses(),
		bullets(), shots(), pickups(), objectives(), effects(), fire(), emblems(),
		dawnPatrol(), rustCanyon(), greenDelta(), whiteSilence(), blackout(), ironCrown(),
		galeWarning(), harvestRun(), highGates(), glassDesert(), longShadow(), zenith())
}

func (s sprite) pixelsPerUnit() float64 {
	if s.density == 0 {
		return fine
	}
	return s.density
}

// size is in pixels, and even so that the pivot lies between two.
func (s sprite) size() (width, height int) {
	even := func(units float64) int { return 2 * int(math.Ceil((units+2*s.margin)*s.pixelsPerUnit()/2)) }
	return even(s.width), even(s.height)
}

func (s sprite) filename(variant, layer string) string {
	if s.pixelsPerUnit() != fine {
		variant += fmt.Sprintf("@%gx", s.density)
	}
	return s.name + variant + layer + ".png"
}

// file is a finished picture and its name.
type file struct {
	name    string
	picture *picture
}

// pose is one variant of a model.
type pose struct {
	suffix      string
	roll, phase float64
	scars       int
}

func (s sprite) poses() []pose {
	const slight, steep = 17, 33
	poses := []pose{{}}
	if s.banks {
		poses = append(poses, pose{suffix: "-left1", roll: -slight}, pose{suffix: "-left2", roll: -steep},
			pose{suffix: "-right1", roll: slight}, pose{suffix: "-right2", roll: steep})
	}
	for f := 1; f <= s.frames; f++ {
		poses = append(poses, pose{suffix: fmt.Sprintf("-f%d", f), phase: float64(f) / float64(s.frames+1)})
	}
	if s.scars > 0 {
		poses = append(poses, pose{suffix: "-damaged", scars: s.scars})
	}
	return poses
}

func (s sprite) files() []file {
	if s.shade != nil {
		return []file{{s.filename("", ""), s.shaded()}}
	}
	var files []file
	for _, p := range s.poses() {
		shot := s.rendered(p)
		files = append(files, file{s.filename(p.suffix, ""), shot.base})
		if !shot.tint.blank() {
			files = append(files, file{s.filename(p.suffix, ".tint"), shot.tint})
		}
		if s.glows && p.phase == 0 && !shot.glow.blank() {
			files = append(files, file{s.filename(p.suffix, ".glow"), shot.glow})
		}
	}
	return files
}

func (s sprite) shaded() *picture {
	width, height := s.size()
	grid := newModel(width, height, s.pixelsPerUnit())
	out := newPicture(grid.width, grid.height)
	for i := range out.pixels {
		out.pixels[i] = s.shade(grid.position(i))
	}
	return out.reduced()
}

func (s sprite) rendered(p pose) layers {
	width, height := s.size()
	m := newModel(width, height, s.pixelsPerUnit())
	m.phase, m.exposure = p.phase, math.Exp2(s.stops)
	if s.facing == facingUp {
		m.turned(180, func() { s.build(m) })
	} else {
		s.build(m)
	}
	if p.scars > 0 {
		m.damage(p.scars, min(s.width, s.height))
	}
	m.findNormals()
	if p.roll != 0 {
		m.roll(p.roll)
	}
	shot := m.render()
	if s.facing == facingDown {
		for _, layer := range []*picture{shot.base, shot.tint, shot.glow} {
			slices.Reverse(layer.pixels)
		}
	}
	return shot
}
