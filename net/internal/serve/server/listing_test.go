package server

import (
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/world"
)

// costly is a link that makes each turn of its room cost more, as a heavy mission would.
type costly struct {
	link.Link
	cost func()
}

func (c costly) Send(packet link.Packet) {
	if !packet.Reliable {
		c.cost()
	}
	c.Link.Send(packet)
}

// enter asks for a seat, and leaves it to whatever drives the server to answer.
func (b *bench) enter(room string, cost func()) *peer {
	near, far := link.Pair()
	p := &peer{Link: near, bench: b, key: ed25519.NewKeyFromSeed(fmt.Appendf(nil, "%032d", len(b.peers)))}
	b.peers = append(b.peers, p)
	p.raw(hello.Encode())
	p.say(&wire.Join{Room: room, Key: wire.KeyOf(p.key)})
	b.Accept(from{costly{far, cost}, netip.MustParseAddrPort("127.0.0.1:1")})
	return p
}

func TestCostlyRoomHoldsUpNoOtherRoomNoJoinAndNoStatus(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t)
		ctx, stop := context.WithCancel(t.Context())
		go b.Run(ctx)
		slow := b.enter("slow", func() { time.Sleep(time.Second) })
		time.Sleep(100 * time.Millisecond)

		began := time.Now()
		quick, late := b.enter("quick", func() {}), b.enter("slow", func() {})
		time.Sleep(500 * time.Millisecond)
		rooms := b.Status().Rooms
		assert.Equal(t, 500*time.Millisecond, time.Since(began))
		require.Len(t, rooms, 2)
		assert.InDelta(t, world.TicksPerSecond/2, int(rooms[1].Tick), 2)
		late.read()
		assert.Empty(t, heard[*wire.Welcome](late), "its room is still in the same turn")

		time.Sleep(500 * time.Millisecond)
		late.read()
		assert.Len(t, heard[*wire.Welcome](late), 1)

		stop()
		time.Sleep(2 * time.Second)
		for _, p := range []*peer{slow, quick, late} {
			p.read()
			p.refused(t, wire.HostLeft, "shut down")
		}
	})
}

func TestRoomsInParallelComeAndGoWithTheirMembers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t)
		go b.Run(t.Context())
		for i := range 60 {
			b.enter(fmt.Sprint(i%7), func() { time.Sleep(time.Duration(i%4) * 5 * time.Millisecond) })
			time.Sleep(10 * time.Millisecond)
			b.peers[i].say(&wire.Say{Text: "hello"})
		}
		time.Sleep(time.Second)
		assert.Len(t, b.Status().Rooms, 7)
		for _, p := range b.peers {
			p.read()
			assert.Len(t, heard[*wire.Welcome](p), 1)
			assert.Nil(t, p.farewell)
			p.say(&wire.Goodbye{})
		}
		time.Sleep(time.Second)
		assert.Empty(t, b.Status().Rooms)
	})
}

// burn returns work that hashes so many megabytes.
func burn(megabytes int) func() {
	data := make([]byte, 1<<20)
	return func() {
		for range megabytes {
			sha256.Sum256(data)
		}
	}
}

var drivers = []struct {
	name     string
	parallel bool
}{{"serial", false}, {"parallel", true}}

// BenchmarkBusyRooms times one tick of eight rooms that each have the same work to do.
func BenchmarkBusyRooms(b *testing.B) {
	for _, driver := range drivers {
		b.Run(driver.name, func(b *testing.B) {
			s := newBench(b)
			for i := range 8 {
				s.enter(fmt.Sprint(i), burn(2))
			}
			for b.Loop() {
				s.now = s.now.Add(wire.TickLength)
				s.advance(s.now, driver.parallel)
				s.eachRoom(s.now, func(*room) {})
			}
		})
	}
}

// BenchmarkBesideACostlyRoom counts, by the clock, the datagrams that a member of a cheap room is sent.
func BenchmarkBesideACostlyRoom(b *testing.B) {
	for _, driver := range drivers {
		b.Run(driver.name, func(b *testing.B) {
			s, datagrams := newBench(b), 0
			s.enter("costly", burn(100))
			s.enter("cheap", func() { datagrams++ })
			for b.Loop() {
				for _, p := range s.peers {
					p.datagram((&wire.Up{}).Encode())
				}
				s.advance(time.Now(), driver.parallel)
				time.Sleep(time.Until(s.nextTick))
			}
			s.ShutDown(time.Now())
			b.ReportMetric(float64(datagrams)/b.Elapsed().Seconds(), "datagrams/s")
		})
	}
}
