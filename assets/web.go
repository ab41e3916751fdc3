package assets

import (
	"bytes"
	"io/fs"
	"strings"
)

// Web returns the browser client: index.html and what it loads, and in a build with the tag
// "bundled" also the game compiled for browsers. Inside a browser it holds no page.
func Web() fs.FS { return page{} }

// page is the folder "web", with the game's icon and the pictures that a browser fetches lent to it.
type page struct{}

func (page) Open(name string) (fs.File, error) {
	switch folder, file, _ := strings.Cut(name, "/"); {
	case name == "icon.png":
		return Sprites().Open(name)
	case folder == "sprites" && file == listing:
		names, err := fs.Glob(Sprites(), "*.png")
		return memoryFile{bytes.NewReader([]byte(strings.Join(names, "\n")))}, err
	case folder == "sprites":
		return Sprites().Open(file)
	case folder == "landscapes":
		return Landscapes().Open(file)
	}
	return webFiles.Open("web/" + name)
}
