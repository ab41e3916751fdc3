package missions

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"wingmates/game/internal/store"
	"wingmates/game/internal/words"
	"wingmates/world"
)

const mistakesTold = 4 // in the refusal of a file

// Add copies a file into the folder, unless it has mistakes. If the folder has the same text
// already, it returns that entry, and isNew is false.
func (f *Folder) Add(name string, source []byte) (e Entry, isNew bool, err error) {
	e = compile(f.rules, name, source)
	if e.Mission == nil {
		told := slices.Clip(e.Problems[:min(len(e.Problems), mistakesTold)])
		if more := len(e.Problems) - len(told); more > 0 {
			told = append(told, "And "+words.Count(more, "more line")+" like these.")
		}
		return e, false, errors.New("it has mistakes.\n" + strings.Join(told, "\n"))
	}
	return f.addOnce(stemOf(withoutExtension(name)), source)
}

// Keep saves a mission that has come from elsewhere, such as a host, as Add does.
func (f *Folder) Keep(m *world.Mission) (e Entry, isNew bool, err error) {
	return f.addOnce(stemOf(m.Name), m.Source)
}

// Has reports whether the folder holds a mission's text, however it was saved.
func (f *Folder) Has(m *world.Mission) bool {
	text := textOf(m.Source)
	return slices.ContainsFunc(f.missions, func(own *world.Mission) bool {
		return own == m || own.Name == m.Name && textOf(own.Source) == text
	})
}

// addOnce goes by the files and not by the listing, which may be behind.
func (f *Folder) addOnce(stem string, source []byte) (e Entry, isNew bool, err error) {
	names, _ := f.storage.list() // if that fails, so does create
	names, text := slices.DeleteFunc(names, func(name string) bool { return isClutter(name) || !isFileName(name) }), textOf(source)
	for _, name := range names[:min(len(names), maxFiles)] {
		if held, err := f.storage.read(name); err == nil && textOf(held) == text {
			return f.list(compile(f.rules, name, held)), false, nil
		}
	}
	e, err = f.create(stem, source)
	return e, err == nil, err
}

func textOf(source []byte) string { return strings.TrimSpace(store.DecodeText(source)) }

// create writes a file under the first name that is free: Stem, Stem 2, and so on. Letter case
// makes no name free, as on Windows and macOS.
func (f *Folder) create(stem string, source []byte) (Entry, error) {
	taken, _ := f.storage.list() // if that fails, so does create
	if len(slices.DeleteFunc(slices.Clone(taken), isClutter)) >= maxFiles {
		return Entry{}, fmt.Errorf("you have %d missions, which is the most; remove one first", maxFiles)
	}
	for n := 1; ; n++ {
		name := stem + extension
		if n > 1 {
			name = fmt.Sprintf("%s %d%s", stem, n, extension)
		}
		if slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) }) {
			continue
		}
		switch err := f.storage.create(name, source); {
		case err == nil:
			return f.list(compile(f.rules, name, source)), nil
		case !errors.Is(err, fs.ErrExist) || n > 2*maxFiles:
			return Entry{}, fmt.Errorf("the mission cannot be saved: %w", words.Cause(err))
		}
	}
}

// Remove deletes a file.
func (f *Folder) Remove(file string) error {
	if err := f.storage.remove(file); err != nil {
		return fmt.Errorf("the mission cannot be removed: %w", words.Cause(err))
	}
	f.replace(file)
	return nil
}

// list shows an entry at once, ahead of the next scan.
func (f *Folder) list(e Entry) Entry {
	f.replace(e.File, e)
	return e
}

func (f *Folder) replace(file string, with ...Entry) {
	others := slices.DeleteFunc(slices.Clone(f.listing.entries), func(e Entry) bool { return e.File == file })
	f.show(listing{append(others, with...), f.listing.trouble})
	f.changed = true
}
