package wasm

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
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

func TestAFailedBuildCarriesTheCompilersWords(t *testing.T) {
	_, err := Build(t.Context(), lookalike(t, "pakage main\n"), "")
	assert.ErrorContains(t, err, "main.go:1")
}
