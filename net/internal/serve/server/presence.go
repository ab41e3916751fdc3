package server

import (
	"slices"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

var errReplaced = &wire.Farewell{Reason: wire.Replaced, Text: "Your seat was taken up in another window."}

// attach makes a visitor's link the member's.
func (r *room) attach(g *guest, v *visitor, now time.Time) {
	if g.link != nil {
		r.closing.hangUp(g.link, now, errReplaced)
	}
	v.finished = true
	g.connection = connection{link: v.link, since: now, allowance: newAllowance(), wantsWorld: true}
	g.home = v.home()
	r.heard(g)
	if !g.watches {
		r.lobby.Arrive(g.id, v.seatProof)
	}
	r.queueBanners(g)
	tell(g.link, now, wire.Encode(&wire.Welcome{Member: g.id}))
	r.showRoom(g, now)

	peer := v.link.Peer()
	r.log.Info("joined", "nick", r.nick(g), "address", peer.Address.String(), "transport", peer.Transport, "watches", g.watches)
}

func (r *room) heard(g *guest) {
	if g.silent() && !g.watches {
		r.lobby.Announce(r.nick(g), "is back")
	}
	g.silence, g.knewOf = 0, r.lobby.LastMember
	r.lobby.SetPresence(g.id, wire.Present)
	r.queueBanners(g)
}

// countSilence takes silent pilots off the field, and frees seats that have been held long enough.
// A link that is alive, as in a hidden browser tab, holds its seat for as long as it lasts.
func (r *room) countSilence(now time.Time) {
	soloist := r.soloist()
	for _, g := range r.guests {
		if r.empty() { // the last seat has run out, and the watchers have gone with it
			return
		}
		if g == soloist {
			// The battle waits for it, and it sets its clock by the last datagram, which must be fresh.
			g.pacer.Heard(now, 0)
			continue
		}
		if g.silence == silenceTicks {
			r.fallSilent(g)
		}
		switch {
		case g.silence < holdTicks:
			g.silence++
		case g.link == nil:
			r.expire(g, now)
		}
	}
}

// expire frees a held seat.
func (r *room) expire(g *guest, now time.Time) {
	r.logLeaving(g, "did not come back")
	r.lobby.Expire(g.id)
	r.queueBanners(g)
	r.matchGuests(now)
}

func (r *room) fallSilent(g *guest) {
	if !g.silent() && !g.watches {
		r.lobby.Announce(r.nick(g), "lost the connection")
	}
	g.silence, g.flying = silenceTicks+1, false
	r.lobby.SetPresence(g.id, wire.Away)
	r.queueBanners(g)
}

// detach drops a link, with a last word if there is one, and starts the time for which the seat is held.
func (r *room) detach(g *guest, now time.Time, farewell *wire.Farewell) {
	r.closing.hangUp(g.link, now, farewell)
	g.link = nil
	if !g.silent() || g.silence == holdTicks {
		r.fallSilent(g)
	}
}

// noticeFreeze drops the guests' links after this process has stood still for longer than they wait.
// They have given those links up, and what they sent before that must not pass for a sign of life.
func (r *room) noticeFreeze(now time.Time) {
	last := r.lastTurn
	r.lastTurn = wallClock(now)
	if last.IsZero() || r.lastTurn.Sub(last) <= wire.Silence {
		return
	}
	r.log.Warn("the server stood still", "for", r.lastTurn.Sub(last).Round(time.Second).String())
	if !r.lobby.Outnumbered() {
		r.backedAt = last.Add(wire.Silence) // when the guests noticed
	}
	for _, g := range r.guests {
		if g.link != nil && g.link.Peer().Transport != link.Memory {
			r.detach(g, now, nil)
		}
	}
	r.checkRank(now)
}

// remove takes a member out for good, with a last word if there is one.
func (r *room) remove(g *guest, now time.Time, farewell *wire.Farewell) {
	r.logLeaving(g, "left")
	if g.link != nil {
		r.closing.hangUp(g.link, now, farewell)
		g.link = nil
	}
	r.lobby.Remove(g.id, "left")
	r.queueBanners(g)
	r.matchGuests(now)
}

func (r *room) logLeaving(g *guest, how string) { r.log.Info("left", "nick", r.nick(g), "how", how) }

func (r *room) nick(g *guest) string { return r.lobby.Anyone(g.id).Nick }

// matchGuests gives the room one guest for each member and then each watcher, after the lobby has taken any in or out.
func (r *room) matchGuests(now time.Time) {
	// A new slice, since a caller may be ranging over the old one.
	var guests []*guest
	for _, member := range slices.Concat(r.lobby.Members, r.lobby.Watchers) {
		g := r.guest(member.ID)
		if g == nil || g.key != member.Key {
			g = newGuest(member)
		}
		g.watches = len(member.Seats) == 0
		guests = append(guests, g)
	}
	for _, g := range r.guests {
		if !slices.Contains(guests, g) && g.link != nil {
			r.closing.hangUp(g.link, now, r.lobby.WhyGone(g.key, g.watches))
			g.link = nil
		}
	}
	r.guests = guests
}

func (r *room) dismissAll(now time.Time, farewell *wire.Farewell) {
	for _, g := range r.guests {
		if g.link != nil {
			r.closing.hangUp(g.link, now, farewell)
		}
	}
	r.guests = nil
}
