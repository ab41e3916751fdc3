package replay

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

func newShelf(t *testing.T, scores ...time.Time) *Shelf {
	return OpenShelf(t.TempDir(), func() HighScores {
		return func(when time.Time) bool { return slices.ContainsFunc(scores, when.Equal) }
	})
}

func list(t *testing.T, s *Shelf) []Entry {
	t.Helper()
	entries, err := s.List()
	require.NoError(t, err)
	return entries
}

func newest(t *testing.T, s *Shelf) []byte {
	t.Helper()
	data, err := s.Bytes(list(t, s)[0].ID)
	require.NoError(t, err)
	return data
}

func minute(n int) time.Time { return noon.Add(time.Duration(n) * time.Minute) }

func TestCrashAtAnyByteLeavesAReplayThatPlaysUpToThen(t *testing.T) {
	s := newShelf(t)
	w := s.Record()
	f := hop(t, 60).flyTo(60, w, noon)
	first := len(newest(t, s))
	f.flyTo(500, w, noon)
	data := newest(t, s)
	assert.GreaterOrEqual(t, played(t, data).Tick, f.Tick-saveEvery)

	reached := world.Tick(60)
	for size := first; size < len(data); size += 17 {
		tick := played(t, data[:size]).Tick
		assert.GreaterOrEqual(t, tick, reached)
		assert.GreaterOrEqual(t, played(t, append(data[:size:size], make([]byte, 4096)...)).Tick, reached, "after a power cut")
		reached = tick
	}
	assert.Greater(t, reached, world.Tick(200))
}

func TestFinishedMatchIsWrittenAgainInOnePiece(t *testing.T) {
	s := newShelf(t)
	f := hop(t, 9).flyTo(1<<20, s.Record(), noon)
	assert.Equal(t, f.file(t), newest(t, s))
	assert.Empty(t, s.Notices())
}

func TestFileFollowsAMatchThatAChangeOfHostHasTakenBack(t *testing.T) {
	s := newShelf(t)
	w := s.Record()
	hop(t, 5).flyTo(1<<20, w, noon) // flown alone to its end, while the host was away

	other := hop(t, 5).flyTo(100, nil, noon)
	other.random.Uint64()
	other.flyTo(130, nil, noon).flyTo(131, w, minute(1))
	assert.Equal(t, other.Hash(), played(t, newest(t, s)).Hash())
	other.flyTo(1<<20, w, minute(2))
	assert.Equal(t, other.Hash(), played(t, newest(t, s)).Hash())
	assert.Len(t, list(t, s), 1)
	assert.Equal(t, minute(2), list(t, s)[0].When)
}

func TestLatecomersFileWaitsForTheStart(t *testing.T) {
	s, f := newShelf(t), hop(t, 60).flyTo(300, nil, noon)
	w, late := s.Record(), &world.Recording{Setup: f.Setup}
	require.NoError(t, late.Splice(f.recording.Excerpt(5, 0)))
	w.Update(late, f.World, noon)
	assert.Empty(t, list(t, s))
	require.NoError(t, late.Prepend(f.recording.Excerpt(4, 1<<20)))
	w.Update(late, f.World, noon)
	assert.Equal(t, f.Hash(), played(t, newest(t, s)).Hash())
}

func TestLastTwentyAreKeptAndThoseThatAreStarredOrHoldAScore(t *testing.T) {
	s, f := newShelf(t, minute(1)), hop(t, 1).flyTo(1<<20, nil, noon)
	fly := func(n int) { s.Record().Update(f.recording, f.World, minute(n)) }
	fly(0)
	starred, err := s.Star(list(t, s)[0].ID, true)
	require.NoError(t, err)
	newer := filepath.Join(s.Folder(), "recent", "newer.replay")
	require.NoError(t, os.WriteFile(newer, []byte(magic+"2\n"), 0o600))
	for n := 1; n < 25; n++ {
		fly(n)
	}
	entries := list(t, s)
	require.Len(t, entries, Recent+3)
	assert.Equal(t, minute(24), entries[0].When)
	assert.Equal(t, minute(5), entries[Recent-1].When)
	scored, found := ForScore(entries, minute(1))
	assert.True(t, found)
	assert.Equal(t, entries[Recent].ID, scored.ID)
	assert.Equal(t, starred, entries[Recent+1].ID)
	assert.ErrorContains(t, entries[Recent+2].Err, "newer.replay is from a newer Wingmates")

	_, err = s.Star(starred, false)
	require.NoError(t, err)
	fly(25)
	assert.Len(t, list(t, s), Recent+2)
}

func TestNoReplayTakesAnothersPlace(t *testing.T) {
	s, f := newShelf(t), hop(t, 1).flyTo(1<<20, nil, noon)
	for range 2 { // two windows, in one match
		s.Record().Update(f.recording, f.World, minute(1))
	}
	recent := list(t, s)
	require.Len(t, recent, 2)
	friends, err := s.Import(recent[0].Name(), f.file(t))
	require.NoError(t, err)
	again, err := s.Import("copy (1).replay", f.file(t))
	require.NoError(t, err)
	assert.Equal(t, friends, again)
	starred, err := s.Star(recent[0].ID, true)
	require.NoError(t, err)
	assert.NotEqual(t, friends, starred)
	assert.Len(t, list(t, s), 3)

	require.NoError(t, s.Delete(starred))
	assert.ErrorContains(t, s.Delete(starred), "cannot be deleted")
	_, err = s.Import("letter.replay", []byte("Dear all,"))
	assert.EqualError(t, err, "letter.replay is not a Wingmates replay")
	assert.Len(t, list(t, s), 2)
}

// fullDisk takes half of what is appended while it is full.
type fullDisk struct {
	files
	full bool
}

var errFull = errors.New("no space left")

func (d *fullDisk) append(name string, data []byte) error {
	if d.full {
		return errors.Join(errFull, d.files.append(name, data[:len(data)/2]))
	}
	return d.files.append(name, data)
}

func (d *fullDisk) replace(name string, data []byte) error {
	if d.full {
		return errFull
	}
	return d.files.replace(name, data)
}

func TestFullDiskIsToldOnceAndCostsNothingOnceThereIsRoom(t *testing.T) {
	s := newShelf(t)
	disk := &fullDisk{files: s.disk.files}
	s.disk.files = disk
	w := s.Record()
	f := hop(t, 60).flyTo(200, w, noon)
	disk.full = true
	f.flyTo(600, w, noon)
	assert.Equal(t, []string{"the replay cannot be saved (no space left)"}, s.Notices())
	assert.EqualValues(t, 180, played(t, newest(t, s)).Tick)
	disk.full = false
	f.flyTo(780, w, noon)
	assert.Equal(t, f.Hash(), played(t, newest(t, s)).Hash())
	assert.Empty(t, s.Notices())
}

func TestArchiveNamesAFileSafelyAfterAnyRoom(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	archive, err := OpenArchive(dir)
	require.NoError(t, err)
	f := hop(t, 1).flyTo(1<<20, nil, noon)
	archive.Match(`../Café: "5"`)(f.recording, f.World)
	archive.Flush()
	saved, err := os.ReadDir(dir)
	require.NoError(t, err)
	require.Len(t, saved, 1)
	assert.Regexp(t, `^\d{4}-\d\d-\d\d_\d{6}_Café-5_my-hop\.replay$`, saved[0].Name())

	_, err = OpenArchive(filepath.Join(dir, saved[0].Name()))
	assert.ErrorContains(t, err, "cannot save replays in")
}
