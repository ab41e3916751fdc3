package client

import (
	"time"

	"wingmates/net/internal/follow/rollback"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/clock"
	"wingmates/net/internal/transport/link"
)

const (
	maxNotices = 64 // in one turn
	// A server could keep a link full for ever, and the game loop must get its turn.
	maxMessagesATurn = 256
)

// feed is what the datagrams have said of one epoch.
type feed struct {
	frames      *rollback.Frames // nil until the first
	epoch       uint8
	clockResets uint8
	paused      bool
}

func (c *Client) readLink() {
	var snapshot *wire.Snapshot // only the newest is worth decoding
	for messages := 0; c.farewell == nil && messages < maxMessagesATurn; {
		packet, ok := c.link.Receive(c.now)
		if !ok {
			break
		}
		c.down.add(len(packet.Data), c.now)
		if !packet.Reliable {
			c.readDatagram(packet)
			continue
		}
		messages++
		message, err := wire.DecodeFromServer(packet.Data)
		if err != nil {
			continue
		}
		c.silence = 0
		if s, ok := message.(*wire.Snapshot); ok {
			snapshot = s
		} else {
			c.readMessage(message)
		}
	}
	if snapshot != nil {
		c.load(snapshot)
	}
}

func (c *Client) readMessage(message wire.Message) {
	switch m := message.(type) {
	case *wire.Room:
		c.readRoom(m)
	case *wire.Audience:
		c.readAudience(m)
	case *wire.MissionFile:
		c.readMission(m.Source)
	case *wire.Frames:
		c.readFrames(m)
	case *wire.Notice:
		if len(c.Notices) < maxNotices {
			c.Notices = append(c.Notices, *m)
		}
	case *wire.Farewell:
		c.farewell = m
	}
}

func (c *Client) readRoom(room *wire.Room) {
	room.SetWatchers(c.audience)
	for _, seat := range room.Seats {
		if int(seat.Craft) >= len(c.rules.Crafts()) {
			return
		}
	}
	if room.Game != c.Room.Game { // the server has been restarted, and counts epochs afresh
		c.timeline = nil
	}
	if watching := room.Member(c.granted) == nil; watching != c.Watching() {
		c.clock = clock.Clock{} // a pilot's runs ahead of the server, and a watcher's behind
	}
	c.hasRoom = true
	c.Room, c.Me, c.deadline = room, c.granted, c.now.Add(time.Duration(room.Countdown)*wire.TickLength)
	if room.Phase == wire.Lobby {
		c.timeline, c.fetch = nil, fetch{}
	}
	c.namePilots()
}

func (c *Client) readDatagram(packet link.Packet) {
	down, err := wire.DecodeDown(packet.Data)
	if err != nil {
		return
	}
	c.silence = 0
	sample := c.sync.Hear(down.Stamp, packet.At)
	c.pacer.Heard(c.now, c.sync.Queued())
	c.pings[down.Ping.Slot] = time.Duration(down.Ping.Milliseconds) * time.Millisecond
	// On one link the epoch only rises, so a datagram of a lower one is a straggler.
	if !down.Playing || c.feed.frames != nil && int8(down.Epoch-c.feed.epoch) < 0 {
		return
	}
	if sample.Newest {
		c.follow(down.Epoch)
		if down.ClockResets != c.feed.clockResets {
			c.sync.Forget()
		}
		c.feed.clockResets, c.feed.paused = down.ClockResets, down.Paused
	}
	if c.feed.frames == nil || down.Epoch != c.feed.epoch {
		return
	}
	c.feed.frames.Add(&down)
	if sample.Timed && down.ClockResets == c.feed.clockResets && !down.Paused {
		c.sync.Observe(down.Tick, sample, packet.At)
	}
}

// follow starts collecting the frames of an epoch, unless it does already.
func (c *Client) follow(epoch uint8) {
	if c.feed.frames == nil || c.feed.epoch != epoch {
		c.feed = feed{frames: new(rollback.Frames), epoch: epoch}
		c.loaded = false
		c.sync.Forget()
	}
}
