package wasm

import (
	"bytes"
	"debug/elf"
	"debug/gosym"
	"os"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The test's own table stands in: on amd64 it has the same layout as in wasm.
func TestLibrariesLoseTheirLinesAndTheGameKeepsItsOwn(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("reads its own program as ELF")
	}
	self, err := os.Executable()
	require.NoError(t, err)
	program, err := elf.Open(self)
	require.NoError(t, err)
	defer program.Close()
	whole, err := program.Section(".gopclntab").Data()
	require.NoError(t, err)
	lineOf := func(data []byte, function string) int {
		table, err := gosym.NewTable(nil, gosym.NewLineTable(data, program.Section(".text").Addr))
		require.NoError(t, err)
		_, line, _ := table.PCToLine(table.LookupFunc(function).Entry)
		return line
	}

	dropped := bytes.Clone(whole)
	dropLibraryLines(dropped)
	const ours, theirs = "wingmates/net/internal/serve/wasm.dropLibraryLines", "testing.tRunner"
	assert.Positive(t, lineOf(dropped, ours))
	assert.Equal(t, lineOf(whole, ours), lineOf(dropped, ours))
	assert.Positive(t, lineOf(whole, theirs))
	assert.Negative(t, lineOf(dropped, theirs))

	cut := bytes.Clone(whole[:len(whole)/2])
	dropLibraryLines(cut)
	assert.True(t, bytes.Equal(whole[:len(cut)], cut), "half a table is left alone")
}
