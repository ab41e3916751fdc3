package replay

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"

	"wingmates/game/internal/words"
	"wingmates/world"
)

// saveEvery is the most of a match that a crash loses.
const saveEvery = 2 * world.TicksPerSecond

// Writer saves one match as it goes. It appends to the file, which plays up to there whatever
// happens next, and at the end writes it again in a fraction of the size. One goroutine calls
// its methods, and none of them waits for the disk.
type Writer struct {
	disk  *disk
	label string // for the file's name

	handed world.Tick // of the last save that was begun, or 0
	final  bool       // that save was meant to be the last; a change of host can prove it wrong

	summary Summary // as of the recording's last tick

	file growingFile // the disk's goroutine has this
}

type growingFile struct {
	folder  string
	name    string // "" until it exists
	head    []byte
	saved   *world.Recording // what the file holds; nil if that is in doubt
	size    int
	created func() // may be nil
}

// Update is shown the match as often as the caller likes, with the world that it has led to.
// It ends the file at the outcome. A recording that misses its start waits until it has that.
func (w *Writer) Update(r *world.Recording, at *world.World, now time.Time) {
	if w.summary.Ticks != r.Ticks() {
		w.summary = Summarise(r, at, now)
	}
	sinceSave := r.Ticks() - w.handed
	switch {
	case at.Outcome != world.Undecided:
		w.End(r)
	case !playable(r) || w.disk.busy():
	case w.handed == 0 || sinceSave >= saveEvery || sinceSave < 0:
		w.save(r, false)
	}
}

// End writes the file in its final form, as when the match has been left.
func (w *Writer) End(r *world.Recording) {
	if playable(r) && (!w.final || w.handed != r.Ticks()) {
		w.save(r, true)
	}
}

func playable(r *world.Recording) bool { return r.Missing() == 0 && r.Ticks() >= world.TicksPerSecond }

func (w *Writer) save(r *world.Recording, final bool) {
	r, summary := r.Clone(), w.summary
	w.handed, w.final = r.Ticks(), final
	w.disk.later(func(files files) error {
		if err := w.file.save(files, w.label, r, summary, final); err != nil {
			return fmt.Errorf("the replay cannot be saved (%w)", words.Cause(err))
		}
		return nil
	})
}

func (f *growingFile) save(files files, label string, r *world.Recording, summary Summary, final bool) (err error) {
	if f.head == nil {
		head, err := encodeHead(r.Setup)
		if err != nil {
			return err
		}
		f.head = head
	}
	if f.saved != nil {
		more := appendProgress(nil, f.saved, r, summary)
		f.saved, f.size = r, f.size+len(more)
		if files.append(f.name, more) != nil {
			f.saved = nil
		} else if !final && f.size < MaxBytes/2 {
			return nil
		}
	}
	whole := appendProgress(slices.Clip(f.head), new(world.Recording), r, summary)
	if f.name == "" {
		err = f.create(files, stemOf(summary.When, label, r.Setup.Mission.ID), whole)
	} else {
		err = files.replace(f.name, whole)
	}
	if err == nil {
		f.saved, f.size = r, len(whole)
	}
	return err
}

func (f *growingFile) create(files files, stem string, data []byte) (err error) {
	f.name, err = createUnique(files, f.folder, stem, data)
	if err == nil && f.created != nil {
		f.created()
	}
	return err
}

// stemOf returns a file's name without its extension, from words that anybody may have typed.
func stemOf(when time.Time, words ...string) string {
	stem := when.Local().Format("2006-01-02_150405")
	for _, word := range words {
		if safe := safeName(word); safe != "" {
			stem += "_" + safe
		}
	}
	return stem
}

// safeName keeps what every file system takes.
func safeName(text string) string {
	const mostBytes = 80
	parts := strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && r != '_'
	})
	name := strings.Join(parts, "-")
	return strings.ToValidUTF8(name[:min(len(name), mostBytes)], "")
}

func createUnique(files files, folder, stem string, data []byte) (string, error) {
	return withUniqueName(folder, stem, func(name string) error { return files.create(name, data) })
}

// withUniqueName tries the stem, and then numbers it, until use finds a name that is not taken.
func withUniqueName(folder, stem string, use func(name string) error) (string, error) {
	const mostTries = 1000
	name := path.Join(folder, stem+Extension)
	for try := 2; ; try++ {
		switch err := use(name); {
		case err == nil:
			return name, nil
		case !errors.Is(err, fs.ErrExist) || try > mostTries:
			return "", err
		}
		name = path.Join(folder, fmt.Sprintf("%s-%d%s", stem, try, Extension))
	}
}
