package store

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	maxSlips   = 1000 // past these the rest is not read, which bounds the time that garbage takes
	slipsNamed = 3
)

// parse reads as much of a TOML file as it can. A statement that is not TOML is dropped alone, and
// the damage then says which.
func parse(data []byte) contents {
	c := contents{table: table{}, text: DecodeText(data)}
	if toml.Unmarshal([]byte(c.text), &c.table) == nil {
		return c
	}
	return salvage(c.text)
}

// salvager reads a damaged file one statement at a time. The decoder cannot do that: it stops at
// the first error, and blames an unclosed bracket or quote on some later line.
type salvager struct {
	root, section table
	kept          []string // the statements and comments that were understood
	slips         []string
}

func salvage(text string) contents {
	s := salvager{root: table{}}
	s.section = s.root
	lines := strings.Split(text, "\n")
	asTyped, plain := fromEachLine(text), fromEachLine(plainTyping.Replace(text))
	for i := 0; i < len(lines) && len(s.slips) < maxSlips; {
		statement, ok := firstStatement(asTyped[i])
		if !ok {
			statement, ok = firstStatement(plain[i])
		}
		if !ok || !s.take(statement) {
			s.slips = append(s.slips, fmt.Sprintf("line %d (%s)", i+1, quote(strings.TrimSpace(lines[i]))))
			s.mend(plainTyping.Replace(lines[i]))
		}
		i += 1 + strings.Count(statement, "\n")
		for !ok && i < len(lines) && listItem.MatchString(lines[i]) {
			i++
		}
	}
	return contents{table: s.root, text: strings.Join(s.kept, "\n"), damage: s.damage()}
}

func (s *salvager) damage() string {
	if len(s.slips) == 0 {
		return ""
	}
	named := strings.Join(s.slips[:min(len(s.slips), slipsNamed)], ", ")
	if len(s.slips) > slipsNamed {
		named += " and more"
	}
	return "there is a mistake in " + named
}

// fromEachLine returns, for every line, the text from there to the end.
func fromEachLine(text string) (tails [][]byte) {
	rest := []byte(text + "\n")
	for line := range strings.Lines(text + "\n") {
		tails, rest = append(tails, rest), rest[len(line):]
	}
	return tails
}

var (
	// listItem is a later line of a value, which goes with its first.
	listItem = regexp.MustCompile(`^\s*(["'][^=]*|[\]}],?\s*)$`)
	// nextOpening ends a text whose closing quotes are in truth the opening ones of a later text.
	nextOpening = regexp.MustCompile(`\n\s*[\w.-]+\s*=\s*("""|''')\s*$`)
)

// firstStatement returns the lines of the statement, comment or blank that text starts with.
func firstStatement(text []byte) (statement string, ok bool) {
	end := lineEnd(text, 0)
	if strings.Trim(string(text[:end]), " \t") == "" {
		return "", true
	}
	parser := unstable.Parser{KeepComments: true}
	parser.Reset(text)
	if !parser.NextExpression() {
		return "", false
	}
	if node := parser.Expression(); node.Kind == unstable.KeyValue {
		end = lineEnd(text, int(node.Raw.Offset+node.Raw.Length))
	}
	if nextOpening.Match(text[:end]) {
		return "", false
	}
	return string(text[:end]), true
}

func lineEnd(text []byte, from int) int { return from + bytes.IndexByte(text[from:], '\n') }

// take adds a statement, unless it is malformed or gives a key a second value.
func (s *salvager) take(statement string) bool {
	alone := table{}
	if toml.Unmarshal([]byte(statement), &alone) != nil {
		return false
	}
	s.kept = append(s.kept, statement)
	if strings.HasPrefix(strings.TrimSpace(statement), "[") {
		return s.enter(alone)
	}
	return s.section.merge(alone)
}

// enter makes the section current that a heading names. The heading comes decoded, as one table
// within another. A section that is headed twice is one section.
func (s *salvager) enter(heading table) (lossless bool) {
	s.section, lossless = s.root, true
	for len(heading) > 0 {
		key := slices.Collect(maps.Keys(heading))[0]
		_, doubleBrackets := heading[key].([]value)
		heading = asTable(heading[key])
		old := s.section[key]
		list, isList := old.([]value)
		switch {
		case isList && len(heading) > 0 && len(list) > 0 && asTable(list[len(list)-1]) != nil:
			s.section = asTable(list[len(list)-1])
		case isList, doubleBrackets:
			item := table{}
			s.section[key], s.section = append(asItems(old), item), item
		case asTable(old) != nil:
			s.section = asTable(old)
		default:
			fresh := table{}
			s.section[key], s.section = fresh, fresh
			lossless = lossless && old == nil
		}
	}
	return lossless
}

var (
	// A heading with a bracket too few or too many, or with something stray beside or inside it.
	openedHeading = regexp.MustCompile(`^[^="'\[#]*\[[\[\s"']*([A-Za-z][^\]=#:]*)(?:\]|#|$)`)
	closedHeading = regexp.MustCompile(`^[^\w"'#]*([A-Za-z][\w.-]*)\s*\]+\s*(?:#|$)`)
	bareKey       = regexp.MustCompile(`[\w-]+`)
)

// mend rescues the two slips that would cost several values: a heading, whose keys would join the
// section above, and an inline table that lacks its closing brace.
func (s *salvager) mend(line string) {
	if strings.Count(line, "{") > strings.Count(line, "}") && s.take(line+"}") {
		return
	}
	for _, heading := range []*regexp.Regexp{openedHeading, closedHeading} {
		if match := heading.FindStringSubmatch(line); match != nil {
			s.take("[" + strings.Join(bareKey.FindAllString(match[1], -1), ".") + "]")
			return
		}
	}
}

// plainTyping undoes what word processors, input methods and joined files put into a line.
var plainTyping = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "＝", "=", "［", "[", "］", "]",
	"\u00a0", " ", "\u3000", " ", "\ufeff", "", "\u200b", "", "= True", "= true", "= False", "= false",
)

// quote makes a piece of a file short and safe to show.
func quote(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return fmt.Sprintf("%q", text)
}
