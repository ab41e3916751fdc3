package server

import (
	"cmp"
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
	r.lobby.Arrive(g.id, v.seatProof)
	r.queueBanners(g)
	tell(g.link, now, wire.Encode(&wire.Welcome{Member: g.id}))
	r.published = time.Time{}

	peer := v.link.Peer()
	r.log.Info("joined", "nick", r.lobby.Member(g.id).Nick, "address", peer.Address.String(), "transport", peer.Transport)
}

func (r *room) heard(g *guest) {
	if g.silent() {
		r.lobby.Announce(r.lobby.Member(g.id).Nick, "is back")
	}
	g.silence, g.knewOf = 0, r.lobby.LastMember
	r.lobby.SetPresence(g.id, wire.Present)
	r.queueBanners(g)
}

// countSilence takes silent pilots off the field, and frees seats that have been held long enough.
// A link that is alive, as in a hidden browser tab, holds its seat for as long as it lasts.
func (r *room) countSilence(now time.Time) {
	if soloist := r.soloist(); soloist != nil {
		// The battle waits for it, and it sets its clock by the last datagram, which must be fresh.
		soloist.pacer.Heard(now, 0)
		return
	}
	for _, g := range r.guests {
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
	r.logLeaving(g.id, "did not come back")
	r.lobby.Expire(g.id)
	r.queueBanners(g)
	r.matchGuests(now)
}

func (r *room) fallSilent(g *guest) {
	if !g.silent() {
		r.lobby.Announce(r.lobby.Member(g.id).Nick, "lost the connection")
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
	r.logLeaving(g.id, "left")
	if g.link != nil {
		r.closing.hangUp(g.link, now, farewell)
		g.link = nil
	}
	r.lobby.Remove(g.id, "left")
	r.queueBanners(g)
	r.matchGuests(now)
}

func (r *room) logLeaving(id wire.MemberID, how string) {
	r.log.Info("left", "nick", r.lobby.Member(id).Nick, "how", how)
}

// matchGuests gives the room one guest for each member, after the lobby has taken members in or out.
func (r *room) matchGuests(now time.Time) {
	// A new slice, since a caller may be ranging over the old one.
	guests := make([]*guest, 0, len(r.lobby.Members))
	for _, member := range r.lobby.Members {
		guests = append(guests, cmp.Or(r.guest(member.ID), newGuest(member)))
	}
	for _, g := range r.guests {
		if r.lobby.Member(g.id) == nil && g.link != nil {
			r.closing.hangUp(g.link, now, r.lobby.RemovalOf(g.key))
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
