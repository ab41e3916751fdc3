package assets

import (
	"embed"
	"io/fs"
)

//go:embed music/*.score
var music embed.FS

// Music returns the scores, one NAME.score for each track. docs/sound.md describes the format.
func Music() fs.FS {
	scores, err := fs.Sub(music, "music")
	if err != nil {
		panic(err) // Sub fails only on a malformed path, and this one is a constant.
	}
	return scores
}
