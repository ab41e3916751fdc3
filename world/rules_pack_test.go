package world

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func packed(t testing.TB, m *Mission) []byte {
	t.Helper()
	pack, err := m.Pack()
	require.NoError(t, err)
	return pack
}

func TestEveryMissionPlaysTheSameWhenUnpacked(t *testing.T) {
	own, err := builtIn(t).Compile(`C:\Users\Ann\My Raid.toml`, []byte("format = 1\nname = 'Raid'\n"+emptySky))
	require.NoError(t, err)
	for _, m := range append(builtIn(t).Missions(), own) {
		pack := packed(t, m)
		unpacked, err := UnpackMission(pack)
		require.NoError(t, err, m.ID)
		assert.Equal(t, m.ID, unpacked.ID)
		assert.Equal(t, m.Source, unpacked.Source)
		assert.Equal(t, takeOff(m, 2).flyTo(300, 0).Hash(), takeOff(unpacked, 2).flyTo(300, 0).Hash(), m.ID)
		assert.True(t, bytes.Equal(pack, packed(t, unpacked)), "%s packs the same again", m.ID)
		assert.NotContains(t, string(pack), "Ann/")
	}
}

func TestUnpackingRefusesANewerEngineAndNonsense(t *testing.T) {
	_, err := UnpackMission(fmt.Appendf(nil, "revision %d\n", revision+1))
	assert.EqualError(t, err, fmt.Sprintf("it needs revision %d of the engine, and this is %d", revision+1, revision))
	for _, pack := range []string{"", "revision 1\n", "revision 1\n9 own/a.toml\nshort", "revision 1\n-1 own/a.toml\n", "revision 1\n0 ../own/a.toml\n"} {
		_, err := UnpackMission([]byte(pack))
		assert.ErrorIs(t, err, errBadPack, "%q", pack)
	}
}

// A replay brings its own rules, so those are no longer only the project's.
func FuzzUnpackMission(f *testing.F) {
	f.Add(packed(f, recordedMissions(f)[0]))
	f.Fuzz(func(_ *testing.T, pack []byte) {
		if m, err := UnpackMission(pack); err == nil {
			takeOff(m, 2).flyTo(400, 0)
		}
	})
}

// Byte by byte, the fuzzer seldom gets past the parser. This puts the extremes of each kind in place of whole values.
func TestRulesWithAnyValueOrKeyOutOfPlaceAreRefusedOrCanBePlayed(t *testing.T) {
	files, _, err := readPack(packed(t, recordedMissions(t)[0]))
	require.NoError(t, err)
	if *sweep {
		files, _, err = readPack(packed(t, mission(t, "dawn-patrol")))
		require.NoError(t, err)
	}
	setting := regexp.MustCompile(`(?m)^\[.*\]$|[a-z-]+ = (\[[^\]]*\]|"[^"]*"|[-0-9._a-z]+)`)
	tried := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sound := files[name].Data
		for _, at := range setting.FindAllIndex(sound, -1) {
			key, _, _ := bytes.Cut(sound[at[0]:at[1]], []byte("="))
			if folder := path.Dir(name); folder == builtInFolder || folder == "library" || tried[name+string(key)] {
				continue // missions and their definitions have tests of their own
			}
			tried[name+string(key)] = true
			for _, value := range []string{"", "[]", "0", "100", `""`} {
				replacement := string(key) + "= " + value
				if value == "" {
					replacement = ""
				}
				files[name].Data = slices.Concat(sound[:at[0]], []byte(replacement), sound[at[1]:])
				assert.NotPanics(t, func() { playPacked(files) }, "%s with %q for %q", name, replacement, sound[at[0]:at[1]])
			}
		}
		files[name].Data = []byte("format = 2\ncraft = []")
		assert.NotPanics(t, func() { playPacked(files) }, "%s with no aircraft", name)
		files[name].Data = sound
	}
}

var sweep = flag.Bool("sweep", false, "damage the built-in rules, and not only the small ones in testdata")

func playPacked(files fstest.MapFS) {
	pack := fmt.Appendf(nil, "revision %d\n", revision)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		pack = append(fmt.Appendf(pack, "%d %s\n", len(files[name].Data), name), files[name].Data...)
	}
	if m, err := UnpackMission(pack); err == nil {
		f := takeOff(m, 3).flyTo(200, 0)
		_, _, _, _, _ = f.Tally(), f.Music(), f.Handling(0), m.UsedSprites(), m.Starts()
	}
}
