package replay

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
	"wingmates/world"
)

func TestFilePlaysBackToTheSameWorldWithItsNames(t *testing.T) {
	f := hop(t, 3).flyTo(1000, nil, noon)
	data := f.file(t)
	assert.Equal(t, f.Hash(), played(t, data).Hash())
	parsed, err := parse("a.replay", data)
	require.NoError(t, err)
	assert.Equal(t, Info{
		Match:   Match{Version: net.Version, Mission: f.Setup.Mission.ID, MissionName: "Hop", Own: true, Setup: Setup{Difficulty: world.Normal, Seed: 1 << 63}},
		Summary: Summary{Ticks: f.Tick, Score: f.Score, Outcome: world.Victory, When: noon},
		Pilots:  f.recording.Pilots,
	}, parsed.Info)
}

func TestFileHasEveryFieldOfASetup(t *testing.T) {
	for field := range reflect.TypeFor[world.Setup]().Fields() {
		stored, has := reflect.TypeFor[Setup]().FieldByName(field.Name)
		assert.True(t, field.Name == "Mission" || has && stored.Type == field.Type, field.Name)
	}
	setup := world.Setup{
		Mission: hop(t, 1).Setup.Mission, Mode: world.Endless, Difficulty: world.Ace, Seed: 1,
		Start: world.Start{Part: 1, Boss: 2, Phase: 3}, Daily: 20260301, Trainer: true, Refits: 5,
	}
	text, err := json.Marshal(matchOf(setup).Setup)
	require.NoError(t, err)
	var read Setup
	require.NoError(t, json.Unmarshal(text, &read))
	assert.Equal(t, setup, read.with(setup.Mission))
}

func TestFourRestlessPilotsFitTheLongestMissionIn150kB(t *testing.T) {
	rules, err := loadRules()
	require.NoError(t, err)
	wordiest := slices.MaxFunc(rules.CampaignMissions(), func(a, b *world.Mission) int { return len(pack(t, a)) - len(pack(t, b)) })
	f := takeOff(world.Setup{Mission: wordiest, Difficulty: world.Practice}, 4)
	for f.Tick < 10*60*world.TicksPerSecond { // the most that a mission takes
		f.steer()
		f.Tick++
		f.recording.Add(&f.frame, f.World)
		f.frame.Changes = nil
	}
	require.Equal(t, f.Tick, f.recording.Ticks())
	assert.LessOrEqual(t, len(f.file(t)), 150_000)
	t.Log(f.recording.Ticks(), "ticks in", len(f.file(t)), "bytes")
}

func pack(t *testing.T, m *world.Mission) []byte {
	t.Helper()
	data, err := m.Pack()
	require.NoError(t, err)
	return data
}

// rebuilt returns a file with one kind of chunk changed, and its checksum made right.
func rebuilt(t testing.TB, data []byte, kind chunkKind, from, to string) []byte {
	t.Helper()
	f, err := parse("a.replay", data)
	require.NoError(t, err)
	file := fmt.Appendf(nil, "%s%d\n", magic, format)
	for _, c := range f.chunks {
		body, err := c.body(&f.allowance)
		require.NoError(t, err)
		if c.is(kind) {
			require.Contains(t, string(body), from)
			body = bytes.Replace(body, []byte(from), []byte(to), 1)
		}
		file = appendChunk(file, c.kind&^deflated, body)
	}
	return file
}

func TestFileThatCannotBePlayedIsNamedWithItsCause(t *testing.T) {
	good := hop(t, 3).flyTo(200, nil, noon).file(t)
	later := rebuilt(t, good, matchChunk, net.Version, "9.0.0")
	flipped := bytes.Clone(good)
	flipped[len(good)/2]++
	for cause, data := range map[string][]byte{
		"is empty":                                   nil,
		"is not a Wingmates replay":                  []byte("Dear all,\n"),
		"is damaged: its first line":                 []byte(magic + "one\n"),
		"is damaged: it is cut short":                good[:len(good)-20],
		"is damaged: a checksum is wrong":            flipped,
		"is damaged: it has been saved or sent":      bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n")),
		"is damaged: some of its frames":             rebuilt(t, good, framesChunk, "\x00", "\x05"),
		"is damaged: the frames are damaged":         rebuilt(t, good, framesChunk, "\x7c", "\x7b"),
		"is damaged: it holds more than":             appendChunk(bytes.Clone(good), framesChunk, make([]byte, maxInflated)),
		"is larger than the 16 MB":                   append(bytes.Clone(good), make([]byte, MaxBytes)...),
		"is from a newer Wingmates: it has format 2": []byte(magic + "2\n"),
		"cannot be played: index.toml:":              rebuilt(t, good, rulesChunk, "sprites =", "sprites !"),
		"was recorded by Wingmates 9.0.0, and this is " + net.Version + ", which cannot play it: it needs revision 9": rebuilt(t, later, rulesChunk, "revision ", "revision 9"),
		"was recorded by Wingmates 9.0.0, and": rebuilt(t, later, matchChunk, `"mode"`, `"fog":true,"mode"`),
		"was recorded by Wingmates 9.0.0":      rebuilt(t, later, matchChunk, `"coop"`, `"race"`),
	} {
		_, err := Decode("a.replay", data)
		if assert.ErrorContains(t, err, "a.replay "+cause) {
			assert.NotContains(t, err.Error(), "\n")
		}
	}
}

func TestWhatALaterVersionAddsWithoutChangingPlayIsPassedOver(t *testing.T) {
	f := hop(t, 3).flyTo(200, nil, noon)
	later := appendChunk(rebuilt(t, f.file(t), summaryChunk, `"ticks"`, `"grade":"S","ticks"`), 'X', []byte("news"))
	assert.Equal(t, f.Hash(), played(t, later).Hash())
}

func TestNamesFromAFileAreCleanText(t *testing.T) {
	r, err := Decode("a.replay", rebuilt(t, hop(t, 3).flyTo(70, nil, noon).file(t), pilotsChunk, "Zoë A", `Zo\u001b\u202eë`))
	require.NoError(t, err)
	assert.Equal(t, "Zoë", r.Pilots[0].Name)
}

// The fuzzer is given the chunks' bodies as well as whole files, since it could never get a checksum right.
func FuzzDecode(f *testing.F) {
	good := hop(f, 3).flyTo(130, nil, noon).file(f)
	parsed, err := parse("a.replay", good)
	require.NoError(f, err)
	f.Add(byte(0), good)
	for _, c := range parsed.chunks {
		body, err := c.body(&parsed.allowance)
		require.NoError(f, err)
		f.Add(byte(c.kind&^deflated), body)
	}
	f.Fuzz(func(t *testing.T, kind byte, data []byte) {
		if kind != 0 {
			data = appendChunk(bytes.Clone(good), chunkKind(kind), data)
		}
		r, err := Decode("a.replay", data)
		if err != nil {
			assert.Regexp(t, "^a.replay [^\n]+$", err.Error())
			return
		}
		w := world.New(r.Setup)
		for range min(r.Ticks(), 200) {
			_ = r.Play(w)
		}
	})
}

// Package world plays these to their hashes, on every processor.
func TestFrozenReplaysOpenWhole(t *testing.T) {
	names, err := filepath.Glob("../../../world/testdata/frozen/*.replay")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range names {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		parsed, err := parse(name, data)
		require.NoError(t, err)
		r, err := Decode(name, data)
		require.NoError(t, err)
		assert.Equal(t, parsed.Ticks, r.Ticks(), name)
		assert.Equal(t, "Bot 1", r.Pilots[0].Name, name)
		w := world.New(r.Setup)
		for range 2 * world.TicksPerSecond {
			require.NoError(t, r.Play(w), name)
		}
	}
}
