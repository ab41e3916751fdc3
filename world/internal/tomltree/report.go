package tomltree

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// maxFindings bounds the mistakes that a Report keeps, and apart from them the warnings.
const maxFindings = 100

// A Report gathers what is wrong with one file, so that its author can mend it all in one go.
// Its zero value is empty.
type Report struct {
	mistakes, warnings []finding
	blamed             map[*Node]bool
	skipped            map[string]bool // the folded words of text that Parse could not use
}

type finding struct {
	line int
	text string // begins with the file and the line
}

// Fail notes a mistake. A node is blamed only once, because its later mistakes mostly follow from the first.
func (r *Report) Fail(at *Node, format string, arguments ...any) {
	if r.Blames(at) {
		return
	}
	if r.blamed == nil {
		r.blamed = map[*Node]bool{}
	}
	r.blamed[at] = true
	r.mistakes = note(r.mistakes, at, fmt.Sprintf(format, arguments...))
}

// Warn notes something that is probably not what the author meant, but does not stop the file from loading.
func (r *Report) Warn(at *Node, format string, arguments ...any) {
	r.warnings = note(r.warnings, at, "warning: "+fmt.Sprintf(format, arguments...))
}

func note(list []finding, at *Node, text string) []finding {
	f := finding{at.Line, fmt.Sprintf("%s:%d: %s", at.File, at.Line, text)}
	if len(list) >= maxFindings || slices.Contains(list, f) {
		return list
	}
	return append(list, f)
}

// Blames reports whether a node already has a mistake to its name.
func (r *Report) Blames(n *Node) bool { return r.blamed[n] }

// Full reports whether the report takes no more mistakes, so that reading on is of no use.
func (r *Report) Full() bool { return len(r.mistakes) >= maxFindings }

// Skipped reports whether a folded name occurs in text that could not be parsed. If so, it may
// only seem to be missing.
func (r *Report) Skipped(name string) bool { return r.skipped[name] }

func (r *Report) skip(text string) {
	if r.skipped == nil {
		r.skipped = map[string]bool{}
	}
	between := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	for word := range strings.FieldsFuncSeq(text, between) {
		r.skipped[Fold(word)] = true
	}
}

// Warnings returns a line for each warning, in the file's order.
func (r *Report) Warnings() []string { return inOrder(r.warnings) }

// Err returns nil if there is no mistake, and otherwise a line for each mistake and warning, in the file's order.
func (r *Report) Err() error {
	if len(r.mistakes) == 0 {
		return nil
	}
	lines := inOrder(slices.Concat(r.mistakes, r.warnings))
	if r.Full() {
		lines = append(lines, fmt.Sprintf("stopped after %d mistakes; mend these and check again", maxFindings))
	}
	return errors.New(strings.Join(lines, "\n"))
}

func inOrder(findings []finding) (lines []string) {
	for _, f := range slices.SortedStableFunc(slices.Values(findings), func(a, b finding) int { return cmp.Compare(a.line, b.line) }) {
		lines = append(lines, f.text)
	}
	return lines
}
