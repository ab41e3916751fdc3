package schema_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/world"
	"wingmates/world/internal/schema"
	"wingmates/world/internal/script"
)

const head = "format = 2\nname = 'Test'\n"

// validator returns what an editor would make of a mission, given the shipped schema.
func validator(t *testing.T) func(source string) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(assets.MissionSchema()))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("mission.schema.json", document))
	compiled, err := compiler.Compile("mission.schema.json")
	require.NoError(t, err)
	return func(source string) error {
		var mission map[string]any
		require.NoError(t, toml.Unmarshal([]byte(source), &mission), source)
		return compiled.Validate(mission)
	}
}

// compiler returns what the game makes of a mission.
func compiler(t *testing.T) func(source string) error {
	t.Helper()
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	return func(source string) error {
		_, err := rules.Compile("m.toml", []byte(source))
		return err
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(content)
}

func TestTheBuiltInMissionsAndThoseOfFormat1AreValid(t *testing.T) {
	validate := validator(t)
	names, err := filepath.Glob("../../../assets/rules/missions/*.toml")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range append(names, "../../testdata/format1.toml") {
		assert.NoError(t, validate(read(t, name)), name)
	}
}

func TestTheManualsExamplesAreValidAfterEachStep(t *testing.T) {
	validate := validator(t)
	for _, page := range []string{"missions.md", "mission-format.md"} {
		blocks := regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(read(t, "../../../docs/"+page), -1)
		require.NotEmpty(t, blocks)
		source := head
		for _, block := range blocks {
			if regexp.MustCompile(`(?m)^format =`).MatchString(block[1]) {
				source = ""
			}
			source += block[1]
			assert.NoError(t, validate(source), block[1])
		}
	}
}

func TestTheSchemaAndTheCompilerAcceptEveryWayOfWriting(t *testing.T) {
	validate, compile := validator(t), compiler(t)
	for _, body := range []string{
		"wave = { at = 0, enemy = 'dart', count = 2.0 }",
		"wave = [{ at = 0, enemy = 'dart', count = [1, 2, 3, 4] }]",
		"wave = { at = 0, enemy = 'mine-own' }\nenemy.mine-own.sprite = 'dart'",
		"wave = { at = 0, enemy = { like = 'dart', path = { leg = { speed = 2 } } } }",
		"wave = { at = 0, drop = 'firerate', if = ['a', 'b'], unless = 'c' }",
		"boss.mine-own.like = 'condor'",
		"enemy.ring.sensor.raises = 'held'",
		"enemy.cliff = { marker = true, radius = 700 }",
		"modes = 'endless'",
		"modes = ['coop', 'endless']",
	} {
		assert.NoError(t, compile(head+body), body)
		assert.NoError(t, validate(head+body), body)
	}
}

func TestTheSchemaMarksTheKeyThatTheCompilerRefuses(t *testing.T) {
	validate, compile := validator(t), compiler(t)
	for body, want := range map[string]string{
		"blrub = 'Hi'": "'blrub' not allowed",
		"wave = [{ at = 1, enemy = 'dart', cuont = 2 }]":                  "'/wave/0': additional properties 'cuont'",
		"wave = { at = 1, enemy = { like = 'dart', gun.beam.wdth = 2 } }": "'/wave/enemy/gun/beam': additional properties 'wdth'",
		"scroll = 'fast'":                            "'/scroll': got string",
		"scroll = 25":                                "'/scroll': maximum",
		"scroll = [1, 2, 3, -1]":                     "'/scroll/3': minimum",
		"scroll = [1, 2]":                            "'/scroll': minItems",
		"pattern.p.count = 2.5":                      "'/pattern/p/count': got number",
		"pattern.p.bounce = 1":                       "'/pattern/p/bounce': got number",
		"pattern.p.beam = [{ time = 1 }]":            "'/pattern/p/beam': got array",
		"pattern.p.then = 'ring'":                    "'life' required",
		"landscape = 'moon'":                         "'/landscape': value must be one of",
		"modes = 'race'":                             "'/modes': value must be one of",
		"modes = ['coop', 'race']":                   "'/modes/1': value must be one of",
		"wave = ['dart']":                            "'/wave/0': got string",
		"wave = { enemy = 'dart' }":                  "missing property 'at'",
		"wave = { at = 1 }":                          "missing property 'enemy'",
		"enemy.sprite = 'dart'":                      "'/enemy/sprite': got string",
		"enemy.e.health = 1":                         "missing property 'sprite'",
		"boss.b = { name = 'B', sprite = 'condor' }": "missing property 'phase'",
		"blurb = '" + strings.Repeat("é", 121) + "'": "'/blurb': maxLength",
		"boss.b = { like = 'condor', phase.part = { like = 'dart', health = 25001 } }": "/part/health': maximum",
	} {
		assert.Error(t, compile(head+body), body)
		assert.ErrorContains(t, validate(head+body), want, body)
	}
	assert.ErrorContains(t, validate("format = 3\nname = 'Test'"), "'/format': maximum")
	assert.ErrorContains(t, validate("name = 'Test'"), "missing property 'format'")
}

func TestEveryNumberOfAPatternHasTheCompilersLimits(t *testing.T) {
	type limits struct{ Minimum, Maximum *float64 }
	var shipped struct {
		Definitions map[string]struct{ Properties map[string]limits }
	}
	require.NoError(t, json.Unmarshal(assets.MissionSchema(), &shipped))
	keys := shipped.Definitions["pattern"].Properties
	maps.DeleteFunc(keys, func(_ string, l limits) bool { return l.Minimum == nil })
	require.NotEmpty(t, keys)
	validate, compile := validator(t), compiler(t)
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		least, most := *keys[key].Minimum, *keys[key].Maximum
		for value, allowed := range map[float64]bool{least - 0.01: false, least: true, most: true, most + 0.01: false} {
			source := fmt.Sprintf("%spattern.p.%s = %.3f", head, key, value)
			assert.Equal(t, allowed, compile(source) == nil, source)
			assert.Equal(t, allowed, validate(source) == nil, source)
		}
	}
}

func TestTheManualCannotDifferFromTheCompiler(t *testing.T) {
	survey := script.Survey{script.FileForm: {Keys: map[string]*script.Key{"scroll": {Takes: script.Number, Most: 24_000, Default: "1"}}}}
	const table = "| Key of the file | Meaning |\n| --- | --- |\n"
	made, err := schema.Generate(survey, table+"| `scroll` | The [ground](#ground)'s speed [1]. |\n")
	require.NoError(t, err)
	assert.Contains(t, string(made), `"The ground's speed (default: 1).\n\nFrom 0 to 24."`)

	for rows, want := range map[string]string{
		"":                            `no row for "scroll"`,
		"| `scroll` | Speed [2]. |\n": `gives 2 as the default for "scroll" of the file, and the compiler 1`,
		"| `scroll` | Speed. |\n| `fog` | Fog. |\n": `["fog"] of the file, which the compiler does not read`,
	} {
		_, err := schema.Generate(survey, table+rows)
		assert.ErrorContains(t, err, want)
	}
}
