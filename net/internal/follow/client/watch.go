package client

import (
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/clock"
	"wingmates/world"
)

// Watching reports whether the client is in its room without a seat.
func (c *Client) Watching() bool { return c.Me != 0 && c.Room.Member(c.Me) == nil }

func (c *Client) readAudience(audience *wire.Audience) {
	c.audience = audience.Watchers
	if c.hasRoom {
		room := *c.Room // others hold on to the old one, and tell a change by the pointer
		room.SetWatchers(c.audience)
		c.Room = &room
	}
}

// runWatchersClock keeps the picture behind the newest frames, by enough to ride out a late or lost datagram.
func (c *Client) runWatchersClock(elapsed time.Duration) {
	if c.clock.Position > float64(c.timeline.Held()) {
		c.clock = clock.Clock{} // it has run dry, so it holds until that lead is back
	}
	c.clock.Advance(elapsed, c.sync.WatchersTarget(c.now))
}

func (c *Client) frameDue() bool {
	shown := c.timeline.Confirmed.Tick
	return float64(shown) < c.clock.Position && shown < c.timeline.Held()
}

// Play shows a watcher the next tick, in place of Step. Every aircraft is drawn exactly where it was.
func (c *Client) Play(confirmed func(*world.World)) {
	c.timeline.Play(confirmed)
	for slot := range c.Tracks {
		c.Tracks[slot].Follow(&c.timeline.Predicted.Aircraft[slot])
	}
}
