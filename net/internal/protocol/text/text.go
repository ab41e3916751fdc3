// Package text makes what players type safe to show on a screen, in a log or on a page, and tells
// nicknames apart.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	// codePointsPerCharacter bounds a text's size, which a count of characters does not: one
	// character can be any length.
	codePointsPerCharacter = 2
	// longestCharacter is the most code points in an emoji. Anything longer is a stack of accents
	// that would be drawn over its neighbours.
	longestCharacter = 10

	nonJoiner    = '\u200c'
	joiner       = '\u200d'
	brailleBlank = '\u2800'

	// A region's flag, such as Scotland's, is a black flag, its code in invisible tags, and a last tag.
	blackFlag         = '\U0001f3f4'
	firstTag, lastTag = '\U000e0020', '\U000e007f'
)

// Clean returns s as one line of valid UTF-8 in NFC, without control, direction or invisible
// characters, with single spaces and none at either end. It is cut at a whole character to at most
// maxCharacters characters and twice as many code points. Cleaning it again changes nothing.
func Clean(s string, maxCharacters int) string {
	return clean(s, maxCharacters, maxCharacters*codePointsPerCharacter)
}

func clean(s string, characters, codePoints int) string {
	// Taking something out can let its neighbours combine, so one pass is not always enough.
	for {
		next := cut(norm.NFC.String(singleSpaced(strings.Map(printable, s))), characters, codePoints)
		if next == s {
			return s
		}
		s = next
	}
}

// printable is a mapping for strings.Map. The joiners stay because Persian and emoji need them,
// and the tags for cut to judge.
func printable(r rune) rune {
	switch {
	case unicode.IsSpace(r), r == brailleBlank:
		return ' '
	case r == joiner, r == nonJoiner, isTag(r), unicode.Is(unicode.Prepended_Concatenation_Mark, r):
		return r
	case r == utf8.RuneError, unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co,
		unicode.Noncharacter_Code_Point, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	}
	return r
}

func isTag(r rune) bool { return r >= firstTag && r <= lastTag }

func singleSpaced(s string) string { return strings.Join(strings.Fields(s), " ") }

// cut keeps the leading characters that fit, less any that is only accents or joiners.
func cut(s string, characters, codePoints int) string {
	var kept strings.Builder
	for state := -1; s != "" && characters > 0; {
		var character string
		character, s, _, state = uniseg.FirstGraphemeClusterInString(s, state)
		character = tidy(character)
		if character == "" {
			continue
		}
		size := utf8.RuneCountInString(character)
		if size > codePoints {
			break
		}
		kept.WriteString(character)
		characters, codePoints = characters-1, codePoints-size
	}
	return kept.String()
}

// tidy takes from one character what cannot be seen, or would be drawn over its neighbours.
func tidy(character string) string {
	first, width := utf8.DecodeRuneInString(character)
	rest := character[width:]
	switch {
	case unicode.In(first, unicode.Mn, unicode.Me, unicode.Cf) && !unicode.Is(unicode.Prepended_Concatenation_Mark, first):
		return ""
	case utf8.RuneCountInString(character) > longestCharacter,
		first == ' ' && strings.ContainsFunc(rest, isInvisible):
		return character[:width]
	case first == blackFlag && strings.HasSuffix(rest, string(lastTag)):
		return character
	}
	return strings.Map(func(r rune) rune {
		if isTag(r) {
			return -1
		}
		return r
	}, character)
}

// isInvisible reports whether a rune that printable keeps only changes the look of its neighbours.
func isInvisible(r rune) bool {
	return r == joiner || r == nonJoiner || isTag(r) || unicode.Is(unicode.Variation_Selector, r)
}
