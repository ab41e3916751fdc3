package sound

import (
	"io/fs"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/modes"
	"wingmates/world"
)

func TestEveryTrackThatIsNamedExists(t *testing.T) {
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	names := []string{Menu, Ending, bossTheme, victoryTheme, defeatTheme}
	var index struct{ Music []string }
	source, err := fs.ReadFile(assets.Rules(), "index.toml")
	require.NoError(t, err)
	require.NoError(t, toml.Unmarshal(source, &index))
	require.NotEmpty(t, index.Music)
	names = append(names, index.Music...)
	for _, mode := range world.Modes() {
		if track := modes.Of(mode).Music; track != "" {
			names = append(names, track)
		}
	}
	for _, mission := range rules.Missions() {
		names = append(names, mission.Music)
	}
	scores := listen(t).stream.scores
	for _, name := range names {
		assert.NotNil(t, scores[name], "%q", name)
	}
}

func TestTheMusicFollowsTheMatch(t *testing.T) {
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	assert.Equal(t, Menu, MusicFor(nil, firstSlot))

	w := world.New(world.Setup{Mission: rules.Missions()[0]})
	assert.Equal(t, "coast", MusicFor(w, firstSlot))
	w.Setup.Mode = world.Deathmatch
	assert.Equal(t, "versus", MusicFor(w, firstSlot))
	w.Outcome, w.Versus.WinnerSlot = world.Victory, 1
	assert.Equal(t, defeatTheme, MusicFor(w, firstSlot), "somebody else's victory")
	w.Versus.WinnerSlot = 0
	assert.Equal(t, victoryTheme, MusicFor(w, firstSlot))
	w.Outcome = world.Defeat
	assert.Equal(t, defeatTheme, MusicFor(w, firstSlot))
}
