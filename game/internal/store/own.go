package store

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"wingmates/world"
)

const ownPrefix = "(own "

// Own stands in a Board for a player's own mission. It goes by what the file says, and not by its
// name, so a score counts only for the very mission that it was flown in, wherever that is kept.
// Encoding, line ends, spacing and comments make no difference.
func Own(m *world.Mission) string {
	sum := sha256.New()
	for line := range strings.Lines(DecodeText(m.Source)) {
		if kept := substance(line); kept != "" {
			fmt.Fprintln(sum, kept)
		}
	}
	return strings.TrimSpace(fmt.Sprintf("%s%x) %s", ownPrefix, sum.Sum(nil)[:8], m.Name))
}

// substance returns a line of TOML without its comment, and without spaces but for those in quotes.
func substance(line string) string {
	var kept strings.Builder
	var quote rune
	escaped := false
	for _, r := range line {
		switch {
		case escaped:
			escaped = false
		case quote != 0:
			escaped = r == '\\' && quote == '"'
			if r == quote {
				quote = 0
			}
		case r == '#':
			return kept.String()
		case unicode.IsSpace(r):
			continue
		case r == '"', r == '\'':
			quote = r
		}
		kept.WriteRune(r)
	}
	return kept.String()
}

// OwnMission is a player's own mission that holds a score.
type OwnMission struct {
	Board string // as Own returns it
	Name  string
}

// OwnMissions lists them, whether their files are still there or not.
func (b Boards) OwnMissions() (own []OwnMission) {
	for i, e := range b.entries {
		if strings.HasPrefix(e.Mission, ownPrefix) && (i == 0 || b.entries[i-1].Mission != e.Mission) {
			_, name, _ := strings.Cut(e.Mission, ") ")
			own = append(own, OwnMission{e.Mission, name})
		}
	}
	return own
}
