package assets

import (
	"embed"
	"io/fs"
)

//go:generate go run ./internal/landgen landscapes

//go:embed landscapes
var landscapes embed.FS

// Landscapes returns the scenery: NAME.jpg for each landscape, at one pixel a field unit and
// seamless from bottom to top, and the clouds, cloud-1.png and up.
func Landscapes() fs.FS {
	files, err := fs.Sub(landscapes, "landscapes")
	if err != nil {
		panic(err) // only a malformed name fails, and this one is constant
	}
	return files
}
