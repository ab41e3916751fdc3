package schema

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A manual holds the rows of the tables of keys in docs/mission-format.md, by what follows "Key of" in a table's head.
type manual map[string][]*row

type row struct {
	keys    []string
	meaning string
	used    bool
}

// heads names the manual's tables for a form, if it is not just "a" and the form's name. The first to have a key explains it.
var heads = map[string][]string{
	"file":       {"the file", "a change of air"},
	"route":      {"a leg of a route", "a change of air"},
	"wave":       {"a wave", "a line", "a change of air", "a condition"},
	"briefing":   {"a line"},
	"debriefing": {"a line"},
	"map":        {"a place"},
	"exposed":    {"a condition"},
	"enemy":      {"an enemy"},
	"slide":      {"a slide", "a condition"},
	"leg":        {"a leg of a path"},
	"gun":        {"a gun", "a pattern", "a condition"},
	"phase":      {"a phase", "a line", "a change of air"},
	"part":       {"a part", "an enemy"},
	"stowed":     {"a part"},
	"objective":  {"an objective"},
	"lesson":     {"an objective"},
}

var (
	link      = regexp.MustCompile(`\[([^\]]+)\]\([^)]+\)`)
	bracketed = regexp.MustCompile(`\[([^\]]+)\]`)
	literal   = regexp.MustCompile("^(-?[0-9][0-9,.]*|`[a-z-]+`)$")
)

func readManual(text string) manual {
	m, head := manual{}, ""
	for line := range strings.Lines(text) {
		first, meaning, _ := strings.Cut(strings.Trim(line, "| \r\n"), " | ")
		switch {
		case !strings.HasPrefix(line, "|"):
			head = ""
		case strings.HasPrefix(first, "Key of "):
			head = strings.TrimPrefix(first, "Key of ")
		case head != "" && first != "---":
			keys := strings.Split(strings.ReplaceAll(first, "`", ""), ", ")
			m[head] = append(m[head], &row{keys: keys, meaning: link.ReplaceAllString(meaning, "$1")})
		}
	}
	return m
}

// describe returns the words for one key of a form, whose default in the compiler is fallback.
func (m manual) describe(form, key, fallback string) (string, error) {
	tables := heads[form]
	if tables == nil {
		tables = []string{"a " + form}
	}
	for _, head := range tables {
		for _, r := range m[head] {
			if !slices.Contains(r.keys, key) {
				continue
			}
			r.used = true
			if stated := r.statedDefault(key); stated != "" && fallback != "" && stated != strings.Trim(fallback, `"`) {
				return "", fmt.Errorf("the manual gives %s as the default for %q of %s, and the compiler %s", stated, key, head, fallback)
			}
			return bracketed.ReplaceAllString(r.meaning, "(default: $1)"), nil
		}
	}
	return "", fmt.Errorf("the manual has no row for %q under \"Key of %s\"", key, tables[0])
}

// statedDefault returns the number or name that the row's first brackets give for a key, or "".
func (r *row) statedDefault(key string) string {
	match := bracketed.FindStringSubmatch(r.meaning)
	if match == nil {
		return ""
	}
	values, i := strings.Split(match[1], ", "), slices.Index(r.keys, key)
	if len(values) != len(r.keys) || !literal.MatchString(values[i]) {
		return ""
	}
	return strings.NewReplacer(",", "", "`", "").Replace(values[i])
}

// unused has a line for each row that explains no key of the compiler's.
func (m manual) unused() error {
	var mistakes []error
	for _, head := range slices.Sorted(maps.Keys(m)) {
		for _, r := range m[head] {
			if !r.used {
				mistakes = append(mistakes, fmt.Errorf("the manual has %q of %s, which the compiler does not read", r.keys, head))
			}
		}
	}
	return errors.Join(mistakes...)
}
