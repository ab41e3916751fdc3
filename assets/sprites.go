package assets

import "io/fs"

//go:generate go run ./internal/spritegen -out sprites
//go:generate go run ./internal/castgen sprites

// Sprites returns the game's pictures as PNG files at the root of a file system. docs/art.md says
// how they are named. In a browser only fs.Glob lists them, and opening most of them waits while
// the file is fetched from the page's server.
func Sprites() fs.FS { return spriteFiles }
