package wire

import "slices"

// Watching says whether a room takes watchers.
type Watching uint8

// The choices.
const (
	WatchingOn        Watching = iota
	WatchingOff                // until a leader turns it on
	WatchingForbidden          // by whoever runs a dedicated server
	watchingCount
)

// Audience is a room's watchers. It travels apart from the rest of the Room, so that neither
// is sent again for a change in the other.
type Audience struct {
	Watchers []Member `json:"watchers"`
}

// What a client sends to change between watching and flying.
type (
	// TakeSeat makes a watcher a member, if there is a free place.
	TakeSeat struct {
		Wish Wish `json:"wish"`
	}

	// GiveUpSeats makes a member a watcher.
	GiveUpSeats struct{}
)

// Watcher returns the watcher with the id, or nil.
func (r *Room) Watcher(id MemberID) *Member {
	return findIn(r.Watchers, func(m Member) bool { return m.ID == id })
}

// Anyone returns the member or the watcher with the id, or nil.
func (r *Room) Anyone(id MemberID) *Member {
	if member := r.Member(id); member != nil {
		return member
	}
	return r.Watcher(id)
}

// AnyHolder returns the member or the watcher with the key, or nil.
func (r *Room) AnyHolder(key Key) *Member {
	if member := r.Holder(key); member != nil {
		return member
	}
	return findIn(r.Watchers, func(m Member) bool { return m.Key == key })
}

// SetWatchers takes a list that may be older or newer than the room. It leaves out whoever has a seat,
// has been removed, or is listed twice.
func (r *Room) SetWatchers(watchers []Member) {
	r.Watchers = nil
	for _, w := range watchers {
		known := r.Anyone(w.ID) != nil || r.AnyHolder(w.Key) != nil
		if !known && r.RemovalOf(w.Key) == nil && r.Watching == WatchingOn && len(r.Watchers) < MaxWatchers {
			r.Watchers = append(r.Watchers, w)
			r.LastMember = max(r.LastMember, w.ID)
		}
	}
}

// WatchersPresent counts the watchers who are not away.
func (r *Room) WatchersPresent() (count int) {
	for _, w := range r.Watchers {
		if w.Presence != Away {
			count++
		}
	}
	return count
}

// HasWatchersByCode is HasGuestsByCode for the watchers.
func (r *Room) HasWatchersByCode() bool {
	return !r.Meeting.FirstCode.IsZero() && slices.ContainsFunc(r.Watchers, func(m Member) bool { return m.ByCode })
}
