//go:build !js && bundled

package assets

import "embed"

// Naming the game makes a build fail if `make web` has not put it there.
//
//go:embed web web/wingmates.wasm.gz
var webFiles embed.FS
