package wire

import (
	"crypto/ed25519"

	"wingmates/net/internal/protocol/text"
	"wingmates/world"
)

// The longest lists in a Room.
const (
	MaxBans   = 256
	maxOffers = 64
)

// vet reports whether a decoded message is in range, and cleans its text. It is the one place
// where that happens, so no handler, log or screen meets a control character from a peer.
func vet(message Message) bool {
	switch m := message.(type) {
	case *Join:
		m.Room, m.Nick = text.Clean(m.Room, MaxName), text.Nick(m.Nick)
		return len(m.Key) == ed25519.PublicKeySize && m.Wish.vet()
	case *Sit:
		return m.Index >= 0 && m.Index < MaxSeats && m.Wish.vet()
	case *Say:
		m.Text = text.Clean(m.Text, MaxChat)
	case *Kick:
		m.Text = text.Clean(m.Text, MaxChat)
	case *Choose:
		return m.Rotation <= ByLeader
	case *Notice:
		m.Nick, m.Text = text.Clean(m.Nick, MaxName), text.Clean(m.Text, MaxSentence)
		return m.Kind <= Chat
	case *Farewell:
		m.Text = text.Clean(m.Text, MaxSentence)
	case *Room:
		return m.vet()
	}
	return true
}

func (w *Wish) vet() bool {
	if w.Name != "" {
		w.Name = text.Nick(w.Name)
	}
	return w.Team <= world.Blue
}

func (r *Room) vet() bool {
	if r.Phase > Results || r.Choice.Rotation > ByLeader || len(r.Members) > MaxMembers ||
		len(r.Heirs) > MaxMembers || len(r.Bans) > MaxBans || len(r.Missions) > maxOffers ||
		r.MaxPlayers > MaxMembers || r.Run.Won < 0 {
		return false
	}
	r.Server, r.Name = text.Clean(r.Server, MaxName), text.Clean(r.Name, MaxName)
	r.Description = text.Clean(r.Description, MaxDescription)
	for i := range r.Missions {
		offer := &r.Missions[i]
		if offer.Name = text.Clean(offer.Name, MaxName); !isID(offer.ID) || len(offer.Modes) == 0 {
			return false
		}
	}
	return isID(r.Choice.Mission) && r.vetMembers()
}

// vetMembers also sees to it that an id names one member, since whoever looks one up expects to find it.
func (r *Room) vetMembers() bool {
	for i := range r.Members {
		if member := &r.Members[i]; !member.vet() || member.ID == 0 || r.Member(member.ID) != member {
			return false
		}
	}
	for _, heir := range r.Heirs {
		if r.Member(heir.Member) == nil || !heir.Address.IsValid() {
			return false
		}
	}
	return r.Leader == 0 || r.Member(r.Leader) != nil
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
	return m.Seat(0) != nil && isID(m.Vote) && len(m.Key) == ed25519.PublicKeySize
}
