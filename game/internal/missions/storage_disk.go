//go:build !js

package missions

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"wingmates/world"
)

// disk is the folder's path, or "" for a user who has no config folder.
type disk string

func openStorage(settingsFolder string) storage {
	if settingsFolder == "" {
		return disk("")
	}
	if whole, err := filepath.Abs(settingsFolder); err == nil {
		settingsFolder = whole // it is shown, to be opened from elsewhere
	}
	return disk(filepath.Join(settingsFolder, "missions"))
}

func (d disk) path(name string) string {
	if d == "" {
		return ""
	}
	return filepath.Join(string(d), name)
}

func (d disk) list() (names []string, err error) {
	if d == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(string(d))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names, err
}

func (d disk) version(name string) (version, error) {
	info, err := os.Stat(d.path(name))
	if err != nil {
		if target, linkErr := os.Readlink(d.path(name)); linkErr == nil && errors.Is(err, fs.ErrNotExist) {
			return version{}, errors.New("it is a link to " + target + ", which is not there")
		}
		return version{}, err
	}
	switch {
	case info.IsDir():
		return version{}, errors.New("it is a folder; move the missions out of it")
	case !info.Mode().IsRegular(): // reading a pipe could block for ever
		return version{}, errors.New("it is not an ordinary file")
	}
	return version{info.Size(), info.ModTime()}, nil
}

func (d disk) read(name string) ([]byte, error) {
	if _, err := d.version(name); err != nil {
		return nil, err
	}
	file, err := os.Open(d.path(name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, world.MaxMissionBytes+1)) // Compile refuses the extra byte
}

func (d disk) create(name string, data []byte) error {
	if d == "" {
		return errors.New("there is no config folder; name one with --config-dir")
	}
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(d.path(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err != nil {
		_ = d.remove(name) // the first error is the one to tell
	}
	return err
}

func (d disk) remove(name string) error { return os.Remove(d.path(name)) }
