//go:build !js

package store

import (
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/services"
	"wingmates/input"
	"wingmates/world"
)

// These files are as release 1.1 wrote them. Never change them: every later version must load them whole.
func openRelease11(t *testing.T) *Store {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/format-1-release-1.1")))
	s := Open(dir)
	require.Empty(t, s.Notices())
	return s
}

func TestRelease11sScoresAndProgressLoadWhole(t *testing.T) {
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	hop, err := rules.Compile("hop.toml", []byte("format = 2\nname = 'Hop' # short\nwave = [{ at = 1, enemy = 'balloon' }]\n"))
	require.NoError(t, err)
	when := time.Date(2026, time.December, 25, 20, 15, 0, 0, time.UTC)

	s := openRelease11(t)
	assert.Equal(t, progress{
		scores: Boards{[]entry{
			{Board{Campaign, world.Easy, 1}, Score{12_000_000, "Amélie", when}},
			{Board{ShortCampaign, world.Normal, 2}, Score{9_100_000, "Amélie, Борис", when}},
			{Board{Daily(20261225), world.Normal, 1}, Score{64_000, "Amélie", when}},
			{Board{Own(hop), world.Easy, 1}, Score{700, "Amélie", when}},
			{Board{"dawn-patrol", world.Hard, 1}, Score{412_300, "Amélie", when}},
			{Board{"first-rush", world.Hard, 3}, Score{2_000_000, "Amélie, Борис, Cleo", when}},
		}},
		feats: feats{
			{"dawn-patrol", world.Hard}: {[Goals]bool{true, false, true}, "B", 254 * time.Second},
			{"dawn-patrol", world.Easy}: {[Goals]bool{true, true, false}, "S", 201 * time.Second},
			{"rust-canyon", world.Ace}:  {Grade: "D", Time: 330 * time.Second},
		},
		reach: reach{"dawn-patrol": {"aster-light", "leviathan/4"}},
	}, s.progress)
	assert.Equal(t, openFormat1(t).records, s.records)
}

func TestRelease11sSettingsLoadWhole(t *testing.T) {
	want := format1Settings(t)
	want.Daily, want.HideCode, want.TrainingOffered, want.Learnt = true, true, true, []string{"sweep"}
	want.Pilots[0] = Pilot{Aircraft: "heron", Paint: "stripes", Assist: true}
	want.Services = services.Services{Meetings: []string{"https://ntfy.example"}, ICE: []string{"stun:stun.example:3478"}, Site: "https://play.example/"}
	require.NoError(t, want.Bindings.BindKey(input.Use{Action: input.TrainerRestart}, ebiten.KeyZ))
	require.NoError(t, want.Bindings.BindKey(input.Use{Action: input.TrainerRewind}, ebiten.KeyT))
	assert.Equal(t, want, openRelease11(t).Settings)
}
