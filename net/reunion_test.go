package net_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// united reports whether the players fly in one battle, whoever hosts it.
func united(players ...*player) bool {
	host := slices.IndexFunc(players, func(p *player) bool { return p.Hosting() })
	return host >= 0 && together(players[host], players)
}

func (l *lab) untilUnited(within time.Duration, players ...*player) {
	l.Helper()
	l.until("one battle", within, func() bool { return united(players...) })
}

func wake(p *player) {
	p.machine.SetCut(false)
	p.frozen = false
}

func TestFirstHeirWhoSleptThroughTheGoodbyeFindsTheOthers(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob", "Cy")
		guests[0].frozen = true
		host.Close()
		l.run(5 * time.Second)
		wake(guests[0])
		l.untilTogether(4*time.Second, guests...)
	})
}

func TestCutOffHostIsFoundByItsSuccessorsSuccessor(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob", "Cy")
		host.machine.SetCut(true)
		l.run(6 * time.Second)
		guests[0].Close()
		l.run(2 * time.Second)
		wake(host)
		l.untilTogether(4*time.Second, host, guests[1], guests[2])
	})
}

func TestTwoSuccessorsWhoEachHaveGuestsUnite(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob", "Cy", "Dee")
		crash(host)
		l.network.Split(guests[0].machine, guests[2].machine)
		l.run(9 * time.Second)
		require.True(l, united(guests[0], guests[2]) && united(guests[1], guests[3]))
		l.network.Split()
		l.untilUnited(4*time.Second, guests...)
	})
}

func TestLoneSuccessorBehindAFirewallGoesToTheOneThatItCanReach(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob")
		crash(host)
		guests[0].machine.SetCut(true)
		guests[0].machine.Firewall()
		l.run(8 * time.Second)
		wake(guests[0])
		l.untilTogether(10*time.Second, guests[1], guests[0])
	})
}

func TestWhoeverJoinedTheCutOffHostIsInTheBattleThatItAdopts(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob")
		l.network.Split(guests[0].machine, guests[1].machine)
		l.run(5 * time.Second)
		late := l.join(host.machine, "Late")
		late.ticked = func() { assert.NotNil(l, late.Room().Member(late.Me())) }
		l.network.Split()
		l.untilTogether(5*time.Second, host, guests[0], guests[1], late)
	})
}

func TestSecondHeirOfALargeTeamTakesOverInTime(t *testing.T) {
	if testing.Short() {
		t.Skip("sixteen players are slow under the race detector")
	}
	inLab(t, func(l *lab) {
		l.line = line(150 * time.Millisecond)
		host := l.host(inLobby())
		var guests []*player
		for range net.MaxPlayers - 1 {
			guests = append(guests, l.join(host.machine, "Guest"))
		}
		l.run(12 * time.Second)
		crash(host)
		crash(guests[0])
		l.until("everybody", 6*time.Second, func() bool {
			return !slices.ContainsFunc(guests[1:], func(p *player) bool { return p.State() != net.Connected || p.Room().Host != guests[1].Me() })
		})
	})
}

func TestLoneSuccessorsEpochIsNotThatOfTheHostsNextMatch(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann")
		guests[0].machine.SetCut(true)
		host.Retry()
		l.run(5 * time.Second)
		alone := guests[0].Epoch()
		wake(guests[0])
		l.untilTogether(3*time.Second, host, guests[0])
		assert.NotEqual(l, alone, guests[0].Epoch())
	})
}

// An heir that comes through the host's own router or tunnel seems to listen where the host does.
func TestGuestFindsItsHostThoughAnHeirSeemsToHaveItsAddress(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann")
		heir := host.machine.Dial(address.Address{Host: host.machine.IP(), Port: address.DefaultPort}, net.QUIC, 0)
		heir.Send(link.Packet{Data: wire.Hello{Protocol: wire.Protocol, Fingerprint: rules().Fingerprint()}.Encode(), Reliable: true})
		for _, message := range []wire.Message{&wire.Join{Key: wire.Key{1}}, &wire.StandBy{Port: address.DefaultPort}} {
			heir.Send(link.Packet{Data: wire.Encode(message), Reliable: true})
		}
		l.until("the heir", time.Second, func() bool { return len(guests[0].Room().Heirs) == 2 })
		guests[0].machine.SetCut(true)
		l.run(5 * time.Second)
		wake(guests[0])
		l.untilTogether(3*time.Second, host, guests[0])
	})
}
