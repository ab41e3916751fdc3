//go:build !js && !bundled

package assets

import "embed"

// The files are named one by one, so that a browser build left over from an older source stays out.
//
//go:embed web/index.html web/page.css web/page.js web/door.js web/keys.js web/seats.js
var webFiles embed.FS
