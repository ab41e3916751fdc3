package assets

import (
	"embed"
	"io/fs"
)

//go:embed music/*.score
var music embed.FS

// Music returns the scores, one NAME.score for each track. docs/sound.md describes the format.
func Music() fs.FS { return folder(music, "music") }
