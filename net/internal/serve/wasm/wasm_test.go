package wasm

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// lookalike makes a module with the game's name.
func lookalike(t *testing.T, source string) string {
	root := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(root, "go.mod"), []byte("module wingmates\n"), 0o644))
	require.NoError(t, os.WriteFile(filepath.Join(root, "main.go"), []byte(source), 0o644))
	return root
}

func TestOnlyTheFolderThatTheGameWasCompiledFromIsItsCheckout(t *testing.T) {
	root, ok := Checkout()
	require.True(t, ok)
	assert.FileExists(t, filepath.Join(root, "assets", "web", "index.html"))

	for _, elsewhere := range []string{filepath.Dir(root), lookalike(t, "package main\n")} {
		t.Chdir(elsewhere)
		_, ok = Checkout()
		assert.False(t, ok, elsewhere)
	}
}

func TestABuiltProgramSurvivesBeingBundled(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the compiler")
	}
	built, err := Build(t.Context(), lookalike(t, "package main\nfunc main() {}\n"), "1.2.3")
	require.NoError(t, err)
	folder := t.TempDir()
	assert.False(t, Bundled(os.DirFS(folder)))
	require.NoError(t, built.Save(folder))
	assert.True(t, Bundled(os.DirFS(folder)))

	loaded, err := Load(os.DirFS(folder))
	require.NoError(t, err)
	unpacker, err := gzip.NewReader(bytes.NewReader(loaded.Gzipped))
	require.NoError(t, err)
	code, err := io.ReadAll(unpacker)
	require.NoError(t, err)
	assert.Equal(t, "\x00asm", string(code[:4]))
	assert.Equal(t, len(code), loaded.Size())
	assert.Contains(t, string(loaded.Glue), "globalThis.Go")
}

// The runtime reads the table of functions, which the build rewrites, to grow a stack, collect, recover and trace.
func TestABuiltProgramStillRecoversAndNamesItsFunctions(t *testing.T) {
	node, err := exec.LookPath("node")
	if testing.Short() || err != nil {
		t.Skip("runs the compiler and Node.js")
	}
	root := lookalike(t, `package main
		import ("runtime"; "runtime/debug")
		func dive(depth int, trail []*int) int {
			if depth == 0 { runtime.GC(); return *trail[*trail[0]] }
			return dive(depth-1, append(trail, &depth))
		}
		func main() {
			defer func() { println(recover().(error).Error(), string(debug.Stack())) }()
			dive(5000, nil)
		}`)
	built, err := Build(t.Context(), root, "")
	require.NoError(t, err)
	code, err := built.Unpack()
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(root, "code"), code, 0o644))
	require.NoError(t, built.Save(root))

	run := exec.CommandContext(t.Context(), node, "-e", `globalThis.crypto ??= require("crypto"); require("./wasm_exec.js"); const go = new Go();
		WebAssembly.instantiate(require("fs").readFileSync("code"), go.importObject).then((made) => go.run(made.instance))`)
	run.Dir = root
	output, err := run.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Contains(t, string(output), "index out of range [5000] with length 5000")
	assert.Contains(t, string(output), "main.dive(")
}

func TestAFailedBuildCarriesTheCompilersWords(t *testing.T) {
	_, err := Build(t.Context(), lookalike(t, "pakage main\n"), "")
	assert.ErrorContains(t, err, "main.go:1")
}
