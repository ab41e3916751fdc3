//go:build !js

package store

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/services"
	"wingmates/input"
	"wingmates/world"
)

// The files in testdata/format-1 are as the first release wrote them. Never change them: every
// later version must load them whole.
func openFormat1(t *testing.T) *Store {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/format-1")))
	s := Open(dir)
	require.Empty(t, s.Notices())
	return s
}

func isAdded(u input.Use) bool { return added(u.Action) }

// format1Settings differs from the defaults everywhere, so that a key which is no longer read shows.
func format1Settings(t *testing.T) Settings {
	t.Helper()
	s := Settings{
		Nick: "Amélie", Identity: "EXAMPLEIDENTITY234567ABCDE", Bindings: input.DefaultBindings(),
		Music: 35, Effects: 95, ReducedFlashing: true, ColourBlind: true, Quality: QualityMedium, Fullscreen: true,
		Mission: "rust-canyon", Difficulty: world.Hard,
		LastAddress: "friend.example", Recent: []string{"friend.example", "[2001:db8::1]:21942"},
		Host:     HostForm{Name: "Hangar 9", Description: `Friday's "big" night`, Password: "example", MaxPlayers: 6, Internet: true},
		Services: services.Unchosen(), // newer than the file
		Pilots: [input.Seats]Pilot{
			{"", "swift", "", true}, {"Борис", "bulwark", "", true}, {"Cleo", "wasp", "", true}, {"Dov", "kestrel", "", true},
		},
	}
	s.Bindings.AutoFire = [input.Seats]input.AutoFire{input.AutoFireOn, input.AutoFireOff, input.AutoFireOn, input.AutoFireOff}
	// Every use gets the default key of the next one, and a button further on.
	defaults, uses := input.DefaultBindings(), slices.DeleteFunc(keyboard.uses(), isAdded)
	for i, u := range uses {
		require.NoError(t, s.Bindings.BindKey(u, defaults.Key(uses[(i+1)%len(uses)])))
	}
	require.NoError(t, s.Bindings.BindKey(fire1, ebiten.KeyControlLeft))
	for _, u := range slices.DeleteFunc(gamepad.uses(), isAdded) {
		require.NoError(t, s.Bindings.BindButton(u, input.LeftStick+input.Button(u.Seat)+input.Button(u.Action)+3))
	}
	return s
}

func TestTheFirstReleasesSettingsLoadWhole(t *testing.T) {
	assert.Equal(t, format1Settings(t), openFormat1(t).Settings)
}

func TestEverySettingSurvivesASave(t *testing.T) {
	s := Open(t.TempDir())
	s.Settings = format1Settings(t)
	s.Settings.Services = services.Services{Meetings: []string{"https://ntfy.example"}, Site: "https://play.example/"}
	s.Settings.HideCode = true
	s.Save()
	assert.Equal(t, s.Settings, Open(s.Folder()).Settings)
}

func TestTheFirstReleasesScoresLoadWhole(t *testing.T) {
	when := time.Date(2026, time.December, 24, 20, 15, 0, 0, time.UTC)
	assert.Equal(t, records{
		scores: Boards{[]entry{
			{Board{ShortCampaign, world.Normal, 4}, Score{5_400_000_000, "Amélie, Борис, Cleo, Dov", when}},
			{Board{"dawn-patrol", world.Hard, 1}, Score{182_500, "Amélie", when}},
			{Board{"dawn-patrol", world.Hard, 1}, Score{90_000, "Cleo", when}},
			{Board{"endless", world.Ace, 2}, Score{731_250, "Amélie, Борис", when}},
		}},
		won: map[string]world.Difficulty{"dawn-patrol": world.Hard, "rust-canyon": world.Practice},
	}, openFormat1(t).records)
}
