package lobby

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"wingmates/net/internal/protocol/wire"
)

// kick removes a member or a watcher, present or away, on the leader's order.
func (l *Lobby) kick(order *wire.Kick) error {
	member := l.Anyone(order.Member)
	switch {
	case member == nil || member.ID == l.Leader:
		return nil
	case member.ID == l.Host:
		return advice(member.Nick + " hosts the game, and cannot be removed.")
	case member.ID == l.Founder:
		return advice(member.Nick + " may come back to host the game, and cannot be removed.")
	}
	removal, how := wire.Removal{Key: member.Key, Reason: wire.Kicked}, "kicked"
	if order.Ban {
		removal.Reason, how = wire.Banned, "banned"
	}
	if order.Ban && member.Identity != "" {
		l.Bans = appendNewest(l.Bans, wire.MaxBans, member.Identity)
	}
	removal.Text = "You were " + how + " by " + l.Member(l.Leader).Nick
	if order.Text != "" { // either way it ends in a player's words, so it gets no full stop
		removal.Text += ": " + order.Text
	}
	l.Removals = appendNewest(l.Removals, wire.MaxRemovals, removal)
	if l.Watcher(member.ID) != nil { // who would otherwise go quietly
		l.Announce(member.Nick, "was "+how)
	}
	l.Remove(member.ID, "was "+how)
	if order.Ban {
		l.renewCode()
	}
	return nil
}

// Banned reports whether a copy of the game is shut out. Banning an address would shut out its whole household.
func (l *Lobby) Banned(identity string) bool {
	return identity != "" && slices.Contains(l.Bans, l.hashIdentity(identity))
}

// hashIdentity lets every member know whom a ban is for, without being able to pose as them or to
// recognise them in another game.
func (l *Lobby) hashIdentity(identity string) string {
	if identity == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(l.Game + identity))
	return hex.EncodeToString(sum[:8])
}

// appendNewest adds the items that the list lacks, and drops the oldest beyond the limit.
func appendNewest[T comparable](list []T, limit int, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list[max(len(list)-limit, 0):]
}
