package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"

	"wingmates/world"
)

const (
	cellWidth, cellHeight = 400, 225
	cellsAcross, cellGap  = 5, 4
)

// sheet is a contact sheet: small pictures in rows.
type sheet struct {
	every world.Tick
	cells []*image.RGBA
}

// due picks a tick two seconds into each period, so that the first picture shows the launch.
func (s *sheet) due(tick world.Tick) bool {
	return tick%s.every == 2*world.TicksPerSecond%s.every
}

// add takes a picture of twice a cell's size. Drawn small, bullets and text would fall between the pixels.
func (s *sheet) add(large *image.RGBA) {
	cell := image.NewRGBA(image.Rect(0, 0, cellWidth, cellHeight))
	for i := range cell.Pix {
		from := large.PixOffset(i%cell.Stride/4*2, i/cell.Stride*2) + i%4
		above, below := large.Pix[from:], large.Pix[from+large.Stride:]
		cell.Pix[i] = uint8((int(above[0]) + int(above[4]) + int(below[0]) + int(below[4])) / 4)
	}
	s.cells = append(s.cells, cell)
}

func (s *sheet) picture() *image.RGBA {
	rows := max(1, (len(s.cells)+cellsAcross-1)/cellsAcross)
	whole := image.NewRGBA(image.Rect(0, 0, cellsAcross*(cellWidth+cellGap)-cellGap, rows*(cellHeight+cellGap)-cellGap))
	draw.Draw(whole, whole.Rect, image.Black, image.Point{}, draw.Src)
	for i, cell := range s.cells {
		corner := image.Pt(i%cellsAcross*(cellWidth+cellGap), i/cellsAcross*(cellHeight+cellGap))
		draw.Draw(whole, cell.Rect.Add(corner), cell, image.Point{}, draw.Src)
	}
	return whole
}

// label gives the time, the stretch and the sky.
func label(w *world.World) string {
	route, _ := w.Route()
	seconds := w.Tick / world.TicksPerSecond
	return strings.TrimSpace(fmt.Sprintf("%d:%02d %s %s", seconds/60, seconds%60, route.Stretch, w.Sky()))
}

// drawLabel writes in the bottom right corner, at twice the size.
func drawLabel(screen *ebiten.Image, text string) {
	const letterWidth, height = 6, 16
	tag := ebiten.NewImage(letterWidth*(len(text)+1), height)
	defer tag.Deallocate()
	tag.Fill(color.Black)
	ebitenutil.DebugPrintAt(tag, text, letterWidth/2, 0)
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(2, 2)
	corner := screen.Bounds().Max.Sub(tag.Bounds().Max.Mul(2))
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	screen.DrawImage(tag, &options)
}
