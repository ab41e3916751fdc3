package server

import (
	"crypto/ed25519"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// hostedBench returns a player's game, and its four guests.
func hostedBench(t *testing.T) (*bench, []*peer) {
	t.Helper()
	b := newBench(t)
	b.config.Lobby.Dedicated, b.config.Token = false, ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	host := &peer{Link: b.Connect(), bench: b, key: b.config.Token}
	b.peers = append(b.peers, host)
	host.raw(hello.Encode())
	host.say(&wire.Join{Key: wire.KeyOf(host.key), Identity: "host"})
	b.run(1)
	guests := []*peer{b.join(""), b.join(""), b.join(""), b.join("")}
	b.keepAlive(6*world.TicksPerSecond, b.peers...)
	return b, guests
}

func (b *bench) keepAlive(ticks int, peers ...*peer) {
	for range ticks {
		for _, p := range peers {
			p.datagram((&wire.Up{}).Encode())
		}
		b.run(1)
	}
}

// comeBack has a guest claim to have hosted all others, and to have banned somebody. Only the signers vouch for that.
func (b *bench) comeBack(t *testing.T, successor *peer, signers ...*peer) {
	t.Helper()
	b.comeBackWith(t, func(*wire.Room) {}, successor, signers...)
}

func (b *bench) comeBackWith(t *testing.T, change func(*wire.Room), successor *peer, signers ...*peer) {
	t.Helper()
	theirs, key := b.rooms[0].room.lobby.Clone(), wire.KeyOf(successor.key)
	theirs.Host, theirs.Phase, theirs.Bans = theirs.Holder(key).ID, wire.Lobby, []string{"theirs"}
	theirs.Line = append(theirs.Line, wire.Heir{Member: theirs.Host})
	challenge := wire.Challenge{Nonce: wire.NewNonce(), Host: key}
	for _, p := range b.peers {
		signer := successor
		if slices.Contains(signers, p) {
			signer = p
		}
		if member := theirs.Holder(wire.KeyOf(p.key)); member != nil {
			member.Presence, member.Proof = wire.Present, wire.SeatProof{Nonce: challenge.Nonce, Signature: challenge.TokenProof(signer.key)}
		}
	}
	change(theirs)
	handover := (&wire.Handover{Room: theirs}).Encode()

	again := b.connect("198.18.0.1")
	again.raw(hello.Encode())
	again.say(&wire.Join{Key: key, Game: theirs.Game})
	b.run(1)
	asked, err := wire.DecodeFromServer(again.heard[1])
	require.NoError(t, err)
	require.IsType(t, &wire.Challenge{}, asked)
	again.say(&wire.Proof{Proof: asked.(*wire.Challenge).TokenProof(successor.key), Handover: len(handover)})
	for part := range slices.Chunk(handover, 100) {
		again.say(&wire.HandoverPart{Data: part})
	}
	b.run(1)
	require.Nil(t, again.farewell, "it gets its seat in any case")
}

func TestHandoverIsTakenOnlyFromAMajorityThatWasAwayAndSpeaksForItself(t *testing.T) {
	for name, c := range map[string]struct {
		away, signers int
		adopted       bool
	}{
		"three of four":                  {away: 3, signers: 3, adopted: true},
		"two of four":                    {away: 4, signers: 2},
		"one who signs for all":          {away: 4, signers: 1},
		"old proofs of those still here": {away: 1, signers: 4},
	} {
		b, guests := hostedBench(t)
		b.keepAlive(4*world.TicksPerSecond, append([]*peer{b.peers[0]}, guests[c.away:]...)...)
		b.comeBack(t, guests[0], guests[:c.signers]...)
		room := b.rooms[0].room.lobby
		assert.Equal(t, c.adopted, room.Phase == wire.Lobby, name)
		assert.Equal(t, c.adopted, len(room.Bans) > 0, name)
		assert.EqualValues(t, 1, room.Host, name)
		assert.EqualValues(t, 1, room.Leader, name)
	}
}

func TestWhoJoinedAfterTheSplitHasNoSay(t *testing.T) {
	b, guests := hostedBench(t)
	b.keepAlive(4*world.TicksPerSecond, b.peers[0], guests[2], guests[3])
	friends := []*peer{b.join(""), b.join("")}
	b.keepAlive(4*world.TicksPerSecond, b.peers[0], guests[2], guests[3])
	b.comeBack(t, guests[0], append(friends, guests[:2]...)...)
	assert.Equal(t, wire.Playing, b.rooms[0].room.lobby.Phase)
}

func TestSuccessorRemovesNeitherTheHostNorThoseWhoJoinedItAfterTheSplit(t *testing.T) {
	b, guests := hostedBench(t)
	b.keepAlive(4*world.TicksPerSecond, b.peers[0])
	newcomer := b.join("")
	b.comeBackWith(t, func(theirs *wire.Room) {
		for _, p := range []*peer{b.peers[0], newcomer, guests[3]} {
			member := theirs.Holder(wire.KeyOf(p.key))
			theirs.Removals = append(theirs.Removals, wire.Removal{Key: member.Key, Reason: wire.Banned})
			theirs.Bans = append(theirs.Bans, member.Identity)
		}
	}, guests[0], guests[:3]...)

	room := b.rooms[0].room.lobby
	require.Equal(t, wire.Lobby, room.Phase, "its game goes on")
	guests[3].refused(t, wire.Banned, "")
	assert.Nil(t, newcomer.farewell)
	assert.False(t, room.Banned("host"))
	assert.Len(t, room.Bans, 2)
}

func TestHandoverThatWouldBreakTheRoomIsNotTaken(t *testing.T) {
	for name, spoil := range map[string]func(*wire.Room){
		"member ids about to wrap":     func(r *wire.Room) { r.LastMember = math.MaxUint32 },
		"aircraft ids about to wrap":   func(r *wire.Room) { r.LastAircraft = math.MaxUint32 },
		"a member id yet to be given":  func(r *wire.Room) { r.Members[4].ID = r.LastMember + 1 },
		"an aircraft yet to be given":  func(r *wire.Room) { r.Members[4].Seats[0].Aircraft = r.LastAircraft + 1 },
		"no aircraft":                  func(r *wire.Room) { r.Members[4].Seats[0].Aircraft = 0 },
		"one aircraft twice":           func(r *wire.Room) { r.Members[4].Seats[0].Aircraft = 1 },
		"a next match without a first": func(r *wire.Room) { r.Wait = wire.ForAutostart },
		"a removal that is none":       func(r *wire.Room) { r.Removals = []wire.Removal{{Key: wire.Key{9}, Reason: wire.Moved}} },
		"a ban that fills the Room":    func(r *wire.Room) { r.Bans = []string{strings.Repeat("x", 120_000)} },
	} {
		t.Run(name, func(t *testing.T) {
			b, guests := hostedBench(t)
			b.keepAlive(4*world.TicksPerSecond, b.peers[0])
			b.comeBackWith(t, spoil, guests[0], guests[:3]...)
			require.Len(t, b.rooms, 1)
			assert.Equal(t, wire.Playing, b.rooms[0].room.lobby.Phase)
		})
	}
}
