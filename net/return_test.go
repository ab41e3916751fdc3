package net_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
	"wingmates/world"
)

func TestHostWithAForwardedPortGathersHouseAndInternetAgainAfterAFreeze(t *testing.T) {
	skipIfShort(t)
	for _, freeze := range []time.Duration{3500 * time.Millisecond, 5 * time.Second, 20 * time.Second, 60 * time.Second} {
		inLab(t, func(l *lab) {
			l.line = line(80 * time.Millisecond)
			team := l.teamBehindRouters(place{Home: 0}, place{Home: 0}, place{Home: 1}, place{Home: 2, Bot: true})
			crash(team[0])
			l.run(freeze)
			wake(team[0])
			l.untilTogether(5*time.Second, team...)
			assert.Equal(l, []world.AircraftID{1, 2, 3, 4, 5}, team[4].sees(), freeze)
		})
	}
}

func TestReturningHostGoesOnWithTheMajoritysBattleAndBans(t *testing.T) {
	inLab(t, func(l *lab) {
		config := stepped(practice())
		config.Password = "pw"
		knows := func(c *net.Config) { c.Password = "pw" }
		host := l.host(config)
		ann, bob, pest := l.join(host.machine, "Ann", knows), l.join(host.machine, "Bob", knows), l.join(host.machine, "Pest", knows)
		l.run(2 * time.Second)
		crash(host)
		l.untilTogether(6*time.Second, ann, bob, pest)
		ann.Kick(pest.Me(), "", true)
		ann.Kick(host.Me(), "", true)
		newcomer := l.join(ann.machine, "New", knows)
		l.run(10 * time.Second)
		assert.Equal(l, net.Banned, l.refusal(pest).Reason)
		assert.True(l, ann.told("cannot be removed"))
		reached, aircraft := bob.Confirmed().Tick, newcomer.seat(0).Aircraft

		wake(host)
		bob.ticked = func() { assert.Greater(l, bob.Confirmed().Tick, reached-15, "the battle is never turned back") }
		l.untilTogether(4*time.Second, host, ann, bob, newcomer)
		assert.True(l, host.Leads())
		assert.Equal(l, aircraft, newcomer.seat(0).Aircraft)
		assert.Equal(l, net.Banned, l.refusal(l.join(host.machine, "Pest", knows)).Reason)
		assert.Equal(l, net.NeedPassword, l.refusal(l.join(host.machine, "Stranger")).Reason)

		latecomer := l.join(ann.machine, "Late", knows) // the successor's address still leads to the game
		l.untilTogether(2*time.Second, host, ann, bob, newcomer, latecomer)
	})
}

func TestLoneGuestsBattleGoesOnOnlyIfTheHostsStoodStill(t *testing.T) {
	for name, hostSleeps := range map[string]bool{"the host sleeps": true, "the guest's line is cut": false} {
		t.Run(name, func(t *testing.T) {
			inLab(t, func(l *lab) {
				host, guests := l.team("Ann")
				host.frozen = hostSleeps
				guests[0].machine.SetCut(true)
				l.run(10 * time.Second)
				require.True(l, guests[0].Hosting())
				furthest := max(host.Confirmed().Tick, guests[0].Confirmed().Tick)
				wake(host)
				wake(guests[0])
				l.untilTogether(3*time.Second, host, guests[0])
				assert.Greater(l, host.Confirmed().Tick, furthest)
				assert.Equal(l, hostSleeps, host.Epoch() != 1)
			})
		})
	}
}

func TestTwoGuestsOfSevenWhoLoseTheirLinkTogetherMoveNothingAndRemoveNobody(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob", "Cy", "Dee", "Eve", "Flo")
		ann, bob := guests[0], guests[1]
		l.network.Split(ann.machine, bob.machine)
		l.run(7 * time.Second)
		require.True(l, ann.Leads(), "in their own battle")
		for _, member := range ann.Room().Members {
			ann.Kick(member.ID, "", true)
		}
		l.run(time.Second)

		l.network.Split()
		guests[2].ticked = func() { assert.Equal(l, host.Me(), guests[2].Room().Leader) }
		l.untilTogether(4*time.Second, append([]*player{host}, guests...)...)
		assert.EqualValues(l, 1, host.Epoch(), "the battle is the one that never stopped")
		assert.Empty(l, host.Room().Bans)
	})
}

func TestGuestWhoseLinkHiccupsIsNotRemovedByAMinorityThatItMeetsFirst(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob", "Cy", "Dee")
		ann, bob := guests[0], guests[1]
		l.network.Split(ann.machine)
		l.run(4 * time.Second)
		ann.Kick(bob.Me(), "", true)
		l.run(time.Second)
		l.network.Split(ann.machine, bob.machine)
		l.run(8 * time.Second)
		require.True(l, bob.told("You were banned"))
		l.network.Split()
		l.untilTogether(3*time.Second, append([]*player{host}, guests...)...)
	})
}

func TestHostThatSleptForNinetySecondsJoinsTheOthersAsAGuest(t *testing.T) {
	skipIfShort(t)
	for _, nicks := range [][]string{{"Ann"}, {"Ann", "Bob", "Cy"}} {
		inLab(t, func(l *lab) {
			host, guests := l.team(nicks...)
			crash(host)
			l.run(90 * time.Second)
			epoch := guests[0].Epoch()
			wake(host)
			l.untilTogether(3*time.Second, append(guests, host)...)
			assert.Equal(l, epoch, host.Epoch())
			assert.True(l, host.told("Ann hosts now"))
			assert.False(l, host.Leads())
		})
	}
}

func TestHostThatSleptAndCannotReachTheOthersSaysWhereTheyWent(t *testing.T) {
	inLab(t, func(l *lab) {
		team := l.teamBehindRouters(place{Home: 1}, place{Home: 1})
		host := team[0]
		crash(host)
		crash(team[1])
		crash(team[2])
		l.run(90 * time.Second)
		wake(host)
		l.run(6 * time.Second)
		assert.True(l, host.told("Guest hosts them at 198.18.0.2:21942"))
		assert.Contains(l, host.Advice()[0], "out of touch for over a minute")
	})
}

func TestGuestWhoFlewAloneForMinutesFindsTheTeamAgain(t *testing.T) {
	skipIfShort(t)
	inLab(t, func(l *lab) {
		team := l.teamBehindRouters(place{Home: 1}, place{Home: 2})
		team[1].machine.SetCut(true)
		l.run(100 * time.Second)
		wake(team[1])
		l.untilTogether(7*time.Second, team...)
		assert.EqualValues(l, 1, team[0].Epoch())
	})
}

// Every home numbers its machines alike, so an address that the host passes on may be another heir's from here.
func TestHeirIsKnownByItsKeyAndNotByItsAddress(t *testing.T) {
	inLab(t, func(l *lab) {
		team := l.teamBehindRouters(place{Home: 0}, place{Home: 1}, place{Home: 1})
		require.Equal(l, team[1].machine.IP(), team[3].machine.IP())
		l.run(5 * time.Second)
		for _, heir := range team[0].Room().Heirs {
			assert.Zero(l, heir.Reached)
		}
	})
}
