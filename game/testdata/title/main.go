// Title starts the game, and exits when it has shown two frames.
package main

import (
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game"
)

func main() {
	go func() {
		for ebiten.Tick() < 2 {
			time.Sleep(time.Millisecond)
		}
		os.Exit(0)
	}()
	os.Exit(max(game.Main(), 1))
}
