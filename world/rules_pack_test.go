package world

import (
	"bytes"
	"fmt"
	"testing"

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
