package net_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
	"wingmates/world"
)

// team returns a host and its guests, all flying and all aware of the heirs.
func (l *lab) team(nicks ...string) (host *player, guests []*player) {
	host = l.host(stepped(practice()))
	for _, nick := range nicks {
		guests = append(guests, l.join(host.machine, nick))
	}
	l.run(2 * time.Second)
	return host, guests
}

// stepped makes a host's server stand still with its game loop, as when the whole process is frozen.
func stepped(config net.ServerConfig) net.ServerConfig {
	config.Stepped = true
	return config
}

func crash(p *player) {
	p.machine.SetCut(true)
	p.frozen = true
}

// untilTogether waits for the players to fly in one battle, which the first of them hosts.
func (l *lab) untilTogether(within time.Duration, players ...*player) {
	l.Helper()
	l.until("one battle", within, func() bool { return together(players[0], players) })
}

func together(host *player, players []*player) bool {
	return !slices.ContainsFunc(players, func(p *player) bool {
		return p.State() != net.Connected || p.Room().Host != host.Me() || p.Epoch() != host.Room().Epoch ||
			len(p.sees()) != len(players) || p.Hosting() != (p == host)
	})
}

func TestBattleOutlivesItsHostWithThreeGuests(t *testing.T) {
	for name, end := range map[string]func(*player){"it quits": func(p *player) { p.Close() }, "it crashes": crash} {
		t.Run(name, func(t *testing.T) {
			inLab(t, func(l *lab) {
				l.line = line(150 * time.Millisecond)
				host, guests := l.team("Ann", "Bob", "Cy")
				require.True(l, host.HasSuccessor())
				before := guests[1].Confirmed().Tick

				end(host)
				l.untilTogether(6*time.Second, guests...)
				assert.Equal(l, []world.AircraftID{2, 3, 4}, guests[2].sees(), "everybody keeps their aircraft")
				assert.Greater(l, guests[1].Epoch(), uint32(1))
				assert.GreaterOrEqual(l, guests[1].Confirmed().Tick, before-10, "ticks count on")
				assert.True(l, guests[0].told("You host now"))
				assert.True(l, guests[1].told("Ann hosts now"))
				assert.True(l, guests[0].Leads())

				newcomer := l.join(guests[0].machine, "Dee")
				assert.Greater(l, newcomer.seat(0).Aircraft, world.AircraftID(4))
				l.untilTogether(time.Second, append(guests, newcomer)...)
			})
		})
	}
}

func TestSuccessorWhoAlsoLeavesIsSucceededInTurn(t *testing.T) {
	for name, after := range map[string]time.Duration{"at the same moment": 0, "later": 8 * time.Second} {
		t.Run(name, func(t *testing.T) {
			inLab(t, func(l *lab) {
				host, guests := l.team("Ann", "Bob", "Cy")
				crash(host)
				l.run(after)
				crash(guests[0])
				l.until("Bob to host Cy", 6*time.Second, func() bool { return guests[2].Room().Host == guests[1].Me() })
				l.untilTogether(3*time.Second, guests[1], guests[2])
				assert.True(l, guests[1].told("You host now"), "and is not left believing that it is alone")
			})
		})
	}
}

func TestGuestCutOffWhileTheHostLivesComesBackToIt(t *testing.T) {
	for name, who := range map[string]int{"the first heir": 0, "another": 1} {
		t.Run(name, func(t *testing.T) {
			inLab(t, func(l *lab) {
				host, guests := l.team("Ann", "Bob")
				cut := guests[who]
				cut.machine.SetCut(true)
				l.run(8 * time.Second)
				alone := cut.Confirmed().Tick
				l.run(12 * time.Second)
				assert.Equal(l, net.Reconnecting, cut.State())
				assert.InDelta(l, 720, int(cut.Confirmed().Tick-alone), 2, "it flies on alone meanwhile")

				cut.machine.SetCut(false)
				l.untilTogether(3*time.Second, host, guests[0], guests[1])
				assert.EqualValues(l, 1, host.Epoch())

				crash(host) // and it is an heir again
				l.untilTogether(6*time.Second, guests...)
			})
		})
	}
}

func TestHeirThatOthersCanReachIsPreferred(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		hidden := l.join(host.machine, "Hidden", func(c *net.Config) { c.Machine.Firewall() })
		open := l.join(host.machine, "Open")
		l.run(time.Second)
		host.Close()
		l.untilTogether(2*time.Second, open, hidden)
	})
}

func TestHeirThatComesBackFromAnotherAddressIsTriedThere(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob")
		ann := guests[0]
		crash(ann)
		l.join(host.machine, "Ann", func(c *net.Config) { c.Token = ann.Token() })
		l.run(2 * time.Second)
		require.Len(l, host.Room().Heirs, 2)
		for _, heir := range host.Room().Heirs {
			assert.Equal(l, 1, heir.Reached)
		}
	})
}

func TestGuestWhoCannotReachTheSuccessorFliesOnAloneAndIsToldWhy(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		firewall := func(c *net.Config) { c.Machine.Firewall() }
		first, second := l.join(host.machine, "Ann", firewall), l.join(host.machine, "Bob", firewall)
		l.run(5 * time.Second)
		assert.False(l, host.HasSuccessor(), "the host can be warned")

		host.Close()
		l.run(6 * time.Second)
		l.untilTogether(0, first)
		l.untilTogether(0, second)
		assert.True(l, second.told("has left. No other player can be reached"))
		assert.Greater(l, second.Confirmed().Tick, world.Tick(500), "it is the same battle")
	})
}

func TestTwoGuestsWhoEachTookOverFindEachOther(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob")
		crash(host)
		guests[0].machine.SetCut(true)
		l.run(10 * time.Second)
		require.True(l, guests[0].Hosting() && guests[1].Hosting())
		guests[0].machine.SetCut(false)
		l.untilTogether(4*time.Second, guests...)
	})
}

func TestGuestThatCannotHostIsToldThatTheHostLeft(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		guest := l.join(host.machine, "Bot", func(c *net.Config) { c.CanHost = false })
		host.Close()
		l.run(100 * time.Millisecond)
		assert.Equal(l, net.HostLeft, l.refusal(guest).Reason)
	})
}

func TestSuccessorKeepsThePasswordTheBansAndTheLobby(t *testing.T) {
	inLab(t, func(l *lab) {
		config := inLobby()
		config.Name, config.Password = "Friday night", "pw"
		host := l.host(config)
		knows := func(c *net.Config) { c.Password = "pw" }
		heir, pest := l.join(host.machine, "Ann", knows), l.join(host.machine, "Pest", knows)
		host.Kick(pest.Me(), "", true)
		l.run(time.Second)
		host.Close()
		l.until("the takeover", time.Second, heir.Leads)

		assert.Equal(l, "Friday night", heir.Room().Server)
		assert.Equal(l, []string{"Ann"}, heir.nicks())
		assert.Equal(l, net.NeedPassword, l.refusal(l.join(heir.machine, "Stranger")).Reason)
		assert.Equal(l, net.Banned, l.refusal(l.join(heir.machine, "Pest", knows)).Reason)
		heir.Launch()
		l.untilAllSee(1, time.Second, heir)
	})
}

func TestGuestsDoNotJoinAnotherGameAtTheOldAddress(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann")
		crash(host)
		host.Close()
		l.run(5 * time.Second)
		host.machine.SetCut(false)
		l.hashes = nil // the new game counts its epochs from 1 again
		config := net.Config{Rules: rules(), Nick: "Again", Machine: host.machine}
		session, err := net.Host(config, practice())
		require.NoError(l, err)
		again := l.add(session, config)
		l.run(5 * time.Second)
		l.untilTogether(0, again)
		l.untilTogether(0, guests[0])
	})
}

func TestSuccessorOnTheResultsScreenAutostartsTheHostsOwnMission(t *testing.T) {
	config := practice()
	config.Setup.Mission = shortHop(t)
	inLab(t, func(l *lab) {
		host := l.host(config)
		heir := l.join(host.machine, "Ann")
		l.until("the results", time.Minute, func() bool { return heir.Room().Phase == net.Results })
		l.run(time.Second)
		host.Close()
		l.until("the autostart", 11*time.Second, func() bool { return heir.Room().Phase == net.Playing })
		l.untilTogether(time.Second, heir)
		assert.Equal(l, "Short hop", heir.World().Setup.Mission.Name)
	})
}

func TestSuccessorInTheLobbyStillOffersTheHostsOwnMissionIfItHasFlownIt(t *testing.T) {
	config := practice()
	config.Setup.Mission = shortHop(t)
	inLab(t, func(l *lab) {
		host := l.host(config)
		heir := l.join(host.machine, "Ann")
		host.ToLobby()
		l.run(time.Second)
		host.Close()
		l.until("the takeover", time.Second, heir.Leads)
		heir.Launch()
		l.untilTogether(time.Second, heir)
		assert.Equal(l, "Short hop", heir.World().Setup.Mission.Name)
	})
}

func TestPauseOutlastsAChangeOfHostUntilTheNewLeaderEndsIt(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob")
		host.Pause(true)
		l.run(time.Second)
		paused := guests[1].Confirmed().Tick
		crash(host)
		l.run(8 * time.Second)
		require.True(l, guests[0].Leads())
		assert.True(l, guests[1].Room().Paused)
		assert.Equal(l, paused, guests[1].Confirmed().Tick)

		guests[0].Pause(false)
		l.untilTogether(time.Second, guests...)
	})
}

func TestCampaignRunOutlastsAHostWhoLeavesOnTheResults(t *testing.T) {
	config := inLobby()
	inLab(t, func(l *lab) {
		l.rules = shortCampaign(t)
		config.Setup = world.Setup{Mission: l.rules.Missions()[0], Difficulty: world.Normal, Seed: 1}
		host := l.host(config)
		heir := l.join(host.machine, "Ann", func(c *net.Config) { c.Bot = true })
		for won, goOn := range []func(){host.Launch, host.Next} {
			goOn()
			l.until("a victory", time.Minute, func() bool { return heir.Room().Run.Won == won+1 })
		}
		host.Close()
		l.until("the takeover", time.Second, heir.Leads)
		assert.Equal(l, 2, heir.Room().Run.Won)

		heir.Retry()
		l.until("the retry", time.Second, func() bool { return heir.Room().Phase == net.Playing })
		assert.Equal(l, 1, heir.Room().Run.Won, "as when that mission began")
		l.until("another victory", time.Minute, func() bool { return heir.Room().Run.Won == 2 })
		assert.True(l, heir.Room().Run.Ranked)
	})
}

func TestOpenGameStaysOpenUnderAnHeirWhoGaveANeedlessPassword(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(inLobby())
		heir := l.join(host.machine, "Ann", func(c *net.Config) { c.Password = "needless" })
		l.run(time.Second)
		host.Close()
		l.until("the takeover", time.Second, heir.Leads)
		assert.Equal(l, net.Connected, l.join(heir.machine, "Stranger").State())
	})
}

func TestKickOrBanOfSomebodyWhoIsAwayHoldsAcrossChangesOfHost(t *testing.T) {
	skipIfShort(t)
	for reason, ban := range map[net.Reason]bool{net.Kicked: false, net.Banned: true} {
		inLab(t, func(l *lab) {
			host, guests := l.team("Ann", "Bob", "Pest")
			ann, bob, pest := guests[0], guests[1], guests[2]
			crash(pest)
			host.Close()
			l.until("the takeover", time.Second, func() bool { return bob.Room().Host == ann.Me() })
			ann.Kick(pest.Me(), "Not tonight.", ban)
			l.run(time.Second)
			ann.Close()
			l.until("the second takeover", time.Second, bob.Leads)

			wake(pest)
			l.until("the refusal", 70*time.Second, func() bool {
				require.Equal(l, []string{"Bob"}, bob.nicks())
				return pest.State() == net.Closed
			})
			assert.Equal(l, reason, l.refusal(pest).Reason)
			assert.Equal(l, ban, l.join(bob.machine, "Pest").Err() != nil, "with a new token")
		})
	}
}

func TestHeirWhoWasKickedWhileCutOffLearnsItAndTakesNobodyAlong(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob")
		guests[0].machine.SetCut(true)
		host.Kick(guests[0].Me(), "Not tonight.", false)
		l.run(5 * time.Second)
		guests[0].machine.SetCut(false)
		l.run(3 * time.Second)
		assert.Contains(l, l.refusal(guests[0]).Text, "Not tonight.")
		l.untilTogether(0, host, guests[1])
	})
}
