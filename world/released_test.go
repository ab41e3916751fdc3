package world

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The frozen replays hold the rules and missions of their release, as text. Players have copied
// those missions and built on those names, and their progress names the places in them.
func TestWhatPlayersTookFromAReleasesMissionsStillWorks(t *testing.T) {
	names, err := filepath.Glob("testdata/frozen/*.replay")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	today := builtIn(t)
	for _, name := range names {
		pack := frozenChunks(t, name)['R']
		files, missionFiles, err := readPack(pack)
		require.NoError(t, err)
		flown := missionFiles[len(missionFiles)-1]
		_, err = today.Compile(flown, files[flown].Data)
		require.NoError(t, err, name)

		old, err := UnpackMission(pack)
		require.NoError(t, err)
		if old.Source == nil {
			assert.Subset(t, startIDs(mission(t, old.ID)), startIDs(old), name)
		}
		for _, kind := range []string{"pattern", "path", "enemy", "boss", "sprite", "bullet", "landscape", "stretch", "sky", "speaker", "music"} {
			assert.Subset(t, today.library.Names(kind), old.rules.library.Names(kind), "%s: %s", name, kind)
		}
		assert.Equal(t, listed(old.rules), listed(today).upTo(listed(old.rules)), "saved files know these by their place")
	}
}

func startIDs(m *Mission) (ids []string) {
	for _, start := range m.Starts() {
		ids = append(ids, start.ID)
	}
	return ids
}

// lists are the ids of the aircraft, the paints and the refits.
type lists [3][]string

func listed(r *Rules) (l lists) {
	for _, craft := range r.Crafts() {
		l[0] = append(l[0], craft.ID)
	}
	for _, paint := range r.Paints() {
		l[1] = append(l[1], paint.ID)
	}
	for _, refit := range r.Refits() {
		l[2] = append(l[2], refit.ID)
	}
	return l
}

func (l lists) upTo(shorter lists) lists {
	for i := range l {
		l[i] = l[i][:min(len(l[i]), len(shorter[i]))]
	}
	return l
}
