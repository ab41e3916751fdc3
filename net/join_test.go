package net_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/network"
)

// dial adds a guest without waiting for it.
func (l *lab) dial(at *net.Machine) *player {
	config := l.config("Guest", l.line)
	session, err := net.Join(config, at.IP())
	require.NoError(l, err)
	p := &player{Session: session, machine: config.Machine}
	l.players = append(l.players, p)
	return p
}

func TestGuestWithoutUDPFallsBackToWebSocketAndFollowsTheSuccessorByIt(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann")
		start := time.Now()
		tunnelled := l.join(host.machine, "Bob", func(c *net.Config) { c.Machine.BlockUDP() })
		assert.Equal(l, net.WebSocket, tunnelled.Stats().Transport)
		assert.Less(l, time.Since(start), 3*time.Second)
		l.run(time.Second)
		crash(host)
		l.untilTogether(6*time.Second, guests[0], tunnelled)
	})
}

func TestGuestWhoCallsBeforeTheHostIsUpStillGetsQUIC(t *testing.T) {
	for late := 2 * time.Second; late < 4*time.Second; late += 300 * time.Millisecond {
		inLab(t, func(l *lab) {
			at := l.network.Machine(net.Conditions{}, net.Conditions{})
			guest := l.dial(at)
			l.run(late)
			l.serveOn(at, inLobby())
			l.until("the guest", 2*time.Second, func() bool { return guest.State() == net.Connected })
			assert.Equal(l, net.QUIC, guest.Stats().Transport, late)
		})
	}
}

func TestHostThatWelcomesAndNeverSendsTheGameDoesNotKeepAGuestConnectingForEver(t *testing.T) {
	inLab(t, func(l *lab) {
		at := l.network.Machine(net.Conditions{}, net.Conditions{})
		hello := wire.Hello{Protocol: wire.Protocol, Fingerprint: rules().Fingerprint()}
		_, err := at.Listen(address.Address{Port: address.DefaultPort}, network.Service{Accept: func(guest link.Link) {
			guest.Send(link.Packet{Data: hello.Encode(), Reliable: true})
			guest.Send(link.Packet{Data: wire.Encode(&wire.Welcome{Member: 1}), Reliable: true})
		}})
		require.NoError(l, err)
		guest := l.dial(at)
		l.run(31 * time.Second)
		assert.Contains(l, l.refusal(guest).Text, "has not arrived")
	})
}

func TestGuestsWhoComeWhileTheHostsWindowOpensLeaveItAPlace(t *testing.T) {
	inLab(t, func(l *lab) {
		config, server := l.config("Host", net.Conditions{}), inLobby()
		server.MaxPlayers = 2
		session, err := net.Host(config, server)
		require.NoError(l, err)
		defer session.Close()
		assert.NoError(l, l.join(config.Machine, "Ann").Err())
		assert.Equal(l, net.Full, l.refusal(l.join(config.Machine, "Bob")).Reason)
		assert.True(l, l.add(session, config).Leads())
	})
}

func TestLinkToAnotherRoomLeadsThereThoughTheTabHoldsASeat(t *testing.T) {
	inLab(t, func(l *lab) {
		_, at := l.serve(inLobby())
		stays, tab := l.join(at, "Stays"), l.join(at, "Tab")
		moved := l.join(at, "Tab", func(c *net.Config) { c.Token, c.Room = tab.Token(), "friends" })
		assert.Equal(l, "friends", moved.Room().Name)
		l.until("the old seat to be freed", time.Second, func() bool { return len(stays.nicks()) == 1 })
	})
}
