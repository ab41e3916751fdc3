package assets

import "io/fs"

// Web returns the browser client: index.html and what it loads, and in a build with the tag
// "bundled" also the game compiled for browsers. Inside a browser it is empty.
func Web() fs.FS {
	files, _ := fs.Sub(webFiles, "web") // fails only on a malformed name
	return files
}
