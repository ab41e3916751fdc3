package server

import (
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"wingmates/net/internal/peers/address"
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
	guests []*guest       // one for each member, the host too

	clockResets uint8 // see wire.Down.ClockResets
	paused      bool
	published   time.Time

	// These are by the wall clock.
	lastTurn time.Time
	backedAt time.Time // when the host was last not outnumbered

	hangUp func(link.Link, time.Time, *wire.Farewell)
	log    *slog.Logger
}

// guest is the server's side of a member. It outlives the member's link while the seat is held.
type guest struct {
	id      wire.MemberID
	key     wire.Key
	silence world.Tick    // since it was last heard
	knewOf  wire.MemberID // the newest member at that time
	flying  bool          // it holds the world, so its aircraft may be on the field
	feed    battle.Feed
	connection
}

// connection is what starts afresh with each link.
type connection struct {
	link       link.Link // nil while there is none
	since      time.Time
	meter      clock.Meter
	pacer      pace.Pacer
	allowance  allowance
	pingTurn   int
	needsWorld bool
}

// newGuest returns a guest with no link.
func newGuest(member wire.Member) *guest {
	g := &guest{id: member.ID, key: member.Key}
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

func (r *room) linksFrom(home netip.Prefix) (count int) {
	for _, g := range r.guests {
		if g.link != nil && address.Household(g.link.Peer().Address) == home {
			count++
		}
	}
	return count
}

// step runs one tick.
func (r *room) step(now time.Time) {
	r.countSilence(now)
	r.checkRank(now)
	r.lobby.Step()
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
		r.battle.Step(new(r.roster()))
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
	r.battle = battle.New(r.lobby.World, r.lobby.Epoch, new(r.roster()))
	r.published = time.Time{} // the snapshot follows the Room that announces it
	r.log.Info("match begun", "mission", r.lobby.Choice.Mission, "mode", r.lobby.Choice.Mode.String(), "epoch", r.lobby.Epoch)
}

func (r *room) roster() (roster battle.Roster) {
	for member, seat := range r.lobby.Seats {
		g := r.guest(member.ID)
		roster[seat.Slot] = battle.Place{
			Seat: seat, Present: g.flying && !seat.Parked,
			Loadout: r.lobby.Campaign.Loadout(seat.Aircraft), Inputs: &g.feed.Seats[seat.Index],
		}
	}
	return roster
}
