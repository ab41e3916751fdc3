// Package wasm compiles the game for browsers, and stores the result for a release to embed.
package wasm

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

const (
	codeFile = "wingmates.wasm.gz"
	glueFile = "wasm_exec.js"
)

// Program is the game as a browser runs it.
type Program struct {
	Gzipped []byte // the WebAssembly module
	Glue    []byte // the script that starts it, which must come from the same Go release
}

// Size returns the module's uncompressed size, which gzip keeps in its last four bytes.
func (p Program) Size() int {
	if len(p.Gzipped) < 4 {
		return 0
	}
	return int(binary.LittleEndian.Uint32(p.Gzipped[len(p.Gzipped)-4:]))
}

// Unpack returns the module uncompressed.
func (p Program) Unpack() ([]byte, error) {
	packed, err := gzip.NewReader(bytes.NewReader(p.Gzipped))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(packed)
}

// Save writes the program into a folder, for Load to find.
func (p Program) Save(folder string) error {
	return errors.Join(
		os.WriteFile(filepath.Join(folder, codeFile), p.Gzipped, 0o644),
		os.WriteFile(filepath.Join(folder, glueFile), p.Glue, 0o644),
	)
}

// Bundled reports whether files, which may be nil, holds a saved program.
func Bundled(files fs.FS) bool {
	if files == nil {
		return false
	}
	_, err := fs.Stat(files, codeFile)
	return err == nil
}

// Load reads a saved program.
func Load(files fs.FS) (Program, error) {
	code, codeErr := fs.ReadFile(files, codeFile)
	glue, glueErr := fs.ReadFile(files, glueFile)
	return Program{code, glue}, errors.Join(codeErr, glueErr)
}
