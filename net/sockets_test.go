//go:build !js

package net_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"wingmates/net"
)

// These tests use real sockets, on loopback alone. They wait for conditions and never for time.

// await turns the players' game loops until a condition holds.
func await(t *testing.T, what string, holds func() bool, players ...*player) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "waited in vain for %s", what)
		for _, p := range players {
			p.Update(time.Now(), p)
			require.NoError(t, p.Err())
		}
	}
}

// awaitNoGoroutines is more patient than goleak alone, since a link whose peer has gone lingers for a second.
func awaitNoGoroutines(t *testing.T, but goleak.Option) {
	t.Helper()
	left := goleak.Find(but)
	for deadline := time.Now().Add(10 * time.Second); left != nil && time.Now().Before(deadline); {
		left = goleak.Find(but)
	}
	assert.NoError(t, left)
}

func hostAt(t *testing.T, listen string) *player {
	t.Helper()
	config := practice()
	config.Listen = listen
	session, err := net.Host(net.Config{Rules: rules(), Nick: "Host"}, config)
	require.NoError(t, err)
	t.Cleanup(session.Close)
	return &player{Session: session}
}

func TestGuestsOnEveryTransportShareABattleAndLeaveNoGoroutineBehind(t *testing.T) {
	defer awaitNoGoroutines(t, goleak.IgnoreCurrent())
	host := hostAt(t, "127.0.0.1:0")
	players := []*player{host}
	for _, transport := range []net.Transport{net.QUIC, net.WebSocket, net.WebRTC} {
		session, err := net.Join(net.Config{Rules: rules(), Transport: transport}, host.Invites()[0].Address)
		require.NoError(t, err)
		guest := &player{Session: session}
		players = append(players, guest)
		await(t, "the guest's aircraft", func() bool { return len(guest.sees()) == len(players) }, players...)
		await(t, string(transport), func() bool { return guest.Stats().Transport == transport }, players...)
	}

	status, err := net.Inspect(t.Context(), host.Invites()[0].Link)
	require.NoError(t, err)
	require.Len(t, status.Rooms, 1)
	assert.Equal(t, "playing", status.Rooms[0].Phase)
	assert.Equal(t, []int{3}, status.Rooms[0].Players[2].Aircraft)

	for left := 3; left > 0; left-- {
		players[left].Close()
		await(t, "the goodbye", func() bool { return len(host.nicks()) == left }, players[:left]...)
	}
	host.Close()
}

func TestHostingAgainStraightAfterLeavingWorksButNotBefore(t *testing.T) {
	first := hostAt(t, "127.0.0.1:0")
	config := practice()
	config.Listen = first.Invites()[0].Address
	_, err := net.Host(net.Config{Rules: rules()}, config)
	require.ErrorContains(t, err, "is already in use")

	session, err := net.Join(net.Config{Rules: rules()}, config.Listen)
	require.NoError(t, err)
	guest := &player{Session: session}
	defer guest.Close()
	await(t, "the guest", func() bool { return guest.State() == net.Connected }, first, guest)
	first.Close()

	second := hostAt(t, config.Listen)
	await(t, "the new game", func() bool { return len(second.sees()) == 1 }, second)
}

func TestBattleOutlivesItsHostOnBothTransports(t *testing.T) {
	defer awaitNoGoroutines(t, goleak.IgnoreCurrent())
	host := hostAt(t, "127.0.0.1:0")
	players := []*player{host}
	for _, transport := range []net.Transport{net.WebSocket, net.QUIC} {
		session, err := net.Join(net.Config{Rules: rules(), Transport: transport, CanHost: true, Listen: "127.0.0.1:0"}, host.Invites()[0].Address)
		require.NoError(t, err)
		defer session.Close()
		players = append(players, &player{Session: session})
	}
	guests := players[1:]
	await(t, "the heirs", func() bool {
		return united(players...) && len(guests[0].Room().Heirs) == 2 && len(guests[1].Room().Heirs) == 2
	}, players...)
	host.Close()
	await(t, "the successor", func() bool { return united(guests...) }, guests...)
}
