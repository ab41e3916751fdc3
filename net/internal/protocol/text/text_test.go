package text

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

const family = "👨\u200d👩\u200d👧\u200d👦"

func TestWhatPlayersTypeStaysText(t *testing.T) {
	for typed, want := range map[string]string{
		"good \t luck\r\nall\n":            "good luck all",
		"\x1b[2Jgone\x07\u009b":            "[2Jgone",
		"abc\u202edef\u2066\u200f":         "abcdef",
		"one\u2028two":                     "one two",
		"bad\xff\xfebytes":                 "badbytes",
		"Zoe\u0308":                        "Zo\u00eb",
		"e\u200b\u0301":                    "\u00e9",
		"x" + strings.Repeat("\u0316", 50): "x",
		"Ελένη Иван 隼 " + family:           "Ελένη Иван 隼 " + family,
		"می\u200cروم":                      "می\u200cروم",
	} {
		assert.Equal(t, want, Clean(typed, 40), "%q", typed)
	}
}

func TestCleaningChangesNothingThatCanBeRead(t *testing.T) {
	const scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
	for _, typed := range []string{
		"Tiếng Việt: bạn khỏe", "⅔ ㎏ ﬁ x²", scotland, "👍🏽 ❤\ufe0f 1\ufe0f\u20e3", "မြန်မာစာ", "नमस्ते क्षत्रिय", "น้ำใจ", "( ͡° ͜ʖ ͡°)", "\u06dd١٢",
	} {
		assert.Equal(t, typed, Clean(typed, 40))
	}
	assert.Equal(t, "ab", Clean("a\U000e0067\U000e007fb", 40), "tags hide no text")
}

func TestNicknamesAreCutAtAWholeCharacter(t *testing.T) {
	assert.Equal(t, "abcdefghijklmnop", Nick("abcdefghijklmnopq"))
	assert.Equal(t, "abcdefghijklmno", Nick("abcdefghijklmno q"))
	assert.Equal(t, "abcdefghijklmno🇳🇴", Nick("abcdefghijklmno🇳🇴🇸🇪"))
	assert.Equal(t, strings.Repeat(family, 4), Nick(strings.Repeat(family, 5)))
}

func TestAnInvisibleNicknameGetsTheDefault(t *testing.T) {
	for _, typed := range []string{"", "  ", "\u200b\u200d", "\u3164", "\u2800", "\u0301", "\ufe0f \u200d"} {
		assert.Equal(t, "Pilot", Nick(typed), "%q", typed)
	}
}

func TestNamesAreEqualWhateverTheirCaseOrForm(t *testing.T) {
	for a, b := range map[string]string{
		"ACE": "ace", "Ａｃｅ": "ace", "A\u200dce": "Ace", "Zoe\u0308": "ZO\u00cb",
		"Straße": "STRASSE", "ΟΔΟΣ": "οδος", "Иван": "иВАН", "ışık": "IŞIK",
	} {
		assert.Equal(t, Fold(a), Fold(b), "%q and %q", a, b)
	}
	assert.NotEqual(t, Fold("Zoe"), Fold("Zoë"))
}

func TestFoldJoinsAllThatUnicodesCaseFoldingDoes(t *testing.T) {
	for r := range rune(unicode.MaxRune) {
		if unicode.In(r, unicode.Lu, unicode.Ll, unicode.Lt) {
			assert.Equal(t, Fold(string(r)), Fold(cases.Fold().String(string(r))), "%U", r)
		}
	}
}

func TestClashingNicknamesGetASuffix(t *testing.T) {
	assert.Equal(t, []string{"Ace", "ACE 2", "ace 3"}, join("Ace", "ACE", "ace"))
	assert.Equal(t, []string{"abcdefghijklmnop", "abcdefghijklmn 2"}, join("abcdefghijklmnop", "abcdefghijklmnopq"))
}

func FuzzNicknamesKeepTheirLimits(f *testing.F) {
	for _, seed := range []string{"Ace", "", strings.Repeat(family, 6), strings.Repeat("🇳🇴", 16), "\u202ee\u200b\u0301", "\u0d4e"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		nicks := join(typed, typed)
		require.NotEqual(t, Fold(nicks[0]), Fold(nicks[1]))
		for _, nick := range nicks {
			require.NotEmpty(t, nick)
			require.True(t, utf8.ValidString(nick) && norm.NFC.IsNormalString(nick), "%q", nick)
			require.LessOrEqual(t, uniseg.GraphemeClusterCount(nick), 16)
			require.LessOrEqual(t, utf8.RuneCountInString(nick), 32)
			require.Equal(t, nick, Nick(nick))
			require.False(t, strings.ContainsFunc(nick, func(r rune) bool {
				return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
			}), "%q", nick)
		}
	})
}

// join returns the nicknames that players get on entering one room in this order.
func join(wishes ...string) (granted []string) {
	taken := map[string]bool{}
	for _, wish := range wishes {
		nick := Unique(wish, func(folded string) bool { return taken[folded] })
		taken[Fold(nick)] = true
		granted = append(granted, nick)
	}
	return granted
}
