// Package dropped reads what a player drops on the window, within limits, and tells replays from
// missions. It does not check that either is sound.
package dropped

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"wingmates/game/internal/replay"
	"wingmates/game/internal/words"
	"wingmates/net"
)

// The limits of one drop.
const (
	maxFiles   = 20              // replays and missions
	MaxBytes   = replay.MaxBytes // of one file
	maxEntries = 200             // files and folders that are looked at
	nameLength = 80
)

// Kind is what a file holds.
type Kind uint8

// The kinds.
const (
	Other Kind = iota
	Replay
	Mission
)

// File is a replay or a mission.
type File struct {
	Name string // without its folder, and safe to show
	Kind Kind
	Data []byte
}

// Drop is all that came at once.
type Drop struct {
	Files    []File
	Refusals []error
}

// read searches what was dropped, folders included. It may wait for a disk or a browser.
func read(files fs.FS) Drop {
	s := search{files: files}
	_ = fs.WalkDir(files, ".", s.visit) // which keeps its errors
	if len(s.Files)+len(s.Refusals) == 0 {
		s.refuse("that holds no replay and no mission; %s", whatToDrop)
	}
	return s.Drop
}

const whatToDrop = "the game opens .replay and .toml files"

type search struct {
	Drop
	files   fs.FS
	entries int
}

func (s *search) refuse(format string, values ...any) {
	s.Refusals = append(s.Refusals, fmt.Errorf(format, values...))
}

func (s *search) visit(at string, entry fs.DirEntry, err error) error {
	name, inFolder := net.CleanText(path.Base(at), nameLength), strings.Contains(at, "/")
	s.entries++
	switch {
	case err != nil:
		s.refuse("%s cannot be read (%w)", name, words.Cause(err))
		return nil
	case s.entries > maxEntries:
		s.refuse("only the first %d files were looked at; drop a smaller folder", maxEntries)
		return fs.SkipAll
	case inFolder && strings.HasPrefix(name, ".") && entry.IsDir():
		return fs.SkipDir
	case inFolder && strings.HasPrefix(name, "."), entry.IsDir():
		return nil
	}
	data, err := s.read(at, entry)
	return s.take(name, inFolder, data, err)
}

// take adds a file that has been read, or says why not.
func (s *search) take(name string, inFolder bool, data []byte, err error) error {
	kind := kindOf(name, data, inFolder)
	switch {
	case kind == Other && inFolder: // a folder may hold anything else besides
	case err != nil:
		s.refuse("%s cannot be opened: %w", name, words.Cause(err))
	case kind == Other:
		s.refuse("%s is neither a replay nor a mission; %s", name, whatToDrop)
	case len(s.Files) == maxFiles:
		s.refuse("only the first %d files were taken; drop the rest after them", maxFiles)
		return fs.SkipAll
	default:
		s.Files = append(s.Files, File{name, kind, data})
	}
	return nil
}

var errTooLarge = fmt.Errorf("it is over %d MB, and no replay or mission is", MaxBytes>>20)

func (s *search) read(at string, entry fs.DirEntry) ([]byte, error) {
	if entry.Type()&^fs.ModeSymlink != 0 { // opening a pipe would wait for ever
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := s.files.Open(at)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > MaxBytes { // a browser would load all of it for the first byte
		return nil, errTooLarge
	}
	return io.ReadAll(io.LimitReader(file, MaxBytes))
}

// missionKey finds what every mission has and no other TOML file is likely to, behind any byte-order mark.
var missionKey = regexp.MustCompile(`(?m)^[\s[\x{FEFF}\x{FFFD}]*(wave|route|landscape)\s*(=|\]\])`)

// kindOf goes by what a file holds, since mail and editors change names. One that looks like
// nothing goes by its name, so that its own reader says what is wrong with it.
func kindOf(name string, data []byte, inFolder bool) Kind {
	const searched = 64 << 10
	text := bytes.ReplaceAll(data[:min(len(data), searched)], []byte{0}, nil) // which makes do for UTF-16
	switch extension := strings.ToLower(path.Ext(name)); {
	case replay.Is(data):
		return Replay
	case missionKey.Match(text):
		return Mission
	case extension == replay.Extension:
		return Replay
	case extension == ".toml" && !inFolder:
		return Mission
	}
	return Other
}
