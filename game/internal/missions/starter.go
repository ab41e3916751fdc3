package missions

import (
	_ "embed"
	"strings"
)

// NameLength is the most characters in a mission's name.
const NameLength = 40

const schemaFile = "mission.schema.json"

//go:embed starter.toml
var starter string

// New writes a starter file for a mission of that name, which is one line of text.
func (f *Folder) New(name string) (Entry, error) {
	quoted := `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(name) + `"`
	return f.create(stemOf(name), []byte(strings.Replace(starter, `"New mission"`, quoted, 1)))
}
