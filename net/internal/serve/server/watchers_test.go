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
		require.NoError(t, b.connect("198.18.0.1").Err(), i)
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

// steer has the pilots give the next tick's inputs, and the watchers answer at their own rate.
func (b *bench) steer(pilots, watchers []*peer) {
	battle := b.rooms[0].room.battle
	tick := battle.World.Tick
	for i, p := range pilots {
		up := wire.Up{Flying: true, Epoch: uint8(battle.Epoch), Ack: tick, Tick: tick + 1}
		up.Inputs[0] = []world.Input{{Stick: world.StickToward((int(tick)/10+4*i)%16, false), Buttons: world.Fire}}
		p.datagram(up.Encode())
	}
	for i, w := range watchers {
		if (int(tick)+i)%6 == 0 {
			b.keepUp(w)
		}
	}
}

// bytesTo reads and counts all that the peers have been sent.
func (b *bench) bytesTo(peers []*peer) (bytes int) {
	for _, p := range peers {
		for packet, ok := p.Receive(b.now); ok; packet, ok = p.Receive(b.now) {
			bytes += len(packet.Data)
		}
	}
	return bytes
}

// BenchmarkRoomWithWatchers runs a room of four pilots who steer all the time. Only the server's turn is timed.
func BenchmarkRoomWithWatchers(bm *testing.B) {
	for _, size := range []int{0, wire.MaxWatchers} {
		bm.Run(fmt.Sprint(size), func(bm *testing.B) {
			b := newBench(bm)
			b.config.Lobby.Setup.Difficulty = world.Practice
			pilots := []*peer{b.join(""), b.join(""), b.join(""), b.join("")}
			watchers := b.seatAudience(size)
			for range 5 * world.TicksPerSecond {
				b.steer(pilots, watchers)
				b.run(1)
			}
			var spent time.Duration
			var toPilots, toWatchers int
			for bm.Loop() {
				b.steer(pilots, watchers)
				b.now = b.now.Add(wire.TickLength)
				began := time.Now()
				b.Advance(b.now)
				spent += time.Since(began)
				toPilots, toWatchers = toPilots+b.bytesTo(pilots), toWatchers+b.bytesTo(watchers)
			}
			seconds := float64(bm.N) / world.TicksPerSecond
			bm.ReportMetric(float64(spent.Nanoseconds())/float64(bm.N), "ns/op")
			bm.ReportMetric(float64(toPilots/len(pilots))/seconds, "pilot-B/s")
			bm.ReportMetric(float64(toWatchers)/seconds, "audience-B/s")
		})
	}
}
