package server

import (
	"bytes"
	"slices"
	"time"

	"wingmates/net/internal/protocol/wire"
)

// maxKicks is how many kicked tokens a room remembers, to tell whoever was away at the time.
const maxKicks = 64

var errReplaced = &wire.Farewell{Reason: wire.Replaced, Text: "Your seat was taken up in another window."}

type kick struct {
	key      []byte
	farewell *wire.Farewell
}

// attach makes a visitor's link the member's.
func (r *room) attach(g *guest, v *visitor, now time.Time) {
	if g.link != nil {
		r.hangUp(g.link, now, errReplaced)
	}
	v.finished = true
	g.connection = connection{link: v.link, identity: v.join.Identity, allowance: newAllowance(), needsWorld: true}
	r.heard(g)
	tell(g.link, now, wire.Encode(&wire.Welcome{Member: g.id}))
	r.lobby.Touch()
	r.published = time.Time{}

	peer := v.link.Peer()
	r.log.Info("joined", "nick", r.lobby.Member(g.id).Nick, "address", peer.Address.String(), "transport", peer.Transport)
}

func (r *room) heard(g *guest) {
	if g.silent() {
		r.lobby.Announce(r.lobby.Member(g.id).Nick, "is back")
	}
	g.silence = 0
	r.lobby.SetAway(g.id, false)
}

// countSilence takes silent pilots off the field, and frees seats that have been held long enough.
// A link that is alive, as in a hidden browser tab, holds its seat for as long as it lasts.
func (r *room) countSilence(now time.Time) {
	var expired *guest
	for _, g := range r.guests {
		if g.silence == silenceTicks {
			r.fallSilent(g)
		}
		if g.silence < holdTicks {
			g.silence++
		} else if g.link == nil {
			expired = g
		}
	}
	r.remove(expired, "did not come back", now, nil)
}

func (r *room) fallSilent(g *guest) {
	if !g.silent() {
		r.lobby.Announce(r.lobby.Member(g.id).Nick, "lost the connection")
	}
	g.silence, g.flying = silenceTicks+1, false
	r.lobby.SetAway(g.id, true)
}

// detach drops a dead link, and starts the time for which the seat is held.
func (r *room) detach(g *guest, now time.Time) {
	r.log.Info("link lost", "nick", r.lobby.Member(g.id).Nick, "cause", g.link.Err().Error())
	r.hangUp(g.link, now, nil)
	g.link = nil
	if !g.silent() || g.silence == holdTicks {
		r.fallSilent(g)
	}
}

// remove takes a member out for good, if g is one. The others are told how it went.
func (r *room) remove(g *guest, how string, now time.Time, farewell *wire.Farewell) {
	if g == nil {
		return
	}
	r.log.Info("left", "nick", r.lobby.Member(g.id).Nick, "how", how)
	if g.link != nil {
		r.hangUp(g.link, now, farewell)
		g.link = nil
	}
	r.lobby.Remove(g.id, how)
	// A copy, since a caller may be ranging over the guests.
	r.guests = slices.DeleteFunc(slices.Clone(r.guests), func(other *guest) bool { return other == g })
}

func (r *room) dismissAll(now time.Time, farewell *wire.Farewell) {
	for _, g := range r.guests {
		if g.link != nil {
			r.hangUp(g.link, now, farewell)
		}
	}
	r.guests = nil
}

func (r *room) kick(by *guest, order *wire.Kick, now time.Time) {
	g := r.guest(order.Member)
	if by.id != r.lobby.Leader || g == nil || g == by {
		return
	}
	farewell, how := &wire.Farewell{Reason: wire.Kicked}, "kicked"
	if order.Ban {
		farewell.Reason, how = wire.Banned, "banned"
		r.lobby.Ban(g.identity)
	}
	farewell.Text = "You were " + how + " by " + r.lobby.Member(by.id).Nick + "."
	if order.Text != "" {
		farewell.Text = "You were " + how + " by " + r.lobby.Member(by.id).Nick + ": " + order.Text
	}
	r.kicks = append(r.kicks[max(len(r.kicks)+1-maxKicks, 0):], kick{r.lobby.Member(g.id).Key, farewell})
	r.remove(g, "was "+how, now, farewell)
}

// kickOf returns what the holder of a key was told on being kicked, or nil.
func (r *room) kickOf(key []byte) *wire.Farewell {
	for _, k := range r.kicks {
		if bytes.Equal(k.key, key) {
			return k.farewell
		}
	}
	return nil
}
