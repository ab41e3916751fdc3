//go:build !js

package replay

import (
	"fmt"
	"time"

	"wingmates/game/internal/words"
	"wingmates/world"
)

// Archive saves every match of a dedicated server, and never removes one. It is a net.Recorder.
type Archive struct{ disk disk }

// OpenArchive makes sure that replays can be written to a folder.
func OpenArchive(dir string) (*Archive, error) {
	files := folder(dir)
	probe, err := createUnique(files, ".", ".probe", nil)
	if err == nil {
		err = files.remove(probe)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot save replays in %s (%w); choose another place", dir, words.Cause(err))
	}
	return &Archive{disk{files: files}}, nil
}

// Match begins the replay of a room's match.
func (a *Archive) Match(room string) func(*world.Recording, *world.World) {
	w := &Writer{disk: &a.disk, label: room}
	return func(r *world.Recording, at *world.World) { w.Update(r, at, time.Now()) }
}

// Notices returns what has gone wrong since the last call. None is given twice. A nil Archive has none.
func (a *Archive) Notices() []string {
	if a == nil {
		return nil
	}
	return a.disk.news()
}

// Flush waits until all that was recorded has been written.
func (a *Archive) Flush() { _ = a.disk.now(func(files) error { return nil }) }
