package net_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"wingmates/net"
	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// TestMain makes the random games few and repeatable, unless the command line says otherwise.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.checks", "8")
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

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
		l.untilTogether(4*time.Second, guests[1], guests[2], guests[0])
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
		l.untilTogether(4*time.Second, guests[1], guests[2], host)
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

func TestWhoeverJoinedTheCutOffHostMovesWithIt(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob")
		l.network.Split(guests[0].machine, guests[1].machine)
		l.run(5 * time.Second)
		late := l.join(host.machine, "Late")
		late.ticked = func() { assert.NotNil(l, late.Room().Member(late.Me())) }
		l.network.Split()
		l.untilTogether(5*time.Second, guests[0], guests[1], host, late)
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
		for _, message := range []wire.Message{&wire.Join{Key: make([]byte, 32)}, &wire.StandBy{Port: address.DefaultPort}} {
			heir.Send(link.Packet{Data: wire.Encode(message), Reliable: true})
		}
		l.until("the heir", time.Second, func() bool { return len(guests[0].Room().Heirs) == 2 })
		guests[0].machine.SetCut(true)
		l.run(5 * time.Second)
		wake(guests[0])
		l.untilTogether(3*time.Second, host, guests[0])
	})
}

// mishap is what befalls one player, and how long the game then goes on.
type mishap struct {
	What string
	Who  int
	Then time.Duration
}

func anyMishap(t *rapid.T) mishap {
	return mishap{
		What: rapid.SampledFrom([]string{"crash", "quit", "freeze", "cut", "split", "mend", "join", "retry"}).Draw(t, "what"),
		Who:  rapid.IntRange(0, 5).Draw(t, "who"),
		Then: time.Duration(rapid.SampledFrom([]int{0, 100, 1000, 2900, 3200, 4600, 6000}).Draw(t, "then")) * time.Millisecond,
	}
}

// suffer returns the players who are left.
func (l *lab) suffer(m mishap, players []*player) []*player {
	who := m.Who % len(players)
	p := players[who]
	switch {
	case m.What == "crash" && len(players) > 2:
		crash(p)
		return slices.Delete(players, who, who+1)
	case m.What == "quit" && len(players) > 2:
		p.Close()
		return slices.Delete(players, who, who+1)
	case m.What == "freeze":
		p.frozen = true
	case m.What == "cut":
		p.machine.SetCut(true)
	case m.What == "split":
		l.network.Split(p.machine, players[(who+1)%len(players)].machine)
	case m.What == "mend":
		wake(p)
		l.network.Split()
	case m.What == "retry":
		p.Retry()
	case m.What == "join" && united(players...):
		// Only while all are together, or the others might never hear of the newcomer.
		if newcomer := l.join(players[slices.IndexFunc(players, (*player).Hosting)].machine, "New"); newcomer.Err() == nil {
			l.run(time.Second)
			return l.known(newcomer, players)
		}
	}
	return players
}

// known adds a newcomer to the players if all have heard of it, and else sends it away.
func (l *lab) known(newcomer *player, players []*player) []*player {
	if slices.ContainsFunc(players, func(p *player) bool {
		return !slices.ContainsFunc(p.Room().Heirs, func(h wire.Heir) bool { return h.Member == newcomer.Me() })
	}) {
		newcomer.Close()
		return players
	}
	return append(players, newcomer)
}

func TestWhateverBefallsAPlayersGameThoseWhoAreLeftEndUpInOneBattle(t *testing.T) {
	if testing.Short() {
		t.Skip("the cases that it has found have tests of their own")
	}
	rapid.Check(t, func(r *rapid.T) {
		conditions := net.Conditions{
			Delay: time.Duration(rapid.IntRange(5, 100).Draw(r, "delay")) * time.Millisecond,
			Loss:  rapid.SampledFrom([]float64{0, 0.05, 0.1}).Draw(r, "loss"),
		}
		guests := rapid.IntRange(1, 4).Draw(r, "guests")
		mishaps := rapid.SliceOfN(rapid.Custom(anyMishap), 3, 7).Draw(r, "mishaps")
		var ending []string
		inLab(t, func(l *lab) {
			l.line, l.hashes = conditions, nil // those who are apart fly different battles
			host, players := l.team(slices.Repeat([]string{"Guest"}, guests)...)
			players = append([]*player{host}, players...)
			for _, m := range mishaps {
				players = l.suffer(m, players)
				l.run(m.Then)
			}
			ending = l.mend(players)
		})
		require.Empty(r, ending)
	})
}

// mend ends every outage, and describes the players unless they unite and stay so.
func (l *lab) mend(players []*player) (apart []string) {
	l.network.Split()
	for _, p := range players {
		wake(p)
	}
	const settled = 4 * time.Second // longer than the silence that is borne
	for since, end := time.Now(), time.Now().Add(30*time.Second); time.Now().Before(end); l.turn() {
		switch {
		case !united(players...):
			since, l.hashes = time.Now(), nil
		case time.Since(since) > settled:
			return nil
		case l.hashes == nil && time.Since(since) > settled-time.Second:
			l.hashes = map[[2]uint32]uint64{}
		}
	}
	for _, p := range players {
		apart = append(apart, fmt.Sprintf("member %d, state %d, is with %d and sees %v (%v)\n", p.Me(), p.State(), p.Room().Host, p.sees(), p.Err()))
	}
	return apart
}
