package main

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
)

// A preview shows stretches at a third of their size, from the bottom up in columns of two.
const (
	previewShrink = 3
	previewColumn = 2
)

// preview lays pictures end to end as a route would, with the lanes and sites of their plans marked.
func preview(pictures []image.Image, plans []*plan) *image.RGBA {
	const across, down, gutter = width / previewShrink, length / previewShrink, 6
	columns, rows := (len(pictures)+previewColumn-1)/previewColumn, min(len(pictures), previewColumn)
	sheet := image.NewRGBA(image.Rect(0, 0, columns*(across+gutter), rows*down))
	for i, picture := range pictures {
		corner := image.Pt(i/previewColumn*(across+gutter), (rows-1-i%previewColumn)*down)
		draw.CatmullRom.Scale(sheet, image.Rect(0, 0, across, down).Add(corner), picture, picture.Bounds(), draw.Src, nil)
		if plans[i] != nil {
			plans[i].mark(func(x, y float64, size int) {
				at := corner.Add(image.Pt(int(x/previewShrink), int(y/previewShrink)))
				draw.Draw(sheet, image.Rectangle{at, at}.Inset(-size), image.NewUniform(color.RGBA{255, 0, 255, 255}), image.Point{}, draw.Src)
			})
		}
	}
	return sheet
}

func (p *plan) mark(dot func(x, y float64, size int)) {
	for _, way := range p.Lanes {
		for y := 0.0; y < length; y += 48 {
			if centre, half, beyond := way.at(y); beyond == 0 {
				dot(centre-half, y, 1)
				dot(centre+half, y, 1)
			}
		}
	}
	for _, place := range p.Places {
		x, y := place.pixel()
		dot(x, y, 2)
	}
}
