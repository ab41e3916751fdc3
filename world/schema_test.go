package world

import (
	"bytes"
	"flag"
	"io/fs"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/world/internal/schema"
)

var update = flag.Bool("update", false, "write the schema again")

// corners has what no built-in mission may: the widest limits that depend on another key, and defaults that do.
const corners = `
	format = 2
	name = "Corners"
	enemy.picture = { marker = true, sprite = "dart" }
	enemy.last = { sprite = "dart", gun.turn = { of = 80, time = 1 } }
	pattern.chorus = { together = true, step.at = 1 }
`

func TestTheShippedSchemaIsMadeFromTheCompilerAndTheManual(t *testing.T) {
	const shipped = "../assets/mission.schema.json"
	library, missions := builtIn(t).library, map[string][]byte{"corners": []byte(corners)}
	for _, id := range library.Missions {
		source, err := fs.ReadFile(assets.Rules(), "missions/"+id+".toml")
		require.NoError(t, err)
		missions[id] = source
	}
	survey, err := library.Survey(missions)
	require.NoError(t, err)
	manual, err := os.ReadFile("../docs/mission-format.md")
	require.NoError(t, err)
	made, err := schema.Generate(survey, string(manual))
	require.NoError(t, err)
	if *update {
		require.NoError(t, os.WriteFile(shipped, made, 0o644))
	}
	kept, err := os.ReadFile(shipped)
	require.NoError(t, err)
	require.True(t, bytes.Equal(made, kept), "the schema is stale: run go test ./world -run Schema -update")
}
