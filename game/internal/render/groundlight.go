package render

import "math"

// The light is worked out at the corners of a coarse grid, and blends across each cell at no cost.
const lightColumns, lightRows = 8, 4

func lightX(column int) float32 {
	return (fieldWidth-groundWidth)/2 + groundWidth*float32(column)/lightColumns
}

// lightY keeps to multiples of 16, because a software renderer shades twice the blocks of pixels that an edge crosses.
func lightY(row int) float32 { return float32(192*row - 16) }

// lighting is what the sky does to a spot of the ground: its colour is greyed, multiplied by light, and haze is added.
type lighting struct {
	light, haze rgba
	grey        float32
}

// groundLight is the lighting of the whole screen in this frame.
type groundLight struct {
	corners [lightRows + 1][lightColumns + 1]lighting
}

// at returns the lighting at a height within a row of cells.
func (gl *groundLight) at(column, row int, y float32) lighting {
	above, below := &gl.corners[row][column], &gl.corners[row+1][column]
	t := (y - lightY(row)) / (lightY(row+1) - lightY(row))
	return lighting{above.light.mixed(below.light, t), above.haze.mixed(below.haze, t), above.grey}
}

// update lights the ground for a climate. The air has passed so far, and a flash may light it from some place.
func (gl *groundLight) update(cl *climate, passed vec64, clock float64, flash flash) {
	for row := range gl.corners {
		for column := range gl.corners[row] {
			at := vec{lightX(column), lightY(row)}
			x, y := float64(at.x)-passed.x, float64(at.y)-passed.y
			sunward := clamp(1 - 0.62*at.x/fieldWidth - 0.38*at.y/fieldHeight)
			l := cl.lighting(sunward, billow(x, y), billow(y*0.8+900, x*0.7+clock*14))
			if cl.glow != (rgba{}) {
				aside := at.x/(fieldWidth/2) - 1
				l.haze = l.haze.plus(cl.glow.faded(lerp(0.15, 1, aside*aside) * billow(x*1.2+clock*40, y*1.1+400)))
			}
			l.light = l.light.plus(flashColor.faded(flash.reaching(at)))
			gl.corners[row][column] = l
		}
	}
}

// vec64 is a displacement that grows all through a match.
type vec64 struct{ x, y float64 }

// billow returns a number from 0 to 1 that changes smoothly, over no less than the grid can show.
func billow(x, y float64) float32 {
	return float32(0.5 + 0.28*math.Sin(x/190+1.3*math.Sin(y/410)) + 0.22*math.Sin(y/165+1.1*math.Sin(x/330)+2))
}
