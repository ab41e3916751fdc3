package server

import (
	"fmt"
	"log/slog"
	"net/netip"
	"runtime/debug"
	"slices"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/battle"
	"wingmates/net/internal/serve/lobby"
	"wingmates/net/internal/transport/clock"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/pace"
	"wingmates/world"
)

// room joins a lobby and its battle to the members' links. Each tick it receives, steps and sends.
type room struct {
	lobby  *lobby.Lobby
	battle *battle.Battle // nil in the lobby
	guests []*guest       // one for each member, the host too, and then for each watcher

	inherited *world.Recording                     // of the world that the lobby has just taken over
	recorder  Recorder                             // may be nil
	showMatch func(*world.Recording, *world.World) // nil unless the match is being recorded

	audience audience
	shares   []*share
	banners  []banner // yet to be sent

	clockResets uint8 // see wire.Down.ClockResets
	paused      bool
	waited      world.Tick // for a soloist, and not yet made up for
	published   time.Time

	// These are by the wall clock.
	lastTurn time.Time
	backedAt time.Time // when the host was last not outnumbered

	closing closingLinks // until the server takes them over
	log     *slog.Logger
}

// guest is the server's side of a member or a watcher. It outlives the member's link while the seat is held.
type guest struct {
	id       wire.MemberID
	key      wire.Key
	home     netip.Prefix  // the address of its last link; not valid for the host, nor if it had none here
	share    *share        // see shareOf
	silence  world.Tick    // since it was last heard
	knewOf   wire.MemberID // the newest member at that time
	flying   bool          // it holds the world, so its aircraft may be on the field
	feed     battle.Feed
	backfill backfill

	watches   bool
	seniority wire.MemberID // the newest id when it got its seat

	connection
}

// connection is what starts afresh with each link.
type connection struct {
	link      link.Link // nil while there is none
	since     time.Time
	meter     clock.Meter
	pacer     pace.Pacer
	allowance allowance
	pingTurn  int

	needsWorld bool // a snapshot goes out in this turn
	// These go out when its share allows.
	wantsWorld, wantsMission bool
}

// newGuest returns a guest with no link.
func newGuest(member wire.Member) *guest {
	g := &guest{id: member.ID, key: member.Key, seniority: member.ID}
	if member.Presence == wire.Away {
		g.silence = silenceTicks + 1
	}
	return g
}

func (g *guest) silent() bool { return g.silence > silenceTicks }
func (g *guest) away() bool   { return g.link == nil || g.silent() }

func (r *room) guest(id wire.MemberID) *guest {
	if i := slices.IndexFunc(r.guests, func(g *guest) bool { return g.id == id }); i >= 0 {
		return r.guests[i]
	}
	return nil
}

func (r *room) empty() bool { return len(r.guests) == 0 }

// turn is what a room has to catch up on.
type turn struct {
	ticks   int
	stalled bool // the whole server has stood still
}

// takeTurn receives, steps and sends.
func (r *room) takeTurn(now time.Time, due turn) {
	// After a long stall, racing through the missed ticks would play them with nobody at the stick.
	if due.stalled || time.Duration(due.ticks-1)*wire.TickLength > maxCatchUp {
		due.ticks = 1
		r.clockResets++
	}
	r.contain(now, func() {
		r.receive(now)
		for ; due.ticks > 0 && !r.empty(); due.ticks-- {
			r.step(now)
		}
		r.send(now)
	})
}

var errRoomFailed = &wire.Farewell{Reason: wire.Failed, Text: "The room failed on the server; join again to start afresh."}

// contain keeps one room's failure from the others.
func (r *room) contain(now time.Time, work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			r.log.Error("room failed", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			r.dismissAll(now, errRoomFailed)
		}
	}()
	work()
}

// step runs one tick.
func (r *room) step(now time.Time) {
	r.countSilence(now)
	r.checkRank(now)
	r.lobby.Step()
	r.queueBanners(nil)
	if paused := r.lobby.Pause != wire.NotPaused; paused != r.paused {
		r.paused = paused
		r.clockResets++
	}
	switch {
	case r.lobby.World == nil:
		r.battle = nil
	case r.battle == nil || r.battle.World != r.lobby.World:
		r.begin()
	case !r.paused:
		r.stepBattle()
	}
}

// begin starts the battle that the lobby has launched, inherited or adopted.
func (r *room) begin() {
	launched := r.lobby.World.Tick == 0
	for _, g := range r.guests {
		g.feed, g.needsWorld = battle.Feed{}, true
		if launched {
			g.flying = !g.away()
		}
	}
	r.battle = battle.New(r.lobby.World, r.beginRecording(), r.lobby.Epoch, new(r.roster()))
	r.waited = stallTicks     // the time that a soloist takes to load is not made up for
	r.published = time.Time{} // the snapshot follows the Room that announces it
	r.log.Info("match begun", "mission", r.lobby.Choice.Mission, "mode", r.lobby.Choice.Mode.String(), "epoch", r.lobby.Epoch)
}

func (r *room) roster() (roster battle.Roster) {
	for member, seat := range r.lobby.Seats {
		g := r.guest(member.ID)
		roster[seat.Slot] = battle.Place{
			Seat: seat, Present: g.flying && !seat.Parked,
			Loadout: r.lobby.Campaign.Loadout(seat.Entrant()), Inputs: &g.feed.Seats[seat.Index],
		}
	}
	return roster
}
