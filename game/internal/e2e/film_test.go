//go:build (linux && !android) || (darwin && !ios) || windows

package e2e

import (
	"image"
	"time"

	"golang.org/x/image/draw"

	"wingmates/game/internal/film"
)

// film saves the next few seconds as a GIF.
func (g *game) film(name string) {
	const frames, ticksPerFrame = 50, 3
	var f film.Film
	shot := image.NewRGBA(image.Rect(0, 0, 640, 360))
	for range frames {
		draw.CatmullRom.Scale(shot, shot.Rect, g.look(), g.frame.Rect, draw.Src, nil)
		f.Add(shot, ticksPerFrame*time.Second/second)
		g.weave(ticksPerFrame)
	}
	g.save(name, f.Encode)
}
