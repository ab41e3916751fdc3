//go:build !js

package store

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

// memory is a backend that can be read-only or full, which a folder cannot be for the superuser.
type memory struct {
	files    map[string]string
	readOnly bool
	capacity int // in bytes, if there is a limit
}

func (m *memory) folder() string        { return "" }
func (m *memory) lock() (func(), error) { return func() {}, nil }

func (m *memory) read(name string) ([]byte, error) {
	if text, ok := m.files[name]; ok {
		return []byte(text), nil
	}
	return nil, fs.ErrNotExist
}

func (m *memory) write(name string, data []byte) error {
	if m.readOnly {
		return fs.ErrPermission
	}
	used := len(data) // the old file takes its room until the new one is whole
	for _, text := range m.files {
		used += len(text)
	}
	if m.capacity > 0 && used > m.capacity {
		return errors.New("no space left on device")
	}
	m.files[name] = string(data)
	return nil
}

func (m *memory) copy(from, to string) error { return m.write(to, []byte(m.files[from])) }

func (m *memory) remove(name string) error {
	delete(m.files, name)
	return nil
}

func TestADiskThatFillsAtAnyStepLosesNothingOfADamagedFile(t *testing.T) {
	damaged := "oops\n" + fileIn(t, "testdata/format-1", "scores.toml")
	want := openFormat1(t).records
	var mended int
	for capacity := len(damaged); capacity < 4*len(damaged); capacity += 50 {
		disk := &memory{files: map[string]string{"settings.toml": "identity='x'", "scores.toml": damaged}, capacity: capacity}
		s := open(disk)
		s.Win("dawn-patrol", world.Easy)
		assert.Equal(t, want, open(disk).records)
		if disk.files["scores.toml"] == damaged {
			assert.Contains(t, told(s), "Cannot save scores.toml (no space left on device)")
			assert.Len(t, disk.files, 2, "failed saves leave no copies")
		} else {
			mended++
			assert.Equal(t, damaged, disk.files["scores.toml.damaged-1"])
		}
	}
	assert.Positive(t, mended)
}

func TestADamagedFileIsSetAsideAndNeverOverwritten(t *testing.T) {
	for _, name := range []string{"settings.toml", "scores.toml", "progress.toml"} {
		damages := []string{strings.Repeat("\x01 garbage\n", 50), "\x00\x00\x00\x00", "format = 'one'", strings.Repeat("#", maxFileBytes+1)}
		dir := t.TempDir()
		for _, damaged := range damages {
			require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(damaged), 0o600))
			assert.Contains(t, told(Open(dir)), "is now "+name+".damaged-")
			assert.Empty(t, Open(dir).Notices())
		}
		for i, damaged := range damages {
			assert.Equal(t, damaged, fileIn(t, dir, name+".damaged-"+string(rune('1'+i))))
		}
	}
}

func TestAFileFromANewerVersionIsReadButNeverWritten(t *testing.T) {
	files := map[string]string{"settings.toml": "format = 2\nnick = 'Later'\nnew syntax", "scores.toml": "format = 2\nscore = 'elsewhere'", "progress.toml": "format = 2"}
	backend := &memory{files: maps.Clone(files)}
	s := open(backend)
	assert.Equal(t, "Later", s.Settings.Nick)
	s.Settings.Music = 1
	s.Save()
	assert.Equal(t, 1, s.Record(board, score(100)))
	assert.Equal(t, files, backend.files)
	assert.Len(t, s.Notices(), 3)
}

func TestAReadOnlyFolderIsMentionedOnceAndLosesNothingLater(t *testing.T) {
	backend := &memory{files: map[string]string{"settings.toml": "nick = 'Ace'"}, readOnly: true}
	s := open(backend)
	s.Settings.Music = 1
	s.Save()
	assert.Equal(t, "Cannot save settings.toml (permission denied), so changes last only until you quit.", told(s))
	assert.Equal(t, 1, s.Record(board, score(100)))

	backend.readOnly = false
	s.Save()
	s.Win("first", world.Easy)
	again := open(backend)
	assert.Equal(t, s.Settings, again.Settings)
	assert.Len(t, again.Best(board), 1)
}

func TestAFolderThatCannotBeMadeDoesNotStopPlay(t *testing.T) {
	s := Open(filepath.Join(with(t, "file", ""), "file", "below"))
	assert.NotEmpty(t, s.Settings.Identity)
	assert.Contains(t, told(s), "Cannot save settings.toml")
}

func TestTwoCopiesOfTheGameKeepEachOthersChanges(t *testing.T) {
	dir := t.TempDir()
	one, other := Open(dir), Open(dir)
	one.Settings.Nick, other.Settings.Music = "One", 5
	var group sync.WaitGroup
	for team, s := range []*Store{one, other} {
		group.Go(func() {
			s.Save()
			for points := range int64(3) {
				s.Record(Board{Mission: board.Mission, Difficulty: board.Difficulty, Team: team + 1}, score(points+1))
			}
		})
	}
	group.Wait()
	third := Open(dir)
	assert.Equal(t, "One", third.Settings.Nick)
	assert.Equal(t, 5, third.Settings.Music)
	assert.Len(t, third.progress.scores.entries, 6)
}

func TestWhatACrashLeftHalfWrittenIsHarmless(t *testing.T) {
	dir := with(t, "settings.toml.new", strings.Repeat("half a fi", 1000))
	s := Open(dir)
	assert.Equal(t, s.Settings, Open(dir).Settings)
	assert.NoFileExists(t, filepath.Join(dir, "settings.toml.new"))
}

func TestAFileIsLeftAloneWhenASaveChangesNothing(t *testing.T) {
	files := map[string]string{"settings.toml": "identity='x'", "scores.toml": "format=1\nscore=[]\nwon.first='hard'"}
	backend := &memory{files: maps.Clone(files)}
	s := open(backend)
	s.Save()
	s.Win("first", world.Easy)
	assert.Equal(t, files, backend.files)
}

func TestWhatIsNoOrdinaryFileIsNeitherReadNorReplaced(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(dir, "settings.toml"), 0o700))
	assert.Contains(t, told(Open(dir)), "Cannot save settings.toml (it is not an ordinary file)")
}

func TestAScoreMayBeDatedByHand(t *testing.T) {
	const score = "[[score]]\nmission = 'first'\ndifficulty = 'Easy'\nteam = 1\npoints = 5\npilots = 'Ace'\nwhen = "
	s := Open(with(t, "progress.toml", score+"2026-12-24\n"+score+"2026-12-24 20:15:00"))
	assert.Empty(t, s.Notices())
	assert.Len(t, s.Best(Board{"first", world.Easy, 1}), 2)
}

// Whatever the files hold, the game starts, destroys no damaged file, and reads back what it saves.
func FuzzOpen(f *testing.F) {
	for _, name := range []string{"settings.toml", "scores.toml"} {
		data, err := os.ReadFile(filepath.Join("testdata", "format-1", name))
		require.NoError(f, err)
		f.Add(string(data))
		f.Add(string(data[:len(data)/2]))
	}
	progress, err := os.ReadFile("testdata/format-1-release-1.1/progress.toml")
	require.NoError(f, err)
	f.Add(string(progress))
	f.Add("mission.first.ACE = [{grade = 'b', objectives = 2}]\nmission.first.ace.seconds = 'x'")
	f.Add("\xff\xfen\x00=\x001\x00")
	f.Add("player1 = 3\nSOUND.music = nan\n[[score]]\n[won]\nx = []")
	f.Add("# a\nx = [ # b\n 1, # c\n] # d\ny = '''\n# no\n''' # e\nz = [{a = 1}] # f\n[w] # g\n# h")
	f.Fuzz(func(t *testing.T, text string) {
		backend := &memory{files: map[string]string{"settings.toml": text, "scores.toml": text, "progress.toml": text}}
		s := open(backend)
		s.Settings.Nick = "Changed"
		s.Save()
		s.Win("first", world.Ace)
		s.Achieve("first", world.Ace, Feat{Goals: [Goals]bool{true}, Grade: "C"})
		if strings.Contains(told(s), "A newer Wingmates") {
			require.Equal(t, map[string]string{"settings.toml": text, "scores.toml": text, "progress.toml": text}, backend.files)
			return
		}
		if parse([]byte(text)).damage != "" {
			require.Equal(t, text, backend.files["settings.toml.damaged-1"])
		}
		again := open(backend)
		require.Equal(t, s.Settings.texts(), again.Settings.texts())
		require.Equal(t, s.records, again.records)
		require.Equal(t, s.progress, again.progress)
	})
}
