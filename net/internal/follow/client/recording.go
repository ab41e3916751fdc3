package client

import (
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// backfill is the state of fetching, over one link, the seconds that the recording misses.
type backfill struct {
	pending bool      // a request is out
	next    time.Time // no sooner than this
	refused int       // what was missing when the host had none of it
}

// Recording returns the recording of the match that the worlds belong to, or nil in the lobby.
func (c *Client) Recording() *world.Recording {
	if c.timeline == nil {
		return nil
	}
	return c.timeline.Recording
}

// Inherit hands over the recording of a match that is about to go on, which then need not be fetched.
func (c *Client) Inherit(r *world.Recording) { c.inherited = r }

// recordingFor returns the recording that goes on from a snapshot of the room's match.
func (c *Client) recordingFor(snapshot *wire.Snapshot, setup world.Setup) *world.Recording {
	earlier := c.inherited
	c.inherited = nil
	if c.timeline != nil && c.launch == c.Room.Launch {
		earlier, c.timeline.Recording = c.timeline.Recording, nil
	}
	recording := snapshot.Continue(earlier, setup)
	c.launch, c.backfill.refused = c.Room.Launch, 0
	c.Room.NamePilots(recording)
	return recording
}

func (c *Client) namePilots() {
	if c.timeline != nil && c.launch == c.Room.Launch {
		c.Room.NamePilots(c.timeline.Recording)
	}
}

// askForFrames fetches the start of the match, from the newest second back, a piece at a time.
func (c *Client) askForFrames() {
	missing, b := c.timeline.Recording.Missing(), &c.backfill
	if missing > 0 && missing != b.refused && !b.pending && !c.now.Before(b.next) && c.sync.Set() {
		b.pending = true
		c.Tell(&wire.WantFrames{Before: missing})
	}
}

func (c *Client) readFrames(frames *wire.Frames) {
	b := &c.backfill
	if !b.pending {
		return
	}
	// A slow link is likely to be a narrow one too, and the battle's datagrams come first.
	b.pending, b.next = false, c.now.Add(2*c.sync.RoundTrip())
	if r := c.Recording(); r != nil && r.Prepend(frames.Excerpt) != nil && len(frames.Excerpt) == 0 {
		b.refused = r.Missing()
	}
}
