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
	kicks  []kick

	clockResets uint8 // see wire.Down.ClockResets
	paused      bool
	inherited   uint32 // the epoch in which this server took the room over, if it did
	published   time.Time

	hangUp func(link.Link, time.Time, *wire.Farewell)
	log    *slog.Logger
}

// guest is the server's side of a member. It outlives the member's link while the seat is held.
type guest struct {
	id      wire.MemberID
	silence world.Tick // since it was last heard
	flying  bool       // it holds the world, so its aircraft may be on the field
	feed    battle.Feed
	reached []wire.MemberID // the heirs that have answered it
	connection
}

// connection is what starts afresh with each link.
type connection struct {
	link      link.Link // nil while there is none
	identity  string
	meter     clock.Meter
	pacer     pace.Pacer
	allowance allowance
	pingTurn  int

	needsWorld bool
	standby    netip.AddrPort // where it listens as an heir
	rebuffed   time.Time      // when it was first told to wait, as a rival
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
	r.lobby.Advance(now)
	if r.paused != r.lobby.Paused {
		r.paused = r.lobby.Paused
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

// begin starts the battle that the lobby has launched or inherited.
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
		roster[seat.Slot] = battle.Place{Seat: seat, Present: g.flying && !seat.Parked, Inputs: &g.feed.Seats[seat.Index]}
	}
	return roster
}
