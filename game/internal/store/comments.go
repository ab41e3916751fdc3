package store

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// statement is a key or a heading of a file, with the comments that belong to it.
type statement struct {
	path   string // dotted, from the top of the file
	list   string // the [[list]] that it is under, if any
	item   int    // and under which of that list's headings
	line   int    // from 0
	above  []string
	beside string
}

// place names a statement so that it is found again after a save. An item of a list goes by what it
// holds, since its number changes.
func (s statement) place(t table) string {
	if items := asItems(t[s.list]); s.list != "" && s.item < len(items) {
		return fmt.Sprint(s.path, items[s.item])
	}
	return s.path
}

// comments is what a person has written into a file.
type comments struct {
	statements []statement // those that have any
	places     []string    // of each of them
	last       []string    // after the last statement
}

// commentsOf takes the text that t was read from. The game's own header does not count.
func commentsOf(text string, t table, header string) (c comments) {
	text = strings.TrimPrefix(text, header)
	if !strings.Contains(text, "#") {
		return c
	}
	inHeader := func(comment string) bool { return slices.Contains(strings.Split(header, "\n"), comment) }
	all, last := statements(text)
	c.last = slices.DeleteFunc(last, inHeader)
	for _, s := range all {
		s.above = slices.DeleteFunc(s.above, inHeader)
		if len(s.above) > 0 || s.beside != "" {
			c.statements, c.places = append(c.statements, s), append(c.places, s.place(t))
		}
	}
	return c
}

// into returns the text that t was just encoded as, with the comments. Each stays with its key or
// heading; those whose place is gone come last.
func (c comments) into(fresh string, t table) string {
	lines := strings.Split(strings.TrimSuffix(fresh, "\n"), "\n")
	free := c.linesOfPlaces(fresh, t)
	var strays []string
	for i, s := range c.statements {
		place := c.places[i]
		if len(free[place]) == 0 {
			strays = append(append(strays, s.above...), s.beside)
			continue
		}
		line := &lines[free[place][0]]
		*line = strings.TrimSpace(strings.Join(append(s.above, *line), "\n") + " " + s.beside)
		free[place] = free[place][1:]
	}
	strays = slices.DeleteFunc(append(strays, c.last...), func(comment string) bool { return comment == "" })
	return strings.Join(append(lines, strays...), "\n") + "\n"
}

// linesOfPlaces finds where in a text the comments could go.
func (c comments) linesOfPlaces(text string, t table) map[string][]int {
	if len(c.statements) == 0 {
		return nil
	}
	commented := map[string]bool{}
	for _, s := range c.statements {
		commented[s.path] = true
	}
	lines := map[string][]int{}
	all, _ := statements(text)
	for _, s := range all {
		if commented[s.path] {
			place := s.place(t)
			lines[place] = append(lines[place], s.line)
		}
	}
	return lines
}

// statements lists those of a well-formed file, and the comments after the last.
func statements(text string) (all []statement, comments []string) {
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(text))
	var section statement
	var line, counted int
	items := map[string]int{} // how many each list has had
	for parser.NextExpression() {
		node := parser.Expression()
		comments = appendComments(comments, node)
		if node.Kind == unstable.Comment {
			continue
		}
		var keys []string
		for key := node.Key(); key.Next(); {
			offset := int(key.Node().Raw.Offset)
			line, counted = line+strings.Count(text[counted:offset], "\n"), offset
			keys = append(keys, string(key.Node().Data))
		}
		s := statement{path: "." + strings.Join(keys, "."), line: line, above: comments}
		if node.Kind == unstable.KeyValue {
			s.path, s.list, s.item = section.path+s.path, section.list, section.item
		} else {
			if node.Kind == unstable.ArrayTable && len(keys) == 1 {
				items[keys[0]]++
			}
			if count := items[keys[0]]; count > 0 {
				s.list, s.item = keys[0], count-1
			}
			section = s
		}
		if next := node.Next(); next != nil {
			s.beside = string(next.Data)
		}
		all, comments = append(all, s), nil
	}
	return all, comments
}

// appendComments finds those inside a list of several lines too.
func appendComments(comments []string, node *unstable.Node) []string {
	if node.Kind == unstable.Comment {
		comments = append(comments, string(node.Data))
	}
	for child := node.Children(); child.Next(); {
		comments = appendComments(comments, child.Node())
	}
	return comments
}
