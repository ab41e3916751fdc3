package net

import (
	"net/netip"
	"slices"

	"wingmates/world"
)

// Room is what a program can know of its room besides the world. It is a copy made for reading,
// so the protocol can change while these names stay.
type Room struct {
	Game        string   `json:"game"` // random, and kept across a change of host
	Server      string   `json:"server"`
	Description string   `json:"description"`
	Name        string   `json:"name"`
	Dedicated   bool     `json:"dedicated"`
	Autostart   bool     `json:"autostart"`
	MaxPlayers  int      `json:"max_players"`
	Host        MemberID `json:"host"`
	Leader      MemberID `json:"leader"`
	Members     []Member `json:"members"`
	Heirs       []heir   `json:"heirs"` // who would take over from the host, best first
	Bans        []string `json:"bans"`  // hashes of banned identities

	Watchers      []Watcher `json:"watchers,omitempty"`       // who are here now; they are not among the Members
	NoWatchers    bool      `json:"no_watchers,omitempty"`    // watching is off
	NeverWatchers bool      `json:"never_watchers,omitempty"` // and no leader can turn it on

	Phase     Phase   `json:"phase"`
	Epoch     uint32  `json:"epoch"`
	Paused    bool    `json:"paused"`
	Voting    bool    `json:"voting"`
	Refitting bool    `json:"refitting,omitempty"` // the launch waits for pilots to Pick
	Countdown int     `json:"countdown_ms"`        // left when this was sent
	Choice    Choice  `json:"choice"`
	Missions  []Offer `json:"missions"`
	Run       Run     `json:"run"`

	LastMember   MemberID         `json:"last_member"`
	LastAircraft world.AircraftID `json:"last_aircraft"`
}

// MemberID names a Member. The first is 1, and 0 means nobody.
type MemberID uint32

// Member is one machine in a room.
type Member struct {
	ID    MemberID `json:"id"`
	Nick  string   `json:"nick"`
	Key   []byte   `json:"key"` // public; the member's token is the private half
	Bot   bool     `json:"bot"`
	Ready bool     `json:"ready"`
	Away  bool     `json:"away"`
	Vote  string   `json:"vote"`
	Seats []Seat   `json:"seats"` // by rising Index; the first is 0
}

// Seat is one aircraft of a Member.
type Seat struct {
	Index    int              `json:"index"`
	Slot     world.Slot       `json:"slot"`
	Aircraft world.AircraftID `json:"aircraft"`
	Wish     `json:"wish"`
	Parked   bool          `json:"parked"`
	Loadout  world.Loadout `json:"loadout"`         // that it carries into a mission
	Offer    world.Refits  `json:"offer,omitempty"` // to Pick one from
}

// Wish is what a pilot asks for: a name, an aircraft, a team.
type Wish struct {
	Name   string      `json:"name"`
	Craft  world.Craft `json:"craft"`
	Team   world.Team  `json:"team"`
	Assist bool        `json:"assist"`
	Bot    bool        `json:"bot"`
	Paint  uint8       `json:"paint,omitempty"` // an index into Rules.Paints
	Stars  uint8       `json:"stars,omitempty"` // that the pilot has earned, which open refits
}

// Choice is the mission, mode, difficulty and rotation that the leader has picked.
type Choice struct {
	Mission    string           `json:"mission"`
	Mode       world.Mode       `json:"mode"`
	Difficulty world.Difficulty `json:"difficulty"`
	Rotation   Rotation         `json:"rotation"`
	Daily      int32            `json:"daily,omitempty"` // makes endless the daily run of a date; see world.Setup
}

// Offer is a mission that may be chosen or voted for.
type Offer struct {
	ID    string       `json:"id"`
	Name  string       `json:"name"`
	Modes []world.Mode `json:"modes"`
}

// Run follows a team through the campaign. Session.Campaign has the rest.
type Run struct {
	Won         int              `json:"won"` // missions won in order from the first
	Score       int64            `json:"score"`
	Ranked      bool             `json:"ranked"`
	Difficulty  world.Difficulty `json:"difficulty"`
	LargestTeam int              `json:"largest_team"`
	Complete    bool             `json:"complete"` // the last mission has just been won
	Standard    bool             `json:"standard"` // this mission began at the strength that it is balanced for
}

// heir is a guest that listens, ready to host.
type heir struct {
	Member  MemberID       `json:"member"`
	Address netip.AddrPort `json:"address"` // zero if it is not reached by an IP address
	Reached int            `json:"reached"` // by this many other guests
}

// Phase is what a room is doing.
type Phase uint8

// The phases.
const (
	Lobby Phase = iota
	Playing
	Results
)

func (p Phase) String() string { return [...]string{"lobby", "playing", "results"}[p] }

// Rotation says how the next mission is picked.
type Rotation uint8

// The rotations.
const (
	InOrder Rotation = iota
	ByVote
	AtRandom
	ByLeader
)

// Notice is a banner or a line of chat.
type Notice struct {
	Kind NoticeKind `json:"kind"`
	From MemberID   `json:"from"`
	Nick string     `json:"nick"`
	Text string     `json:"text"`
}

// NoticeKind tells the two apart.
type NoticeKind uint8

// The kinds of notice.
const (
	Banner NoticeKind = iota
	Chat
)

// Member returns the member with the id, or nil.
func (r *Room) Member(id MemberID) *Member {
	for i := range r.Members {
		if r.Members[i].ID == id {
			return &r.Members[i]
		}
	}
	return nil
}

// Alone reports whether no member but id is present.
func (r *Room) Alone(id MemberID) bool {
	return !slices.ContainsFunc(r.Members, func(m Member) bool { return m.ID != id && !m.Away })
}

// Clone returns a copy whose members, watchers, heirs and bans may be changed without touching r.
func (r *Room) Clone() *Room {
	clone := *r
	clone.Members, clone.Heirs, clone.Bans = slices.Clone(r.Members), slices.Clone(r.Heirs), slices.Clone(r.Bans)
	clone.Watchers = slices.Clone(r.Watchers)
	for i := range clone.Members {
		clone.Members[i].Seats = slices.Clone(clone.Members[i].Seats)
	}
	return &clone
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
