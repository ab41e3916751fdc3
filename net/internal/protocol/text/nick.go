package text

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const (
	nickCharacters = 16
	nickCodePoints = nickCharacters * codePointsPerCharacter
	defaultNick    = "Pilot"
)

// Nick cleans a nickname to at most 16 characters and 32 code points. One with nothing visible
// becomes "Pilot".
func Nick(s string) string {
	return cmp.Or(Clean(s, nickCharacters), defaultNick)
}

// Fold returns a key that is equal for two names that differ only in letter case, Unicode form,
// spacing or invisible characters. It is for comparing, not for showing.
func Fold(s string) string {
	s = strings.Map(func(r rune) rune {
		if isInvisible(r) {
			return -1
		}
		return printable(r)
	}, s)
	// Upper case joins the dotless i to its capital. Once decomposed, only ß folds to two letters,
	// so the browser's download can do without the tables of x/text/cases.
	s = strings.ReplaceAll(strings.ToLower(strings.ToUpper(norm.NFKD.String(s))), "ß", "ss")
	return singleSpaced(norm.NFKC.String(s))
}

// Unique returns Nick(nick), or if that is taken, the first of "nick 2", "nick 3" and so on that is
// not, shortened to stay within a nickname's limits. It passes taken the Fold of each candidate.
func Unique(nick string, taken func(folded string) bool) string {
	nick = Nick(nick)
	candidate := nick
	for n := 2; taken(Fold(candidate)); n++ {
		suffix := " " + strconv.Itoa(n)
		candidate = Nick(clean(nick, nickCharacters-len(suffix), nickCodePoints-len(suffix)) + suffix)
	}
	return candidate
}
