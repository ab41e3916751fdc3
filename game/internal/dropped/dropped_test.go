package dropped

import (
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func holding(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

const mission = "format = 2\r\nlandscape = \"coast\"\r\n"

func kinds(d Drop) map[string]Kind {
	found := map[string]Kind{}
	for _, f := range d.Files {
		found[f.Name] = f.Kind
	}
	return found
}

func TestAFileIsKnownByItsContentsOrElseByItsName(t *testing.T) {
	d := read(fstest.MapFS{
		"boss.toml.txt": holding(mission), "wide.txt": holding("\xff\xfew\x00a\x00v\x00e\x00=\x00"),
		"EMPTY.TOML": holding(""), "cut.replay": holding("?"), "download.bin": holding("Wingmates replay 1\n"),
	})
	assert.Empty(t, d.Refusals)
	assert.Equal(t, map[string]Kind{"boss.toml.txt": Mission, "wide.txt": Mission, "EMPTY.TOML": Mission, "cut.replay": Replay, "download.bin": Replay}, kinds(d))
}

func TestAFolderGivesWhatTheGameCanUseAndNoComplaintOfTheRest(t *testing.T) {
	d := read(fstest.MapFS{
		"pack/a/one.toml": holding(mission), "pack/notes.txt": holding("hello"), "pack/Cargo.toml": holding("[package]"),
		"pack/._one.toml": holding(mission), "pack/.git/old.toml": holding(mission),
	})
	assert.Empty(t, d.Refusals)
	assert.Equal(t, map[string]Kind{"one.toml": Mission}, kinds(d))
}

func TestWhatCannotBeUsedIsNamed(t *testing.T) {
	for want, files := range map[string]fstest.MapFS{
		"cat.jpg is neither a replay nor a mission":      {"cat.jpg": holding("\xff\xd8")},
		"that holds no replay and no mission":            {"photos/cat.jpg": holding("\xff\xd8")},
		"film.replay cannot be opened: it is over 16 MB": {"film.replay": {Data: make([]byte, MaxBytes+1)}},
		"pipe cannot be opened: it is not an ordinary":   {"pipe": {Mode: fs.ModeNamedPipe}},
	} {
		d := read(files)
		assert.Empty(t, d.Files)
		require.Len(t, d.Refusals, 1)
		assert.ErrorContains(t, d.Refusals[0], want)
	}
}

func TestALargeDropIsCutShortAndSaysSo(t *testing.T) {
	missions, others := fstest.MapFS{}, fstest.MapFS{}
	for i := range 1000 {
		missions[fmt.Sprintf("all/%d.toml", i)], others[fmt.Sprintf("all/%d.txt", i)] = holding(mission), holding("")
	}
	d := read(missions)
	assert.Len(t, d.Files, maxFiles)
	assert.ErrorContains(t, d.Refusals[0], "only the first 20 files were taken")
	assert.ErrorContains(t, read(others).Refusals[0], "drop a smaller folder")
}
