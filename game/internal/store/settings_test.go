//go:build !js

package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"wingmates/game/internal/services"
	"wingmates/input"
)

// with returns a folder that holds one file.
func with(t *testing.T, name, text string) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	return dir
}

func fileIn(t *testing.T, dir, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	require.NoError(t, err)
	return string(data)
}

func told(s *Store) string { return strings.Join(s.Notices(), "\n") }

var fire1, fire2 = input.Use{Seat: 0, Action: input.Fire}, input.Use{Seat: 1, Action: input.Fire}

func TestANewPlayerGetsAnIdentityThatLasts(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "made", "yet")
	first := Open(dir)
	assert.Empty(t, first.Notices())
	assert.Equal(t, first.Settings, Open(dir).Settings)
	assert.NotEqual(t, first.Settings.Identity, Open(t.TempDir()).Settings.Identity)
}

func TestAnyEditorsEncodingAndLineEndsLoadAlike(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	}
	for _, enc := range encodings {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			text, err := enc.NewEncoder().String("identity = 'x'" + end + `nick = "Zoë"` + end + "[sound]" + end + "music = 15")
			require.NoError(t, err)
			s := Open(with(t, "settings.toml", text))
			assert.Empty(t, s.Notices(), "%v %q", enc, end)
			assert.Equal(t, "Zoë", s.Settings.Nick)
			assert.Equal(t, 15, s.Settings.Music)
		}
	}
}

func TestValuesLoadAsPeopleTypeThem(t *testing.T) {
	s := Open(with(t, "settings.toml", `Nick = “Ace”
		[Sound]
		music = 40.0
		effects = "55 %"
		[display]
		color-blind = "Yes"
		shake = False
		quality = "ＨＩＧＨ"
		[player1]
		auto_fire = true
		keys.fire = "left shift"
		keys.sweep = 1`))
	assert.Empty(t, s.Notices())
	want := defaultSettings()
	want.Identity, want.Nick, want.Music, want.Effects = s.Settings.Identity, "Ace", 40, 55
	want.ColourBlind, want.Shake, want.Quality, want.Bindings.AutoFire[0] = true, false, QualityHigh, input.AutoFireOn
	require.NoError(t, want.Bindings.BindKey(fire1, ebiten.KeyShiftLeft))
	require.NoError(t, want.Bindings.BindKey(input.Use{Action: input.Sweep}, ebiten.KeyDigit1))
	assert.Equal(t, want, s.Settings)
}

func TestOneBadValueFallsBackAloneAndIsNamed(t *testing.T) {
	for line, notice := range map[string]string{
		`sound.music = 900`:              "sound.music is ignored: it must be a whole number from 0 to 100",
		`sound.music = 0.5`:              "sound.music is ignored",
		`sound.music = loud`:             `line 2 ("sound.music = loud")`,
		`nick = "Second"`:                "line 2",
		`sound = 5`:                      "sound is ignored: it must be a section",
		`display.quality = "ultra"`:      "display.quality is ignored: it must be one of auto, low, medium, high",
		`display.shake = "maybe"`:        "display.shake is ignored: it must be true or false",
		`host.name = "a\u001b[2J"`:       "host.name is ignored: it must be one line of plain text",
		`player2.keys.fire = "Spacebar"`: `player2.keys.fire is ignored: "Spacebar" is not a key`,
		`player1.pad.fire = "Start"`:     "player1.pad.fire is ignored: the Start button is kept",
	} {
		s := Open(with(t, "settings.toml", "nick = 'Ace'\n"+line+"\n[join]\nlast = 'there'"))
		want := defaultSettings()
		want.Identity, want.Nick, want.LastAddress = s.Settings.Identity, "Ace", "there"
		assert.Equal(t, want, s.Settings, line)
		assert.Contains(t, told(s), notice)
	}
}

func TestAClashInTheFileIsResolvedAndNamed(t *testing.T) {
	s := Open(with(t, "settings.toml", "player1.keys.fire = 'F'\nplayer2.keys.fire = 'F'"))
	assert.Equal(t, ebiten.KeyF, s.Settings.Bindings.Key(fire1))
	assert.Equal(t, ebiten.KeySpace, s.Settings.Bindings.Key(fire2))
	assert.Equal(t, "In settings.toml, player2.keys.fire is Space instead, because F is taken by player1.keys.fire.", told(s))

	s = Open(with(t, "settings.toml", "player1.keys.fire = 'G'\nplayer2.keys.fire = 'G'"))
	assert.Equal(t, ebiten.KeyF, s.Settings.Bindings.Key(fire2))
	assert.Equal(t, "In settings.toml, player2.keys.fire is ignored: G is taken by player1.keys.fire.", told(s))
}

func TestUnknownKeysAndBadValuesSurviveASave(t *testing.T) {
	dir := with(t, "settings.toml", "mine = [1, 2]\n[sound]\nmusic = 900\nreverb = 'hall'\n[mod.colours]\nsky = 3")
	s := Open(dir)
	s.Settings.Effects = 5
	s.Save()
	for _, kept := range []string{"mine = [1, 2]", "music = 900", "reverb = 'hall'", "[mod.colours]\nsky = 3", "effects = 5"} {
		assert.Contains(t, fileIn(t, dir, "settings.toml"), kept)
	}
}

func TestCommentsStayWithTheirKeysThroughSaves(t *testing.T) {
	dir := with(t, "settings.toml", `# My name
		nick = "No # comment" # for now
		player1.keys.fire = "G" # Space sticks
		[sound] # quiet
		# music = 90
		music = 10
		[join]
		recent = [
			"a", # Anna
		]
		# The end`)
	for effects := range 3 {
		s := Open(dir)
		s.Settings.Effects = effects
		s.Save()
		require.Empty(t, s.Notices())
	}
	saved := fileIn(t, dir, "settings.toml")
	for _, kept := range []string{
		settingsFile.header, "# My name\nnick = 'No # comment' # for now\n", "fire = 'G' # Space sticks\n", "[sound] # quiet\neffects = 2\n",
		"# music = 90\nmusic = 10\n", "# Anna\nrecent = ['a']\n", "# The end\n",
	} {
		assert.Equal(t, 1, strings.Count(saved, kept), kept)
	}
	assert.Equal(t, 9, strings.Count(saved, "#"), "none is doubled")
}

func TestALongNicknameIsShortenedAloud(t *testing.T) {
	s := Open(with(t, "settings.toml", "nick = 'Wing Commander Biggles'"))
	assert.Contains(t, told(s), `you are "Wing Commander B"`)
}

func TestRecentServersAreNewestFirstWithoutRepeats(t *testing.T) {
	var s Settings
	for _, address := range strings.Fields("a b c d e f g h i C") {
		s.Joined(address + "\n")
	}
	assert.Equal(t, strings.Fields("C i h g f e d b"), s.Recent)
	assert.Equal(t, "C", s.LastAddress)
}

func TestABadServerIsNamedAndBringsNoPublicOneBack(t *testing.T) {
	s := Open(with(t, "settings.toml", `[internet]
meeting_points = true
ice_servers = ["stun:own.example:3478", "relay:me:hunter2@own.example", "default"]
site = "example.org"`))
	assert.Equal(t, services.Services{ICE: []string{"stun:own.example:3478", "default"}}, s.Settings.Services)
	notices := told(s)
	assert.Contains(t, notices, "internet.meeting_points is ignored")
	assert.Contains(t, notices, "entry 2 of ice_servers is ignored")
	assert.Contains(t, notices, "site is ignored")
	assert.NotContains(t, notices, "hunter2")
}
