package server

import (
	"crypto/ed25519"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

const (
	pestIP      = "198.18.0.7"
	neighbourIP = "198.18.0.8"
)

// heard returns the messages of one type that a peer has been sent.
func heard[M wire.Message](p *peer) (messages []M) {
	for _, data := range p.heard {
		message, _ := wire.DecodeFromServer(data)
		if m, is := message.(M); is {
			messages = append(messages, m)
		}
	}
	return messages
}

func (p *peer) notices(kind wire.NoticeKind) (texts []string) {
	for _, notice := range heard[*wire.Notice](p) {
		if notice.Kind == kind {
			texts = append(texts, notice.Text)
		}
	}
	return texts
}

// rejoin takes a seat up again with its token, on a new link.
func (b *bench) rejoin(t *testing.T, ip string, key ed25519.PrivateKey) *peer {
	t.Helper()
	p := b.connect(ip)
	p.key = key
	p.raw(hello.Encode())
	p.say(&wire.Join{Key: wire.KeyOf(key)})
	b.run(1)
	challenges := heard[*wire.Challenge](p)
	require.Len(t, challenges, 1)
	p.say(&wire.Proof{Proof: challenges[0].TokenProof(key)})
	b.run(1)
	return p
}

func TestReconnectingGainsNoChatSnapshotsOrBanners(t *testing.T) {
	for name, reconnect := range map[string]func(*bench, *peer) *peer{
		"with the token": func(b *bench, p *peer) *peer {
			p.Close()
			b.run(1)
			return b.rejoin(t, pestIP, p.key)
		},
		"with the token, from ever new addresses": func(b *bench, p *peer) *peer {
			return b.rejoin(t, fmt.Sprint("198.18.1.", len(b.peers)), p.key)
		},
		"afresh, in the tick of its goodbye": func(b *bench, p *peer) *peer {
			p.say(&wire.Goodbye{})
			return b.joinFrom(pestIP, "")
		},
		"afresh, with its old seat held": func(b *bench, p *peer) *peer {
			p.Close()
			return b.joinFrom(pestIP, "")
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t)
			bystander, pest := b.join(""), b.joinFrom(pestIP, "")
			for range 12 { // in under a second
				for range chatBurst {
					pest.say(&wire.Say{Text: "spam"})
				}
				b.run(1)
				pest = reconnect(b, pest)
				require.Nil(t, pest.farewell)
			}
			snapshots := 0
			for _, p := range b.peers[1:] {
				snapshots += len(heard[*wire.Snapshot](p))
			}
			assert.Equal(t, fetchBurst, snapshots)
			assert.Len(t, bystander.notices(wire.Chat), chatBurst)
			assert.LessOrEqual(t, len(bystander.notices(wire.Banner)), bannerBurst)

			b.run(world.TicksPerSecond)
			assert.Len(t, heard[*wire.Snapshot](pest), 1, "the world comes late, but it comes")
		})
	}
}

func TestEachAtALANPartyHasAShareOfTheirOwn(t *testing.T) {
	b := newBench(t)
	for range wire.MaxMembers {
		p := b.join("")
		assert.Len(t, heard[*wire.Snapshot](p), 1)
		for range chatBurst {
			p.say(&wire.Say{Text: "hello"})
		}
	}
	b.run(1)
	assert.Len(t, b.peers[0].notices(wire.Chat), wire.MaxMembers*chatBurst)
	assert.Len(t, b.peers[0].notices(wire.Banner), wire.MaxMembers-1)
}

func TestSittingStandingAndRenamingCannotSpamBannersNorSilenceOthers(t *testing.T) {
	b := newBench(t)
	bystander, pest := b.join(""), b.joinFrom(pestIP, "")
	for i := range 30 {
		pest.say(&wire.Sit{Index: 0, Wish: wire.Wish{Name: fmt.Sprint("Pest ", i)}})
		pest.say(&wire.Sit{Index: 1, Wish: wire.Wish{Name: fmt.Sprint("Spam ", i), Bot: i%2 == 0}})
		pest.say(&wire.Stand{Index: 1})
		b.run(1)
	}
	require.Nil(t, pest.farewell)
	assert.Len(t, bystander.notices(wire.Banner), bannerBurst)

	bystander.say(&wire.Sit{Index: 1, Wish: wire.Wish{Name: "Sam"}})
	b.run(1)
	assert.Contains(t, bystander.notices(wire.Banner), "Sam joined")
}

func TestAbandonedRoomsOfOneAddressMakeWayForANewcomer(t *testing.T) {
	b := newBench(t)
	unlucky := b.joinFrom(neighbourIP, "held")
	unlucky.Close()
	for i := range maxRooms - 1 {
		b.joinFrom("127.0.0.1", fmt.Sprint("empty ", i)).Close()
	}
	b.run(1)
	require.Len(t, b.rooms, maxRooms, "they are held while nobody needs them")

	for i := range maxRooms - 1 - abandonedRoomsKept {
		require.Nil(t, b.joinFrom(fmt.Sprint("198.18.2.", i), fmt.Sprint("new ", i)).farewell)
	}
	b.join("one more").refused(t, wire.OverLimit, "64 rooms")
	assert.Len(t, heard[*wire.Welcome](b.rejoin(t, neighbourIP, unlucky.key)), 1)
}

func TestOneAddressCannotBeInEveryRoom(t *testing.T) {
	b := newBench(t)
	for i := range maxRoomsPerAddress {
		require.Nil(t, b.joinFrom(pestIP, fmt.Sprint(i)).farewell)
	}
	b.joinFrom(pestIP, "one more").refused(t, wire.OverLimit, "48 rooms for one address")
	assert.Nil(t, b.joinFrom(pestIP, "0").farewell)
	assert.Nil(t, b.joinFrom(neighbourIP, "one more").farewell)
}

func TestOneAddressHoldsAtMostHalfOfAFullRoomWithoutALink(t *testing.T) {
	for name, c := range map[string]struct{ members, seats, newcomers int }{
		"of its places":   {members: wire.MaxMembers, seats: 1, newcomers: 8},
		"of its aircraft": {members: 8, seats: wire.MaxSeats, newcomers: 12},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t)
			for range c.members {
				p := b.joinFrom(pestIP, "")
				for index := range c.seats {
					p.say(&wire.Sit{Index: index})
				}
			}
			b.run(1)
			pests := b.peers
			b.joinFrom(neighbourIP, "").refused(t, wire.Full, "full")
			for _, p := range pests {
				p.Close()
			}
			b.run(1)
			for range c.newcomers {
				require.Nil(t, b.joinFrom(neighbourIP, "").farewell)
			}
			b.joinFrom(neighbourIP, "").refused(t, wire.Full, "full")
		})
	}
}
