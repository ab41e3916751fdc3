package missions

import (
	"bytes"
	"errors"
	"io/fs"
	"time"

	"wingmates/game/internal/words"
)

const (
	lookEvery = 100 * time.Millisecond
	// An editor may empty a file, or move it away, just before it writes it. Windows locks it meanwhile.
	gapInASave = 700 * time.Millisecond
)

// Watch follows one file as its author saves it. It reads the file by name each time, and so needs
// no help from the system, and is not fooled by a link, a rename or a coarse clock.
type Watch struct {
	folder *Folder
	file   string

	lookedAt time.Time
	seen     reading
	seenAt   time.Time // first
	told     bool      // of what was seen
	last     reading   // that was told
}

// reading is what one look at a file gave.
type reading struct {
	source  []byte
	problem string
}

func (r reading) equal(other reading) bool {
	return r.problem == other.problem && bytes.Equal(r.source, other.source)
}

// Watch begins to follow a file, and returns it as it is now.
func (f *Folder) Watch(file string) (*Watch, Entry) {
	w := &Watch{folder: f, file: file, told: true}
	w.seen = w.read()
	w.last = w.seen
	return w, w.entry()
}

// Saved returns the file's new entry, once it has changed and has stopped changing. Call it in every frame.
func (w *Watch) Saved(now time.Time) (Entry, bool) {
	if now.Sub(w.lookedAt) < lookEvery {
		return Entry{}, false
	}
	w.lookedAt = now
	r := w.read()
	if !r.equal(w.seen) {
		w.seen, w.seenAt, w.told = r, now, r.equal(w.last)
		return Entry{}, false
	}
	if w.told || len(r.source) == 0 && now.Sub(w.seenAt) < gapInASave {
		return Entry{}, false
	}
	w.last, w.told = r, true
	return w.entry(), true
}

func (w *Watch) read() reading {
	source, err := w.folder.storage.read(w.file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return reading{problem: "The file is gone. Save it again under the same name."}
	case err != nil:
		return reading{problem: words.Sentence("the file cannot be read: " + cause(err))}
	}
	return reading{source: source}
}

func (w *Watch) entry() Entry {
	if w.seen.problem != "" {
		return Entry{File: w.file, Problems: []string{w.seen.problem}}
	}
	return w.folder.list(compile(w.folder.rules, w.file, w.seen.source))
}
