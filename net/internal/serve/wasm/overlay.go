package wasm

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// standIns replace the standard packages that only Ebitengine imports, and for things that the game
// never asks of it. The linker cannot know that.
var standIns = map[string]string{
	// To find Ebitengine's source, for a warning.
	"go/build": `package build
import "errors"
const FindOnly = 1
type Context struct{}
type Package struct{ Dir string }
var Default Context
func (*Context) Import(path, from string, mode int) (*Package, error) { return nil, errors.ErrUnsupported }
`,
	// To convert shaders in an old form, which the game has none of.
	"go/printer": `package printer
import ("errors"; "go/token"; "io")
func Fprint(io.Writer, *token.FileSet, any) error { return errors.New("in a browser, a shader needs //kage:unit pixels") }
`,
	// To save all textures, for debugging.
	"archive/zip": `package zip
import ("errors"; "io")
type Writer struct{}
func NewWriter(io.Writer) *Writer { return nil }
func (*Writer) Create(string) (io.Writer, error) { return nil, errors.ErrUnsupported }
func (*Writer) Close() error { return nil }
`,
	// To talk to a virtual machine's host.
	"encoding/gob": `package gob
import ("errors"; "io")
type Encoder struct{}
type Decoder struct{}
func NewEncoder(io.Writer) *Encoder { return nil }
func NewDecoder(io.Reader) *Decoder { return nil }
func (*Encoder) Encode(any) error { return errors.ErrUnsupported }
func (*Decoder) Decode(any) error { return errors.ErrUnsupported }
`,
}

// edits are small changes to standard packages, by file. A later Go's file that does not match stays as it is.
var edits = map[string][]edit{
	// A template may call a method by its name, and so the linker keeps every exported method in the
	// program, with all that those call. Ebitengine's templates only read fields.
	"text/template/exec.go": {{"ptr.MethodByName(fieldName)", "(reflect.Value{})"}},
	// An init function keeps a table of 88 kB for a curve that the game does not use. On a
	// little-endian machine it only takes the table's address, which can as well be done in place.
	"crypto/internal/fips140/nistec/p256.go": {
		{"func init() {\n\tp256GeneratorTablesPtr :=", "func _() {\n\tp256GeneratorTablesPtr :="},
		{"p256GeneratorTables[", "(*[43]p256AffineTable)(unsafe.Pointer(&p256PrecomputedEmbed))["},
	},
}

type edit struct{ from, to string }

// applyAll makes all the edits or none.
func applyAll(source string, edits []edit) string {
	edited := source
	for _, e := range edits {
		if !strings.Contains(edited, e.from) {
			return source
		}
		edited = strings.ReplaceAll(edited, e.from, e.to)
	}
	return edited
}

// writeOverlay writes the stand-ins and the edited files into scratch, and returns a file for go build's
// -overlay flag. Go's own files stay as they are.
func writeOverlay(goroot, scratch string) (overlay string, err error) {
	sources, replace := map[string]string{}, map[string]string{}
	for name, changes := range edits {
		path := filepath.Join(goroot, "src", name)
		if source, err := os.ReadFile(path); err == nil {
			sources[path] = applyAll(string(source), changes)
		}
	}
	for name, standIn := range standIns {
		folder := filepath.Join(goroot, "src", name)
		files, listErr := os.ReadDir(folder)
		err = errors.Join(err, listErr)
		for _, file := range files {
			if filepath.Ext(file.Name()) == ".go" {
				replace[filepath.Join(folder, file.Name())] = "" // as if deleted
			}
		}
		sources[filepath.Join(folder, filepath.Base(name)+".go")] = standIn
	}
	for path, content := range sources {
		replace[path] = filepath.Join(scratch, filepath.Base(path))
		err = errors.Join(err, os.WriteFile(replace[path], []byte(content), 0o644))
	}
	overlay = filepath.Join(scratch, "overlay.json")
	listing, jsonErr := json.Marshal(struct{ Replace map[string]string }{replace})
	return overlay, errors.Join(err, jsonErr, os.WriteFile(overlay, listing, 0o644))
}
