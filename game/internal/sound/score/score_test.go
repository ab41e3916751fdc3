package score_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/sound/score"
)

const header = "tempo 120 bar 4 beat 1\npart a flute from c4\npart b horn\n"

// played lists a part's notes as step:pitch:length.
func played(t *testing.T, source, part string) string {
	t.Helper()
	s, err := score.Parse("test", source)
	require.NoError(t, err)
	var notes []string
	for _, n := range s.Notes {
		if s.Parts[n.Part].Name == part {
			notes = append(notes, fmt.Sprintf("%d:%d:%d", n.At, n.Pitch, n.Length))
		}
	}
	return strings.Join(notes, " ")
}

func TestNotation(t *testing.T) {
	for name, c := range map[string]struct{ text, part, want string }{
		"lengths carry on":         {"chords C\na c4:1 f#4 bb4:2 # a remark", "a", "0:60:1 1:66:1 2:70:2"},
		"ties cross bar lines":     {"chords C | C\na r:2 b3 | ~:3 r:1", "a", "2:59:5"},
		"degrees follow the chord": {"chords Dm G7\na 1:1 3 7 8", "a", "0:62:1 1:65:1 2:77:1 3:79:1"},
		"chords stay in an octave": {"chords F\na *:4", "a", "0:65:4 0:69:4 0:60:4"},
		"short lines repeat":       {"chords C | D\na 1:4", "a", "0:60:4 4:62:4"},
		"lines join up":            {"chords C | C | C\na c4:4 | %\na -", "a", "0:60:4 4:60:4"},
		"a part doubles another":   {"chords C\na c5:4\nb like a-12", "b", "0:60:4"},
		"drums are a grid":         {"chords C\nkick X.xo", "kick", "0:0:1 2:0:1 3:0:1"},
	} {
		assert.Equal(t, c.want, played(t, header+"play s\nsection s\n"+c.text, c.part), name)
	}
}

func TestSectionsAreInheritedTransposedAndLooped(t *testing.T) {
	source := header + "play s loop s+2 t\nsection s\nchords C\na c4:4\nb e4:4\nsection t like s\nb g4:4"
	assert.Equal(t, "0:60:4 4:62:4 8:60:4", played(t, source, "a"))
	assert.Equal(t, "0:64:4 4:66:4 8:67:4", played(t, source, "b"))

	s, err := score.Parse("test", "\ufeff"+strings.ReplaceAll(source, "\n", "\r\n"))
	require.NoError(t, err)
	assert.InDelta(t, 2, s.Seconds(s.LoopStart), 1e-9)
	assert.InDelta(t, 6, s.Seconds(s.Length), 1e-9)
}

func TestAPartTakesATuneFromAnotherSection(t *testing.T) {
	source := header + "play t\nsection s\nchords F\na c5:2 1\nsection t\nchords like s.chords\nb like s.a-12"
	assert.Equal(t, "0:60:2 2:53:2", played(t, source, "b"))
	assert.Empty(t, played(t, source, "a"))
}

func TestASectionSwellsAndFadesThroughItsLevels(t *testing.T) {
	const bar = "\nchords C\nkick XXXX\n"
	s, err := score.Parse("test", header+"play s t u\nsection s\nlevel 0.2 1 0.6"+bar+"section t\nlevel 0.5"+bar+"section u"+bar)
	require.NoError(t, err)
	var levels []float64
	for _, n := range s.Notes {
		levels = append(levels, n.Level)
	}
	assert.InDeltaSlice(t, []float64{0.2, 0.6, 1, 0.8, 0.5, 0.5, 0.5, 0.5, 1, 1, 1, 1}, levels, 1e-9)
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"chords C\na c4:3":             "test:7: bar 1 of a: it has 3 steps, not 4",
		"chords C\na *:9 *":            "test:7: bar 1 of a: it has 18 steps, not 4",
		"chords C\na h4:4":             `test:7: bar 1 of a: "h4" is not a note`,
		"chords C\na c4:0":             "needs a number of steps",
		"chords C\nkick X.y.":          "is not a drum stroke",
		"chords C\ncowbell X...":       `test:7: "cowbell" is neither a part nor a drum`,
		"chords C | C | C\na - | -":    "a has 2 bars, which do not fit evenly into the section's 3",
		"chords Cadd9":                 `test:6: "Cadd9" is not a chord`,
		"chords C D E":                 "3 chords cannot share a bar",
		"a c4:4":                       `test:5: a section needs a "chords" line`,
		"chords C\nb like a":           `this section has no part "a"`,
		"chords C\nplay verse":         `test:7: there is no section "verse"`,
		"chords C\nplay s loop":        "ends with a section",
		"chords C\nplay s+99":          "number of semitones",
		"chords C\nb like t.a":         `test:7: there is no section "t"`,
		"chords C\nb like s.a":         `section "s" has no part "a"`,
		"chords like s.chords+2":       `chords are transposed on the "play" line`,
		"chords C\nlevel 1 loud":       "test:7: level must be a number from 0 to 2",
		"tempo NaN":                    "tempo must be a number from 30 to 300",
		"part c kazoo":                 `"kazoo" is not an instrument`,
		"part c horn loud 1":           `"loud" is not one of echo, from, hold, level, pan`,
		"part kick horn":               `the name "kick" is taken`,
		"section s":                    `there is already a section "s"`,
		"section t like nothing-known": "EARLIER-SECTION",
	} {
		_, err := score.Parse("test", header+"play s\nsection s\n"+text)
		assert.ErrorContains(t, err, want)
	}
}
