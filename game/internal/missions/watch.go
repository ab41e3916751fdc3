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

	begun      bool
	seen, told reading // at the last look, and as Saved last returned it
	lookedAt   time.Time
	seenAt     time.Time // when the file became what was seen
}

// reading is what one look at a file gave.
type reading struct {
	source  []byte
	problem string
}

func (r reading) equal(other reading) bool {
	return r.problem == other.problem && bytes.Equal(r.source, other.source)
}

// Watch begins to follow a file.
func (f *Folder) Watch(file string) *Watch { return &Watch{folder: f, file: file} }

// Saved returns the file's entry: at the first call, and whenever it has changed and has stopped
// changing. Call it in every frame.
func (w *Watch) Saved(now time.Time) (Entry, bool) {
	if w.begun && now.Sub(w.lookedAt) < lookEvery {
		return Entry{}, false
	}
	r, before := w.read(), w.seen
	w.seen, w.lookedAt = r, now
	switch {
	case !w.begun:
	case !r.equal(before):
		w.seenAt = now
		return Entry{}, false
	case r.equal(w.told), len(r.source) == 0 && now.Sub(w.seenAt) < gapInASave:
		return Entry{}, false
	}
	w.told, w.begun = r, true
	return w.entry(), true
}

func (w *Watch) read() reading {
	source, err := w.folder.storage.read(w.file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return reading{problem: "The file is gone. Save it again under the same name."}
	case err != nil:
		return reading{problem: words.Sentence("the file cannot be read: " + words.Cause(err).Error())}
	}
	return reading{source: source}
}

func (w *Watch) entry() Entry {
	if w.seen.problem != "" {
		return Entry{File: w.file, Problems: []string{w.seen.problem}}
	}
	return w.folder.list(compile(w.folder.rules, w.file, w.seen.source))
}
