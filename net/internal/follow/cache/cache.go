// Package cache owns the files that a client keeps: missions fetched from hosts, and bug reports.
// Both are bounded, and both are extras: where they cannot be written, play goes on.
package cache

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// How many files are kept. The oldest go first.
const (
	maxMissions    = 128
	maxReportFiles = 8 // four pairs
)

// Folder is where the files are. The empty Folder keeps nothing.
type Folder string

// Mission returns the source of the mission with a content hash, if it has been kept.
func (f Folder) Mission(id string) ([]byte, bool) {
	if f == "" || !wire.IsSourceID(id) {
		return nil, false
	}
	source, err := os.ReadFile(filepath.Join(string(f), "fetched", id+".toml"))
	return source, err == nil && wire.SourceID(source) == id
}

// KeepMission saves a mission under its content hash.
func (f Folder) KeepMission(source []byte) {
	f.keep("fetched", wire.SourceID(source)+".toml", source, maxMissions)
}

// ReportDisagreement saves the client's world and the server's, each as a snapshot message.
func (f Folder) ReportDisagreement(ours, theirs *world.World, now time.Time) {
	for side, w := range map[string]*world.World{"client": ours, "server": theirs} {
		name := fmt.Sprintf("%s-%s-tick-%d.snapshot", now.UTC().Format("20060102-150405"), side, w.Tick)
		snapshot := &wire.Snapshot{Mission: wire.MissionID(w.Setup.Mission), World: w.Encode(nil)}
		if data := wire.Encode(snapshot); len(data) <= wire.MaxServerMessage {
			f.keep("desyncs", name, data, maxReportFiles)
		}
	}
}

func (f Folder) keep(kind, name string, data []byte, most int) {
	dir := filepath.Join(string(f), kind)
	if f == "" || os.MkdirAll(dir, 0o700) != nil || os.WriteFile(filepath.Join(dir, name), data, 0o600) != nil {
		return
	}
	entries, _ := os.ReadDir(dir)
	slices.SortStableFunc(entries, func(a, b os.DirEntry) int { return modified(a).Compare(modified(b)) })
	for _, entry := range entries[:max(len(entries)-most, 0)] {
		_ = os.Remove(filepath.Join(dir, entry.Name()))
	}
}

func modified(entry os.DirEntry) time.Time {
	info, err := entry.Info()
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}
