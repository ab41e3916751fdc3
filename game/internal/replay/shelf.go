package replay

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"wingmates/game/internal/words"
	"wingmates/world"
)

// Recent is how many replays are kept besides those that are starred or hold a high score.
const Recent = 20

// Only what is in this folder is ever cleared away. Starring moves a replay out of it, and so
// whatever a player puts beside it by hand is safe too.
const recentFolder = "recent"

// Shelf is a player's replays. One goroutine calls its methods.
type Shelf struct {
	disk   disk
	folder string
	scores func() HighScores

	known map[stamped]Entry // the disk's goroutine has this
}

// HighScores reports whether a high score was set at a time. It never changes its answer.
type HighScores func(when time.Time) bool

// Entry is a replay on the Shelf.
type Entry struct {
	Info
	ID         string // its file's name below the Folder; starring changes it
	Starred    bool
	HoldsScore bool
	Err        error // why the file cannot be read; the Info is empty then

	sum [sha256.Size]byte
}

// Name returns the file's name, without a folder.
func (e Entry) Name() string { return path.Base(e.ID) }

// OpenShelf returns the replays of a config folder, or in a browser those in its database. It touches nothing yet.
func OpenShelf(configFolder string, scores func() HighScores) *Shelf {
	files, folder := shelfFiles(configFolder)
	return &Shelf{disk: disk{files: files}, folder: folder, scores: scores}
}

// Folder returns where the files are, or "" in a browser.
func (s *Shelf) Folder() string { return s.folder }

// Record begins the replay of a match. When its file is made, the oldest recent ones make way.
func (s *Shelf) Record() *Writer {
	scores := s.scores()
	return &Writer{disk: &s.disk, file: growingFile{folder: recentFolder, created: func() { s.clearOut(scores) }}}
}

// Notices returns what the player should be told since the last call. None is given twice.
func (s *Shelf) Notices() []string { return s.disk.news() }

// Flush waits until all that was recorded has been written.
func (s *Shelf) Flush() { _ = s.disk.now(func(files) error { return nil }) }

// List returns the replays, newest first. It reads only files that have changed since the last call.
func (s *Shelf) List() (entries []Entry, err error) {
	scores := s.scores()
	err = s.disk.now(func(files) error {
		entries, err = s.list(scores)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("the replays cannot be listed (%w)", words.Cause(err))
	}
	return entries, nil
}

func (s *Shelf) list(scores HighScores) (entries []Entry, err error) {
	found, err := s.disk.files.list()
	known := make(map[stamped]Entry, len(found))
	for _, file := range found {
		e, unchanged := s.known[file]
		if !unchanged || e.Err != nil {
			e = s.describe(file.name)
		}
		known[file] = e
		e.HoldsScore = e.Outcome != world.Undecided && scores(e.When)
		entries = append(entries, e)
	}
	s.known = known
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.When.Compare(a.When), cmp.Compare(b.ID, a.ID)) })
	return entries, err
}

func (s *Shelf) describe(id string) Entry {
	e := Entry{ID: id, Starred: path.Dir(id) != recentFolder}
	data, err := read(s.disk.files, id)
	if err != nil {
		e.Err = err
		return e
	}
	f, err := parse(e.Name(), data)
	if err != nil {
		e.Err = err
		return e
	}
	e.Info, e.sum = f.Info, sha256.Sum256(data)
	return e
}

func read(files files, id string) ([]byte, error) {
	data, err := files.read(id)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read (%w)", path.Base(id), words.Cause(err))
	}
	return data, nil
}

// clearOut leaves alone what it cannot read, since a later version may have written that.
func (s *Shelf) clearOut(scores HighScores) {
	entries, _ := s.list(scores)
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return e.Starred || e.Err != nil })
	for _, e := range entries[min(Recent, len(entries)):] {
		if !e.HoldsScore {
			_ = s.disk.files.remove(e.ID) // or else with the next match
		}
	}
}

// ForScore returns the replay of the match that set a high score at that time, if it is there.
func ForScore(entries []Entry, when time.Time) (Entry, bool) {
	i := slices.IndexFunc(entries, func(e Entry) bool { return e.HoldsScore && e.When.Equal(when) })
	if i < 0 {
		return Entry{}, false
	}
	return entries[i], true
}

// Bytes returns a replay's file.
func (s *Shelf) Bytes(id string) (data []byte, err error) {
	err = s.disk.now(func(files files) error {
		data, err = read(files, id)
		return err
	})
	return data, err
}

// Open reads a replay.
func (s *Shelf) Open(id string) (*world.Recording, error) {
	data, err := s.Bytes(id)
	if err != nil {
		return nil, err
	}
	return Decode(path.Base(id), data)
}

// Star keeps a replay for good, or makes it a recent one again. It returns the new ID.
func (s *Shelf) Star(id string, starred bool) (renamed string, err error) {
	folder := recentFolder
	if starred {
		folder = "."
	}
	if path.Dir(id) == folder {
		return id, nil
	}
	err = s.disk.now(func(files files) error {
		renamed, err = withUniqueName(folder, stem(id), func(name string) error { return files.rename(id, name) })
		return err
	})
	if err != nil {
		return id, fmt.Errorf("%s cannot be moved (%w)", path.Base(id), words.Cause(err))
	}
	return renamed, nil
}

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// Delete removes a replay for good.
func (s *Shelf) Delete(id string) error {
	if err := s.disk.now(func(files files) error { return files.remove(id) }); err != nil {
		return fmt.Errorf("%s cannot be deleted (%w)", path.Base(id), words.Cause(err))
	}
	return nil
}

// Import puts a file on the shelf, starred, and returns its ID. One that is there already is not added again.
func (s *Shelf) Import(name string, data []byte) (id string, err error) {
	if _, err := parse(name, data); err != nil {
		return "", err
	}
	entries, _ := s.List() // then creating it fails too, and says why
	sum := sha256.Sum256(data)
	if i := slices.IndexFunc(entries, func(e Entry) bool { return e.sum == sum }); i >= 0 {
		return entries[i].ID, nil
	}
	err = s.disk.now(func(files files) error {
		id, err = createUnique(files, ".", cmp.Or(safeName(stem(name)), "replay"), data)
		return err
	})
	if err != nil {
		return "", fmt.Errorf("%s cannot be kept (%w)", name, words.Cause(err))
	}
	return id, nil
}
