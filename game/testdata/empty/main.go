// Empty opens a bare Ebitengine window, and exits when it has shown two frames.
package main

import (
	"image/color"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
)

type empty struct{}

func (empty) Update() error {
	if ebiten.Tick() >= 2 {
		os.Exit(0)
	}
	return nil
}

func (empty) Draw(screen *ebiten.Image)  { screen.Fill(color.White) }
func (empty) Layout(int, int) (int, int) { return 1280, 720 }

func main() {
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	log.Fatal(ebiten.RunGame(empty{}))
}
