//go:build !js

package scene

import "github.com/hajimehoshi/ebiten/v2"

func setFullscreen(on bool) { ebiten.SetFullscreen(on) }
