package missions

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"wingmates/assets"
	"wingmates/game/internal/store"
	"wingmates/world"
)

var builtIn = sync.OnceValues(func() (*world.Rules, error) { return world.LoadRules(assets.Rules()) })

func named(name string) string {
	return fmt.Sprintf("format = 2\nname = %q\nwave = { at = 1, enemy = 'dart' }\n", name)
}

// shelf is a missions folder on disk, on virtual time.
type shelf struct {
	testing.TB
	*Folder
}

func newShelf(t testing.TB) shelf {
	rules, err := builtIn()
	require.NoError(t, err)
	s := shelf{t, Open(rules, t.TempDir())}
	require.NoError(t, os.Mkdir(s.Path(""), 0o700))
	return s
}

func onShelf(t *testing.T, test func(s shelf)) {
	synctest.Test(t, func(t *testing.T) { test(newShelf(t)) })
}

func (s shelf) write(file, text string) {
	require.NoError(s, os.WriteFile(s.Path(file), []byte(text), 0o600))
}

func (s shelf) read(file string) string {
	data, err := os.ReadFile(s.Path(file))
	require.NoError(s, err)
	return string(data)
}

// rescan lets the folder be read again, and returns each file's name in the list, or its first problem.
func (s shelf) rescan() map[string]string {
	time.Sleep(rescanEvery)
	for s.Update(time.Now()); s.scan != nil; s.Update(time.Now()) {
		time.Sleep(10 * time.Millisecond)
	}
	listed := map[string]string{}
	for _, e := range s.Entries() {
		listed[e.File] = e.Name()
		if e.Mission == nil {
			listed[e.File] = e.Problems[0]
		}
	}
	return listed
}

func TestMissionsAreListedUnderAnyNameAndEditorsLeavingsAreNot(t *testing.T) {
	onShelf(t, func(s shelf) {
		want := map[string]string{}
		for _, file := range []string{"My Raid.TOML", "港.toml", "notepad.toml.txt", "dawn-patrol.toml", "v1.2.toml"} {
			s.write(file, named("Name of "+file))
			want[file] = "Name of " + file
		}
		for _, file := range []string{
			"raid.toml~", ".raid.toml.swp", "#raid.toml#", ".#raid.toml", "._raid.toml", "raid.toml.bak", "raid.bak",
			"raid.toml___jb_tmp___", "raid.toml.crdownload", ".DS_Store", "Thumbs.db", schemaFile,
		} {
			s.write(file, named("Stale"))
		}
		assert.Equal(s, want, s.rescan())
	})
}

func TestAFileThatCannotBeFlownIsListedWithItsReason(t *testing.T) {
	onShelf(t, func(s shelf) {
		s.write("typo.toml", strings.Replace(named("Typo"), "dart", "drat", 1))
		s.write("huge.toml", strings.Repeat("#\n", world.MaxMissionBytes))
		s.write("empty.toml", "")
		s.write("raid.txt", named("Raid"))
		require.NoError(s, os.Mkdir(s.Path("pack"), 0o700))
		listed := s.rescan()
		assert.Regexp(s, `^Line 3: .*"drat".*dart`, listed["typo.toml"])
		assert.Contains(s, listed["huge.toml"], "256 KiB")
		assert.Contains(s, listed["empty.toml"], "Line 1")
		assert.Contains(s, listed["raid.txt"], "ends in .toml")
		assert.Contains(s, listed["pack"], "folder")
		assert.Empty(s, s.Missions())
		empty, _ := s.Entry("empty.toml")
		assert.True(s, empty.Editable(), "an author may begin with an empty file")
	})
}

func TestALinkIsFollowedAndOneThatLeadsNowhereSaysSo(t *testing.T) {
	onShelf(t, func(s shelf) {
		elsewhere := filepath.Join(s.TempDir(), "raid.toml")
		if os.Symlink(elsewhere, s.Path("link.toml")) != nil {
			s.Skip("this user may make no links")
		}
		assert.Contains(s, s.rescan()["link.toml"], "which is not there")
		require.NoError(s, os.WriteFile(elsewhere, []byte(named("Raid")), 0o600))
		assert.Equal(s, "Raid", s.rescan()["link.toml"])
	})
}

func TestTheListFollowsEditsAndKeepsWhatHasNotChanged(t *testing.T) {
	onShelf(t, func(s shelf) {
		s.write("a.toml", named("A"))
		s.write("b.toml", named("B"))
		s.write("c.toml", named("C"))
		s.rescan()
		first := s.Missions()[0]
		s.write("b.toml", named("Z"))
		require.NoError(s, os.Remove(s.Path("c.toml")))
		assert.Equal(s, map[string]string{"a.toml": "A", "b.toml": "Z"}, s.rescan())
		assert.Same(s, first, s.Missions()[0])
	})
}

func TestBeyondTheLimitTheListSaysWhatIsLeftOutAndTakesNoMore(t *testing.T) {
	onShelf(t, func(s shelf) {
		for n := range maxFiles + 1 {
			s.write(fmt.Sprintf("%d.png", n), "")
		}
		s.write("zenith.toml", named("Last"))
		listed := s.rescan()
		assert.Len(s, listed, maxFiles)
		assert.Equal(s, "Last", listed["zenith.toml"])
		assert.Contains(s, s.Trouble(), "the other 2")
		_, _, err := s.Add("more.toml", []byte(named("More")))
		assert.ErrorContains(s, err, "500")
	})
}

func TestAnAddedFileOverwritesNoOtherAndIsNotAddedTwice(t *testing.T) {
	onShelf(t, func(s shelf) {
		s.write("Raid.toml", "somebody's notes")
		e, isNew, err := s.Add("raid.TOML.txt", []byte(named("Raid")))
		require.NoError(s, err)
		assert.True(s, isNew)
		assert.Equal(s, "raid 2.toml", e.File)
		assert.Equal(s, "somebody's notes", s.read("Raid.toml"))
		assert.Equal(s, []*world.Mission{e.Mission}, s.Missions(), "before any scan")

		fromNotepad, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(named("Raid"), "\n", "\r\n"))
		e, isNew, err = s.Add("copy.toml", []byte(fromNotepad))
		require.NoError(s, err)
		assert.False(s, isNew)
		assert.Equal(s, "raid 2.toml", e.File)

		_, _, err = s.Add("typo.toml", []byte(named("Typo")+"colour = 3\n"))
		assert.ErrorContains(s, err, "Line 4")
		assert.Len(s, s.rescan(), 2)
	})
}

func TestAFileAddedDuringAScanStaysListed(t *testing.T) {
	onShelf(t, func(s shelf) {
		s.write("a.toml", named("A"))
		s.Update(time.Now())
		synctest.Wait()
		_, _, err := s.Add("b.toml", []byte(named("B")))
		require.NoError(s, err)
		time.Sleep(time.Second)
		s.Update(time.Now())
		_, listed := s.Entry("b.toml")
		assert.True(s, listed)
		assert.Len(s, s.rescan(), 2)
	})
}

func TestAHostsNameForAMissionBecomesASafeFileName(t *testing.T) {
	s := newShelf(t)
	for name, file := range map[string]string{
		"../../settings": "settings.toml", `C:\boot`: "C boot.toml", "NUL": "mission NUL.toml", "...": "mission.toml",
		".hidden": "hidden.toml", "Who? Me!": "Who Me!.toml", "港の夜": "港の夜.toml",
	} {
		m, err := s.rules.Compile("mission.toml", []byte(named(name)))
		require.NoError(t, err)
		assert.False(t, s.Has(m))
		e, _, err := s.Keep(m)
		require.NoError(t, err)
		assert.Equal(t, file, e.File)
		assert.Equal(t, named(name), s.read(file))
		assert.True(t, s.Has(m))
	}
}

func TestANewMissionLoadsUnderItsNameAndPointsAtTheSchemaBesideIt(t *testing.T) {
	s := newShelf(t)
	for _, file := range []string{"The Gull.toml", "The Gull 2.toml"} {
		e, err := s.New(`The "Gull" \`)
		require.NoError(t, err)
		assert.Equal(t, file, e.File)
		require.Empty(t, e.Problems)
		assert.Empty(t, e.Warnings())
		assert.Equal(t, `The "Gull" \`, e.Mission.Name)
	}
	s.write(schemaFile, "an older version's")
	require.NoError(t, s.ProvideSchema())
	firstLine, _, _ := strings.Cut(s.read("The Gull.toml"), "\n")
	assert.Equal(t, string(assets.MissionSchema()), s.read(strings.TrimPrefix(firstLine, "#:schema ")))
}

func TestScoresBelongToWhatAFileSaysAndNotToHowItIsSaved(t *testing.T) {
	s := newShelf(t)
	board := func(file, text string) store.Board {
		m, err := s.rules.Compile(file, []byte(text))
		require.NoError(t, err)
		return store.BoardOf(world.Setup{Mission: m}, 1)
	}
	raid := board("raid.toml", named("Raid"))
	assert.Equal(t, raid, board("copy.toml", "\ufeff# Mine\r\n\r\n  "+strings.ReplaceAll(named("Raid"), "\n", " \r\n")))
	assert.Equal(t, raid, board("raid.toml", strings.NewReplacer(" = ", "\u00a0=", "\n", " # it's so\n").Replace(named("Raid"))))
	hash := "format = 2\nname = 'Raid'\nwave = { say = \"\\\" #1\", at = 1 }"
	assert.NotEqual(t, board("raid.toml", hash), board("raid.toml", strings.Replace(hash, "at = 1", "at = 2", 1)))
	assert.NotEqual(t, raid, board("raid.toml", strings.Replace(named("Raid"), "at = 1", "at = 2", 1)))
	assert.NotEqual(t, "dawn-patrol", board("dawn-patrol.toml", named("Dawn Patrol")).Mission)
}

// BenchmarkFullFolder reads 500 starter files at the game's start, and then finds that none has changed.
// Both happen in the background.
func BenchmarkFullFolder(b *testing.B) {
	s := newShelf(b)
	for n := range maxFiles {
		file := fmt.Sprintf("%d.toml", n)
		s.write(file, starter)
		require.NoError(b, os.Chtimes(s.Path(file), time.Time{}, time.Now().Add(-time.Hour)))
	}
	var found listing
	b.Run("first", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			found = scan(s.rules, s.storage, nil)
		}
	})
	b.Run("again", func(b *testing.B) {
		for b.Loop() {
			scan(s.rules, s.storage, found.entries)
		}
	})
}
