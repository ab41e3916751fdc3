package tomltree

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// signs are what word processors, web pages and input methods put in place of TOML's plain characters.
var signs = []struct{ characters, name, fix string }{
	{"−", "a typographic minus", "type a plain hyphen (-)"},
	{"–", "an en dash", "type a plain hyphen (-)"},
	{"—―", "an em dash", "type a plain hyphen (-)"},
	{"‐‑‒", "a typographic hyphen", "type a plain hyphen (-)"},
	{"“”„‟‘’‚‛", "curly quotes", `use straight ones, as in "text"`},
	{"«»‹›「」", "angle quotes", `use straight ones, as in "text"`},
	{"′″´`", "a prime or an accent", `use straight quotes, as in "text"`},
	{"°º", "a degree sign", "write the number alone"},
	{"×", "a multiplication sign", "write one number"},
	{"…", "an ellipsis", "remove it"},
	{"¼½¾⅓⅔", "a fraction", "write it with a point, as in 0.5"},
	{"、", "an ideographic comma", "type a plain comma (,)"},
	{"。·", "a typographic point", "type a plain point (.)"},
}

// nameSign says what a character is and what to type instead, or returns "" for an ordinary one.
func nameSign(r rune) string {
	for _, s := range signs {
		if strings.ContainsRune(s.characters, r) {
			return fmt.Sprintf("%s (%c); %s", s.name, r, s.fix)
		}
	}
	switch plain := norm.NFKC.String(string(r)); {
	case r == '\t' || r == '\n' || r >= ' ' && r <= '~':
		return ""
	case unicode.Is(unicode.Zs, r):
		return fmt.Sprintf("a typographic space (%U); type a plain one", r)
	case !unicode.IsGraphic(r):
		return fmt.Sprintf("an invisible character (%U); remove it, or type the line again", r)
	case len(plain) == 1:
		return fmt.Sprintf("a wide or styled character (%c); type a plain one (%s)", r, plain)
	}
	return ""
}

// firstSign names the first sign in text, or returns "".
func firstSign(text string) string {
	for _, r := range text {
		if name := nameSign(r); name != "" {
			return name
		}
	}
	return ""
}

// plainCause words a syntax error for someone who is new to TOML. The parser stopped between
// before and rest, which make up one line. Its own message knows bytes, and not characters.
func plainCause(before, rest, message string) string {
	first, _ := utf8.DecodeRuneInString(rest)
	atValue := strings.Contains(message, "at start of value") || strings.Contains(message, "expected keyword")
	switch lastQuote := strings.LastIndexAny(before, `"'“”‘’`); {
	case rest == "" && lastQuote >= 0 && before[lastQuote] >= utf8.RuneSelf:
		return "it has " + firstSign(before[lastQuote:])
	case rest == "" && strings.Contains(message, "string"):
		return "the text has no closing quote"
	case rest == "":
		return message
	case strings.HasPrefix(rest, "```"):
		return "it is a Markdown fence; remove the line"
	case nameSign(first) != "":
		return "it has " + nameSign(first)
	case first == ',' && len(rest) > 1 && unicode.IsDigit(rune(rest[1])):
		return "write a fraction with a point, as in 1.5, and a list in brackets, as in [1, 5]"
	case unicode.IsLetter(first) && atValue:
		return `text needs quotes, as in "text", and a switch is true or false`
	case first >= utf8.RuneSelf:
		return fmt.Sprintf("%q (%U) may stand only inside quotes", string(first), first)
	}
	return message
}
