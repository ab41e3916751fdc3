package server

import (
	"bytes"
	"crypto/ed25519"
	"fmt"
	"log/slog"
	"net/netip"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/lobby"
	"wingmates/net/internal/transport/link"
	"wingmates/world"
)

var rules = sync.OnceValues(func() (*world.Rules, error) { return world.LoadRules(assets.Rules()) })

var hello = wire.Hello{Protocol: wire.Protocol, Fingerprint: 1, Version: "1.2.3"}

// bench drives a server's synchronous core, with clients that say exactly what a test wants.
type bench struct {
	*Server
	now   time.Time
	peers []*peer
}

type peer struct {
	link.Link
	bench    *bench
	key      ed25519.PrivateKey
	deaf     bool
	heard    [][]byte
	farewell *wire.Farewell
}

// from gives a link a peer's address.
type from struct {
	link.Link
	address netip.AddrPort
}

func (f from) Peer() link.Peer { return link.Peer{Transport: link.QUIC, Address: f.address} }

func newBench(t testing.TB) *bench {
	t.Helper()
	r, err := rules()
	require.NoError(t, err)
	setup := world.Setup{Mission: r.Missions()[0], Seed: 1}
	config := lobby.Config{MaxPlayers: wire.MaxMembers, Dedicated: true, Autostart: true, Setup: setup}
	return &bench{Server: New(Config{Rules: r, Hello: hello, Lobby: config}), now: time.Unix(1, 0)}
}

func (b *bench) connect(ip string) *peer {
	near, far := link.Pair()
	seed := fmt.Appendf(nil, "%032d", len(b.peers))
	p := &peer{Link: near, bench: b, key: ed25519.NewKeyFromSeed(seed)}
	b.peers = append(b.peers, p)
	b.Accept(from{far, netip.AddrPortFrom(netip.MustParseAddr(ip), 1)})
	b.Advance(b.now)
	return p
}

func (b *bench) join(room string) *peer { return b.joinFrom("198.18.0.1", room) }

func (b *bench) joinFrom(ip, room string) *peer {
	p := b.connect(ip)
	p.raw(hello.Encode())
	p.say(&wire.Join{Room: room, Key: wire.KeyOf(p.key), Identity: fmt.Sprint(len(b.peers))})
	b.run(1)
	return p
}

func (b *bench) run(ticks int) {
	for range ticks {
		b.now = b.now.Add(wire.TickLength)
		b.Advance(b.now)
		for _, p := range b.peers {
			p.read()
		}
	}
}

func (p *peer) raw(data []byte)          { p.Send(link.Packet{Data: data, Reliable: true, At: p.bench.now}) }
func (p *peer) say(message wire.Message) { p.raw(wire.Encode(message)) }
func (p *peer) datagram(data []byte)     { p.Send(link.Packet{Data: data, At: p.bench.now}) }

func (p *peer) read() {
	for !p.deaf {
		packet, ok := p.Receive(p.bench.now)
		if !ok {
			return
		}
		if !packet.Reliable {
			continue
		}
		p.heard = append(p.heard, packet.Data)
		if message, err := wire.DecodeFromServer(packet.Data); err == nil {
			if farewell, ok := message.(*wire.Farewell); ok {
				p.farewell = farewell
			}
		}
	}
}

func (p *peer) refused(t *testing.T, reason wire.Reason, words string) {
	t.Helper()
	require.NotNil(t, p.farewell)
	assert.Equal(t, reason, p.farewell.Reason)
	assert.Contains(t, p.farewell.Text, words)
	assert.Error(t, p.Err(), "the link is closed")
}

func TestAnotherVersionIsToldBothVersions(t *testing.T) {
	b := newBench(t)
	for _, other := range []wire.Hello{{Protocol: 99, Fingerprint: 1, Version: "9.0"}, {Protocol: wire.Protocol, Fingerprint: 2, Version: "9.0"}} {
		p := b.connect("198.18.0.1")
		p.raw(append(other.Encode(), "something that a later version adds"...))
		b.run(1)
		assert.Equal(t, hello.Encode(), p.heard[0], "a client that cannot read the rest still learns ours")
		p.refused(t, wire.WrongVersion, "1.2.3")
		p.refused(t, wire.WrongVersion, "9.0")
	}
}

func TestMalformedPacketsAndInputForOtherSeatsChangeNothing(t *testing.T) {
	play := func(mischief func(*peer, world.Tick)) uint64 {
		b := newBench(t)
		b.join("")
		pest := b.join("")
		for range 100 {
			tick := b.rooms[0].room.battle.World.Tick
			pest.datagram((&wire.Up{Flying: true, Epoch: 1, Ack: tick, Tick: tick}).Encode())
			mischief(pest, tick)
			b.run(1)
		}
		require.Nil(t, pest.farewell)
		return b.rooms[0].room.battle.World.Hash()
	}
	calm := play(func(*peer, world.Tick) {})
	shove := []world.Input{{Stick: 5, Buttons: world.Fire}}
	up := func(epoch uint8, tick, ahead world.Tick, seat int) []byte {
		up := wire.Up{Flying: true, Epoch: epoch, Ack: tick, Tick: tick + ahead}
		up.Inputs[seat] = shove
		return up.Encode()
	}
	assert.NotEqual(t, calm, play(func(p *peer, tick world.Tick) { p.datagram(up(1, tick, 1, 0)) }), "honest input does count")
	assert.Equal(t, calm, play(func(p *peer, tick world.Tick) {
		p.datagram(up(1, tick, 1, 1+int(tick%3)))
		p.datagram(up(2, tick, 1, 0))
		p.datagram(up(1, tick, wire.MaxAhead+1, 0))
		p.datagram(up(1, tick, 1, 0)[:12])
		p.raw([][]byte{nil, {3, '{'}, {200}, wire.Encode(&wire.Sit{Index: 9}), wire.Encode(&wire.Welcome{})}[tick%5])
	}))
}

func TestEachRateLimitEndsTheLinkWithItsReason(t *testing.T) {
	floods := map[string]func(*peer){
		"messages a second":              func(p *peer) { p.say(&wire.Ready{}) },
		"datagrams a second":             func(p *peer) { p.datagram([]byte{0}) },
		"request a second for the world": func(p *peer) { p.say(&wire.WantWorld{}) },
	}
	for words, flood := range floods {
		b := newBench(t)
		bystander, pest := b.join(""), b.join("")
		for range 6 {
			for range 100 {
				flood(pest)
			}
			b.run(1)
		}
		pest.refused(t, wire.OverLimit, words)
		assert.NoError(t, bystander.Err())
	}
}

func TestConnectionsFromOneAddressAreLimitedAndOthersStillGetIn(t *testing.T) {
	b := newBench(t)
	for i := range maxLinksPerAddress {
		require.Nil(t, b.join(fmt.Sprint("room ", i/wire.MaxMembers)).farewell)
	}
	b.join("another").refused(t, wire.OverLimit, "connections from one address")
	neighbour := b.connect("198.18.0.2")
	b.run(1)
	assert.Nil(t, neighbour.farewell)
}

func TestUnfinishedHandshakesAreLimitedAndTimeOut(t *testing.T) {
	b := newBench(t)
	for i := range maxVisitors + 1 {
		b.connect(fmt.Sprintf("198.18.%d.1", i%4))
	}
	b.run(1)
	b.peers[maxVisitors].refused(t, wire.OverLimit, "unfinished handshakes")
	require.Nil(t, b.peers[0].farewell)
	b.run(int(handshakeTime/wire.TickLength) + 1)
	b.peers[0].refused(t, wire.NoAnswer, "not finished in time")
	assert.Nil(t, b.join("").farewell)
}

func TestRoomsAreMadeOnDemandUpToALimitAndRemovedWhenEmpty(t *testing.T) {
	b := newBench(t)
	for i := range maxRooms {
		b.joinFrom("127.0.0.1", fmt.Sprint(i))
	}
	b.join("one more").refused(t, wire.OverLimit, "64 rooms")
	b.peers[0].say(&wire.Goodbye{})
	b.run(1)
	assert.Len(t, b.rooms, maxRooms-1)
	assert.Nil(t, b.join("one more").farewell)
}

func TestOneRoomsFailureLeavesTheOthersRunning(t *testing.T) {
	b := newBench(t)
	unlucky, lucky := b.join("red"), b.join("blue")
	b.rooms[0].room.battle.World.Setup.Mission = nil
	b.rooms[0].room.lobby.Members = nil
	b.run(30)
	unlucky.refused(t, wire.Failed, "room failed")
	require.Len(t, b.rooms, 1)
	assert.Greater(t, b.rooms[0].room.battle.World.Tick, world.Tick(29))
	assert.NoError(t, lucky.Err())
}

func TestClientThatNeverReadsIsCutOffAndItsSeatFreed(t *testing.T) {
	b := newBench(t)
	deaf, busy := b.join(""), b.join("")
	deaf.deaf = true
	for ticks := 0; b.rooms[0].room.guest(1) != nil; ticks += 6 {
		require.Less(t, ticks, 4*60*world.TicksPerSecond)
		b.rooms[0].room.lobby.Pause = wire.PausedForAll
		deaf.datagram((&wire.Up{}).Encode())
		busy.datagram((&wire.Up{}).Encode())
		busy.say(&wire.Ready{})
		b.run(6)
	}
	assert.NoError(t, busy.Err())
}

func TestPublicKeyAloneClaimsNoSeat(t *testing.T) {
	b := newBench(t)
	owner, thief := b.join(""), b.connect("198.18.0.2")
	thief.raw(hello.Encode())
	thief.say(&wire.Join{Key: wire.KeyOf(owner.key)})
	b.run(1)
	message, err := wire.DecodeFromServer(thief.heard[1])
	require.NoError(t, err)
	challenge, ok := message.(*wire.Challenge)
	require.True(t, ok)
	thief.say(&wire.Proof{Proof: challenge.TokenProof(thief.key)})
	b.run(1)
	thief.refused(t, wire.Gone, "seat")
	assert.NoError(t, owner.Err())
	assert.False(t, bytes.Contains(bytes.Join(thief.heard, nil), owner.key.Seed()))
}

func TestStalledServerSkipsTheTimeAndBlamesNobody(t *testing.T) {
	b := newBench(t)
	b.join("")
	r := b.rooms[0].room
	tick, clockResets := r.battle.World.Tick, r.clockResets
	b.now = b.now.Add(2 * time.Second)
	b.run(1)
	assert.Equal(t, tick+1, r.battle.World.Tick)
	assert.NotEqual(t, clockResets, r.clockResets, "clients are told to set their clocks again")
	assert.Equal(t, wire.Present, r.lobby.Members[0].Presence)
}

func TestServerThatFrozeForLongerThanClientsWaitHoldsTheirSeatsAndDropsTheirLinks(t *testing.T) {
	b := newBench(t)
	p := b.join("")
	b.run(1)
	p.datagram((&wire.Up{}).Encode())
	b.now = b.now.Add(10 * time.Minute)
	b.run(2)
	assert.Error(t, p.Err())
	assert.Equal(t, wire.Away, b.rooms[0].room.lobby.Members[0].Presence, "what it sent before is no sign of life")
}

// FuzzWhateverASeatedClientSendsNoRoomFails cuts the input at each zero byte into packets.
func FuzzWhateverASeatedClientSendsNoRoomFails(f *testing.F) {
	seeds := []wire.Message{
		&wire.Sit{Index: 2, Wish: wire.Wish{Craft: 200, Bot: true}}, &wire.Stand{Index: 2}, &wire.Order{Verb: wire.ToLobby},
		&wire.Choose{Mode: world.Endless, Rotation: wire.ByVote}, &wire.Order{Verb: wire.Launch}, &wire.Vote{Mission: "endless"},
		&wire.Order{Verb: wire.Retry}, &wire.Order{Verb: wire.Next}, &wire.Order{Verb: wire.Freeze}, &wire.WantMission{}, &wire.WantWorld{},
		&wire.Say{Text: "hi"}, &wire.Reached{Member: 2}, &wire.StandBy{Port: 1}, &wire.Call{Nonce: wire.NewNonce()},
		&wire.Order{Verb: wire.ToLobby}, &wire.GiveUpSeats{}, &wire.TakeSeat{}, &wire.Order{Verb: wire.RefuseWatchers}, &wire.Kick{Member: 2, Ban: true}, &wire.Goodbye{},
	}
	var all []byte
	for _, seed := range seeds {
		all = append(append(all, wire.Encode(seed)...), 0)
		f.Add(all)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		b := newBench(t)
		leader, other := b.join(""), b.join("")
		watcher := b.watchFrom("198.18.0.1")
		other.say(&wire.Ready{Ready: true})
		for packet := range bytes.SplitSeq(data[:min(len(data), 1024)], []byte{0}) {
			for _, p := range []*peer{watcher, leader} {
				p.raw(packet)
				p.datagram(packet)
			}
			b.run(1)
		}
		for _, p := range b.peers {
			require.False(t, p.farewell != nil && p.farewell.Reason == wire.Failed)
		}
	})
}

func TestFloodOfRefusalsIsNotAFloodInTheLog(t *testing.T) {
	var log bytes.Buffer
	b := newBench(t)
	b.config.Log = slog.New(slog.NewTextHandler(&log, nil))
	for range 200 {
		b.connect("198.18.0.1").raw([]byte("GET /"))
		b.run(1)
	}
	assert.InDelta(t, 23, bytes.Count(log.Bytes(), []byte("refused")), 1)
}

func TestHeirWhoseRoomHasEndedOpensNoOther(t *testing.T) {
	b := newBench(t)
	b.config.Lobby = lobby.Config{MaxPlayers: 1}
	b.join("").refused(t, wire.Gone, "no longer")
}
