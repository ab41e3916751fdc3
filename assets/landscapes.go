package assets

import "io/fs"

//go:generate go run ./internal/landgen .

// Landscapes returns the scenery: NAME.jpg for each landscape, at one pixel a field unit and
// seamless from bottom to top, and the clouds, cloud-1.png and up. In a browser, opening a
// landscape waits while it is fetched from the page's server.
func Landscapes() fs.FS { return folder(fetched, "landscapes") }
