package wire

import (
	"slices"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/text"
	"wingmates/world"
)

// The longest lists in a Room.
const (
	MaxBans     = 256
	MaxRemovals = 32
)

// maxIdentity is the most bytes in a Member's Identity, and so in a ban.
const maxIdentity = 16

// vet reports whether a decoded message is in range, and cleans its text. It is the one place
// where that happens, so no handler, log or screen meets a control character from a peer.
func vet(message Message) bool {
	switch m := message.(type) {
	case *Join:
		m.Room, m.Nick = text.Clean(m.Room, MaxName), text.Nick(m.Nick)
		return m.Key != Key{} && m.Wish.vet()
	case *Call:
		return len(m.Nonce) == nonceSize
	case *Proof:
		return m.Handover >= 0 && m.Handover <= MaxHandover
	case *Sit:
		return m.Index >= 0 && m.Index < MaxSeats && m.Wish.vet()
	case *TakeSeat:
		return m.Wish.vet()
	case *Say:
		m.Text = text.Clean(m.Text, MaxChat)
	case *Kick:
		m.Text = text.Clean(m.Text, MaxChat)
	case *Choose:
		return m.Rotation < rotationCount
	case *Notice:
		m.Nick, m.Text = text.Clean(m.Nick, MaxName), text.Clean(m.Text, MaxSentence)
		return m.Kind < noticeKindCount
	case *Farewell:
		m.Text, m.Host.Endpoint = text.Clean(m.Text, MaxSentence), cleanEndpoint(m.Host.Endpoint)
	case *Answer:
		m.Host.Endpoint = cleanEndpoint(m.Host.Endpoint)
	case *Room:
		return m.vet()
	case *Audience:
		return vetWatchers(m.Watchers)
	}
	return true
}

// cleanEndpoint is needed because a player is told where the game has gone.
func cleanEndpoint(e address.Endpoint) address.Endpoint {
	return address.Endpoint(text.Clean(string(e), MaxSentence))
}

func (w *Wish) vet() bool {
	if w.Name != "" {
		w.Name = text.Nick(w.Name)
	}
	return slices.Contains([]world.Team{world.NoTeam, world.Red, world.Blue}, w.Team)
}

func (r *Room) vet() bool {
	if len(r.Members) > MaxMembers || len(r.Bans) > MaxBans || len(r.Removals) > MaxRemovals {
		return false
	}
	r.Name = text.Clean(r.Name, MaxName)
	return r.Settings.vet() && r.Match.vet() && r.vetMembers() && r.vetLine() && r.vetRemovals() && vetWatchers(r.Watchers)
}

// vetWatchers leaves it to Room.SetWatchers that an id and a key each name one thing.
func vetWatchers(watchers []Member) bool {
	for i := range watchers {
		if w := &watchers[i]; !w.vet() || len(w.Seats) > 0 {
			return false
		}
	}
	return len(watchers) <= MaxWatchers
}

func (r *Room) vetRemovals() bool {
	for i, removal := range r.Removals {
		if removal.Reason != Kicked && removal.Reason != Banned {
			return false
		}
		r.Removals[i].Text = text.Clean(removal.Text, MaxSentence)
	}
	return !slices.ContainsFunc(r.Bans, func(identity string) bool { return len(identity) > maxIdentity })
}

func (s *Settings) vet() bool {
	s.Server, s.Description = text.Clean(s.Server, MaxName), text.Clean(s.Description, MaxDescription)
	for i, offer := range s.Custom {
		if !IsSourceID(offer.ID) || len(offer.Modes) == 0 {
			return false
		}
		s.Custom[i].Name = text.Clean(offer.Name, MaxName)
	}
	return s.MaxPlayers <= MaxMembers && s.Watching < watchingCount &&
		len(s.Custom) <= MaxCustom+2
}

func (m *Match) vet() bool {
	if m.Wait == ForAutostart && m.Phase == Lobby { // there is no match to follow
		return false
	}
	return m.Phase < phaseCount && m.Pause < pauseCount && m.Wait < waitCount &&
		m.Choice.Rotation < rotationCount && isID(m.Choice.Mission)
}

// vetMembers also sees to it that an id, a key and a slot each name one thing, since whoever looks
// one up expects to find it.
func (r *Room) vetMembers() bool {
	for i := range r.Members {
		member := &r.Members[i]
		if !member.vet() || member.Seat(0) == nil || r.Member(member.ID) != member || r.Holder(member.Key) != member {
			return false
		}
	}
	var taken [world.MaxAircraft]bool
	for _, seat := range r.Seats {
		if taken[seat.Slot] {
			return false
		}
		taken[seat.Slot] = true
	}
	return r.Leader == 0 || r.Member(r.Leader) != nil
}

func (r *Room) vetLine() bool {
	for rank, heir := range r.Line {
		if r.Member(heir.Member) == nil || r.Rank(heir.Member) != rank || len(heir.ReachedBy) > MaxMembers {
			return false
		}
		r.Line[rank].Endpoint = cleanEndpoint(heir.Endpoint)
	}
	for i, lost := range r.Lost {
		r.Lost[i].Endpoint = cleanEndpoint(lost.Endpoint)
	}
	return len(r.Lost) <= MaxMembers && (r.Host == 0 || r.Rank(r.Host) < len(r.Line))
}

// isID reports whether a mission's id is fit to show. Cleaning it would make it another.
func isID(id string) bool { return id == text.Clean(id, MaxDescription) }

func (m *Member) vet() bool {
	m.Nick = text.Nick(m.Nick)
	last := -1
	for i := range m.Seats {
		seat := &m.Seats[i]
		if seat.Index <= last || seat.Index >= MaxSeats || seat.Slot >= world.MaxAircraft || !seat.vet() {
			return false
		}
		last = seat.Index
	}
	return m.ID != 0 && isID(m.Vote) && len(m.Identity) <= maxIdentity && m.Presence < presenceCount
}
