package flight

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/player"
	"wingmates/net"
	"wingmates/world"
)

var (
	left  = world.Input{Stick: world.StickToward(12, false)}
	right = world.Input{Stick: world.StickToward(4, false)}
)

func holding(input world.Input) player.Control {
	return player.Binding(func() world.Input { return input })
}

// pair is a host and a guest on one clock.
type pair struct {
	now         time.Time
	host, guest *Flight
	guestConfig net.Config
	trace       bytes.Buffer // the guest's
}

func newPair(t *testing.T) *pair {
	t.Helper()
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	p := &pair{now: time.Unix(1000, 0)}
	machine := net.NewNetwork(1, func() time.Time { return p.now }).Machine(net.Conditions{}, net.Conditions{})
	host, err := net.Host(net.Config{Rules: rules, Nick: "Host", Machine: machine},
		net.ServerConfig{Setup: world.Setup{Mission: rules.Missions()[0], Seed: 1}, Autostart: true, Stepped: true})
	require.NoError(t, err)
	p.guestConfig = net.Config{Rules: rules, Nick: "Guest", Machine: machine}
	guest, err := net.Join(p.guestConfig, machine.IP())
	require.NoError(t, err)
	t.Cleanup(host.Close)
	t.Cleanup(guest.Close)
	p.host, p.guest = New(host, holding(left), nil), New(guest, holding(world.Input{}), &p.trace)
	return p
}

// run lets ticks pass. The guest has a frame on every so many.
func (p *pair) run(ticks, every int) {
	for tick := range ticks {
		p.now = p.now.Add(time.Second / world.TicksPerSecond)
		p.host.Update(p.now)
		if tick%every == 0 {
			p.guest.Update(p.now)
			p.guest.FrameDrawn()
		}
	}
}

func TestEachAircraftHasAPlayerWithOneSourceOfControl(t *testing.T) {
	p := newPair(t)
	p.guest.Sit(1, holding(right), net.Wish{Name: "Kid"}) // before it is even connected
	require.True(t, p.guest.AddWingman())
	p.run(45, 1)

	sources := map[string]player.Source{}
	for _, pl := range p.guest.Players() {
		sources[pl.Name] = pl.Source
		assert.Equal(t, pl.Source == player.Server, pl.Control == nil)
	}
	assert.Equal(t, map[string]player.Source{"Host": player.Server, "Guest": player.Local, "Kid": player.Local, "Baker": player.Bot}, sources)

	host, guest, kid := p.guest.Players()[0], p.guest.Players()[1], p.guest.Players()[2]
	assert.Equal(t, left, host.Input(p.guest.World()), "a Player without a binding carries the relayed input")
	assert.Equal(t, guest.Was, guest.At)
	assert.Equal(t, kid.Was.X+5, kid.At.X)
}

func TestOneMachineHasFourSeatsAndKeepsItsFirst(t *testing.T) {
	p := newPair(t)
	for _, room := range []bool{true, true, true, false} {
		assert.Equal(t, room, p.guest.AddWingman())
	}
	p.run(45, 1)
	assert.Len(t, p.host.Players(), 5)
	for seat := range net.MaxSeats {
		p.guest.Stand(seat)
	}
	p.run(15, 1)
	assert.Len(t, p.host.Players(), 2)
}

func TestTraceHasALineForEachTickAndNamesEachConfirmedTickAtALowFrameRate(t *testing.T) {
	p := newPair(t)
	p.run(300, 4)
	p.trace.Reset()
	p.run(120, 4)

	var fields map[string]json.RawMessage
	var lines []traceLine
	for data := range bytes.Lines(p.trace.Bytes()) {
		var line traceLine
		require.NoError(t, json.Unmarshal(data, &fields))
		require.NoError(t, json.Unmarshal(data, &line))
		lines = append(lines, line)
	}
	assert.Equal(t, []string{"aircraft", "compensation", "confirmed", "epoch", "frames", "hash", "tick", "time_ms"}, slices.Sorted(maps.Keys(fields)))
	assert.Contains(t, string(fields["aircraft"]), `{"id":2,"local":true,"x":`)
	require.InDelta(t, 120, len(lines), 2)

	hashes := map[string]bool{}
	for i, line := range lines {
		assert.Equal(t, lines[0].Tick+world.Tick(i), line.Tick)
		hashes[line.Hash] = true
	}
	assert.Greater(t, len(hashes), 115)
	assert.Equal(t, 29, lines[len(lines)-1].Frames-lines[0].Frames)
}

func TestAReloadKeepsEverySeatThatWasNotLeft(t *testing.T) {
	p := newPair(t)
	p.guest.Sit(1, holding(right), net.Wish{Name: "Kid", Assist: true})
	p.guest.Sit(2, holding(right), net.Wish{Name: "Gone"})
	require.True(t, p.guest.AddWingman())
	p.run(45, 1)
	p.guest.Stand(2)
	p.run(15, 1)
	before := aircraftByName(p.host)
	require.Len(t, before, 4)

	config := p.guestConfig
	config.Token = p.guest.Session.Token()
	reloaded, err := net.Join(config, config.Machine.IP())
	require.NoError(t, err)
	t.Cleanup(reloaded.Close)
	p.guest = New(reloaded, holding(world.Input{}), nil) // the old page says no goodbye
	p.run(5*world.TicksPerSecond, 1)

	assert.Equal(t, before, aircraftByName(p.host))
	assert.NotZero(t, p.host.World().Aircraft[p.host.Players()[3].Slot].Input, "the bot flies again")
	wish, unclaimed := p.guest.Unclaimed(1)
	assert.True(t, unclaimed)
	assert.Equal(t, net.Wish{Name: "Kid", Assist: true}, wish)
	assert.Nil(t, p.guest.Control(2))
}

func aircraftByName(f *Flight) map[string]world.AircraftID {
	aircraft := map[string]world.AircraftID{}
	for _, p := range f.Players() {
		aircraft[p.Name] = p.Aircraft
	}
	return aircraft
}
