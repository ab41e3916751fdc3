// Package worldtest lets a test check that a table has a row for each of the world's constants.
package worldtest

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/stretchr/testify/require"
)

// Every returns all values of one of the world's enums. It counts them in the source, so that a
// constant that was added last cannot be missed.
func Every[T ~uint8](t testing.TB) []T {
	t.Helper()
	enum := reflect.TypeFor[T]()
	pkg, err := build.Import(enum.PkgPath(), "", 0)
	require.NoError(t, err)
	var values []T
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(pkg.Dir, name), nil, 0)
		require.NoError(t, err)
		for _, decl := range file.Decls {
			for range countConstants(decl, enum.Name()) {
				values = append(values, T(len(values)))
			}
		}
	}
	require.NotEmpty(t, values, "found no constants of %s", enum)
	return values
}

// countConstants counts the exported names of a const block that begins with the given type.
func countConstants(decl ast.Decl, typeName string) (count int) {
	block, ok := decl.(*ast.GenDecl)
	if !ok || block.Tok != token.CONST {
		return 0
	}
	if first, ok := block.Specs[0].(*ast.ValueSpec).Type.(*ast.Ident); !ok || first.Name != typeName {
		return 0
	}
	for _, spec := range block.Specs {
		if spec.(*ast.ValueSpec).Names[0].IsExported() {
			count++
		}
	}
	return count
}
