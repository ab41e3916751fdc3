package client

import (
	"errors"
	"time"

	"wingmates/net/internal/follow/rollback"
	"wingmates/net/internal/follow/smooth"
	"wingmates/net/internal/protocol/text"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/clock"
	"wingmates/world"
)

// fetchEvery keeps a client that cannot be repaired within the server's limit on requests.
const fetchEvery = 1100 * time.Millisecond

// fetch is the state of getting the world, at first or again.
type fetch struct {
	asked   time.Time
	pending bool           // a request is out
	waiting *wire.Snapshot // for its mission
}

// repair asks for the world again when the timeline has gone wrong. Play goes on meanwhile.
func (c *Client) repair() {
	if c.timeline.Fault() != nil && !c.fetch.pending && c.now.Sub(c.fetch.asked) >= fetchEvery {
		c.fetch = fetch{asked: c.now, pending: true}
		c.Tell(&wire.WantWorld{})
	}
}

func (c *Client) load(snapshot *wire.Snapshot) {
	if c.Room.Phase == wire.Lobby || snapshot.Epoch != c.Room.Epoch {
		return // the room has moved on
	}
	mission := c.mission(snapshot.Mission)
	if mission == nil {
		c.fetch.waiting = snapshot
		c.Tell(&wire.WantMission{})
		return
	}
	w, err := world.Decode(mission, snapshot.World)
	if err != nil {
		c.GiveUp("The host sent a battle that cannot be read (" + err.Error() + "); try joining again.")
		return
	}
	c.fetch.pending, c.fetch.waiting = false, nil
	c.follow(uint8(snapshot.Epoch))
	timeline := rollback.New(w, snapshot.Inputs, c.feed.frames, &c.Events, c.Tally)
	timeline.Recording = c.recordingFor(snapshot, w.Setup)
	c.begin(timeline, snapshot.Epoch)
}

func (c *Client) begin(timeline *rollback.Timeline, epoch uint32) {
	old, sameMatch := c.timeline, c.timeline != nil && c.epoch == epoch
	if sameMatch {
		c.Resyncs++
	} else {
		c.Events.Forget()
	}
	if sameMatch && c.loaded {
		if !c.Watching() {
			timeline.Succeed(old)
		}
		if errors.Is(old.Fault(), rollback.ErrDisagrees) || errors.Is(old.Fault(), rollback.ErrUnknown) {
			old.Reconcile(func(*world.World) {}) // to the same tick, where the frames allow
			c.folder.ReportDisagreement(old.Confirmed, timeline.Confirmed, c.now)
		}
	} else {
		c.clock = clock.Clock{}
		c.Tracks = [world.MaxAircraft]smooth.Track{}
		c.track(timeline.Predicted)
	}
	c.timeline, c.epoch, c.loaded = timeline, epoch, true
}

// mission returns the mission with an id, or nil if it must be fetched.
func (c *Client) mission(id string) *world.Mission {
	if !wire.IsSourceID(id) {
		mission, _ := c.rules.Mission(id)
		return mission
	}
	if c.custom != nil && wire.MissionID(c.custom) == id {
		return c.custom
	}
	source, kept := c.folder.Mission(id)
	if !kept || c.compile(source) != nil {
		return nil
	}
	return c.custom
}

func (c *Client) readMission(source []byte) {
	snapshot := c.fetch.waiting
	if snapshot == nil || snapshot.Epoch != c.Room.Epoch {
		return
	}
	if wire.SourceID(source) != snapshot.Mission {
		c.GiveUp("The host sent another mission than the one it is flying; try joining again.")
		return
	}
	if err := c.compile(source); err != nil {
		c.GiveUp("The host's mission cannot be read: " + err.Error())
		return
	}
	c.folder.KeepMission(source)
	c.load(snapshot)
}

func (c *Client) compile(source []byte) error {
	mission, err := c.rules.Compile("mission.toml", source)
	if err == nil {
		c.custom = mission
	}
	return err
}

// GiveUp leaves the game, and makes the link Lost for the reason given.
func (c *Client) GiveUp(why string) {
	c.Tell(&wire.Goodbye{})
	c.farewell = &wire.Farewell{Reason: wire.Failed, Text: text.Clean(why, wire.MaxSentence)}
}
