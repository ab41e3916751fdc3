package wasm

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// abandonAfter is how long an interrupted build may hold on to its output.
const abandonAfter = 100 * time.Millisecond

// inlined is the packages whose speed a frame depends on. The rest are compiled without inlining, which
// takes a tenth off the download.
var inlined = []string{
	"runtime", "internal/...", "syscall/js", "sync/...", "cmp", "iter", "slices", "math", "math/bits", "math/rand/v2",
	"encoding/binary", "unicode/utf8", "hash/...", "image/...", "compress/...", "crypto/internal/fips140/sha256",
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

	folders, err := runGo(ctx, root, scratch, "env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return Program{}, err
	}
	goroot, moduleCache, _ := strings.Cut(folders, "\n")
	output := filepath.Join(scratch, "wingmates.wasm")
	arguments := append([]string{"build", "-o", output}, buildFlags(version)...)
	// A Go release that the go command fetched by itself lies in the module cache, which takes no overlay.
	if !within(goroot, moduleCache) {
		overlay, err := writeOverlay(goroot, scratch)
		if err != nil {
			return Program{}, err
		}
		arguments = append(arguments, "-overlay", overlay)
	}
	if _, err := runGo(ctx, root, scratch, append(arguments, ".")...); err != nil {
		return Program{}, err
	}
	code, err := os.ReadFile(output)
	if err != nil {
		return Program{}, err
	}
	code, codeErr := joinSegments(code)
	glue, glueErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", glueFile))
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

func runGo(ctx context.Context, root, scratch string, arguments ...string) (string, error) {
	line := append([]string{"go"}, arguments...)
	// The compiler would otherwise take every core from the battle that the host is flying.
	if _, err := exec.LookPath("nice"); err == nil {
		line = append([]string{"nice"}, line...)
	}
	var complaints strings.Builder
	command := exec.CommandContext(ctx, line[0], line[1:]...)
	command.Dir, command.Stderr, command.WaitDelay = root, &complaints, abandonAfter
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOTMPDIR="+scratch)
	output, err := command.Output()
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return "", fmt.Errorf("go %s: %w: %s", arguments[0], err, strings.TrimSpace(complaints.String()))
	}
	return strings.TrimSpace(string(output)), nil
}

func compress(code []byte) []byte {
	var packed bytes.Buffer
	// None of this can fail: the level is valid, and the writes are to memory.
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = packer.Write(code)
	_ = packer.Close()
	return packed.Bytes()
}
