// Package missions owns the player's own missions: the files in the missions folder beside the
// settings, or in a browser's storage. It lists them, adds to them, and watches one for changes.
package missions

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"wingmates/world"
)

// maxFiles is how many files of the folder are listed.
const maxFiles = 500

const rescanEvery = time.Second

// Entry is one file of the folder.
type Entry struct {
	File     string
	Mission  *world.Mission // nil if it cannot be flown
	Problems []string       // why not; those of a mission's text begin with their line

	version version
	source  []byte // nil if it could not be read
}

// Name returns what the entry is listed as.
func (e Entry) Name() string {
	if e.Mission == nil {
		return e.File
	}
	return cmp.Or(e.Mission.Name, e.File)
}

// Editable reports whether the file is one that the workshop can watch, with mistakes or without.
func (e Entry) Editable() bool { return e.source != nil }

// Folder is the player's own missions. Use it from the game loop only.
type Folder struct {
	rules   *world.Rules
	storage storage

	listing  listing
	missions []*world.Mission // of the listing
	ready    bool

	scan      chan listing // nil unless one is under way
	scannedAt time.Time
	changed   bool // by this game, since that scan began
}

// Open returns the missions folder in the settings' folder. It is empty until Update has read it.
func Open(rules *world.Rules, settingsFolder string) *Folder {
	return &Folder{rules: rules, storage: openStorage(settingsFolder)}
}

// Update keeps up with the files, and never waits for them: they are read in the background.
func (f *Folder) Update(now time.Time) {
	select {
	case found := <-f.scan:
		f.scan, f.scannedAt = nil, now
		if f.changed {
			f.begin(found.entries) // what it has compiled is still of use
			return
		}
		f.show(found)
		f.ready = true
	default:
		if f.scan == nil && (!f.ready || now.Sub(f.scannedAt) >= rescanEvery) {
			f.begin(nil)
		}
	}
}

func (f *Folder) begin(compiled []Entry) {
	known, done := slices.Concat(compiled, f.listing.entries), make(chan listing, 1)
	f.scan, f.changed = done, false
	go func() { done <- scan(f.rules, f.storage, known) }()
}

func (f *Folder) show(l listing) {
	slices.SortFunc(l.entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name())), cmp.Compare(a.File, b.File))
	})
	f.listing, f.missions = l, nil
	for _, e := range l.entries {
		if e.Mission != nil {
			f.missions = append(f.missions, e.Mission)
		}
	}
}

// Ready reports whether the folder has been read yet.
func (f *Folder) Ready() bool { return f.ready }

// Entries lists the files by name. Callers must not change it.
func (f *Folder) Entries() []Entry { return f.listing.entries }

// Entry returns a file's entry.
func (f *Folder) Entry(file string) (Entry, bool) {
	for _, e := range f.listing.entries {
		if e.File == file {
			return e, true
		}
	}
	return Entry{}, false
}

// Missions lists those that can be flown. Each stays the same pointer until its file changes.
// Callers must not change it.
func (f *Folder) Missions() []*world.Mission { return f.missions }

// Trouble says why files are missing from the list, if any are.
func (f *Folder) Trouble() string { return f.listing.trouble }

// Path returns where a file is, or for "" the folder. It is "" where an editor could not open it.
func (f *Folder) Path(file string) string { return f.storage.path(file) }
