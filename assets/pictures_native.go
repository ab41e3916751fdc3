//go:build !js

package assets

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
)

//go:embed landscapes sprites
var pictures embed.FS

var (
	spriteFiles    fs.FS = sprites{}
	landscapeFiles       = folder(pictures, "landscapes")
)

const damagedBosses = "sprites/damaged"

// sprites shows two folders as one.
type sprites struct{}

func (sprites) Open(name string) (fs.File, error) {
	file, err := folder(pictures, "sprites").Open(name)
	if err != nil && strings.Contains(name, "-damaged@") {
		return folder(pictures, damagedBosses).Open(name)
	}
	return file, err
}

func (sprites) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := pictures.ReadDir(path.Join("sprites", name))
	more, _ := pictures.ReadDir(path.Join(damagedBosses, name)) // only the root has any
	entries = slices.DeleteFunc(append(entries, more...), fs.DirEntry.IsDir)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}
