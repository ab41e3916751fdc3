package assets

import (
	"embed"
	"io/fs"
)

//go:embed rules
var ruleFiles embed.FS

// Rules returns the aircraft, enemies, patterns and missions, as world.LoadRules reads them.
func Rules() fs.FS { return folder(ruleFiles, "rules") }
