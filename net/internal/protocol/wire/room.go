package wire

import (
	"slices"

	"wingmates/world"
)

// MemberID names one machine's place in a room. The first is 1, and 0 means nobody.
type MemberID uint32

// Room is all of a room's state besides the world. The server changes it, and every member is sent
// all of it, so that any of them can carry the room on. Its only secrets are in Meeting.
type Room struct {
	Game string `json:"game"` // random, and kept across a change of host
	Name string `json:"name"`
	Settings
	Meeting Meeting `json:"meeting,omitzero"`

	Members      []Member         `json:"members"`
	Watchers     []Member         `json:"watchers,omitempty"` // with no seats; sent as an Audience
	Leader       MemberID         `json:"leader"`
	LastMember   MemberID         `json:"last_member"`
	LastAircraft world.AircraftID `json:"last_aircraft"`
	Bans         []string         `json:"bans"` // of Member.Identity
	Removals     []Removal        `json:"removals"`

	Succession
	Match
}

// Settings is how the founding host has set the room up.
type Settings struct {
	Server      string   `json:"server"`
	Description string   `json:"description"`
	Dedicated   bool     `json:"dedicated"`
	Autostart   bool     `json:"autostart"`
	Locked      bool     `json:"locked"` // a newcomer needs the password
	MaxPlayers  int      `json:"max_players"`
	Watching    Watching `json:"watching,omitempty"` // which the leader may change
	Seed        uint64   `json:"seed"`               // of every match; 0 draws a new one for each
	Custom      []Offer  `json:"custom,omitempty"`   // the host's own missions; never changed in place
}

// Match is what a room is flying, and what it will fly next.
type Match struct {
	Phase     Phase          `json:"phase"`
	Epoch     uint32         `json:"epoch"`  // changes whenever the room's world is replaced
	Launch    uint32         `json:"launch"` // the epoch in which the match began, which names it across changes of host
	Pause     Pause          `json:"pause"`
	Wait      Wait           `json:"wait"`
	Countdown world.Tick     `json:"countdown"` // left of the Wait, if that has an end
	Choice    Choice         `json:"choice"`
	Campaign  world.Campaign `json:"campaign"`
	Random    uint64         `json:"random"` // draws seeds and breaks ties
}

// Phase is what a room is doing.
type Phase uint8

// The phases.
const (
	Lobby Phase = iota
	Playing
	Results
	phaseCount
)

func (p Phase) String() string { return [phaseCount]string{"lobby", "playing", "results"}[p] }

// Pause says whether the battle stands still, and what ends that.
type Pause uint8

// The pauses.
const (
	NotPaused    Pause = iota
	PausedAlone        // also ends when somebody comes, who would otherwise meet a frozen battle
	PausedForAll       // only the leader ends it
	pauseCount
)

// Wait is what stands between a room and its next launch.
type Wait uint8

// The waits.
const (
	ForLeader Wait = iota
	ForFirstMember
	ForReady
	ForVotes
	ForAutostart
	ForRefits
	waitCount
)

// Rotation says how the next mission is picked.
type Rotation uint8

// The rotations.
const (
	InOrder Rotation = iota
	ByVote
	AtRandom
	ByLeader
	rotationCount
)

// Member is one machine in a room.
type Member struct {
	ID       MemberID `json:"id"`
	Nick     string   `json:"nick"`
	Key      Key      `json:"key"`
	Identity string   `json:"identity"` // a hash of Join.Identity, or "" for none
	Bot      bool     `json:"bot"`
	ByCode   bool     `json:"by_code,omitempty"`
	Ready    bool     `json:"ready"`
	Vote     string   `json:"vote"`
	Seats    []Seat   `json:"seats"` // by rising Index; the first is 0

	Presence Presence  `json:"presence"`
	Proof    SeatProof `json:"proof,omitzero"` // with which it took its seat at this host
}

// Presence says whether the host is in touch with a member.
type Presence uint8

// The presences.
const (
	Present  Presence = iota
	Expected          // it was present with the last host, and has not yet reached this one
	Away
	presenceCount
)

// Seat is one aircraft of a member.
type Seat struct {
	Index    int              `json:"index"`
	Slot     world.Slot       `json:"slot"`
	Aircraft world.AircraftID `json:"aircraft"`
	Wish     `json:"wish"`
	Parked   bool `json:"parked"`
}

// Wish is what a pilot asks for.
type Wish struct {
	Name   string      `json:"name"`
	Craft  world.Craft `json:"craft"`
	Team   world.Team  `json:"team"`
	Assist bool        `json:"assist"`
	Bot    bool        `json:"bot"`
	Paint  uint8       `json:"paint"`
	Stars  uint8       `json:"stars"`
}

// Choice is what the leader has picked.
type Choice struct {
	Mission    string           `json:"mission"`
	Mode       world.Mode       `json:"mode"`
	Difficulty world.Difficulty `json:"difficulty"`
	Rotation   Rotation         `json:"rotation"`
	Daily      int32            `json:"daily,omitempty"` // see world.Setup
}

// Removal is a key that was kicked or banned, and what its holder is told.
type Removal struct {
	Key    Key    `json:"key"`
	Reason Reason `json:"reason"`
	Text   string `json:"text"`
}

// Member returns the member with the id, or nil.
func (r *Room) Member(id MemberID) *Member {
	return r.find(func(m Member) bool { return m.ID == id })
}

// Holder returns the member with the key, or nil.
func (r *Room) Holder(key Key) *Member {
	return r.find(func(m Member) bool { return m.Key == key })
}

// RemovalOf returns what the holder of a key is told if it has been kicked or banned, and else nil.
func (r *Room) RemovalOf(key Key) *Farewell {
	for _, removal := range r.Removals {
		if removal.Key == key {
			return &Farewell{Reason: removal.Reason, Text: removal.Text}
		}
	}
	return nil
}

// Pardon strikes out any kick or ban of a member.
func (r *Room) Pardon(member Member) {
	r.Removals = slices.DeleteFunc(r.Removals, func(removal Removal) bool { return removal.Key == member.Key })
	r.Bans = slices.DeleteFunc(r.Bans, func(identity string) bool { return identity == member.Identity })
}

func (r *Room) find(matches func(Member) bool) *Member { return findIn(r.Members, matches) }

func findIn(members []Member, matches func(Member) bool) *Member {
	if i := slices.IndexFunc(members, matches); i >= 0 {
		return &members[i]
	}
	return nil
}

// Alone reports whether every member but id is away.
func (r *Room) Alone(id MemberID) bool {
	return !slices.ContainsFunc(r.Members, func(m Member) bool { return m.ID != id && m.Presence != Away })
}

// Seats iterates over every seat in the room, with its member.
func (r *Room) Seats(yield func(*Member, *Seat) bool) {
	for m := range r.Members {
		member := &r.Members[m]
		for s := range member.Seats {
			if !yield(member, &member.Seats[s]) {
				return
			}
		}
	}
}

// Seat returns the member's seat with the index, or nil.
func (m *Member) Seat(index int) *Seat {
	for i := range m.Seats {
		if m.Seats[i].Index == index {
			return &m.Seats[i]
		}
	}
	return nil
}

// Entrant returns the seat's pilot as the campaign knows them.
func (s *Seat) Entrant() world.Entrant {
	return world.Entrant{Aircraft: s.Aircraft, Name: s.Name, Stars: int(s.Stars)}
}

// Clone returns a copy that may be changed without touching r.
func (r *Room) Clone() *Room {
	clone := *r
	clone.Members, clone.Bans, clone.Removals = slices.Clone(r.Members), slices.Clone(r.Bans), slices.Clone(r.Removals)
	for i := range clone.Members {
		clone.Members[i].Seats = slices.Clone(clone.Members[i].Seats)
	}
	clone.Line, clone.Lost, clone.Watchers = slices.Clone(r.Line), slices.Clone(r.Lost), slices.Clone(r.Watchers)
	for i := range clone.Line {
		clone.Line[i].ReachedBy = slices.Clone(clone.Line[i].ReachedBy)
	}
	return &clone
}
