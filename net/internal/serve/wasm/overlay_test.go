package wasm

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATemplateKeepsNoMethodThatNobodyCalls(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the compiler")
	}
	built, err := Build(t.Context(), lookalike(t, `package main
		import ("os"; "text/template")
		type plane struct{ Name string }
		func (plane) Unused() string { return "never called" }
		func main() { template.Must(template.New("").Parse("{{.Name}}")).Execute(os.Stdout, plane{"Kestrel"}) }`), "")
	require.NoError(t, err)
	code, err := built.Unpack()
	require.NoError(t, err)
	assert.True(t, bytes.Contains(code, []byte("Kestrel")))
	assert.False(t, bytes.Contains(code, []byte("never called")))
}

// Anything else would work natively and fail in a browser.
func TestOnlyEbitengineUsesWhatTheOverlayChanges(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", "{{range .Imports}}{{$.ImportPath}} {{.}}\n{{end}}", "wingmates")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	imports, err := list.Output()
	require.NoError(t, err)
	require.Contains(t, string(imports), " text/template\n")
	for line := range strings.Lines(string(imports)) {
		importer, imported, _ := strings.Cut(strings.TrimSpace(line), " ")
		if standIns[imported] != "" || imported == "text/template" {
			assert.Contains(t, importer, "/ebiten/v2/internal/", "imports %s", imported)
		}
	}
}
