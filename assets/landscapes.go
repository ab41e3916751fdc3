package assets

import "io/fs"

//go:generate go run ./internal/landgen .

// Landscapes returns the scenery: NAME.jpg for each landscape and each stretch of a route, at one
// pixel a field unit, and the clouds, cloud-1.png and up. In a browser, opening a JPEG waits while
// it is fetched from the page's server.
func Landscapes() fs.FS { return landscapeFiles }
