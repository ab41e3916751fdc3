package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const released = `package p
const (A = iota; B)
type Room struct { Name string; Heirs []heir }
type heir struct { ID int }
type Pair struct { X int ` + "`json:\"x\"`" + ` }
func (Pair) Sum(more ...int) int { return 0 }
type Crew interface { Saw() }
`

func factsOfText(t *testing.T, source string) []string {
	t.Helper()
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "p.go", source, 0)
	require.NoError(t, err)
	p, err := new(types.Config).Check("wingmates/p", positions, []*ast.File{file}, nil)
	require.NoError(t, err)
	return factsOf([]*types.Package{p})
}

func TestOnlyChangesThatCouldBreakAProgramBreakAFact(t *testing.T) {
	for _, change := range []struct {
		from, to string
		breaks   bool
	}{
		{"; B", "; B; C", false},
		{"Name string", "Name, Title string", false},
		{"more", "others", false},
		{"; B", "; C; B", true},
		{"Name string", "Name []byte", true},
		{"ID int", "Key int", true},
		{"X int", "list []int; X int", true},
		{`"x"`, `"y"`, true},
		{"(Pair)", "(*Pair)", true},
		{"...int", "[]int", true},
		{"Saw()", "Saw(); Heard()", true},
	} {
		broken := without(factsOfText(t, released), factsOfText(t, strings.Replace(released, change.from, change.to, 1)))
		assert.Equal(t, change.breaks, len(broken) > 0, "%s to %s: %v", change.from, change.to, broken)
	}
}
