package client

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/world"
)

// puppet is a client whose server says exactly what a test wants.
type puppet struct {
	*Client
	server link.Link
	world  *world.World
}

func loadRules(t testing.TB) *world.Rules {
	t.Helper()
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	return rules
}

func newPuppet(rules *world.Rules) *puppet {
	near, far := link.Pair()
	p := &puppet{Client: New(rules, ""), server: far, world: world.New(world.Setup{Mission: rules.Missions()[0], Seed: 1})}
	p.world.Step(&world.Frame{Changes: []world.Change{{Kind: world.Join, Aircraft: 1}}})
	p.now = time.Unix(1, 0)
	p.Attach(near, 1)
	me := wire.Member{ID: 1, Key: wire.Key{1}, Seats: []wire.Seat{{Aircraft: 1}}}
	p.hear(wire.Encode(&wire.Room{Match: wire.Match{Phase: wire.Playing, Epoch: 1}, Members: []wire.Member{me}}), true)
	return p
}

func (p *puppet) snapshot() *wire.Snapshot {
	return &wire.Snapshot{Epoch: 1, Mission: p.world.Setup.Mission.ID, World: p.world.Encode(nil)}
}

// hear delivers a packet, and turns the loop.
func (p *puppet) hear(data []byte, reliable bool) {
	now := p.now.Add(wire.TickLength)
	p.server.Send(link.Packet{Data: data, Reliable: reliable, At: now})
	p.Receive(now, func(*world.World) {})
	for p.Due() {
		p.Step([wire.MaxSeats]world.Input{{Stick: 3, Buttons: world.Fire}})
	}
	p.Send()
}

func (p *puppet) asksFor(want wire.Message) (times int) {
	for packet, ok := p.server.Receive(p.now); ok; packet, ok = p.server.Receive(p.now) {
		if packet.Reliable && string(packet.Data) == string(wire.Encode(want)) {
			times++
		}
	}
	return times
}

func TestDatagramsOfAnotherEpochAreDropped(t *testing.T) {
	p := newPuppet(loadRules(t))
	p.hear(wire.Encode(p.snapshot()), true)
	p.hear((&wire.Down{Stamp: wire.Stamp{Sequence: 1}, Playing: true, Epoch: 0, Tick: 2, Fresh: make([]wire.Delta, 1)}).Encode(), false)
	assert.EqualValues(t, 1, p.timeline.Confirmed.Tick)
	p.hear((&wire.Down{Stamp: wire.Stamp{Sequence: 2}, Playing: true, Epoch: 1, Tick: 2, Fresh: make([]wire.Delta, 1)}).Encode(), false)
	assert.EqualValues(t, 2, p.timeline.Confirmed.Tick)
}

func TestFramesThatOvertakeTheSnapshotAreKept(t *testing.T) {
	p := newPuppet(loadRules(t))
	p.hear((&wire.Down{Playing: true, Epoch: 1, Tick: 20, Fresh: make([]wire.Delta, 19)}).Encode(), false)
	p.hear(wire.Encode(p.snapshot()), true)
	assert.EqualValues(t, 20, p.timeline.Confirmed.Tick)
}

func TestClientThatHasFallenBehindAsksForTheWorldOnce(t *testing.T) {
	p := newPuppet(loadRules(t))
	p.hear(wire.Encode(p.snapshot()), true)
	for i := range 100 {
		p.hear((&wire.Down{Playing: true, Epoch: 1, Tick: world.Tick(1000 + i)}).Encode(), false)
	}
	assert.Equal(t, 1, p.asksFor(&wire.WantWorld{}))
}

func TestUnusableWorldOrMissionEndsTheSessionWithAReason(t *testing.T) {
	rules := loadRules(t)
	p := newPuppet(rules)
	broken := p.snapshot()
	broken.World = broken.World[:len(broken.World)/2]
	p.hear(wire.Encode(broken), true)
	_, farewell := p.Lost()
	assert.Contains(t, farewell.Text, "cannot be read")
	assert.Equal(t, 1, p.asksFor(&wire.Goodbye{}), "it leaves no ghost")

	p = newPuppet(rules)
	p.hear(wire.Encode(&wire.Snapshot{Epoch: 1, Mission: wire.SourceID([]byte("promised"))}), true)
	require.Equal(t, 1, p.asksFor(&wire.WantMission{}))
	p.hear(wire.Encode(&wire.MissionFile{Source: []byte("delivered")}), true)
	_, farewell = p.Lost()
	assert.Contains(t, farewell.Text, "another mission")
}

// FuzzWhateverAServerSendsCanBeFlown gives the client a snapshot, a datagram over and over, and a message.
func FuzzWhateverAServerSendsCanBeFlown(f *testing.F) {
	rules := loadRules(f)
	moves := []wire.Delta{{Moves: []wire.Move{{Slot: 3, Input: world.Input{Stick: 4}}}}, {Changes: []world.Change{{Kind: world.Join, Slot: 3, Aircraft: 2}}}}
	down := wire.Down{Playing: true, Epoch: 1, Tick: 3, HasHash: true, Fresh: moves}
	f.Add(newPuppet(rules).snapshot().World, down.Encode(), wire.Encode(&wire.Notice{Text: "hello"}))
	f.Fuzz(func(t *testing.T, state, datagram, message []byte) {
		p := newPuppet(rules)
		snapshot := p.snapshot()
		snapshot.World = state
		p.hear(wire.Encode(snapshot), true)
		for range 2 {
			for range 8 {
				p.hear(datagram, false)
			}
			p.hear(message, true)
		}
		require.LessOrEqual(t, p.Stats().Predicted, int(wire.MaxPrediction))
	})
}
