//go:build !js

package assets

import "embed"

// fetched holds what a browser fetches when it needs it.
//
//go:embed landscapes sprites/damaged
var fetched embed.FS
