//go:build !js

// Package site lays the whole game out as files that any static host can serve.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"text/template"

	"wingmates/assets"
	"wingmates/game/internal/services"
)

// servicesFile names the site's default servers, and may be edited where it is served.
const servicesFile = "site.json"

// Site is what a site is made of, besides the game's pictures.
type Site struct {
	Page     fs.FS  // the folder assets/web
	Program  []byte // the game compiled for browsers, gzipped
	Glue     []byte // the script that starts it
	Services services.Services
}

// Write puts the site into a folder, in place of an earlier one. It refuses to empty any other.
func (s Site) Write(folder string) error {
	files, err := s.files()
	if err != nil {
		return err
	}
	if err := clearEarlier(folder); err != nil {
		return err
	}
	for name, content := range files {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

func clearEarlier(folder string) error {
	if present, _ := os.ReadDir(folder); len(present) == 0 {
		return nil
	}
	if _, err := os.Stat(filepath.Join(folder, servicesFile)); err != nil {
		return fmt.Errorf("%s holds something other than a site", folder)
	}
	return os.RemoveAll(folder)
}

func (s Site) files() (map[string][]byte, error) {
	// A new name for each build keeps a cache from mixing versions, which could not play together.
	sum := sha256.Sum256(s.Program)
	program := fmt.Sprintf("wingmates-%x.wasm.gz", sum[:6])
	index, indexErr := s.index(program)
	listed, listErr := json.MarshalIndent(s.Services, "", "  ")
	files := map[string][]byte{"index.html": index, servicesFile: append(listed, '\n'), program: s.Program, "wasm_exec.js": s.Glue}
	return files, errors.Join(indexErr, listErr,
		copyFiles(files, s.Page, "page.css", "site.js", "door.js", "keys.js", "seats.js", "timers.js"),
		copyFiles(files, assets.Web(), pictures()...))
}

func (s Site) index(program string) ([]byte, error) {
	page, err := template.ParseFS(s.Page, "site.html")
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	err = page.Execute(&filled, struct {
		Program string
		Size    int
	}{program, len(s.Program)})
	return filled.Bytes(), err
}

// pictures names all that the game may fetch from beside its page.
func pictures() []string {
	names := []string{"icon.png", "sprites/index.txt"}
	for folder, files := range map[string]fs.FS{"sprites": assets.Sprites(), "landscapes": assets.Landscapes()} {
		_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error { // built-in files can always be read
			if err == nil && !entry.IsDir() {
				names = append(names, folder+"/"+name)
			}
			return err
		})
	}
	return names
}

func copyFiles(to map[string][]byte, from fs.FS, names ...string) (err error) {
	for _, name := range names {
		to[name], err = fs.ReadFile(from, name)
		if err != nil {
			return err
		}
	}
	return nil
}
