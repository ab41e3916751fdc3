// Wingmates is a co-op shoot-'em-up for one keyboard or sixteen machines.
package main

import (
	"os"

	"wingmates/game"
)

func main() { os.Exit(game.Main()) }
