package world

// CI compiles this file for other processors without the other tests. It does without testify and the
// game's own reader of replays, which would multiply that work.

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

// If this fails, Step no longer plays what players have saved. Mend Step, as docs/replay-format.md
// says. Never record these files again.
func TestFrozenReplaysOfEveryModePlayToTheirHashes(t *testing.T) {
	names, err := filepath.Glob("testdata/frozen/*.replay")
	check(t, err)
	played := map[Mode]bool{}
	for _, name := range names {
		r, want := readFrozen(t, name)
		w := New(r.Setup)
		for err = nil; err == nil; {
			err = r.Play(w)
		}
		if got := (ending{w.Tick, w.Score, w.Outcome}); !errors.Is(err, io.EOF) || got != want {
			t.Errorf("%s stops at %+v and not at %+v: %v", name, got, want, err)
		}
		played[r.Setup.Mode] = true
	}
	for mode, name := range modeNames {
		if !played[Mode(mode)] {
			t.Errorf("no frozen replay has the mode %s", name)
		}
	}
}

type ending struct {
	Ticks   Tick
	Score   int64
	Outcome Outcome
}

func readFrozen(t *testing.T, name string) (r *Recording, end ending) {
	t.Helper()
	chunks := frozenChunks(t, name)
	var match struct {
		Setup struct {
			Setup
			Seed uint64 `json:",string"`
		}
	}
	check(t, json.Unmarshal(chunks['M'], &match))
	check(t, json.Unmarshal(chunks['S'], &end))
	mission, err := UnpackMission(chunks['R'])
	check(t, err)

	r = &Recording{Setup: match.Setup.Setup}
	r.Setup.Mission, r.Setup.Seed = mission, match.Setup.Seed
	check(t, r.Splice(chunks['F']))
	return r, end
}

// frozenChunks reads a finished replay, which has one chunk of each kind.
func frozenChunks(t *testing.T, name string) map[byte][]byte {
	t.Helper()
	const head, checksum, deflated = 5, 4, 0x80
	file, err := os.ReadFile(name)
	check(t, err)
	_, file, _ = bytes.Cut(file, []byte("\n"))
	chunks := map[byte][]byte{}
	for len(file) > 0 {
		kind, body := file[0], file[head:head+binary.BigEndian.Uint32(file[1:])]
		file = file[head+len(body)+checksum:]
		if kind&deflated != 0 {
			body, err = io.ReadAll(flate.NewReader(bytes.NewReader(body)))
			check(t, err)
		}
		chunks[kind&^deflated] = body
	}
	return chunks
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
