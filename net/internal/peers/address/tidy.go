package address

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"wingmates/net/internal/protocol/text"
)

const quotes = "\"'`<>()“”‘’«»„ "

var (
	linkInProse      = regexp.MustCompile(`(?i)\bhttps?://\S+`)
	spacedSeparators = regexp.MustCompile(` ?([.,:/\[\]]) ?`)
	bracketedPort    = regexp.MustCompile(`\](\d)`)
)

// tidy undoes what happens to an address between one player's screen and another's field: quotes,
// stray spaces, the sentence around a link, and an input method's punctuation.
func tidy(typed string) string {
	s := text.Clean(norm.NFKC.String(typed), maxTypedBytes)
	if link := linkInProse.FindStringIndex(s); link != nil && !continues(s[link[1]:]) {
		s = s[link[0]:link[1]]
	}
	s = strings.TrimRight(strings.TrimLeft(s, quotes), quotes+".,;!。")
	// A room's name may be in any script, so the query keeps its punctuation.
	s, query, hasQuery := strings.Cut(s, "?")
	s = spacedSeparators.ReplaceAllString(strings.Map(asciiKey, s), "$1")
	s = bracketedPort.ReplaceAllString(s, "]:$1")
	if hasQuery {
		s += "?" + query
	}
	return s
}

// continues reports whether what follows a link is more of it, after a stray space.
func continues(rest string) bool {
	return strings.HasPrefix(rest, " :") && len(rest) > 2 && strings.Trim(rest, " :/0123456789") == ""
}

// asciiKey maps what an input method or a word processor makes of a key back to that key.
// Normalisation has already dealt with the full-width forms.
func asciiKey(r rune) rune {
	switch r {
	case '。', '٫', '۔', '।':
		return '.'
	case '∶', '꞉', '։', ';':
		return ':'
	case '・', '、', '\\', '∕', '⁄':
		return '/'
	case '【', '「', '〔':
		return '['
	case '】', '」', '〕':
		return ']'
	case 'ー', '−':
		return '-'
	}
	if unicode.Is(unicode.Pd, r) {
		return '-'
	}
	for _, zero := range "٠۰०০๐" {
		if zero <= r && r <= zero+9 {
			return '0' + r - zero
		}
	}
	return r
}
