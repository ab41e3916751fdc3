package assets

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
)

//go:generate go run ./internal/spritegen -out sprites

//go:embed sprites/*.png
var spriteFiles embed.FS

// damagedBosses is the folder of the sprites that are both large and not needed at once.
const damagedBosses = "sprites/damaged"

// Sprites returns the game's pictures as PNG files at the root of a file system. docs/art.md says
// how they are named. In a browser the damaged bosses are not listed, and opening one waits while
// it is fetched from the page's server.
func Sprites() fs.FS { return sprites{} }

// sprites shows two folders as one.
type sprites struct{}

func (sprites) Open(name string) (fs.File, error) {
	file, err := folder(spriteFiles, "sprites").Open(name)
	if err != nil && strings.Contains(name, "-damaged@") {
		return folder(fetched, damagedBosses).Open(name)
	}
	return file, err
}

func (sprites) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := spriteFiles.ReadDir(path.Join("sprites", name))
	more, _ := fs.ReadDir(fetched, path.Join(damagedBosses, name)) // a browser cannot list them
	entries = append(entries, more...)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}
