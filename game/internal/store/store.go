// Package store owns what the game remembers between runs: settings, high scores, progress and a run.
//
// Nothing here stops play. Trouble with a file becomes a notice for the player, and the game goes
// on with what is in memory. A save locks the file, reads it again and changes only what this copy
// of the game changed, so hand edits and other running copies lose nothing.
package store

import (
	"crypto/rand"
	"fmt"
	"slices"
)

// Store is one player's saved files. Use it from the game loop only.
type Store struct {
	// Settings may be changed at will; Save keeps the changes.
	Settings Settings

	backend  backend
	saved    Settings // as last read or written, to tell what has changed
	records  records
	progress progress
	run      *Run // nil for none
	notices  []string
	told     int // how many of the notices have been handed out

	// The last save of that file failed, so a save of the other tries it again.
	recordsUnsaved, progressUnsaved bool

	runUnsaved   bool // the run is only in memory
	reachUnsaved bool // something has been reached since the last save of the progress
}

// backend is where files lie: a folder, or a browser's local storage.
type backend interface {
	// read fails with fs.ErrNotExist for a missing file. It stops just past maxFileBytes.
	read(name string) ([]byte, error)
	// write replaces a file whole or not at all.
	write(name string, data []byte) error
	// copy makes a second file, whole or not at all, however large the first is.
	copy(from, to string) error
	remove(name string) error
	// lock keeps other copies of the game out until unlock is called.
	lock() (unlock func(), err error)
	// folder is "" where there is none.
	folder() string
}

// Open loads the files in dir, or in the user's config folder if dir is "". A browser uses its
// local storage instead. It never fails: see Notices.
func Open(dir string) *Store { return open(openBackend(dir)) }

func open(backend backend) *Store {
	s := &Store{backend: backend, Settings: defaultSettings()}
	settings := s.load(settingsFile)
	s.report(settingsFile, s.Settings.read(settings.table))
	s.saved = s.Settings.clone()
	if s.Settings.Identity == "" {
		s.Settings.Identity = rand.Text()
	}
	if settings.damage != "" || s.Settings.Identity != s.saved.Identity {
		s.saveSettings()
	}

	scores := s.load(scoresFile)
	s.report(scoresFile, s.records.read(scores.table))
	if scores.damage != "" {
		s.saveRecords()
	}

	earned := s.load(progressFile)
	s.report(progressFile, s.progress.read(earned.table))
	if earned.damage != "" {
		s.saveProgress()
	}
	s.loadRun()
	return s
}

func (s *Store) report(f file, problems []string) {
	for _, problem := range problems {
		s.notice(fmt.Sprintf("In %s, %s.", f.name, problem))
	}
}

// Save writes the settings if they have changed, and what has been newly reached.
func (s *Store) Save() {
	if s.reachUnsaved {
		s.saveProgress()
	}
	if !slices.Equal(s.Settings.texts(), s.saved.texts()) {
		s.saveSettings()
	}
}

func (s *Store) saveSettings() {
	if s.update(settingsFile, func(t table) { s.Settings.write(t, &s.saved) }) {
		s.saved = s.Settings.clone()
	}
}

// Folder returns the folder that holds the files, or "" if there is none, as in a browser.
func (s *Store) Folder() string { return s.backend.folder() }

// Notices returns what the player should be told since the last call, a sentence each.
// None is given twice.
func (s *Store) Notices() []string {
	fresh := s.notices[s.told:]
	s.told = len(s.notices)
	return fresh
}

func (s *Store) notice(text string) {
	if !slices.Contains(s.notices, text) {
		s.notices = append(s.notices, text)
	}
}
