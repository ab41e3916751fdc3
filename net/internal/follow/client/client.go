// Package client owns a seated member's side of the link: it keeps the room and the worlds up to
// date, runs the clock, and sends the pilots' inputs. It is synchronous, and is handed the time.
//
// A turn of the game loop is Receive, then Step (for a watcher, Play) for as long as Due, then Send.
package client

import (
	"time"

	"wingmates/net/internal/follow/cache"
	"wingmates/net/internal/follow/rollback"
	"wingmates/net/internal/follow/smooth"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/clock"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/pace"
	"wingmates/world"
)

// LongestTurn is the most that one turn of the loop counts towards any time-out, so that a client
// that was itself frozen does not blame the server.
const LongestTurn = 250 * time.Millisecond

// Client is one member of a room. It outlives its links: between two, it shows what it last knew.
type Client struct {
	Room    *wire.Room
	Me      wire.MemberID
	Notices []wire.Notice // of this turn
	Events  rollback.Events
	Tally   *rollback.Tally // nil unless the figures are wanted
	Tracks  [world.MaxAircraft]smooth.Track
	Resyncs int

	rules  *world.Rules
	folder cache.Folder
	custom *world.Mission // the last one that was not built in

	now      time.Time
	deadline time.Time // of the room's countdown
	pings    [world.MaxAircraft]time.Duration

	timeline *rollback.Timeline // nil in the lobby
	epoch    uint32             // of the timeline
	launch   uint32             // of its match
	clock    clock.Clock

	inherited *world.Recording // that leads to the first snapshot, if any does

	connection
}

// connection is what starts afresh with each link.
type connection struct {
	link     link.Link     // nil while there is none
	granted  wire.MemberID // becomes Me with the first Room, which says whether Me has a seat
	hasRoom  bool          // the Room came over this link
	audience []wire.Member // the watchers, who are sent apart from it
	sync     clock.Sync
	pacer    pace.Pacer
	silence  time.Duration
	farewell *wire.Farewell
	up, down byteRate

	feed     feed
	fetch    fetch
	backfill backfill
	loaded   bool // the timeline came over this link
	urgent   int  // datagrams still to be sent at the full rate
	lastSent rollback.Local
}

// New returns a client with no link.
func New(rules *world.Rules, files cache.Folder) *Client {
	return &Client{Room: &wire.Room{}, rules: rules, folder: files}
}

// Know spares the client fetching a mission that its own process has.
func (c *Client) Know(mission *world.Mission) { c.custom = mission }

// Known returns the last mission that was fetched or given to Know, or nil.
func (c *Client) Known() *world.Mission { return c.custom }

// Attach carries on over a link whose handshake has just seated the client as me.
func (c *Client) Attach(l link.Link, me wire.MemberID) {
	c.Detach()
	c.link, c.granted = l, me
}

// Detach closes the link, if there is one, and forgets all that was measured on it.
// The channel closes when the link has.
func (c *Client) Detach() <-chan struct{} {
	l := c.link
	c.connection = connection{}
	if l == nil {
		return link.Done
	}
	return l.Close()
}

// HasRoom reports whether the Room is that of the present link's host, and not of an earlier one.
func (c *Client) HasRoom() bool { return c.hasRoom }

// Lost reports whether the link is of no more use, and what the server said, if anything.
func (c *Client) Lost() (lost bool, farewell *wire.Farewell) {
	if c.link == nil {
		return false, nil
	}
	silent := c.silence > wire.Silence && c.link.Peer().Transport != link.Memory
	return c.farewell != nil || c.link.Err() != nil || silent, c.farewell
}

// Silence returns how long the server has not been heard.
func (c *Client) Silence() time.Duration { return c.silence }

// Receive begins a turn: it reads what has come, rolls back to it, and runs the clock up to now.
// It shows each tick that is confirmed to confirmed.
func (c *Client) Receive(now time.Time, confirmed func(*world.World)) {
	var elapsed time.Duration
	if !c.now.IsZero() {
		elapsed = max(now.Sub(c.now), 0)
	}
	c.now, c.Notices = now, c.Notices[:0]
	c.Events.Clear()
	if c.link == nil {
		return
	}
	c.silence += min(elapsed, LongestTurn)
	c.sync.Frame(min(elapsed, LongestTurn))
	c.readLink()
	if c.live() {
		c.reconcile(confirmed)
		c.repair()
		c.askForFrames()
	}
	if elapsed > LongestTurn {
		c.clock = clock.Clock{} // only the server knows whether the battle went on meanwhile
	}
	if c.flying() {
		c.runClock(elapsed)
	}
}

func (c *Client) reconcile(confirmed func(*world.World)) {
	if c.Watching() {
		c.timeline.Check() // its ticks are confirmed as they are played
		return
	}
	c.timeline.Reconcile(confirmed)
	c.settle()
}

// Tell sends a message, if there is a link.
func (c *Client) Tell(message wire.Message) {
	c.send(link.Packet{Data: wire.Encode(message), Reliable: true})
}

// Announce shows a banner on this machine alone.
func (c *Client) Announce(text string) {
	c.Notices = append(c.Notices, wire.Notice{Kind: wire.Banner, Text: text})
}

func (c *Client) send(packet link.Packet) {
	if c.link != nil {
		packet.At = c.now
		c.up.add(len(packet.Data), c.now)
		c.link.Send(packet)
	}
}

// Worlds returns the confirmed and the predicted world, or nils in the lobby.
func (c *Client) Worlds() (confirmed, predicted *world.World) {
	if c.timeline == nil {
		return nil, nil
	}
	return c.timeline.Confirmed, c.timeline.Predicted
}

// Epoch returns the epoch of the worlds.
func (c *Client) Epoch() uint32 { return c.epoch }

// Countdown returns what is left of the room's countdown.
func (c *Client) Countdown() time.Duration { return max(c.deadline.Sub(c.now), 0) }

// Ping returns a member's round trip to the server.
func (c *Client) Ping(id wire.MemberID) time.Duration {
	if member := c.Room.Member(id); member != nil {
		return c.pings[member.Seats[0].Slot]
	}
	return 0
}
