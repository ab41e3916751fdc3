package world

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"testing/fstest"

	"wingmates/world/internal/script"
)

// In a pack, the mission is in one of these folders.
const (
	builtInFolder = "missions"
	ownFolder     = "own"
)

// These are several times what the built-in rules need.
const (
	maxPackedFiles = 500
	maxPackedBytes = 2 << 20
)

var errBadPack = errors.New("its rules are damaged")

// Pack returns all the text that decides how the mission plays: the engine's revision, the rules
// without their other missions, and the mission's own file. Later versions can unpack it.
func (m *Mission) Pack() ([]byte, error) {
	pack := fmt.Appendf(nil, "revision %d\n", revision)
	add := func(name string, content []byte) {
		pack = append(fmt.Appendf(pack, "%d %s\n", len(content), name), content...)
	}
	builtIn := builtInFolder + "/" + m.ID + ".toml"
	err := fs.WalkDir(m.rules.files, ".", func(name string, entry fs.DirEntry, err error) error {
		folder := path.Dir(name)
		wanted := folder != builtInFolder && folder != ownFolder || name == builtIn && m.Source == nil
		if err != nil || entry.IsDir() || !wanted {
			return err
		}
		content, err := fs.ReadFile(m.rules.files, name)
		add(name, content)
		return err
	})
	if m.Source != nil {
		add(ownFolder+"/"+strings.Join(strings.Fields(m.ID), " ")+".toml", m.Source)
	}
	return pack, err
}

// UnpackMission compiles what Pack returned, in this version or an earlier one. The mission has
// Rules of its own, which hold no other.
func UnpackMission(pack []byte) (*Mission, error) {
	files, missionFile, err := readPack(pack)
	if err != nil {
		return nil, err
	}
	r, err := loadLibrary(files)
	if err != nil {
		return nil, err
	}
	r.library.Missions = nil
	if path.Dir(missionFile) == ownFolder {
		return r.Compile(missionFile, files[missionFile].Data)
	}
	if err := r.addMission(missionFile); err != nil {
		return nil, err
	}
	r.library.Missions = []string{r.missions[0].ID}
	return r.missions[0], nil
}

func readPack(pack []byte) (files fstest.MapFS, missionFile string, err error) {
	line, pack, _ := bytes.Cut(pack, []byte("\n"))
	packedBy, err := strconv.Atoi(strings.TrimPrefix(string(line), "revision "))
	switch {
	case err != nil || len(pack) > maxPackedBytes:
		return nil, "", errBadPack
	case packedBy > revision:
		return nil, "", fmt.Errorf("it needs revision %d of the engine, and this is %d", packedBy, revision)
	}
	files = fstest.MapFS{}
	for len(pack) > 0 {
		line, pack, _ = bytes.Cut(pack, []byte("\n"))
		digits, name, _ := strings.Cut(string(line), " ")
		size, err := strconv.Atoi(digits)
		if err != nil || size < 0 || size > min(len(pack), script.MaxBytes) || !fs.ValidPath(name) || len(files) == maxPackedFiles {
			return nil, "", errBadPack
		}
		files[name], pack = &fstest.MapFile{Data: pack[:size]}, pack[size:]
		if folder := path.Dir(name); folder == builtInFolder || folder == ownFolder {
			missionFile = name
		}
	}
	if missionFile == "" {
		return nil, "", errBadPack
	}
	return files, missionFile, nil
}

// Rules returns the rules that the mission was compiled with.
func (m *Mission) Rules() *Rules { return m.rules }
