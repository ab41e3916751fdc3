package client

import (
	"time"

	"wingmates/net/internal/follow/rollback"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/world"
)

const (
	// Other pilots' inputs are stale when the server has not been heard for this long.
	staleAfter = 100 * time.Millisecond

	// The server repeats an input that it lacks, so only a change is urgent. It goes out on this
	// many ticks in a row, and otherwise every other tick will do.
	urgentDatagrams = 3
	steadyInterval  = 2 * wire.TickLength
	idleInterval    = 100 * time.Millisecond
)

// live reports whether the timeline is being fed by the link.
func (c *Client) live() bool { return c.link != nil && c.timeline != nil && c.loaded }

// flying reports whether the clock runs.
func (c *Client) flying() bool { return c.live() && !c.feed.paused && c.sync.Set() }

func (c *Client) runClock(elapsed time.Duration) {
	if c.Watching() {
		c.runWatchersClock(elapsed)
		return
	}
	c.clock.Advance(elapsed, c.sync.Target(c.now, c.pacer.Shortest()))
}

// Due reports whether the clock has passed into a tick that has not been predicted. At the
// limit of prediction the world holds, and catches up with the clock when frames come again.
func (c *Client) Due() bool {
	if c.Watching() {
		return c.flying() && c.frameDue()
	}
	return c.flying() && float64(c.timeline.Predicted.Tick) < c.clock.Position && c.timeline.CanPredict()
}

// Step predicts one tick with the inputs of the member's seats. They take effect at once.
func (c *Client) Step(inputs [wire.MaxSeats]world.Input) {
	var local rollback.Local
	for _, seat := range c.seats() {
		local[seat.Index] = rollback.Seat{Slot: seat.Slot, Aircraft: seat.Aircraft, Input: inputs[seat.Index]}
	}
	if local != c.lastSent {
		c.lastSent, c.urgent = local, urgentDatagrams
	}
	c.timeline.Predict(local)
	c.track(c.timeline.Predicted)
}

func (c *Client) seats() []wire.Seat {
	if me := c.Room.Member(c.Me); me != nil {
		return me.Seats
	}
	return nil
}

// track moves the aircraft as they are drawn: ours exactly, and the others' smoothly.
func (c *Client) track(w *world.World) {
	var ours [world.MaxAircraft]bool
	for _, seat := range c.seats() {
		ours[seat.Slot] = w.Aircraft[seat.Slot].ID == seat.Aircraft
	}
	for slot := range w.Aircraft {
		if ours[slot] {
			c.Tracks[slot].Follow(&w.Aircraft[slot])
		} else {
			c.Tracks[slot].Interpolate(&w.Aircraft[slot], c.silence > staleAfter)
		}
	}
}

// settle draws an aircraft that a rollback has just brought in where it is, on a turn with no tick.
func (c *Client) settle() {
	for slot := range c.Tracks {
		c.Tracks[slot].Snap(&c.timeline.Predicted.Aircraft[slot])
	}
}

// Alpha returns how far the clock is from the tick before the predicted one (0) to that one (1).
func (c *Client) Alpha() float64 {
	if c.timeline == nil {
		return 1
	}
	alpha := c.clock.Position - float64(c.timeline.Predicted.Tick-1)
	if alpha < 0 && c.Watching() { // the picture holds until the clock gets here
		return 1
	}
	return min(max(alpha, 0), 1)
}

// Send ends a turn: it sends the unconfirmed inputs, as often as the link bears.
func (c *Client) Send() {
	if c.link == nil || !c.pacer.Due(c.now, c.interval()) {
		return
	}
	up := wire.Up{Stamp: c.sync.Stamp(c.now), Epoch: uint8(c.epoch)}
	if c.flying() || c.live() && c.feed.paused {
		c.timeline.Fill(&up)
	}
	if up.Flying && c.Watching() {
		up.Ack, up.Inputs = c.timeline.Held(), [wire.MaxSeats][]world.Input{}
	}
	c.urgent = max(c.urgent-1, 0)
	c.send(link.Packet{Data: up.Encode()})
}

func (c *Client) interval() time.Duration {
	switch {
	case c.urgent > 0 || !c.sync.Set() && c.Room.Phase != wire.Lobby:
		return wire.TickLength
	case c.live() && !c.Watching():
		return steadyInterval
	}
	return idleInterval
}
