// Package tomltree parses TOML, however an editor saved it, into a tree whose every value
// remembers its file and line, so that errors found later can point at their cause.
package tomltree

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Kind is the type of a value.
type Kind uint8

// The kinds of value. Integers and floats are both numbers, so 2 may stand for 2.0.
const (
	Table Kind = iota
	List
	Text
	Number
	Bool
)

// String names the kind as an error message would.
func (k Kind) String() string {
	return [...]string{Table: "a table", List: "a list", Text: "text in quotes", Number: "a number", Bool: "true or false"}[k]
}

// One is the Value of the number 1: numbers are kept in thousandths.
const One = 1000

// Node is one value of a file.
type Node struct {
	Kind     Kind
	Key      string // folded; an item of a list has the list's key
	Text     string
	Value    int64   // a number in thousandths, or 1 for true
	Children []*Node // in the file's order
	File     string
	Line     int

	Incomplete bool // a line of this table could not be parsed, so it may only seem to lack a key

	byKey    map[string]*Node // nil unless it is a table with many keys
	declared bool             // by a header of its own
}

// Child returns the value of a table's folded key, or nil.
func (n *Node) Child(key string) *Node {
	if n.byKey != nil || n.Kind != Table {
		return n.byKey[key]
	}
	for _, child := range n.Children {
		if child.Key == key {
			return child
		}
	}
	return nil
}

// Fold returns the form in which keys and names are compared: lower case, with hyphens, and
// without the wide letters of an input method.
func Fold(name string) string {
	if !strings.ContainsFunc(name, mayFold) {
		return name
	}
	return hyphens.Replace(strings.ToLower(strings.TrimSpace(norm.NFKC.String(name))))
}

func mayFold(r rune) bool { return (r < 'a' || r > 'z') && r != '-' }

var hyphens = strings.NewReplacer("_", "-", " ", "-")

// Nearest returns the known name that is most like name, or "" if none is near.
func Nearest(name string, known []string) string {
	const longestName = 64
	name = name[:min(len(name), longestName)]
	nearest, least := "", len(name)/2+2
	for _, candidate := range known {
		if distance := levenshtein.ComputeDistance(name, candidate); distance < least {
			nearest, least = candidate, distance
		}
	}
	return nearest
}

// Suggest ends a message about an unknown name with the nearest known one, or with a few
// of them if none is near.
func Suggest(name string, known []string) string {
	const mostListed = 8
	nearest := Nearest(name, known)
	switch {
	case firstSign(name) != "" && nearest != "":
		return fmt.Sprintf("did you mean %q? It has %s", nearest, firstSign(name))
	case nearest != "":
		return fmt.Sprintf("did you mean %q?", nearest)
	case len(known) > mostListed:
		return "the choices include " + strings.Join(known[:mostListed], ", ")
	default:
		return "the choices are " + strings.Join(known, ", ")
	}
}
