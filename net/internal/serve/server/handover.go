package server

import (
	"slices"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

const (
	// A member that was heard this recently is with this host, whatever a successor says.
	withUsTicks = world.TicksPerSecond
	// That does not hold for one whose link is newer than this: it may have come back ahead of its successor.
	justBack = 5 * time.Second
	// A successor cannot have given out more ids than this while its seat was held.
	maxNewIDs = 1 << 20
)

// considerHandover goes on with a returning successor's game, if most of the other pilots were with it.
func (r *room) considerHandover(successor *guest, data []byte, now time.Time) {
	handover, err := wire.DecodeHandover(data)
	if err != nil || r.lobby.Host == 0 || r.lobby.Rank(successor.id) <= r.lobby.Rank(r.lobby.Host) {
		return
	}
	theirs := handover.Room
	if theirs.Game != r.lobby.Game || theirs.Host != successor.id || !r.idsFit(theirs) {
		return
	}
	w, ok := r.worldOf(handover)
	followers, pilots := r.countFollowers(successor, theirs, now)
	// One against one is no majority. Then the battle that has come further goes on.
	if !ok || 2*followers <= pilots || pilots == 1 && !r.isBehind(w) {
		return
	}
	r.log.Info("battle adopted", "from", r.lobby.Member(successor.id).Nick, "followers", followers, "pilots", pilots)
	r.spareNewcomers(theirs, successor.knewOf)
	r.inheritRecording(handover, w)
	r.lobby.Adopt(theirs, w)
	r.matchGuests(now)
}

// idsFit reports whether this host could go on from a successor's ids without giving one out twice.
func (r *room) idsFit(theirs *wire.Room) bool {
	var aircraft []world.AircraftID
	for member, seat := range theirs.Seats {
		if member.ID > theirs.LastMember || seat.Aircraft == 0 || seat.Aircraft > theirs.LastAircraft || slices.Contains(aircraft, seat.Aircraft) {
			return false
		}
		aircraft = append(aircraft, seat.Aircraft)
	}
	if slices.ContainsFunc(theirs.Watchers, func(w wire.Member) bool { return w.ID > theirs.LastMember }) {
		return false
	}
	return theirs.LastMember <= r.lobby.LastMember+maxNewIDs && theirs.LastAircraft <= r.lobby.LastAircraft+maxNewIDs
}

// spareNewcomers strikes out a successor's kicks and bans of those who joined this host after the
// split. They have no say in whether its game goes on, so it has none over them.
func (r *room) spareNewcomers(theirs *wire.Room, lastBeforeSplit wire.MemberID) {
	for _, member := range slices.Concat(r.lobby.Members, r.lobby.Watchers) {
		if member.ID > lastBeforeSplit {
			theirs.Pardon(member)
		}
	}
}

// countFollowers counts the other pilots who had a seat before the successor left, and those of them
// who were with it. Each speaks for itself, by the proof with which it took its seat there.
func (r *room) countFollowers(successor *guest, theirs *wire.Room, now time.Time) (followers, pilots int) {
	successorKey := r.lobby.Member(successor.id).Key
	for _, g := range r.guests {
		if g.watches || g.id == r.lobby.Host || g.seniority > successor.knewOf {
			continue
		}
		pilots++
		key := r.lobby.Member(g.id).Key
		there := theirs.Holder(key)
		wasThere := there != nil && there.Presence == wire.Present && there.Proof.Proves(key, successorKey)
		isHere := g.link != nil && g.silence < withUsTicks && now.Sub(g.since) > justBack
		if wasThere && !isHere {
			followers++
		}
	}
	return followers, pilots
}

// worldOf decodes a handover's world, which is nil in the lobby.
func (r *room) worldOf(handover *wire.Handover) (w *world.World, ok bool) {
	snapshot := handover.Snapshot
	if snapshot == nil {
		return nil, true
	}
	mission := r.lobby.Mission(snapshot.Mission)
	if mission == nil || wire.MissionID(mission) != snapshot.Mission {
		return nil, false
	}
	w, err := world.Decode(mission, snapshot.World)
	return w, err == nil
}

// isBehind reports whether another world is this room's match at a later tick, as when this host was frozen.
func (r *room) isBehind(w *world.World) bool {
	ours := r.lobby.World
	return w != nil && ours != nil && w.Setup == ours.Setup && w.Tick > ours.Tick
}
