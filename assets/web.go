package assets

import (
	"io/fs"
	"strings"
)

// Web returns the browser client: index.html and what it loads, and in a build with the tag
// "bundled" also the game compiled for browsers. Inside a browser it holds no page.
func Web() fs.FS { return page{} }

// page is the folder "web", with the game's icon and what a browser fetches lent to it.
type page struct{}

func (page) Open(name string) (fs.File, error) {
	if name == "icon.png" {
		return Sprites().Open(name)
	}
	if strings.HasPrefix(name, "landscapes/") || strings.HasPrefix(name, damagedBosses+"/") {
		return fetched.Open(name)
	}
	return webFiles.Open("web/" + name)
}
