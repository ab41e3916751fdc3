package main

import (
	"image"
	"image/color"
)

// A terrain is what a vehicle would find at a spot. Its value is its index in a terrain map.
type terrain uint8

const (
	dryLand terrain = iota
	water
	roadway
	trackway
)

// terrainStep is how many pixels of a picture make one of its terrain map, each way.
const terrainStep = 4

// terrainMap records what the model has at each place, for the test that keeps boats off the grass.
func (l *land) terrainMap() *image.Paletted {
	m := image.NewPaletted(image.Rect(0, 0, width/terrainStep, length/terrainStep), color.Palette{
		dryLand: color.Gray{Y: 200}, water: color.Gray{Y: 0}, roadway: color.Gray{Y: 130}, trackway: color.Gray{Y: 70},
	})
	for i := range m.Pix {
		s := &l.spots[index(i%m.Stride*terrainStep+terrainStep/2, i/m.Stride*terrainStep+terrainStep/2)]
		m.Pix[i] = uint8(s.way)
		if s.wet {
			m.Pix[i] = uint8(water)
		}
	}
	return m
}
