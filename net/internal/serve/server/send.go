package server

import (
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

const (
	// Changes to the Room that come faster than this are sent together.
	publishEvery = 100 * time.Millisecond
	// In the lobby, datagrams only keep the ping and show that the server is there.
	idleInterval = 100 * time.Millisecond
	// A room with more aircraft than this sends every other tick: the frames outgrow the headers,
	// and the line must still carry both.
	smallRoom = 8
)

func (r *room) send(now time.Time) {
	if now.Sub(r.published) >= publishEvery {
		r.publish(now)
	}
	r.publishAudience(now)
	r.sendBanners(now)
	var snapshot []byte // encoded once, however many need it
	interval := r.interval()
	for _, g := range r.guests {
		if g.link == nil {
			continue
		}
		if g.wantsMission && r.battle != nil && r.mayDownload(g, now) {
			tell(g.link, now, wire.Encode(&wire.MissionFile{Source: r.battle.World.Setup.Mission.Source}))
			g.wantsMission = false
		}
		if r.snapshotDue(g, now) {
			if snapshot == nil {
				snapshot = wire.Encode(r.battle.Snapshot())
			}
			tell(g.link, now, snapshot)
			g.needsWorld, g.wantsWorld = false, false
			g.feed.Restart(r.battle)
		}
		r.sendFrames(g, now)
		if g.watches { // they come last
			interval = max(interval, watcherInterval)
		}
		if g.pacer.Due(now, interval) {
			g.link.Send(link.Packet{Data: r.datagram(g, now).Encode(), At: now})
		}
	}
}

// snapshotDue reports whether a member is sent the world now. Only one that it has brought about is taken from its share.
func (r *room) snapshotDue(g *guest, now time.Time) bool {
	if r.battle == nil || g.silent() {
		return false
	}
	if g.needsWorld {
		return !g.watches || r.audience.downloads.AllowN(now, 1)
	}
	return g.wantsWorld && r.mayDownload(g, now)
}

func (r *room) mayDownload(g *guest, now time.Time) bool {
	return g.spend(r.shareOf(g, now).downloads, r.audience.downloads, now)
}

func (r *room) publish(now time.Time) {
	if room := r.lobby.Publish(); room != nil {
		r.published = now
		r.broadcast(now, room)
	}
}

func (r *room) broadcast(now time.Time, message wire.Message) {
	data := wire.Encode(message)
	for _, g := range r.guests {
		if g.link != nil {
			tell(g.link, now, data)
		}
	}
}

func (r *room) interval() time.Duration {
	aircraft := 0
	for range r.lobby.Seats {
		aircraft++
	}
	switch {
	case r.battle == nil:
		return idleInterval
	case aircraft > smallRoom:
		return 2 * wire.TickLength
	}
	return wire.TickLength
}

func (r *room) datagram(g *guest, now time.Time) *wire.Down {
	g.pingTurn = (g.pingTurn + 1) % len(r.lobby.Members)
	pinged := r.guests[g.pingTurn]
	down := &wire.Down{
		Stamp: g.meter.Stamp(now),
		Ping: wire.Ping{
			Slot:         r.lobby.Member(pinged.id).Seats[0].Slot,
			Milliseconds: uint16(min(pinged.meter.RoundTrip().Milliseconds(), wire.MaxPing)),
		},
		ClockResets: r.clockResets % wire.ClockResetRange,
		Paused:      r.paused,
	}
	if r.battle != nil {
		g.feed.Fill(r.battle, down)
	}
	return down
}
