package main

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"os"
	"path/filepath"
)

// The campaign's chart is laid out on 1280 by 720 units, like the missions' map points.
const (
	chartName               = "chart"
	chartScale              = 1.25 // pixels to a unit
	chartWidth, chartHeight = 1600, 900
)

var chartInk, chartPaper = hex(0x2c2a38), hex(0xf0e4c4)

// chart is a hand-tinted map: relief in watercolour, and symbols in ink.
type chart struct {
	pixels []rgb
	inland []float64 // units from the coast; negative at sea
}

func (s *studio) writeChart() error {
	c := &chart{pixels: make([]rgb, chartWidth*chartHeight), inland: make([]float64, chartWidth*chartHeight)}
	c.wash()
	c.furnish()
	picture := image.NewRGBA(image.Rect(0, 0, chartWidth, chartHeight))
	c.each(640, 360, 640, func(i int, x, y float64) {
		tint := chartSheet(c.pixels[i], x, y)
		picture.SetRGBA(i%chartWidth, i/chartWidth, color.RGBA{level(tint.r), level(tint.g), level(tint.b), 255})
	})
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 72}); err != nil {
		return err
	}
	name := s.path(filepath.Join("menus", chartName+".jpg"))
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, file.Bytes(), 0o644)
}

// each visits the pixels within reach of a point, and gives their place in units.
func (c *chart) each(x, y, reach float64, visit func(i int, x, y float64)) {
	for row := max(0, int((y-reach)*chartScale)); row < min(chartHeight, int((y+reach)*chartScale)+1); row++ {
		for column := max(0, int((x-reach)*chartScale)); column < min(chartWidth, int((x+reach)*chartScale)+1); column++ {
			visit(row*chartWidth+column, float64(column)/chartScale, float64(row)/chartScale)
		}
	}
}

func (c *chart) inlandAt(x, y float64) float64 {
	return c.inland[min(max(int(y*chartScale), 0), chartHeight-1)*chartWidth+min(max(int(x*chartScale), 0), chartWidth-1)]
}

// chartTrace is a line through points, as x and y in turn.
type chartTrace []float64

func (t chartTrace) distance(x, y float64) float64 {
	least := math.MaxFloat64
	for i := 2; i < len(t); i += 2 {
		dx, dy, px, py := t[i]-t[i-2], t[i+1]-t[i-1], x-t[i-2], y-t[i-1]
		along := clamp((px*dx + py*dy) / (dx*dx + dy*dy))
		least = min(least, (px-along*dx)*(px-along*dx)+(py-along*dy)*(py-along*dy))
	}
	return math.Sqrt(least)
}

// depth returns how far a point is inside a closed trace, or minus how far outside.
func (t chartTrace) depth(x, y float64) float64 {
	sign := -1.0
	for i := 2; i < len(t); i += 2 {
		if (t[i-1] > y) != (t[i+1] > y) && x < t[i-2]+(t[i]-t[i-2])*(y-t[i-1])/(t[i+1]-t[i-1]) {
			sign = -sign
		}
	}
	return sign * t.distance(x, y)
}

// chartPen returns how much a line of some thickness covers a pixel at a distance from its middle.
func chartPen(distance, thickness float64) float64 {
	return clamp((thickness/2-math.Abs(distance))*chartScale + 0.5)
}

// chartSheet ages the paper, and rules its grid and border.
func chartSheet(c rgb, x, y float64) rgb {
	const margin, grid = 9, 160
	edge := min(x, y, 1280-x, 720-y)
	c = c.mix(chartInk, 0.13*max(chartPen(math.Remainder(x, grid), 0.7), chartPen(math.Remainder(y-40, grid), 0.7)))
	if edge < margin+5 {
		c = chartPaper
		if edge > margin && int(math.Floor(x/40)+math.Floor(y/40))%2 == 0 {
			c = chartInk.mix(chartPaper, 0.15)
		}
	}
	c = c.mix(chartInk, max(chartPen(edge-margin, 1), chartPen(edge-margin-5, 1)))
	stain := 0.05*noise(70).rough(x, y, 190, 3) + 0.014*noise(71).at(x, y, 2.5)
	return c.times(1+stain).mix(hex(0x8a6a3c), 0.2*step(110, 0, edge))
}
