package net_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/peers/rendezvous"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/badlink"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/network"
)

func quit(p *player) { p.Close() }

func TestCodeOutlivesItsHostBetweenHomesAndBetweenTabs(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(*player)
		kind func(*net.Config)
	}{"it quits": {quit, withServices}, "it crashes": {crash, withServices}, "all are tabs": {crash, inTab}} {
		t.Run(name, func(t *testing.T) {
			inLab(t, func(l *lab) {
				l.line = line(80 * time.Millisecond)
				host := l.hostByCode(stepped(practice()), c.kind)
				code := host.Code()
				guests := []*player{l.knock(code, "Ann", c.kind), l.knock(code, "Bob", c.kind), l.knock(code, "Cy", c.kind)}
				l.run(time.Second)
				require.True(l, host.HasSuccessor())

				c.end(host)
				l.untilTogether(7*time.Second, guests...)
				assert.False(l, guests[1].told("alone"), "the second heir waits for the first")
				l.untilTogether(time.Second, append(guests, l.knock(code, "Dee", c.kind))...)
			})
		})
	}
}

func TestSecondHeirGathersTheTeamByCodeWhenTheFirstGoesWithTheHost(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.teamByCode("Ann", "Bob", "Cy")
		crash(host)
		crash(guests[0])
		l.until("Cy to follow Bob", 8*time.Second, func() bool { return guests[2].Room().Host == guests[1].Me() })
		l.untilTogether(4*time.Second, guests[1:]...)
	})
}

func TestReturningFounderIsFoundByCodeAndKeepsItsSuccessorsBanAndCode(t *testing.T) {
	skipIfShort(t)
	inLab(t, func(l *lab) {
		host, guests := l.teamByCode("Ann", "Bob", "Ben")
		ann, bob, old := guests[0], guests[1], host.Code()
		crash(host)
		l.untilTogether(10*time.Second, guests...)
		ann.Kick(guests[2].Me(), "", true)
		l.run(15 * time.Second)
		renewed, reached := ann.Code(), ann.Confirmed().Tick
		require.NotEqual(l, old, renewed)

		wake(host)
		l.untilTogether(20*time.Second, host, ann, bob)
		assert.Greater(l, host.Confirmed().Tick, reached)
		assert.Equal(l, renewed, host.Code())
		l.untilTogether(time.Second, host, ann, bob, l.knock(renewed, "Cy"))
	})
}

func TestFounderWhoComesBackTooLateJoinsItsTeamByCode(t *testing.T) {
	skipIfShort(t)
	inLab(t, func(l *lab) {
		host, guests := l.teamByCode("Ann", "Bob")
		crash(host)
		l.run(75 * time.Second)
		wake(host)
		l.untilTogether(15*time.Second, guests[0], guests[1], host)
	})
}

func TestMixedTeamHoldsTogetherWhicheverKindInherits(t *testing.T) {
	for _, heirByCode := range []bool{false, true} {
		inLab(t, func(l *lab) {
			host := l.host(stepped(onInternet(practice())), withServices)
			l.run(time.Second)
			var byAddress, byCode *player
			if heirByCode {
				byCode = l.knock(host.Code(), "Cody")
			}
			byAddress = l.join(host.machine, "Addy", withServices, l.inOwnHome)
			if !heirByCode {
				byCode = l.knock(host.Code(), "Cody")
			}
			l.run(2 * time.Second)
			assert.Empty(l, l.meeting.Requests(byAddress.machine), "not while the host is there")

			crash(host)
			team := []*player{byAddress, byCode}
			if heirByCode {
				slices.Reverse(team)
			}
			l.untilTogether(10*time.Second, team...)
			assert.True(l, byAddress.told("meeting points"))
			team = append(team, l.knock(byAddress.Code(), "New"))
			l.untilTogether(time.Second, team...)
			wake(host)
			l.untilTogether(20*time.Second, append([]*player{host}, team...)...)
		})
	}
}

func TestGuestWhoIsCutOffFromTheTeamDrawsNoNewcomer(t *testing.T) {
	inLab(t, func(l *lab) {
		l.hashes = nil
		host, guests := l.teamByCode("Ann", "Bob")
		l.network.Split(guests[0].machine)
		l.until("Ann to fly alone", 5*time.Second, guests[0].Hosting)
		host.machine.SetConditions(line(400*time.Millisecond), line(400*time.Millisecond)) // so that Ann would be first to reply
		l.untilTogether(2*time.Second, host, guests[1], l.knock(host.Code(), "Cy"))
	})
}

func TestNobodyWithTheCodeCanPoseAsHostToThoseWithASeat(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.teamByCode("Ann", "Bob")
		code, err := joincode.Parse(host.Code())
		require.NoError(l, err)
		visits := make(chan link.Link, 8)
		poser := badlink.Stack{Machine: l.network.Machine(net.Conditions{}, net.Conditions{})}.Await(
			rendezvous.Services{Meetings: []string{meetingURL}}, code,
			rendezvous.Identity{
				Hello:    wire.Hello{Protocol: net.Protocol, Fingerprint: l.rules.Fingerprint(), Version: net.Version},
				Standing: rendezvous.Standing{Hosting: true},
			},
			network.Service{Accept: func(visit link.Link) { visits <- visit }})
		defer poser.Close()
		crash(host)
		l.untilTogether(10*time.Second, guests...)
		assert.Empty(l, visits)
	})
}

// ntfy.sh allows an address 250 messages a day, and 60 requests at once.
func TestChangeOfHostInALargeTeamCostsFewMessages(t *testing.T) {
	skipIfShort(t)
	inLab(t, func(l *lab) {
		var nicks []string
		for i := range 5 {
			nicks = append(nicks, fmt.Sprint("Guest", i))
		}
		host, guests := l.teamByCode(nicks...)
		crash(host)
		l.untilTogether(7*time.Second, guests...)
		l.run(65 * time.Second)
		var sent []int
		for _, p := range guests {
			sent = append(sent, l.messages(p))
			assert.LessOrEqual(l, len(l.meeting.Requests(p.machine)), 25)
		}
		l.Log("messages:", sent)
		l.run(30 * time.Second)
		for i, p := range guests {
			assert.Equal(l, sent[i], l.messages(p), "all is quiet once the founder's seat has run out")
		}
	})
}

func TestHostWhoHasLostItsTeamSeeksItWithFewMessagesAndThenStops(t *testing.T) {
	skipIfShort(t)
	inLab(t, func(l *lab) {
		host := l.hostByCode(stepped(inLobby()))
		for range 5 {
			l.knock(host.Code(), "Guest")
		}
		l.run(time.Second)
		for _, p := range l.players[1:] {
			crash(p)
		}
		l.run(12 * time.Minute)
		sent := l.messages(host)
		l.Log("messages:", sent)
		assert.LessOrEqual(l, sent, 50)
		l.run(3 * time.Minute)
		assert.Equal(l, sent, l.messages(host))
	})
}
