//go:build !js

package store

import (
	"bytes"
	"cmp"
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

const maxLinks = 40 // in one chain, as in Linux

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

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

// target follows links, as people who keep their settings under version control make. Unlike
// filepath.EvalSymlinks, it finds a target that is not there yet.
func target(path string) (string, error) {
	for range maxLinks {
		dir, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(dir); dir != "" && err == nil {
			dir = resolved + string(filepath.Separator)
		}
		next, err := os.Readlink(dir + name)
		if err != nil {
			return dir + name, nil //nolint:nilerr // it is no link, so the chain ends here
		}
		path = next
		if !filepath.IsAbs(next) {
			path = dir + next // not Join, which would cancel ".." against a linked folder
		}
	}
	return "", errors.New("its links go round in a circle")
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

func (f folder) write(name string, data []byte) error { return f.replace(name, bytes.NewReader(data)) }

func (f folder) copy(from, to string) error {
	original, err := os.Open(f.path(from))
	if err != nil {
		return err
	}
	defer original.Close()
	return f.replace(to, original)
}

func (f folder) remove(name string) error { return os.Remove(f.path(name)) }

// replace makes a file that only its owner can read, since settings hold the host's password.
func (f folder) replace(name string, data io.Reader) error {
	path, err := target(f.path(name))
	if err != nil {
		return err
	}
	if readOnly(path) {
		return errors.New("it is read-only")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// One name is enough under the lock, and a crash then leaves at most one stray file.
	temp, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(temp, data)
	err = cmp.Or(err, temp.Sync(), temp.Close())
	if err == nil {
		err = rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name()) // the first error is the one to tell
	}
	return err
}

// readOnly has to be asked, because a rename replaces even a file that may not be written.
func readOnly(path string) bool {
	// The superuser can open any file, so the mode counts too.
	if info, err := os.Stat(path); err == nil && info.Mode()&0o222 == 0 {
		return true
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close() // nothing was written
	}
	return errors.Is(err, os.ErrPermission)
}

func (f folder) lock() (func(), error) {
	if f == "" {
		return nil, errNoFolder
	}
	dir, err := target(filepath.Clean(string(f)))
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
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
