package assets

import (
	"embed"
	"io/fs"
)

//go:embed rules
var ruleFiles embed.FS

// Rules returns the aircraft, enemies, patterns and missions, as world.LoadRules reads them.
func Rules() fs.FS {
	files, err := fs.Sub(ruleFiles, "rules")
	if err != nil {
		panic(err) // only an invalid path fails, and this one is constant
	}
	return files
}
