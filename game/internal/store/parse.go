package store

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// maxBadLines is how many lines may be dropped before a file counts as no TOML at all.
const maxBadLines = 12

// parse reads as much of a TOML file as it can. A line that is not TOML is dropped alone, and
// the damage then says which.
func parse(data []byte) contents {
	lines := strings.Split(decodeText(data), "\n")
	var dropped []string
	for range 2*maxBadLines + 1 {
		c := contents{table: table{}, text: strings.Join(lines, "\n")}
		err := toml.Unmarshal([]byte(c.text), &c.table)
		if err == nil {
			if len(dropped) > 0 {
				c.damage = "it cannot make sense of " + strings.Join(dropped, ", ")
			}
			return c
		}
		var at *toml.DecodeError
		if !errors.As(err, &at) || len(dropped) == maxBadLines {
			break
		}
		row, _ := at.Position()
		i := min(max(row, 1), len(lines)) - 1
		if plain := plainTyping.Replace(lines[i]); plain != lines[i] {
			lines[i] = plain
			continue
		}
		dropped = append(dropped, fmt.Sprintf("line %d (%s)", i+1, quote(strings.TrimSpace(lines[i]))))
		dropLine(lines, i)
	}
	return contents{table: table{}, damage: "it is not TOML"}
}

// plainTyping undoes what word processors, input methods and joined files put into a line.
var plainTyping = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "＝", "=",
	"\u00a0", " ", "\u3000", " ", "\ufeff", "", "\u200b", "", "= True", "= true", "= False", "= false",
)

// dropLine blanks a line. A heading takes its section along, which would else join the one above.
func dropLine(lines []string, i int) {
	isHeading := func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "[") }
	heading := isHeading(lines[i])
	lines[i] = ""
	for i++; heading && i < len(lines) && !isHeading(lines[i]); i++ {
		lines[i] = ""
	}
}

// quote makes a piece of a file short and safe to show.
func quote(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return fmt.Sprintf("%q", text)
}
