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

// maxDownloadBytes is the most that a friend should have to fetch before flying.
const maxDownloadBytes = 8_000_000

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
	size := len(program.Gzipped)
	fmt.Printf("browser client: %.2f MB compressed, %.1f MB plain\n", float64(size)/1e6, float64(program.Size())/1e6)
	if size > maxDownloadBytes {
		return fmt.Errorf("the download is %d bytes over its limit", size-maxDownloadBytes)
	}
	return program.Save("assets/web")
}
