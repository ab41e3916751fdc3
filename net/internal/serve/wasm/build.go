package wasm

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// inlined is the packages whose speed a frame depends on. The rest are compiled without inlining, which
// takes a tenth off the download.
var inlined = []string{
	"runtime", "internal/...", "syscall/js", "sync/...", "cmp", "iter", "slices", "math", "math/bits", "math/rand/v2",
	"encoding/binary", "unicode/utf8", "hash/...", "image/...", "compress/...", "crypto/internal/fips140/sha256",
	"crypto/internal/fips140/edwards25519/field",
	"github.com/hajimehoshi/ebiten/v2", "github.com/hajimehoshi/ebiten/v2/internal/graphics", "github.com/hajimehoshi/ebiten/v2/internal/graphicscommand",
	"wingmates/world/...", "wingmates/game/internal/render", "wingmates/game/internal/sound/...",
}

// Checkout returns the folder that the running program was compiled from, provided that it was also
// started inside it. The folder's path is compiled in, so one that merely looks like the game's,
// say among someone's downloads, is never built and served.
func Checkout() (root string, ok bool) {
	_, thisFile, _, _ := runtime.Caller(0)
	root, ok = strings.CutSuffix(thisFile, "/net/internal/serve/wasm/build.go")
	started, err := os.Getwd()
	if !ok || err != nil || !filepath.IsAbs(root) || !within(started, root) {
		return "", false
	}
	return filepath.FromSlash(root), true
}

func within(folder, root string) bool {
	rootInfo, rootErr := os.Stat(root)
	folder, err := filepath.EvalSymlinks(folder)
	if rootErr != nil || err != nil {
		return false
	}
	for {
		if info, err := os.Stat(folder); err == nil && os.SameFile(info, rootInfo) {
			return true
		}
		if folder == filepath.Dir(folder) {
			return false
		}
		folder = filepath.Dir(folder)
	}
}

// Build compiles the module at root with the go command. The program reports the given version,
// or if that is empty, the one in its source.
func Build(ctx context.Context, root, version string) (Program, error) {
	scratch, err := os.MkdirTemp("", "wingmates-wasm-")
	if err != nil {
		return Program{}, err
	}
	defer os.RemoveAll(scratch)

	tool, err := findGo(ctx, root, scratch)
	if err != nil {
		return Program{}, err
	}
	overlay, err := writeOverlay(tool.goroot, scratch)
	if err != nil {
		return Program{}, err
	}
	output := filepath.Join(scratch, "wingmates.wasm")
	arguments := append([]string{"build", "-o", output, "-overlay", overlay}, buildFlags(version)...)
	if _, err := tool.run(ctx, append(arguments, ".")...); err != nil {
		return Program{}, err
	}
	code, err := os.ReadFile(output)
	if err != nil {
		return Program{}, err
	}
	code, codeErr := joinSegments(code)
	glue, glueErr := os.ReadFile(filepath.Join(tool.goroot, "lib", "wasm", glueFile))
	return Program{compress(code), glue}, errors.Join(codeErr, glueErr)
}

func buildFlags(version string) []string {
	linkFlags := "-s -w"
	if version != "" {
		linkFlags += " -X wingmates/net.Version=" + version
	}
	flags := []string{"-trimpath", "-ldflags", linkFlags, "-gcflags=all=-l"}
	for _, pattern := range inlined {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}

func compress(code []byte) []byte {
	var packed bytes.Buffer
	// None of this can fail: the level is valid, and the writes are to memory.
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = packer.Write(code)
	_ = packer.Close()
	return packed.Bytes()
}
