//go:build !js

package share

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"

	"wingmates/game/internal/words"
)

func save(f File) (string, error) {
	folder := xdg.UserDirs.Download
	if f.Picture {
		folder = filepath.Join(xdg.UserDirs.Pictures, "Wingmates")
	}
	path, err := writeNew(folder, f)
	if err != nil {
		return "", fmt.Errorf("cannot save to %s (%w)", folder, words.Cause(err))
	}
	return "Saved as " + path, nil
}

// writeNew numbers the name until it is free.
func writeNew(folder string, f File) (path string, err error) {
	err = os.MkdirAll(folder, 0o755)
	if err != nil {
		return "", err
	}
	extension := filepath.Ext(f.Name)
	path = filepath.Join(folder, f.Name)
	for n := 2; ; n++ {
		err = create(path, f.Data)
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(f.Name, extension), n, extension))
	}
}

// create leaves no half of a file behind.
func create(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = cmp.Or(err, file.Close())
	if err != nil {
		_ = os.Remove(path)
	}
	return err
}
