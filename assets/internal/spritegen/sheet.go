package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/jpeg" // landscapes may serve as backdrops
	"os"
	"slices"
	"strings"
)

const (
	sheetWidth = 1600
	sheetGap   = 6
)

// thumbnail is a finished file on its way to the contact sheet.
type thumbnail struct {
	name   string
	image  *image.Paletted
	facing facing
}

// writeSheet lays the sprites out in rows as the game shows them, with a sample colour on their liveries.
func writeSheet(path, backdrop string, thumbnails []thumbnail) error {
	thumbnails = slices.DeleteFunc(thumbnails, func(p thumbnail) bool { return strings.HasSuffix(p.name, ".glow.png") })
	places, height := layOut(thumbnails)
	sheet := image.NewRGBA(image.Rect(0, 0, sheetWidth, height))
	if err := drawBackdrop(sheet, backdrop); err != nil {
		return err
	}
	for i, p := range thumbnails {
		if p.facing == facingDown {
			slices.Reverse(p.image.Pix)
		}
		if p.isTint() {
			tint(p.image.Palette, hex([]int{0x38a8ff, 0xffc830, 0x50e070, 0xff7838}[i/10%4]).opaque(1))
		}
		draw.Draw(sheet, p.image.Rect.Add(places[i]), p.image, image.Point{}, draw.Over)
	}
	return writePNG(path, sheet)
}

func (p thumbnail) isTint() bool { return strings.HasSuffix(p.name, ".tint.png") }

// layOut gives each thumbnail a place. A tint shares that of its base, which comes just before it.
func layOut(thumbnails []thumbnail) (places []image.Point, height int) {
	var next image.Point
	for i, p := range thumbnails {
		if p.isTint() {
			places = append(places, places[i-1])
			continue
		}
		size := p.image.Rect.Size()
		if next.X+size.X > sheetWidth {
			next = image.Pt(0, height)
		}
		places = append(places, next)
		next.X += size.X + sheetGap
		height = max(height, next.Y+size.Y+sheetGap)
	}
	return places, height
}

func tint(palette color.Palette, by pixel) {
	for i, entry := range palette {
		r, g, b, a := entry.RGBA()
		palette[i] = color.RGBA64{uint16(float64(r) * by[0]), uint16(float64(g) * by[1]), uint16(float64(b) * by[2]), uint16(a)}
	}
}

func drawBackdrop(sheet *image.RGBA, path string) error {
	if path == "" {
		draw.Draw(sheet, sheet.Rect, image.NewUniform(color.RGBA{0x2c, 0x7c, 0x94, 0xff}), image.Point{}, draw.Src)
		return nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	tile, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return fmt.Errorf("%s is not a PNG or JPEG picture: %w", path, err)
	}
	for y := 0; y < sheet.Rect.Dy(); y += tile.Bounds().Dy() {
		for x := 0; x < sheet.Rect.Dx(); x += tile.Bounds().Dx() {
			draw.Draw(sheet, tile.Bounds().Add(image.Pt(x, y)), tile, image.Point{}, draw.Src)
		}
	}
	return nil
}
