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
	maxPackedFiles    = 500
	maxPackedMissions = 40
	maxPackedBytes    = 2 << 20
)

var errBadPack = errors.New("its rules are damaged")

// Pack returns all the text that decides how the mission plays: the engine's revision, the rules
// without their other missions but those of a rush, and last the mission's own file. Later versions can unpack it.
func (m *Mission) Pack() ([]byte, error) {
	pack := fmt.Appendf(nil, "revision %d\n", revision)
	add := func(name string, content []byte) {
		pack = append(fmt.Appendf(pack, "%d %s\n", len(content), name), content...)
	}
	addFile := func(name string) error {
		content, err := fs.ReadFile(m.rules.files, name)
		add(name, content)
		return err
	}
	err := fs.WalkDir(m.rules.files, ".", func(name string, entry fs.DirEntry, err error) error {
		folder := path.Dir(name)
		if err != nil || entry.IsDir() || folder == builtInFolder || folder == ownFolder {
			return err
		}
		return addFile(name)
	})
	for _, source := range m.Sources() {
		err = errors.Join(err, addFile(builtInFolder+"/"+source.ID+".toml"))
	}
	if m.Source == nil {
		err = errors.Join(err, addFile(builtInFolder+"/"+m.ID+".toml"))
	} else {
		add(ownFolder+"/"+strings.Join(strings.Fields(m.ID), " ")+".toml", m.Source)
	}
	return pack, err
}

// UnpackMission compiles what Pack returned, in this version or an earlier one. The mission has
// Rules of its own, which hold no other but its Sources.
func UnpackMission(pack []byte) (*Mission, error) {
	files, missionFiles, err := readPack(pack)
	if err != nil {
		return nil, err
	}
	r, err := loadLibrary(files)
	if err != nil {
		return nil, err
	}
	var m *Mission
	for _, name := range missionFiles {
		m, err = r.unpackMission(name, files[name].Data)
		if err != nil {
			return nil, err
		}
	}
	r.library.Missions = nil
	for _, builtIn := range r.missions {
		r.library.Missions = append(r.library.Missions, builtIn.ID)
	}
	return m, nil
}

func (r *Rules) unpackMission(name string, source []byte) (*Mission, error) {
	if path.Dir(name) == ownFolder {
		return r.Compile(name, source)
	}
	if err := r.addMission(name); err != nil {
		return nil, err
	}
	return r.missions[len(r.missions)-1], nil
}

func readPack(pack []byte) (files fstest.MapFS, missionFiles []string, err error) {
	line, pack, _ := bytes.Cut(pack, []byte("\n"))
	packedBy, err := strconv.Atoi(strings.TrimPrefix(string(line), "revision "))
	switch {
	case err != nil || len(pack) > maxPackedBytes:
		return nil, nil, errBadPack
	case packedBy > revision:
		return nil, nil, fmt.Errorf("it needs revision %d of the engine, and this is %d", packedBy, revision)
	}
	files = fstest.MapFS{}
	for len(pack) > 0 {
		line, pack, _ = bytes.Cut(pack, []byte("\n"))
		digits, name, _ := strings.Cut(string(line), " ")
		size, err := strconv.Atoi(digits)
		if err != nil || size < 0 || size > min(len(pack), script.MaxBytes) || !fs.ValidPath(name) || len(files) == maxPackedFiles {
			return nil, nil, errBadPack
		}
		files[name], pack = &fstest.MapFile{Data: pack[:size]}, pack[size:]
		if folder := path.Dir(name); folder == builtInFolder || folder == ownFolder {
			missionFiles = append(missionFiles, name)
		}
	}
	if len(missionFiles) == 0 || len(missionFiles) > maxPackedMissions {
		return nil, nil, errBadPack
	}
	return files, missionFiles, nil
}

// Rules returns the rules that the mission was compiled with.
func (m *Mission) Rules() *Rules { return m.rules }
