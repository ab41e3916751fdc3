package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

// typedPath does what a shell does not always do: it takes off the quotes and spaces of a pasted
// path, and reads ~ as the home folder. A file that exists under the very name is left alone.
func typedPath(path string) string {
	if _, err := os.Lstat(path); err == nil {
		return path
	}
	path = strings.TrimSpace(path)
	if last := len(path) - 1; last > 0 && path[0] == path[last] && strings.ContainsAny(path[:1], `"'`) {
		path = path[1:last]
	}
	rest, tilde := strings.CutPrefix(path, "~")
	if home, err := os.UserHomeDir(); err == nil && tilde && (rest == "" || os.IsPathSeparator(rest[0])) {
		return filepath.Join(home, rest)
	}
	return path
}

// unlessInterrupted gives up on a file when ctx ends: a named pipe waits for its other end for ever.
func unlessInterrupted[T *os.File | []byte](ctx context.Context, use func() (T, error)) (T, error) {
	var result T
	var err error
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		result, err = use()
	}()
	select {
	case <-finished:
		return result, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// findMission takes a built-in mission's id, or else a file's name.
func findMission(c *cobra.Command, rules *world.Rules, name string) (*world.Mission, error) {
	mission, err := rules.Mission(strings.TrimSpace(name))
	if err == nil {
		return mission, nil
	}
	if info, statErr := os.Stat(name); (statErr != nil || info.IsDir()) && !strings.ContainsAny(name, `./\`) {
		return nil, usageError{err}
	}
	return readMission(c, rules, name)
}

// readFile stops one byte past a limit, so that the decoder can refuse that.
func readFile(ctx context.Context, path string, limit int64) ([]byte, error) {
	data, err := unlessInterrupted(ctx, func() ([]byte, error) {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return io.ReadAll(io.LimitReader(file, limit+1))
	})
	if err != nil {
		return nil, fmt.Errorf("%s: cannot be read (%w); check the name", path, words.Cause(err))
	}
	return data, nil
}

// createFile makes the folders above it too.
func createFile(ctx context.Context, path string) (*os.File, error) {
	return unlessInterrupted(ctx, func() (*os.File, error) {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return nil, err
		}
		return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	})
}

// readMission compiles a file, and prints its warnings.
func readMission(c *cobra.Command, rules *world.Rules, path string) (*world.Mission, error) {
	source, err := readFile(c.Context(), path, world.MaxMissionBytes)
	if err != nil {
		return nil, err
	}
	mission, err := rules.Compile(path, source)
	if err != nil {
		return nil, err
	}
	for _, warning := range mission.Warnings {
		fmt.Fprintln(c.ErrOrStderr(), net.CleanText(warning, longestLine))
	}
	return mission, nil
}

// traceFile says once that a write failed, and then takes no more. The battle goes on.
type traceFile struct {
	file     *os.File
	warnings io.Writer
	failure  error
}

func createTrace(c *cobra.Command, path string) (*traceFile, error) {
	file, err := createFile(c.Context(), path)
	if err != nil {
		return nil, fmt.Errorf("cannot write the trace to %s (%w); choose another place", path, words.Cause(err))
	}
	return &traceFile{file: file, warnings: c.ErrOrStderr()}, nil
}

func (t *traceFile) Write(lines []byte) (n int, _ error) {
	if t.failure != nil {
		return 0, t.failure
	}
	n, t.failure = t.file.Write(lines)
	if t.failure != nil {
		printSentence(t.warnings, fmt.Sprintf("the trace in %s ends here, because it cannot be written (%v)", t.file.Name(), words.Cause(t.failure)))
	}
	return n, t.failure
}

func (t *traceFile) Close() error { return t.file.Close() }
