//go:build !js

package store

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func openText(name, text string) *Store { return open(&memory{files: map[string]string{name: text}}) }

// leaves lists every value of a table under its path.
func leaves(t table, path string, all map[string]value) map[string]value {
	for key, v := range t {
		if inner := asTable(v); inner != nil {
			leaves(inner, path+key+".", all)
		} else {
			all[path+key] = v
		}
	}
	return all
}

// slips returns the ways in which a line gets mistyped.
func slips(line string) []string {
	if strings.HasPrefix(line, "[") {
		return []string{
			line[:len(line)-1], line[1:], "[" + line, line + "]", line + " oops", "x" + line, line[:len(line)-1] + "}",
			"{" + line[1:], strings.ReplaceAll(line, ".", " "), `["` + line[1:],
		}
	}
	key, _, _ := strings.Cut(line, " = ")
	mistyped := []string{key, key + " 5", "[" + line, line + "]", line + "\n" + line}
	for _, v := range []string{"", "'a", `"a`, "'''a", `"""`, "[", "['a'", "['a',", "[\n'a',\n'b'", "[[1, 2]", "{", "{a = 1", "{a = [", "0123", `"C:\users"`, "2026-13-45"} {
		mistyped = append(mistyped, key+" = "+v)
	}
	return mistyped
}

func TestASlipInAnyLineOfTheSettingsCostsOnlyThatLinesValue(t *testing.T) {
	sound := fileIn(t, "testdata/format-1", "settings.toml")
	sound, _, _ = strings.Cut(sound, "[player2.keys]") // the rest is more of the same
	want := leaves(parse([]byte(sound)).table, "", map[string]value{})
	lines := strings.Split(sound, "\n")
	for i, line := range lines {
		if line == "" || line[0] == '#' {
			continue
		}
		for _, slip := range slips(line) {
			got := leaves(parse([]byte(strings.Join(slices.Concat(lines[:i], []string{slip}, lines[i+1:]), "\n"))).table, "", map[string]value{})
			for path, v := range want {
				if own := strings.HasPrefix(line, path[strings.LastIndex(path, ".")+1:]+" = "); !own {
					require.Equal(t, v, got[path], "%s, with %q for line %d", path, slip, i+1)
				}
			}
		}
	}
}

func TestASlipInAnyLineOfTheScoresCostsAtMostOneRecord(t *testing.T) {
	lines := strings.Split(fileIn(t, "testdata/format-1", "scores.toml"), "\n")
	want := openFormat1(t).records
	for i, line := range lines {
		if line == "" || line[0] == '#' {
			continue
		}
		for _, slip := range slips(line) {
			var got records
			got.read(parse([]byte(strings.Join(slices.Concat(lines[:i], []string{slip}, lines[i+1:]), "\n"))).table)
			lost := len(want.scores.entries) + len(want.won) - len(got.scores.entries) - len(got.won)
			if line[0] == '[' || strings.HasPrefix(line, "pilots") || strings.HasPrefix(line, "when") {
				require.Zero(t, lost, "with %q for line %d", slip, i+1)
			}
			require.LessOrEqual(t, lost, 1, "with %q for line %d", slip, i+1)
		}
	}
}

func TestTheLineWithTheSlipIsTheOneNamed(t *testing.T) {
	for _, slip := range []string{"recent = ['a'", "recent = [\n'a',\n'b',", "recent = ['a' 'b',\n'c',\n]", `recent = """a`, "last = 'twice'"} {
		s := openText("settings.toml", "[join]\nlast = 'there'\n"+slip+"\n\n[sound]\nmusic = 5")
		first, _, _ := strings.Cut(slip, "\n")
		assert.Contains(t, told(s), "a mistake in line 3 ("+quote(first)+"); the file as it was")
		assert.Equal(t, "there", s.Settings.LastAddress)
		assert.Equal(t, 5, s.Settings.Music)
	}
}

func TestSlipsThatSpanSeveralValuesCostNone(t *testing.T) {
	for name, text := range map[string]string{
		"a heading twice":        "[sound]\nmusic = 5\n[player1.keys]\nfire = 'G'\n[sound]\neffects = 6",
		"a heading spelt twice":  "[sound]\nmusic = 5\n[player1.keys]\nfire = 'G'\n[Sound]\neffects = 6",
		"dots, then a heading":   "sound.music = 5\nplayer1.keys.fire = 'G'\n[sound]\neffects = 6",
		"a value, then a table":  "sound = 1\nplayer1.keys.fire = 'G'\n[sound]\nmusic = 5\neffects = 6",
		"double brackets":        "player1.keys.fire = 'G'\n[[sound]]\nmusic = 5\neffects = 6",
		"an open inline table":   "sound = {music = 5, effects = 6\nplayer1.keys.fire = 'G'",
		"an open text, and more": "a = '''open\nsound.music = 5\nsound.effects = 6\nb = '''\nshut\n'''\nplayer1.keys.fire = 'G'",
		"many slips":             strings.Repeat("oops\n", 50) + "sound = {music = 5, effects = 6}\nplayer1.keys.fire = 'G'",
	} {
		backend := &memory{files: map[string]string{"settings.toml": text}}
		for range 2 { // as typed, and then as saved
			got := open(backend).Settings
			assert.Equal(t, []int{5, 6}, []int{got.Music, got.Effects}, name)
			assert.Equal(t, ebiten.KeyG, got.Bindings.Key(fire1), name)
		}
	}
}

func TestOneStrayByteGarblesNoOtherLine(t *testing.T) {
	s := openText("settings.toml", "nick = 'Борис'\nhost.name = 'Caf\xe9'")
	assert.Equal(t, []string{"Борис", "Café"}, []string{s.Settings.Nick, s.Settings.Host.Name})
}
