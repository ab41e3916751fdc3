package wasm

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// abandonAfter is how long an interrupted build may hold on to its output.
const abandonAfter = 100 * time.Millisecond

// goTool is the go command, set to build a module for browsers.
type goTool struct {
	program, module, goroot string
	environment             []string
}

func findGo(ctx context.Context, module, scratch string) (goTool, error) {
	g := goTool{program: "go", module: module}
	g.environment = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOTMPDIR="+scratch)
	folders, err := g.run(ctx, "env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return goTool{}, err
	}
	goroot, moduleCache, _ := strings.Cut(folders, "\n")
	g.goroot = goroot
	if !within(goroot, moduleCache) {
		return g, nil
	}

	// A release that the go command fetched by itself lies in the module cache, where nothing may be
	// overlaid. So it is used from outside: by a link, or on Windows without the right to one, as a copy.
	g.goroot = filepath.Join(scratch, "go")
	if os.Symlink(goroot, g.goroot) != nil {
		err = os.CopyFS(g.goroot, os.DirFS(goroot))
	}
	g.program, g.environment = filepath.Join(g.goroot, "bin", "go"), append(g.environment, "GOROOT="+g.goroot)
	return g, err
}

func (g goTool) run(ctx context.Context, arguments ...string) (string, error) {
	line := append([]string{g.program}, arguments...)
	// The compiler would otherwise take every core from the battle that the host is flying.
	if _, err := exec.LookPath("nice"); err == nil {
		line = append([]string{"nice"}, line...)
	}
	var complaints strings.Builder
	command := exec.CommandContext(ctx, line[0], line[1:]...)
	command.Dir, command.Env = g.module, g.environment
	command.Stderr, command.WaitDelay = &complaints, abandonAfter
	output, err := command.Output()
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return "", fmt.Errorf("go %s: %w: %s", arguments[0], err, strings.TrimSpace(complaints.String()))
	}
	return strings.TrimSpace(string(output)), nil
}
