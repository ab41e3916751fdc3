// Bundle compiles the game for browsers into assets/web, where a build with the tag "bundled"
// embeds it. Run it from the top of the checkout:
//
//	go run ./net/internal/serve/wasm/bundle [-version 1.2.3]
package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"wingmates/net/internal/serve/wasm"
)

// maxDownloadBytes is the most that a friend should have to fetch before flying: the page, the program,
// and the first pictures of any mission.
const maxDownloadBytes = 6_000_000

func main() {
	version := flag.String("version", "", "the version that the browser client reports")
	flag.Parse()
	if err := bundle(*version); err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
}

func bundle(version string) error {
	program, err := wasm.Build(context.Background(), ".", version)
	if err != nil {
		return err
	}
	assets := os.DirFS("assets")
	mission, opening, err := largestOpening(assets)
	if err != nil {
		return err
	}
	page := pageBytes(assets) + len(program.Glue)
	size := len(program.Gzipped) + page + opening
	fmt.Printf("before flying: %.2f MB, of which the program is %.2f (%.1f plain), the page %.2f and the opening of %s %.2f\n",
		megabytes(size), megabytes(len(program.Gzipped)), megabytes(program.Size()), megabytes(page), mission, megabytes(opening))
	if size > maxDownloadBytes {
		return fmt.Errorf("the download is %d bytes over its limit", size-maxDownloadBytes)
	}
	return program.Save("assets/web")
}

func megabytes(size int) float64 { return float64(size) / 1e6 }
