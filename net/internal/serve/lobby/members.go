package lobby

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"wingmates/net/internal/protocol/text"
	"wingmates/net/internal/protocol/wire"
)

// Admit gives a newcomer a place and a first seat, or says why not.
func (l *Lobby) Admit(join *wire.Join) (wire.MemberID, *wire.Farewell) {
	if len(l.Members) >= l.MaxPlayers {
		return 0, l.Full()
	}
	// A person comes before a bot wingman.
	slot, ok := l.freeSlot(func(s *wire.Seat) bool { return s.Parked || s.Bot })
	if !ok {
		return 0, full("The game is full, with %d aircraft; try again when somebody has left.", slotCount)
	}
	l.LastMember++
	member := wire.Member{ID: l.LastMember, Nick: l.uniqueName(join.Nick, nil), Key: join.Key, Bot: join.Bot, Ready: join.Bot}
	member.Seats = []wire.Seat{l.newSeat(0, slot, join.Wish, member.Nick)}
	if len(l.Members) > 0 {
		l.Announce(member.Nick, "joined")
	}
	l.Members = append(l.Members, member)
	l.settle()
	return member.ID, nil
}

// Full returns the refusal for one player too many.
func (l *Lobby) Full() *wire.Farewell {
	return full("The game is full, with %d players; try again when somebody has left.", l.MaxPlayers)
}

func full(format string, limit int) *wire.Farewell {
	return &wire.Farewell{Reason: wire.Full, Text: fmt.Sprintf(format, limit)}
}

// Holder returns the member whose token has the public key, or nil.
func (l *Lobby) Holder(key []byte) *wire.Member {
	for i := range l.Members {
		if bytes.Equal(l.Members[i].Key, key) {
			return &l.Members[i]
		}
	}
	return nil
}

// Remove takes a member and all its seats out of the room, and tells the others how it went.
func (l *Lobby) Remove(id wire.MemberID, how string) {
	if member := l.Member(id); member != nil {
		l.Announce(member.Nick, how)
		l.Members = slices.DeleteFunc(l.Members, func(m wire.Member) bool { return m.ID == id })
		l.settle()
	}
}

// SetAway says whether a member is out of touch.
func (l *Lobby) SetAway(id wire.MemberID, away bool) {
	if member := l.Member(id); member.Away != away {
		member.Away = away
		l.settle()
	}
}

// SetHost names the member in whose process the server runs.
func (l *Lobby) SetHost(id wire.MemberID) {
	l.Host = id
	l.settle()
}

// Ban shuts one copy of the game out. An address would shut out its whole household.
func (l *Lobby) Ban(identity string) {
	if identity != "" {
		l.Bans = append(l.Bans[max(len(l.Bans)+1-wire.MaxBans, 0):], banOf(identity))
	}
}

// Banned reports whether Ban has been called with the identity.
func (l *Lobby) Banned(identity string) bool { return slices.Contains(l.Bans, banOf(identity)) }

func banOf(identity string) string {
	sum := sha256.Sum256([]byte(identity))
	return hex.EncodeToString(sum[:8])
}

// settle draws the consequences of a change in who is present.
func (l *Lobby) settle() {
	l.changed = true
	leader := l.rightfulLeader()
	if leader != l.Leader || l.pausedAlone && !l.Alone(leader) {
		l.Paused, l.pausedAlone = false, false
	}
	if leader != l.Leader && l.Leader != 0 && leader != 0 && !l.Alone(leader) {
		l.Announce(l.Member(leader).Nick, "leads now")
	}
	l.Leader = leader
}

// rightfulLeader is the host, or else the human who has been here longest and is not away.
func (l *Lobby) rightfulLeader() wire.MemberID {
	if l.Member(l.Host) != nil {
		return l.Host
	}
	for _, member := range l.Members {
		if !member.Bot && !member.Away {
			return member.ID
		}
	}
	return 0
}

// uniqueName returns name, with a suffix if any seat but own has one like it.
func (l *Lobby) uniqueName(name string, own *wire.Seat) string {
	return text.Unique(name, func(folded string) bool {
		for _, seat := range l.Seats {
			if seat != own && text.Fold(seat.Name) == folded {
				return true
			}
		}
		return false
	})
}
