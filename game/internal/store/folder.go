//go:build !js

package store

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Another copy of the game holds the lock for milliseconds. A frozen one must not freeze this one.
const (
	lockTimeout = 2 * time.Second
	lockRetry   = 2 * time.Millisecond
)

// folder is a backend on disk. It is "" for a user who has no config folder.
type folder string

var errNoFolder = errors.New("there is no config folder; name one with --config-dir")

func openBackend(dir string) backend {
	if dir != "" {
		return folder(dir)
	}
	base, err := os.UserConfigDir()
	if err != nil {
		return folder("")
	}
	return folder(filepath.Join(base, "wingmates"))
}

func (f folder) folder() string { return string(f) }

// path follows a link, as people who keep their settings under version control make.
func (f folder) path(name string) string {
	path := filepath.Join(string(f), name)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func (f folder) read(name string) ([]byte, error) {
	if f == "" {
		return nil, os.ErrNotExist
	}
	// Reading a pipe could block for ever, and a later save must not replace a device.
	if info, err := os.Stat(f.path(name)); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := os.Open(f.path(name))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	_ = file.Close() // it was only read
	return data, err
}

// write makes a file that only its owner can read, since settings hold the host's password.
func (f folder) write(name string, data []byte) error {
	path := f.path(name)
	// One name is enough under the lock, and a crash then leaves at most one stray file.
	temp, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	for _, step := range []error{temp.Sync(), temp.Close()} {
		if err == nil {
			err = step
		}
	}
	if err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name()) // the first error is the one to tell
	}
	return err
}

func (f folder) rename(from, to string) error {
	return os.Rename(filepath.Join(string(f), from), filepath.Join(string(f), to))
}

func (f folder) lock() (func(), error) {
	if f == "" {
		return nil, errNoFolder
	}
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(f.path(".lock"))
	if _, err := lock.TryLockContext(ctx, lockRetry); ctx.Err() != nil && err != nil {
		return nil, errors.New("another copy of the game is holding it")
	} else if err != nil {
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil // the lock ends with the process in any case
}
