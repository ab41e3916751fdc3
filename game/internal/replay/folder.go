//go:build !js

package replay

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// folder is files on disk. It is "" for a user who has no config folder.
type folder string

func shelfFiles(configFolder string) (files, string) {
	if configFolder == "" {
		return folder(""), ""
	}
	dir := filepath.Join(configFolder, "replays")
	return folder(dir), dir
}

func (f folder) path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

func (f folder) list() (found []stamped, err error) {
	if f == "" {
		return nil, nil
	}
	for _, dir := range [...]string{".", recentFolder} {
		entries, err := os.ReadDir(f.path(dir))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return found, err
		}
		for _, entry := range entries {
			name := path.Join(dir, entry.Name())
			// macOS leaves a hidden twin of each file on drives that are not its own.
			if !strings.EqualFold(path.Ext(name), Extension) || strings.HasPrefix(entry.Name(), ".") {
				continue
			}
			if info, err := os.Stat(f.path(name)); err == nil && info.Mode().IsRegular() {
				found = append(found, stamped{name, info.ModTime().UnixNano() + info.Size()})
			}
		}
	}
	return found, nil
}

func (f folder) read(name string) ([]byte, error) {
	file, err := os.Open(f.path(name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, MaxBytes+1))
}

func (f folder) create(name string, data []byte) error {
	if f == "" {
		return errors.New("there is no config folder; name one with --config-dir")
	}
	if err := os.MkdirAll(filepath.Dir(f.path(name)), 0o755); err != nil {
		return err
	}
	return f.writeNew(name, os.O_EXCL, data)
}

// writeNew leaves no part of a file behind.
func (f folder) writeNew(name string, flag int, data []byte) error {
	file, err := os.OpenFile(f.path(name), os.O_WRONLY|os.O_CREATE|flag, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err != nil {
		_ = f.remove(name) // the first error is the one to tell
	}
	return err
}

func (f folder) append(name string, data []byte) error {
	file, err := os.OpenFile(f.path(name), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Close())
}

func (f folder) replace(name string, data []byte) error {
	temp := name + ".new"
	if err := f.writeNew(temp, os.O_TRUNC, data); err != nil {
		return err
	}
	return f.moveOver(temp, name, temp)
}

// rename takes the new name first, since moving a file replaces whatever has that.
func (f folder) rename(from, to string) error {
	if err := f.create(to, nil); err != nil {
		return err
	}
	return f.moveOver(from, to, to)
}

// moveOver removes a stray file if it fails.
func (f folder) moveOver(from, to, stray string) error {
	err := os.Rename(f.path(from), f.path(to))
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		_ = f.remove(stray)
		return failed.Err
	}
	return err
}

func (f folder) remove(name string) error { return os.Remove(f.path(name)) }
