package store

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"wingmates/world"
)

const ownPrefix = "(own "

// Own stands in a Board for a player's own mission. It goes by what the file says, and not by its
// name, so a score counts only for the very mission that it was flown in, wherever that is kept.
// Encoding, line ends, indents, blank lines and lines of comment make no difference.
func Own(m *world.Mission) string {
	sum := sha256.New()
	for line := range strings.Lines(DecodeText(m.Source)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			fmt.Fprintln(sum, line)
		}
	}
	return strings.TrimSpace(fmt.Sprintf("%s%x) %s", ownPrefix, sum.Sum(nil)[:8], m.Name))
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
