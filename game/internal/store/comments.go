package store

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// statement is a key or a heading of a file, with the comments that belong to it.
type statement struct {
	path   string // dotted, from the top of the file
	line   int    // from 0
	above  []string
	beside string
}

// withComments returns a freshly written file under its header, with the comments of the old one.
// Each stays with its key or heading; those whose place is gone come last.
func withComments(header, fresh, old string) string {
	kept, last := statements(old)
	lines := strings.Split(strings.TrimSuffix(fresh, "\n"), "\n")
	places, _ := statements(fresh)
	var strays []string
	for _, s := range kept {
		above := slices.DeleteFunc(s.above, func(comment string) bool { return slices.Contains(strings.Split(header, "\n"), comment) })
		i := slices.IndexFunc(places, func(p statement) bool { return p.path == s.path })
		if i < 0 {
			strays = slices.Concat(strays, above, []string{s.beside})
			continue
		}
		line := &lines[places[i].line]
		*line = strings.TrimSpace(strings.Join(append(above, *line), "\n") + " " + s.beside)
		places = slices.Delete(places, i, i+1) // a repeated heading goes to the next of its kind
	}
	strays = slices.DeleteFunc(append(strays, last...), func(comment string) bool { return comment == "" })
	return header + strings.Join(append(lines, strays...), "\n") + "\n"
}

// statements lists those of a well-formed file, and the comments after the last.
func statements(text string) (all []statement, comments []string) {
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(text))
	var section string
	var line, counted int
	for parser.NextExpression() {
		node := parser.Expression()
		comments = appendComments(comments, node)
		if node.Kind == unstable.Comment {
			continue
		}
		s := statement{above: comments}
		for key := node.Key(); key.Next(); {
			offset := int(key.Node().Raw.Offset)
			line, counted = line+strings.Count(text[counted:offset], "\n"), offset
			s.path, s.line = s.path+"."+string(key.Node().Data), line
		}
		if node.Kind == unstable.KeyValue {
			s.path = section + s.path
		} else {
			section = s.path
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
