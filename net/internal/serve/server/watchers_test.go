package server

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

func (b *bench) watchFrom(ip string) *peer {
	p := b.connect(ip)
	p.raw(hello.Encode())
	p.say(&wire.Join{Nick: "Watcher", Key: wire.KeyOf(p.key), Identity: fmt.Sprint(len(b.peers)), Watch: true})
	b.run(1)
	return p
}

func (b *bench) seatAudience(size int) (watchers []*peer) {
	for i := range size {
		watchers = append(watchers, b.watchFrom(fmt.Sprint("198.18.1.", i+1)))
	}
	return watchers
}

// keepUp has the peers acknowledge the battle's last tick.
func (b *bench) keepUp(peers ...*peer) {
	battle := b.rooms[0].room.battle
	up := wire.Up{Flying: true, Epoch: uint8(battle.Epoch), Ack: battle.World.Tick, Tick: battle.World.Tick}
	for _, p := range peers {
		p.datagram(up.Encode())
	}
}

func TestOneWatcherTooManyIsToldWhyUnlessAPlaceIsOnlyBeingHeld(t *testing.T) {
	b := newBench(t)
	b.join("")
	watchers := b.seatAudience(wire.MaxWatchers)
	b.watchFrom("198.18.2.1").refused(t, wire.Full, "32 watchers")
	assert.Nil(t, b.join("").farewell, "a pilot still gets in")

	watchers[3].Close()
	b.run(1)
	assert.Nil(t, b.watchFrom("198.18.2.1").farewell)
	status := b.status().Rooms[0]
	assert.Len(t, status.Members, 2)
	assert.Equal(t, wire.MaxWatchers, status.WatchersPresent())
}

func TestWatchersCountAmongTheConnectionsOfTheirAddress(t *testing.T) {
	b := newBench(t)
	b.joinFrom("198.18.2.1", "")
	for range wire.MaxWatchers {
		b.watchFrom("198.18.0.1")
	}
	for i := range maxLinksPerAddress - wire.MaxWatchers {
		require.Nil(t, b.connect("198.18.0.1").Err(), i)
	}
	b.join("").refused(t, wire.OverLimit, "connections from one address")
}

func TestRestlessAudienceSendsAPilotLittle(t *testing.T) {
	const seconds = 10
	b := newBench(t)
	pilot := b.join("")
	watchers := b.seatAudience(wire.MaxWatchers - 1)
	b.run(10)
	pilot.heard = nil
	for range seconds * 10 {
		b.keepUp(append(watchers, pilot)...)
		for _, w := range watchers {
			w.say(&wire.Say{Text: "Go on!"})
			w.say(&wire.Ready{Ready: true})
		}
		passing := b.watchFrom("198.18.2.1")
		require.Nil(t, passing.farewell)
		passing.say(&wire.Goodbye{})
		b.run(world.TicksPerSecond/10 - 1)
	}
	assert.Empty(t, heard[*wire.Room](pilot))
	assert.Len(t, heard[*wire.Audience](pilot), seconds/2)
	assert.InDelta(t, audienceChatBurst+seconds*audienceChatPerSecond, len(heard[*wire.Notice](pilot)), 2)
}

func TestLaunchSendsThePilotsTheWorldFirstAndTheWatchersAFewAtATime(t *testing.T) {
	b := newBench(t)
	pilot := b.join("")
	watchers := b.seatAudience(wire.MaxWatchers)
	snapshots := func(peers ...*peer) (count int) {
		for _, p := range peers {
			count += len(heard[*wire.Snapshot](p))
			p.heard = nil
		}
		return count
	}
	run := func(d time.Duration) {
		for range d / (10 * wire.TickLength) {
			b.keepUp(append(watchers, pilot)...)
			b.run(10)
		}
	}
	run(3 * time.Second)
	snapshots(append(watchers, pilot)...)

	pilot.say(&wire.Order{Verb: wire.Retry})
	b.run(1)
	assert.Equal(t, 1, snapshots(pilot))
	assert.Equal(t, audienceFetchBurst, snapshots(watchers...))
	run(2 * time.Second)
	assert.Equal(t, wire.MaxWatchers-audienceFetchBurst, snapshots(watchers...))
}

func TestWatcherWhoReadsNothingIsCutOffUnnoticed(t *testing.T) {
	b := newBench(t)
	b.config.Lobby.Autostart = false
	pilot, deaf := b.join(""), b.watchFrom("198.18.2.1")
	deaf.deaf = true
	const changes = 1100 // more Rooms than a link queues
	for i := range changes {
		pilot.datagram(new(wire.Up).Encode())
		pilot.say(&wire.Ready{Ready: i%2 == 0})
		b.run(7)
	}
	assert.Nil(t, b.rooms[0].room.guests[1].link)
	assert.GreaterOrEqual(t, len(heard[*wire.Room](pilot)), changes)
	assert.Equal(t, []string{"Watcher is watching"}, pilot.notices(wire.Banner))
}

// BenchmarkRoomWithWatchers runs a room of four pilots who steer all the time. Only the server's turn is timed.
func BenchmarkRoomWithWatchers(bm *testing.B) {
	for _, size := range []int{0, wire.MaxWatchers} {
		bm.Run(fmt.Sprint(size), func(bm *testing.B) {
			b := newBench(bm)
			b.config.Lobby.Setup.Difficulty = world.Practice
			pilots := []*peer{b.join(""), b.join(""), b.join(""), b.join("")}
			watchers := b.seatAudience(size)
			var spent time.Duration
			var bytes [2]int // to the first pilot, and to all watchers
			turn := func(n int) {
				battle := b.rooms[0].room.battle
				for i, p := range pilots {
					up := wire.Up{Flying: true, Epoch: uint8(battle.Epoch), Ack: battle.World.Tick, Tick: battle.World.Tick + 1}
					up.Inputs[0] = []world.Input{{Stick: world.StickToward((n/10+4*i)%16, false), Buttons: world.Fire}}
					p.datagram(up.Encode())
				}
				for i, w := range watchers {
					if (n+i)%6 == 0 {
						b.keepUp(w)
					}
				}
				b.now = b.now.Add(wire.TickLength)
				began := time.Now()
				b.Advance(b.now)
				spent += time.Since(began)
				for i, p := range b.peers {
					for packet, ok := p.Receive(b.now); ok; packet, ok = p.Receive(b.now) {
						switch {
						case i == 0:
							bytes[0] += len(packet.Data)
						case i >= len(pilots):
							bytes[1] += len(packet.Data)
						}
					}
				}
			}
			for n := range 5 * world.TicksPerSecond {
				turn(n)
			}
			spent, bytes = 0, [2]int{}
			ticks := 0
			for ; bm.Loop(); ticks++ {
				turn(ticks)
			}
			seconds := float64(ticks) / world.TicksPerSecond
			bm.ReportMetric(float64(spent.Nanoseconds())/float64(ticks), "ns/op")
			bm.ReportMetric(float64(bytes[0])/seconds, "pilot-B/s")
			bm.ReportMetric(float64(bytes[1])/seconds, "audience-B/s")
		})
	}
}
