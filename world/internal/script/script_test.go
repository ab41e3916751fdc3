package script

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"wingmates/assets"
	"wingmates/world/internal/geom"
)

const head = "format = 1\nname = 'Test'\n"

func library(t *testing.T) *Library {
	t.Helper()
	l, err := LoadLibrary(assets.Rules(), Enums{
		Modes:   []string{"coop", "endless", "deathmatch", "team-deathmatch", "capture-the-flag", "demolition"},
		Pickups: []string{"repair", "missiles", "spread", "fire-rate"},
	})
	require.NoError(t, err)
	return l
}

func compile(t *testing.T, l *Library, source string) *Mission {
	t.Helper()
	m, err := l.Compile("m.toml", []byte(source))
	require.NoError(t, err)
	return m
}

func TestFilesAsEditorsSaveThemLoadLikeCleanOnes(t *testing.T) {
	const clean = "format = 1\nname = 'Café'\n[[wave]]\nat = 2.0\nenemy = 'gunner'\ncount = 3\ndrop = 'fire-rate'\n"
	encoded := func(text string, err error) string {
		require.NoError(t, err)
		return text
	}
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	l := library(t)
	want := compile(t, l, clean)
	for name, source := range map[string]string{
		"byte-order mark": "\ufeff" + clean,
		"CRLF":            crlf,
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16 LE":       encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)),
		"UTF-16 BE, bare": encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(clean)),
		"UTF-32":          encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewEncoder().String(crlf)),
		"Windows-1252":    encoded(charmap.Windows1252.NewEncoder().String(clean)),
		"no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		"letter case":     strings.NewReplacer("wave", "Wave", "enemy", "ENEMY", "gunner", "Gunner", "fire-rate", "Fire_Rate").Replace(clean),
		"numbers":         strings.NewReplacer("2.0", "2", "3", "3.0").Replace(clean),
	} {
		got := compile(t, l, source)
		assert.Equal(t, name == "Windows-1252", got.Warnings != nil, name)
		got.Warnings = nil
		assert.Equal(t, want, got, name)
	}
}

func TestErrorsGiveFileLineAndCause(t *testing.T) {
	l := library(t)
	for _, c := range [][2]string{
		{"", `1: the first line must be "format = 2"`},
		{"format = 3\nnew-key = 1", "1: this file has format 3, and this Wingmates reads up to 2"},
		{"format = 1", `1: this file needs the key "name"`},
		{head + "[[wave]]\nat = 1\nenemy = 'guner'", `5: there is no enemy "guner"; did you mean "gunner"?`},
		{head + "pattern.p.like = 'regent-arm'", `3: there is no pattern "regent-arm"`},
		{head + "[[wave]]\nat = 1\nenmy = 'gunner'", `5: "enmy" is not a key of this wave; did you mean "enemy"?`},
		{head + "wave = [\n{ at = 1, say = 'a' },\n{ enemy = 'dart' }]", `5: this wave needs the key "at"`},
		{head + "landscape = 'moon'", `3: there is no landscape "moon"; the choices are coast, canyon`},
		{head + "\nscroll = 'fast'", `4: "scroll" must be a number, not text in quotes`},
		{head + "scroll = 99", `3: "scroll" must be from 0 to 24 units a tick, not 99`},
		{head + "scroll = [1, 2, 3, 99]", `3: "scroll" must be from 0 to 24`},
		{head + "scroll = [1, 2]", `3: "scroll" takes one number, or four`},
		{head + "scroll = nan", `3: "scroll" is not a usable number`},
		{head + "[[wave]]\nat = 00:01:30", `4: "at" is a date or a time of day; write times as seconds`},
		{head + "pattern.p.count = 2.5", `3: "count" must be a whole number`},
		{head + "\n\nblurb = unquoted\n", "5: this is not valid TOML: text needs quotes"},
		{head + "blurb = “Hello”", "3: this is not valid TOML: it has curly quotes"},
		{head + "scroll = 1,5", "3: this is not valid TOML: write a fraction with a point"},
		{head + "Name = 'Again'", `3: "name" is already set on line 2`},
		{head + "[enemy.a]\n[enemy.A]", `4: "a" is already set on line 3`},
		{head + "[enemy]\nsprite = 'dart'", "4: each enemy needs a name in its header"},
		{head + `blurb = "a\u202eb"`, `3: "blurb" must be one line, with no control characters`},
		{head + "[pattern.p]\nlife = 1\nthen = 'p'", `5: the pattern "p" would spawn itself for ever`},
		{head + "[enemy.e]\nsprite = 'dart'\ngun = { launch = 'e' }", `5: the enemy "e" would spawn itself for ever`},
		{head + "pattern.a.like = 'b'\npattern.b.like = 'a'", `4: "like" goes round in a circle`},
		{head + "x = " + strings.Repeat("[", 40) + strings.Repeat("]", 40), "3: tables and lists may nest at most 16 deep"},
		{head + strings.Repeat("#", MaxBytes), "1: a mission file may be at most 256 KiB"},
		{head + strings.Repeat("[[wave]]\nat = 1\nenemy = 'dart'\ncount = 200\n", 40), "135: a mission may hold at most 20000 enemies"},
	} {
		_, err := l.Compile("m.toml", []byte(c[0]))
		assert.ErrorContains(t, err, "m.toml:"+c[1])
	}
}

func TestAFilesOwnDefinitionsLeaveTheBuiltInOnesAlone(t *testing.T) {
	s := compile(t, library(t), head+`
		wave = [{ at = 0, enemy = "gunner" }]
		enemy.gunner = { like = "gunner", health = 1000 }
		pattern.triple = { count = 99 }`).Scripts[1]
	gunner := s.Enemies[s.Rounds[0].Cues[0].Enemy]
	assert.Equal(t, 1000*HitPoint, gunner.Health)
	assert.EqualValues(t, 1, s.Patterns[gunner.Guns[0].Pattern].Count)
}

func TestAMirroredVeeIsSpeltOutOnBothSides(t *testing.T) {
	m := compile(t, library(t), head+`wave = [{ at = 1, enemy = "dart", count = 3, x = 300, dx = 50, gap = 1, vee = true, mirror = true, grow = false }]`)
	var got []string
	for _, cue := range m.Scripts[0].Rounds[0].Cues {
		got = append(got, fmt.Sprint(cue.At/geom.Second, "s ", cue.Pos.X/geom.Unit))
	}
	assert.Equal(t, []string{"1s 300", "1s 980", "2s 350", "2s 930", "2s 250", "2s 1030"}, got)
}

func TestARenamedNameKeepsWorkingThroughItsAlias(t *testing.T) {
	l := library(t)
	l.aliases[enemyKind] = map[string]string{"old-gunner": "gunner"}
	assert.Equal(t,
		compile(t, l, head+`wave = { at = 0, enemy = "gunner", drop = "fire-rate" }`),
		compile(t, l, head+`wave = { at = 0, enemy = "Old Gunner", drop = "firerate" }`))
}

// The names in testdata/names.txt are in players' files. Add to it, and never take from it.
func TestEveryBuiltInNameIsListedAndEveryListedNameWorks(t *testing.T) {
	uses := map[string]string{
		"pattern": "enemy.e = { sprite = 'dart', parting = %q }", "path": "wave = { at = 0, enemy = 'dart', path = %q }",
		"enemy": "wave = { at = 0, enemy = %q }", "boss": "wave = { at = 0, boss = %q }", "sprite": "enemy.e.sprite = %q",
		"bullet": "pattern.p.bullet = %q", "landscape": "landscape = %q", "music": "music = %q",
		"stretch": "route.stretch = %q", "sky": "sky = %q", "speaker": "briefing = { who = %q, say = 'Go' }",
	}
	text, err := os.ReadFile("testdata/names.txt")
	require.NoError(t, err)
	l, listed := library(t), map[string][]string{}
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(line)
		listed[words[0]] = append(listed[words[0]], words[1:]...)
	}
	for kind, use := range uses {
		for line := range slices.Chunk(slices.DeleteFunc(slices.Clone(l.Names(kind)), func(name string) bool { return slices.Contains(listed[kind], name) }), 8) {
			assert.Fail(t, "add to names.txt: "+kind+" "+strings.Join(line, " "))
		}
		for _, name := range listed[kind] {
			compile(t, l, head+fmt.Sprintf(use, name))
		}
	}
}
