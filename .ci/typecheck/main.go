// Typecheck finds what would keep the game from compiling for other systems, in a tenth of the time that
// compiling takes. `go vet` would compile every dependency first. Run it from the top of the checkout:
//
//	go run ./.ci/typecheck windows/amd64 darwin/arm64
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	sources := sources{token.NewFileSet(), map[string]*ast.File{}}
	for _, target := range os.Args[1:] {
		if err := check(target, sources); err != nil {
			fmt.Fprintf(os.Stderr, "%s: %v\n", target, err)
			os.Exit(1)
		}
		fmt.Println("ok", target)
	}
}

// listed is a package as `go list` describes it.
type listed struct {
	ImportPath, Dir string
	Standard        bool
	GoFiles         []string
	ImportMap       map[string]string
}

func check(target string, sources sources) error {
	system, processor, _ := strings.Cut(target, "/")
	list := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,Standard,GoFiles,ImportMap", ".")
	list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"), os.Stderr
	output, err := list.Output()
	if err != nil {
		return err
	}
	checked := map[string]*types.Package{}
	// Each package is listed after those that it imports.
	for listing := json.NewDecoder(bytes.NewReader(output)); listing.More(); {
		var p listed
		if err := listing.Decode(&p); err != nil {
			return err
		}
		files, err := sources.parse(p)
		if err != nil {
			return err
		}
		var faults []error
		config := types.Config{
			Importer: importer{checked, p.ImportMap}, Sizes: types.SizesFor("gc", processor), IgnoreFuncBodies: p.Standard,
			Error: func(err error) { faults = append(faults, err) },
		}
		checked[p.ImportPath], err = config.Check(p.ImportPath, sources.positions, files, nil)
		if err != nil {
			return errors.Join(faults...)
		}
	}
	return nil
}

// sources keeps parsed files, since targets share most of them.
type sources struct {
	positions *token.FileSet
	parsed    map[string]*ast.File
}

func (s sources) parse(p listed) (files []*ast.File, err error) {
	for _, name := range p.GoFiles {
		path := filepath.Join(p.Dir, name)
		if s.parsed[path] == nil {
			s.parsed[path], err = parser.ParseFile(s.positions, path, nil, parser.SkipObjectResolution)
			if err != nil {
				return nil, err
			}
		}
		files = append(files, s.parsed[path])
	}
	return files, nil
}

type importer struct {
	checked  map[string]*types.Package
	vendored map[string]string
}

func (i importer) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	return i.checked[cmp.Or(i.vendored[path], path)], nil
}
