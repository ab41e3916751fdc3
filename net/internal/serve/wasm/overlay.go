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

// A template may call a method by its name, and so the linker keeps every exported method in the program,
// with all that those call. Ebitengine's templates only read fields, so the lookup goes. In a later
// Go's file that lacks these words, nothing changes.
const templateFile, methodLookup, noMethod = "text/template/exec.go", "ptr.MethodByName(fieldName)", "(reflect.Value{})"

// writeOverlay writes the stand-ins and the edited file into scratch, and returns a file for go build's
// -overlay flag. Go's own files stay as they are.
func writeOverlay(goroot, scratch string) (overlay string, err error) {
	sources, replace := map[string]string{}, map[string]string{}
	template := filepath.Join(goroot, "src", templateFile)
	if source, err := os.ReadFile(template); err == nil {
		sources[template] = strings.ReplaceAll(string(source), methodLookup, noMethod)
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
