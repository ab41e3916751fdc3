package assets

import (
	"embed"
	"io/fs"
)

//go:generate go run ./internal/spritegen -out sprites

//go:embed sprites/*.png
var spriteFiles embed.FS

// Sprites returns the game's pictures as PNG files at the root of a file system.
// docs/art.md says how they are named.
func Sprites() fs.FS { return folder(spriteFiles, "sprites") }
