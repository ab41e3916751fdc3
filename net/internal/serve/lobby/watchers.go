package lobby

import (
	"fmt"
	"slices"

	"wingmates/net/internal/protocol/wire"
)

// Watchers are not among the Members, so no rule about pilots can count one by mistake.

// Why nobody can watch.
var (
	ErrNoPilots    = &wire.Farewell{Reason: wire.NoPilots, Text: "Nobody is flying there, so there is nothing to watch."}
	errPilotsLeft  = &wire.Farewell{Reason: wire.NoPilots, Text: "The last pilot has left, so there is nothing more to watch."}
	errWatchingOff = &wire.Farewell{Reason: wire.NoWatchers, Text: "Watching is turned off in this game."}
)

// admitWatcher gives a newcomer a place among the watchers, or says why not.
func (l *Lobby) admitWatcher(join *wire.Join) (wire.MemberID, *wire.Farewell) {
	switch {
	case l.Watching != wire.WatchingOn:
		return 0, errWatchingOff
	case len(l.Watchers) >= wire.MaxWatchers:
		return 0, &wire.Farewell{Reason: wire.Full, Text: fmt.Sprintf(
			"The game has %d watchers, which is the most; try again when somebody has left.", wire.MaxWatchers)}
	}
	watcher := l.newcomer(join)
	l.addWatcher(watcher)
	return watcher.ID, nil
}

func (l *Lobby) addWatcher(w wire.Member) {
	w.Seats, w.Ready, w.Vote, w.Proof = nil, false, "", wire.SeatProof{}
	l.Watchers, l.audienceChanged = append(l.Watchers, w), true
	l.Announce(w.Nick, "is watching")
}

func (l *Lobby) removeWatcher(id wire.MemberID) {
	l.Watchers = slices.DeleteFunc(l.Watchers, func(w wire.Member) bool { return w.ID == id })
	l.audienceChanged = true
}

// TakeSeat makes a watcher a member like any newcomer, or says why not. It keeps its id and its nickname.
func (l *Lobby) TakeSeat(id wire.MemberID, wish wire.Wish) error {
	if refusal := l.noSeat(); refusal != nil {
		return advice(refusal.Text)
	}
	l.seat(*l.Watcher(id), wish)
	l.removeWatcher(id)
	l.LastMember++ // so that a handover can tell who had a seat before
	return nil
}

// GiveUpSeats makes a member a watcher, or says why not.
func (l *Lobby) GiveUpSeats(id wire.MemberID) error {
	switch {
	case l.Watching != wire.WatchingOn:
		return advice(errWatchingOff.Text)
	case id == l.Host:
		return advice("The host keeps a seat, since the game runs on that machine.")
	case l.Alone(id):
		return advice("Nobody else is here to watch.")
	case l.Phase == wire.Playing: // or coming back would bring a fresh aircraft
		return advice("You can give up your seat when this battle is over.")
	case len(l.Watchers) >= wire.MaxWatchers:
		return advice(fmt.Sprintf("The game has %d watchers, which is the most.", wire.MaxWatchers))
	}
	l.addWatcher(*l.Member(id))
	l.removeMember(id)
	return nil
}

// allowWatchers obeys the leader. Turning watching off sends every watcher away.
func (l *Lobby) allowWatchers(allow bool) {
	switch leader := l.Member(l.Leader).Nick; {
	case allow && l.Watching == wire.WatchingOff:
		l.Watching = wire.WatchingOn
		l.Announce(leader, "turned watching on")
	case !allow && l.Watching == wire.WatchingOn:
		l.Watching, l.Watchers, l.audienceChanged = wire.WatchingOff, nil, true
		l.Announce(leader, "turned watching off")
	}
}

// WhyGone returns what to tell somebody whom the lobby has taken out, or nil if there is nothing to say.
func (l *Lobby) WhyGone(key wire.Key, watched bool) *wire.Farewell {
	switch removal := l.RemovalOf(key); {
	case removal != nil || !watched:
		return removal
	case l.Watching != wire.WatchingOn:
		return errWatchingOff
	case len(l.Members) == 0:
		return errPilotsLeft
	}
	return nil
}

// PublishAudience reports whether the watchers have changed since the last call.
func (l *Lobby) PublishAudience() bool {
	if !l.audienceChanged {
		return false
	}
	l.audienceChanged, l.copied = false, nil
	return true
}
