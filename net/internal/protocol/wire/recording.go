package wire

import (
	"math"
	"slices"
	"time"

	"wingmates/world"
)

// A Snapshot brings the end of the match's recording, and a client asks for what it misses before that.
type (
	// WantFrames asks for the seconds that lead up to second number Before.
	WantFrames struct {
		Before int `json:"before"`
	}

	// Frames answers WantFrames with an excerpt of the recording. It is empty if the host misses those seconds too.
	Frames struct {
		Excerpt []byte
	}
)

// FramesEvery is the shortest time between two Frames to one client.
const FramesEvery = 100 * time.Millisecond

// maxPilots bounds the names in a recording, however many come and go.
const maxPilots = 1024

// NewSnapshot returns a world, with about that many bytes from the end of its recording.
func NewSnapshot(w *world.World, recording *world.Recording, recent int) *Snapshot {
	return &Snapshot{Mission: MissionID(w.Setup.Mission), Recent: recording.Excerpt(math.MaxInt, recent), World: w.Encode(nil)}
}

// Continue returns the recording that leads to a snapshot's world. That is the earlier one of the same
// match, if it is not nil, with all of its seconds that still count.
func (s *Snapshot) Continue(earlier *world.Recording, setup world.Setup) *world.Recording {
	if earlier != nil && earlier.Setup == setup && earlier.Splice(s.Recent) == nil {
		return earlier
	}
	fresh := &world.Recording{Setup: setup}
	_ = fresh.Splice(s.Recent) // if not, it stays empty, and the match goes unrecorded
	return fresh
}

// NamePilots tells a recording who has the room's seats.
func (r *Room) NamePilots(recording *world.Recording) {
	for _, seat := range r.Seats {
		pilot := world.Pilot{Aircraft: seat.Aircraft, Name: seat.Name, Paint: seat.Paint}
		known := slices.IndexFunc(recording.Pilots, func(p world.Pilot) bool { return p.Aircraft == pilot.Aircraft })
		if known >= 0 {
			recording.Pilots[known] = pilot
		} else if len(recording.Pilots) < maxPilots {
			recording.Pilots = append(recording.Pilots, pilot)
		}
	}
}
