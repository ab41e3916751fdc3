package script

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
)

// assertLines checks that there is a line for each of want, in order, and no other.
func assertLines(t *testing.T, lines []string, want ...string) {
	t.Helper()
	if assert.Len(t, lines, len(want), strings.Join(lines, "\n")) {
		for i := range want {
			assert.Contains(t, lines[i], "m.toml:"+want[i])
		}
	}
}

func mistakes(t *testing.T, l *Library, source string) []string {
	t.Helper()
	_, err := l.Compile("m.toml", []byte(source))
	require.Error(t, err, source)
	return strings.Split(err.Error(), "\n")
}

func TestEveryMistakeIsToldOnceInLineOrder(t *testing.T) {
	assertLines(t, mistakes(t, library(t), head+`scroll = [1, 2, 3, 99]
		[[wave]]
		enemy = "guner"
		flavour = "red"
		[[wave]]
		at = 1,5
		enemy = dart
		dx = −5
		[enemy.mine]
		helth = 5
		radius = 0
		# Caf`+"\xe9"+`
		[pattern.p]
		count = 2.5
		count = 3`),
		`3: "scroll" must be from`, `4: this wave needs the key "at"`, `5: there is no enemy "guner"`, `6: "flavour" is not a key`,
		"8: this is not valid TOML: write a fraction", "9: this is not valid TOML: text needs quotes", "10: this is not valid TOML: it has a typographic minus",
		`11: this enemy needs the key "sprite"`, `12: "helth" is not a key`, `13: "radius" must be from`, "14: warning: ",
		`16: "count" must be a whole number`, `17: "count" is already set`)
}

func TestOneSlipIsOneMistake(t *testing.T) {
	l := library(t)
	for _, c := range [][2]string{
		{"[[wave]]\nat = 1\nsey = 'Hi'", `5: "sey" is not a key`},
		{"[[wave]]\nat = 1\nsay = 'Hi\nscroll = 2", "5: this is not valid TOML: the text has no closing quote"},
		{"[[wave]\nat = 1\nsay = 'Hi'\n[[wave]]\nat = 2\nsay = 'Ho'", "3: this is not valid TOML"},
		{"wave = [\n{ at = 1 say = 'a' },\n{ at = 2, say = 'b' },\n]\nscroll = 1", "4: this is not valid TOML"},
		{"modes = ['coop'\nscroll = 1", "4: this is not valid TOML"},
		{"wave = { at = 1, enemy = 'mine-2' }\nenemy.mine-2 = { sprite = dart }", "4: this is not valid TOML"},
		{"wave = { at = 1, boss = 'b' }\n[boss.b\nname = 'B'\nsprite = 'condor'\n[[boss.b.phase]]\nhealth = 1", "4: this is not valid TOML"},
		{"enemy.e = { like = 'guner' }", `3: there is no enemy "guner"`},
		{"wave = { at = 1, enemy = 7 }", `3: "enemy" must be a table`},
		{"scroll = 1979-05-27", `3: "scroll" is a date`},
		{"[wave]\nat = 1\nsay = 'a'\n[wave]\nat = 2\nsay = 'b'", `6: "wave" is already set on line 3; to have several, head each of them [[wave]]`},
		{"[wave]\nat = 1\nsay = 'a'\n[[wave]]\nat = 2\nsay = 'b'", `6: "wave" is already set on line 3; to have several, head each of them [[wave]]`},
		{"[[enemy.e.gun]]\n[enemy.e.gun]\n[enemy.e]\nsprite = 'dart'", `4: "gun" is already set on line 3; to have several, head each of them [[enemy.e.gun]]`},
		{"blurb = '''\nOne\nTwo\n'''", `3: "blurb" must be one line; in triple quotes`},
		{"wave = { at = 1, enemy = 'dart', path = 'u–turn' }", `3: there is no path "u–turn"; did you mean "u-turn"? It has an en dash (–)`},
	} {
		assertLines(t, mistakes(t, l, head+c[0]), c[1])
	}
}

func TestAFileOfNothingButMistakesIsNotReadToItsEnd(t *testing.T) {
	lines := mistakes(t, library(t), head+strings.Repeat("x = y\n", 5000))
	require.Len(t, lines, 101)
	assert.Contains(t, lines[100], "stopped after 100 mistakes")
}

func TestTypographicSignsAreNamedWithTheirFix(t *testing.T) {
	l := library(t)
	for line, want := range map[string]string{
		"scroll = −1":      "it has a typographic minus (−); type a plain hyphen (-)",
		"scroll = [1, –2]": "it has an en dash (–)",
		"final—speed = 1":  "it has an em dash (—)",
		"scroll = 90°":     "it has a degree sign (°); write the number alone",
		"scroll ＝ 1":       "it has a wide or styled character (＝); type a plain one (=)",
		"scroll = ２":       "it has a wide or styled character (２); type a plain one (2)",
		"scroll =\u20091":  "it has a typographic space (U+2009)",
		"\u200bscroll = 1": "it has an invisible character (U+200B)",
		`blurb = "Hello”`:  "it has curly quotes (”)",
		"```toml":          "it is a Markdown fence",
		"scroll = 1€":      `"€" (U+20AC) may stand only inside quotes`,
		"[enemy.жук]":      `"ж" (U+0436) may stand only inside quotes`,
	} {
		assertLines(t, mistakes(t, l, head+line), "3: this is not valid TOML: "+want)
	}
}

func TestTextThatMayBeGarbledLoadsWithAWarningThatNamesItsLine(t *testing.T) {
	cyrillic, err := charmap.Windows1251.NewEncoder().String("Гавань")
	require.NoError(t, err)
	l := library(t)
	for _, c := range []struct{ rest, name, warning string }{
		{"name = '" + cyrillic + "'", "Ãàâàíü", "2: warning: this line is not UTF-8, and was read as Windows-1252"},
		{"name = 'Гавань'\r\n# it\x92s", "Гавань", `3: warning: the byte 0x92 is not UTF-8, and was read as "’"`},
		{"name = 'Café\xa0Noir'", "Café Noir", "2: warning: the byte 0xA0"},
		{"name = 'Café\u200e' # \x92", "Café", "2: warning: the byte 0x92"},
		{"name = 'Caf\ufffd'", "Caf\ufffd", "2: warning: a character on this line is damaged"},
		{"name = 'CafÃ©'", "CafÃ©", `2: warning: this line looks garbled by a wrong encoding; did you mean "name = 'Café'"?`},
	} {
		m := compile(t, l, "format = 1\n"+c.rest)
		assert.Equal(t, c.name, m.Name)
		assertLines(t, m.Warnings, c.warning)
	}
	assert.Empty(t, compile(t, l, "format = 1\nname = 'Café Гавань 港'").Warnings)
}

func TestOneLineInTripleQuotesIsOneLine(t *testing.T) {
	l := library(t)
	for _, blurb := range []string{`"""A raid."""`, "\"\"\"\nA raid.\n\"\"\"", "'''\r\n\tA raid.\r\n\t'''", "\"\"\"A \\\n  raid.\n\"\"\""} {
		assert.Equal(t, "A raid.", compile(t, l, head+"blurb = "+blurb).Blurb)
	}
}

func TestALongSpawnChainIsJudgedTheSameInEitherOrder(t *testing.T) {
	l := library(t)
	for length, warned := range map[int]bool{longSpawnChain - 1: false, longSpawnChain: true, 40: true} {
		lines := []string{"pattern.p1 = { launch = 'gunner' }"} // the built-in enemy is a link too
		for i := 2; i <= length; i++ {
			lines = append(lines, fmt.Sprintf("pattern.p%d = { life = 1, then = 'p%d' }", i, i-1))
		}
		for range 2 {
			slices.Reverse(lines)
			var want []string
			if warned {
				line := 3 + slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "pattern.p16 ") })
				want = []string{fmt.Sprintf(`%d: warning: from the pattern "p16" on`, line)}
			}
			assertLines(t, compile(t, l, head+strings.Join(lines, "\n")).Warnings, want...)
		}
	}
}

func TestALimitThatABuiltInDefinitionCrossesNamesTheAuthorsLine(t *testing.T) {
	var source strings.Builder
	for i := range maxDefinitions {
		fmt.Fprintf(&source, "pattern.p%d = {}\n", i)
	}
	assertLines(t, mistakes(t, library(t), head+source.String()+"[[wave]]\nat = 1\nenemy = 'gunner'"), "1005: a mission may use at most 1000")
}

func TestAnEmptyNameGetsAWarning(t *testing.T) {
	assertLines(t, compile(t, library(t), "format = 1\nname = ' '").Warnings, "2: warning: the name is empty")
}

func TestABossThatCannotBeHurtGetsAWarning(t *testing.T) {
	m := compile(t, library(t), head+"[boss.b]\nname = 'B'\nsprite = 'condor'\nx = 1900\n[[boss.b.phase]]\npart = { sprite = 'dart', cover = true }")
	assertLines(t, m.Warnings, "3: warning: this boss begins each phase off the field", "8: warning: this part is cover")
}
