package missions

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"wingmates/game/internal/words"
	"wingmates/world"
)

// listing is the folder as one scan found it.
type listing struct {
	entries []Entry
	trouble string
}

// scan reads the folder. It compiles only the files that differ from the entries that are known.
func scan(rules *world.Rules, from storage, known []Entry) (found listing) {
	names, err := from.list()
	if err != nil {
		found.trouble = "The missions folder cannot be read: " + words.Cause(err).Error() + "."
	}
	names = slices.DeleteFunc(names, isClutter)
	if len(names) > maxFiles {
		found.trouble = fmt.Sprintf("Only %d files are listed. Move the other %d out of the folder to see them all.", maxFiles, len(names)-maxFiles)
		names = missionsFirst(names)[:maxFiles]
	}
	byFile := make(map[string]Entry, len(known))
	for _, e := range known {
		byFile[e.File] = e
	}
	for _, name := range names {
		e, err := refresh(rules, from, name, byFile[name])
		if errors.Is(err, fs.ErrNotExist) {
			continue // it has just gone
		}
		if err != nil {
			e = Entry{File: name, Problems: []string{words.Error(words.Cause(err))}}
		}
		found.entries = append(found.entries, e)
	}
	return found
}

func missionsFirst(names []string) []string {
	others := slices.DeleteFunc(slices.Clone(names), isFileName)
	return append(slices.DeleteFunc(names, func(name string) bool { return !isFileName(name) }), others...)
}

func refresh(rules *world.Rules, from storage, name string, e Entry) (Entry, error) {
	now, err := from.version(name)
	switch {
	case err != nil:
		return e, err
	case !isFileName(name):
		return e, errors.New("a mission's file has a name that ends in " + extension)
	case e.source != nil && now == e.version:
		return e, nil
	}
	if !now.settled() {
		now = version{size: -1} // so it is read again next time
	}
	source, err := from.read(name)
	if err != nil {
		return e, err
	}
	if e.source == nil || !bytes.Equal(source, e.source) {
		e = compile(rules, name, source)
		time.Sleep(time.Millisecond) // a browser has one thread, and draws only while every goroutine waits
	}
	e.version = now
	return e, nil
}

func compile(rules *world.Rules, name string, source []byte) Entry {
	e := Entry{File: name, source: source, version: version{size: -1}}
	mission, err := rules.Compile(name, source)
	if err != nil {
		e.Problems = byLine(name, strings.Split(err.Error(), "\n"))
		return e
	}
	e.Mission, e.source = mission, mission.Source
	return e
}

// Warnings returns what is doubtful in a mission that loads all the same, each with its line.
func (e Entry) Warnings() []string {
	if e.Mission == nil {
		return nil
	}
	return byLine(e.File, e.Mission.Warnings)
}

// byLine rewords the compiler's "file:12: cause" for a screen that names the file already.
func byLine(name string, findings []string) (lines []string) {
	for _, finding := range findings {
		if rest, placed := strings.CutPrefix(finding, name+":"); placed {
			finding = "Line " + rest
		}
		lines = append(lines, finding)
	}
	return lines
}
