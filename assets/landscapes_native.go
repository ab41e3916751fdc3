//go:build !js

package assets

import "embed"

//go:embed landscapes
var landscapes embed.FS
