package joincode

import (
	"errors"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	maxText      = 4 << 10 // far more than any invite
	addressMarks = ".:/"
)

// Why text is no code.
var (
	ErrNotACode = errors.New("that is not a join code")
	ErrTypo     = errors.New("that join code has a typo; check it and try again")
)

// lookAlikes covers Latin letters, and the Cyrillic ones that such a keyboard offers in their place.
var lookAlikes = strings.NewReplacer(
	"O", "0", "I", "1", "L", "1", "Z", "2", "S", "5", "B", "8", "U", "V",
	"А", "A", "В", "8", "Е", "E", "К", "K", "М", "M", "Н", "H", "О", "0", "Р", "P", "С", "C", "Т", "T", "У", "Y", "Х", "X")

// Parse finds a code in what a player has typed or pasted: the code alone, a link with it in the
// fragment, or a sentence with either. The error is ErrTypo if something has a code's shape and
// fails the check, and otherwise ErrNotACode.
func Parse(text string) (Code, error) {
	if len(text) > maxText {
		return Code{}, ErrNotACode
	}
	text = plain(text)
	code, verdict := read(trim(text))
	if verdict == nil {
		return code, nil
	}
	words := strings.Fields(text)
	for _, candidate := range slices.Concat(inLinks(words), dashed(words)) {
		code, err := read(candidate)
		if err == nil {
			return code, nil
		}
		if errors.Is(err, ErrTypo) {
			verdict = err
		}
	}
	if errors.Is(verdict, ErrTypo) {
		return Code{}, verdict
	}
	for _, candidate := range undashed(words) {
		if code, err := read(candidate); err == nil {
			return code, nil
		}
	}
	return Code{}, ErrNotACode
}

// Ambiguous reports whether text that Parse takes for a code, or a mistyped one, could also be a
// host's name, as "gamingserver" could. It is that name if it resolves.
func Ambiguous(text string) bool {
	if len(text) > maxText || strings.Contains(text, "#") {
		return false
	}
	text = trim(plain(text))
	_, err := read(text)
	return !errors.Is(err, ErrNotACode) && !strings.ContainsFunc(text, func(r rune) bool { return r != '-' && !isCharacter(r) })
}

// read takes text that holds nothing but a code, dashes and spaces.
func read(text string) (Code, error) {
	parts := split(lookAlikes.Replace(strings.ToUpper(text)))
	joined := strings.Join(parts, "")
	if len(joined) != length || strings.ContainsFunc(joined, func(r rune) bool { return !isCharacter(r) }) {
		if grouped(parts) && !strings.ContainsAny(joined, addressMarks) {
			return Code{}, ErrTypo
		}
		return Code{}, ErrNotACode
	}
	code := Code{[length]byte([]byte(joined))}
	if code.check() != joined[length-1] {
		return Code{}, ErrTypo
	}
	return code, nil
}

// grouped reports whether the parts are a code's groups, give or take one character.
func grouped(parts []string) bool {
	off := 0
	for _, part := range parts {
		size := len([]rune(part))
		off += max(size-groupSize, groupSize-size)
	}
	return len(parts) == groups && off <= 1
}

// inLinks returns each value in a link's fragment, as in "#CODE" or "#room=main&code=CODE".
func inLinks(words []string) (candidates []string) {
	for _, word := range words {
		_, fragment, _ := strings.Cut(word, "#")
		for field := range strings.SplitSeq(fragment, "&") {
			value, _ := url.QueryUnescape(field)
			if name, named, ok := strings.Cut(value, "="); ok && (name == "code" || name == "join") {
				value = named
			}
			candidates = append(candidates, trim(plain(value)))
		}
	}
	return candidates
}

// dashed returns the words of a sentence that are three groups with dashes. A label may be stuck
// to one, as in "code:", and so may the words of a script that has no spaces.
func dashed(words []string) (candidates []string) {
	for _, word := range words {
		word = trim(word)
		word = word[strings.IndexAny(word, ":=")+1:]
		if strings.ContainsAny(word, addressMarks) {
			continue
		}
		for _, piece := range strings.FieldsFunc(word, func(r rune) bool { return r > unicode.MaxLatin1 && !unicode.Is(unicode.Cyrillic, r) }) {
			if piece := trim(piece); grouped(split(piece)) {
				candidates = append(candidates, piece)
			}
		}
	}
	return candidates
}

// undashed returns what else could be a code in a sentence. One run of ordinary words in 29 passes
// the check, so it must have a digit or be all capitals.
func undashed(words []string) (candidates []string) {
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "-" })
	for i, word := range words {
		candidates = append(candidates, trim(word))
		if run := trim(strings.Join(words[i:min(i+groups, len(words))], " ")); grouped(split(run)) {
			candidates = append(candidates, run)
		}
	}
	return slices.DeleteFunc(candidates, func(s string) bool {
		return s != strings.ToUpper(s) && !strings.ContainsFunc(s, unicode.IsDigit)
	})
}

// plain undoes what keyboards and chat programs do to text.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Dash, r), r == 'ー': // the dash key gives this in Japanese
			return '-'
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, norm.NFKC.String(text))
}

// trim takes off spaces, quotes and a sentence's punctuation.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func split(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '-' || r == '_' })
}

func isCharacter(r rune) bool {
	return r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r))
}
