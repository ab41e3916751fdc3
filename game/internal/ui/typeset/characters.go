package typeset

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// source is the kind of font that a character is drawn from.
type source uint8

const (
	gameFont source = iota
	systemFont
	emojiFont
)

// longestRun bounds the work for a script that is written without spaces. No joined word is this long.
const longestRun = 32

type character struct {
	text       string
	index, end int
	source     source
	alone      bool    // it joins no neighbour, so its run can serve wherever it occurs
	width      float64 // in the game's font
	level      level
}

func (c character) first() rune {
	r, _ := utf8.DecodeRuneInString(c.text)
	return r
}

func (c character) rightToLeft() bool { return c.level == backward }

// characters splits a text, and decides each character's direction and font.
func (s *Setter) characters(text string, d Direction) (all []character, rightToLeft bool) {
	for rest, state := text, -1; rest != ""; {
		c := character{index: len(all), source: systemFont}
		var columns int
		c.text, rest, columns, state = uniseg.FirstGraphemeClusterInString(rest, state)
		c.end = len(text) - len(rest)
		width, own := s.Advance(c.first())
		switch wide := columns == 2; {
		case unicode.In(c.first(), unicode.Cc, unicode.Bidi_Control):
			c.source = gameFont // which draws nothing for it
		case own && utf8.RuneCountInString(c.text) == 1:
			c.source, c.width = gameFont, width
		case isEmoji(c, wide):
			c.source, c.alone = emojiFont, true
		default:
			c.alone = wide && unicode.In(c.first(), unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
		}
		all = append(all, c)
	}
	rightToLeft = setLevels(all, d)
	for i, c := range all {
		if c.source == gameFont && c.rightToLeft() && c.width > 0 && c.text != " " {
			all[i].source = systemFont // which mirrors brackets
		}
	}
	keepWordsInOneFont(all)
	return all, rightToLeft
}

func isEmoji(c character, wide bool) bool {
	const asText, asEmoji, keycap = "\ufe0e", "\ufe0f", "\u20e3"
	pictograph := func(r rune) bool { return r >= 0x1f000 && r < 0x1fb00 }
	return !strings.Contains(c.text, asText) &&
		(strings.ContainsAny(c.text, asEmoji+keycap) || strings.ContainsFunc(c.text, pictograph) || wide && unicode.IsSymbol(c.first()) && c.first() < 0x2e80)
}

// keepWordsInOneFont hands a whole word to the system's fonts if one of its letters needs them:
// "Việt" would look patched with only its ệ from there.
func keepWordsInOneFont(all []character) {
	for start := 0; start < len(all); start++ {
		end, foreign := start, false
		for ; end < len(all) && unicode.In(all[end].first(), unicode.Latin, unicode.Greek, unicode.Cyrillic); end++ {
			foreign = foreign || all[end].source == systemFont
		}
		for ; start < end; start++ {
			if foreign {
				all[start].source = systemFont
			}
		}
	}
}

// spans groups the characters that are drawn together.
func spans(all []character) (groups [][]character) {
	for len(all) > 0 {
		first, n := all[0], 1
		for ; n < min(len(all), longestRun); n++ {
			if next := all[n]; first.alone || next.alone || next.source != first.source || next.level != first.level {
				break
			}
		}
		groups, all = append(groups, all[:n]), all[n:]
	}
	return groups
}
