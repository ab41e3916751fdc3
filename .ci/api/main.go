// Api fails if a released Go name is gone or has changed. released.txt lists what programs may rely
// on, a fact to a line. Run it from the top of the checkout:
//
//	go run ./.ci/api            # checks
//	go run ./.ci/api -release   # checks, and adds today's new names to the list
package main

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
)

const listing = ".ci/api/released.txt"

var public = []string{"wingmates/assets", "wingmates/game", "wingmates/input", "wingmates/net", "wingmates/world"}

func main() {
	release := flag.Bool("release", false, "add today's new names to "+listing)
	flag.Parse()
	if err := run(*release); err != nil {
		fmt.Fprintln(os.Stderr, "api:", err)
		os.Exit(1)
	}
}

func run(release bool) error {
	packages, err := load()
	if err != nil {
		return err
	}
	text, err := os.ReadFile(listing)
	if err != nil {
		return err
	}
	today, released := factsOf(packages), strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	if broken := without(released, today); len(broken) > 0 {
		return fmt.Errorf("these were released, and no longer hold:\n%s", strings.Join(broken, "\n"))
	}
	fmt.Printf("%d released facts hold, and %d are new\n", len(released), len(without(today, released)))
	if !release {
		return nil
	}
	return os.WriteFile(listing, []byte(strings.Join(today, "\n")+"\n"), 0o666)
}

func without(facts, others []string) []string {
	return slices.DeleteFunc(slices.Clone(facts), func(fact string) bool { return slices.Contains(others, fact) })
}

// load reads the public packages from the compiler's own descriptions of them.
func load() (packages []*types.Package, err error) {
	list := exec.Command("go", append([]string{"list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}, public...)...)
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		return nil, err
	}
	exports := map[string]string{}
	for line := range strings.Lines(string(output)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, path := range public {
		p, err := compiled.Import(path)
		if err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}
