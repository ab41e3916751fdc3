// Package replay owns replay files: their format, writing one as its match goes, and the shelf
// on which a player's are kept. docs/replay-format.md is the specification.
//
// Replays are stored data. Whatever a release has written, every later one must play.
package replay

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"wingmates/net"
	"wingmates/world"
)

// Extension ends the name of a replay file.
const Extension = ".replay"

// MaxBytes is the size of the largest replay file.
const MaxBytes = 16 << 20

// A file's first line is the magic and the format. That rises only if an older version would
// misread the chunks: new kinds of chunk, and new fields of a summary, are passed over.
const (
	magic  = "Wingmates replay "
	format = 1
)

// Match is what was flown.
type Match struct {
	Version     string `json:"version"` // of the game that recorded it
	Mission     string `json:"mission"` // its id
	MissionName string `json:"name"`
	Own         bool   `json:"own,omitempty"` // the mission is a player's
	Setup       Setup  `json:"setup"`
}

// Setup is a world.Setup without its mission. All of it decides play, so a reader refuses a
// field that it does not know. A new one must be left out while it is zero.
type Setup struct {
	Mode       world.Mode       `json:"mode"`
	Difficulty world.Difficulty `json:"difficulty"`
	Seed       uint64           `json:"seed,string"`
	Start      world.Start      `json:"start,omitzero"`
	Daily      int32            `json:"daily,omitempty"`
	Trainer    bool             `json:"trainer,omitempty"`
	Refits     world.Refits     `json:"refits,omitempty"`
}

func matchOf(s world.Setup) Match {
	return Match{
		Version: net.Version, Mission: s.Mission.ID, MissionName: s.Mission.Name, Own: s.Mission.Source != nil,
		Setup: Setup{s.Mode, s.Difficulty, s.Seed, s.Start, s.Daily, s.Trainer, s.Refits},
	}
}

func (s Setup) with(mission *world.Mission) world.Setup {
	return world.Setup{
		Mission: mission, Mode: s.Mode, Difficulty: s.Difficulty, Seed: s.Seed,
		Start: s.Start, Daily: s.Daily, Trainer: s.Trainer, Refits: s.Refits,
	}
}

// Summary is how the match stood when it was last saved. It spares a list playing each replay.
type Summary struct {
	Ticks   world.Tick    `json:"ticks"`
	Score   int64         `json:"score"`
	Outcome world.Outcome `json:"outcome"`
	When    time.Time     `json:"when"` // to the second
}

// Summarise describes a match whose recording leads to w.
func Summarise(r *world.Recording, w *world.World, now time.Time) Summary {
	return Summary{Ticks: r.Ticks(), Score: w.Score, Outcome: w.Outcome, When: now.Truncate(time.Second).UTC()}
}

// Encode returns the file of a recording that misses nothing.
func Encode(r *world.Recording, summary Summary) ([]byte, error) {
	head, err := encodeHead(r.Setup)
	return appendProgress(head, new(world.Recording), r, summary), err
}

// encodeHead returns the start of a file, which stays the same as the match goes.
func encodeHead(setup world.Setup) ([]byte, error) {
	rules, err := setup.Mission.Pack()
	file := appendJSON(fmt.Appendf(nil, "%s%d\n", magic, format), matchChunk, matchOf(setup))
	return appendChunk(file, rulesChunk, rules), err
}

// appendProgress appends the chunks that bring a file from the saved recording up to r.
func appendProgress(file []byte, saved, r *world.Recording, summary Summary) []byte {
	if !slices.Equal(saved.Pilots, r.Pilots) {
		file = appendJSON(file, pilotsChunk, r.Pilots)
	}
	return appendJSON(appendChunk(file, framesChunk, r.Since(saved)), summaryChunk, summary)
}

func appendJSON[T Match | Summary | []world.Pilot](file []byte, kind chunkKind, value T) []byte {
	body, _ := json.Marshal(value) // only a year beyond 9999 fails
	return appendChunk(file, kind, body)
}
