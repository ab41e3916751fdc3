//go:build !js

package missions

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"

	"wingmates/assets"
	"wingmates/game/internal/words"
)

// This file has what other programs need: an editor, and the file manager.

// ProvideSchema puts this version's schema beside the missions, where a starter file tells editors to look.
func (f *Folder) ProvideSchema() error {
	schema := assets.MissionSchema()
	if _, err := f.storage.version(schemaFile); err == nil {
		if there, err := os.ReadFile(f.Path(schemaFile)); err == nil && bytes.Equal(there, schema) {
			return nil
		}
	}
	_ = f.storage.remove(schemaFile) // if it is there and stays, create says so
	if err := f.storage.create(schemaFile, schema); err != nil {
		return fmt.Errorf("%s cannot be written (%w), so your editor may not complete the keys", schemaFile, words.Cause(err))
	}
	return nil
}

// Reveal opens the folder in the system's file manager. It makes the folder if need be.
func (f *Folder) Reveal() error {
	folder := f.Path("")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return fmt.Errorf("the folder cannot be made: %w", words.Cause(err))
	}
	program := "xdg-open"
	switch runtime.GOOS {
	case "windows":
		program = "explorer"
	case "darwin":
		program = "open"
	}
	opener := exec.Command(program, folder)
	if opener.Start() != nil {
		return fmt.Errorf("no file manager can be started without %s", program)
	}
	go func() { _ = opener.Wait() }() // it may stay for as long as its window, and Explorer always says that it failed
	return nil
}
