package net_test

import (
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
	"wingmates/net/internal/transport/badlink"
)

const (
	meetingURL = "https://meet.test"
	relay      = "turn:pilot:secret@relay.test:3478"
	unusedCode = "0000-0000-0000"
)

// withServices names the lab's meeting point.
func withServices(c *net.Config) { c.Services = &net.Services{Meetings: []string{meetingURL}} }

func withRelay(c *net.Config) { c.Services.ICE = []string{relay} }

func withPassword(password string) func(*net.Config) {
	return func(c *net.Config) { c.Password = password }
}

// inOwnHome puts a player behind a router that forwards no port.
func (l *lab) inOwnHome(c *net.Config) {
	c.Machine = badlink.NewHome(l.network).Machine(l.line, l.line)
}

func (l *lab) behindStrictRouter(c *net.Config) {
	home := badlink.NewHome(l.network)
	home.MakeStrict()
	c.Machine = home.Machine(l.line, l.line)
}

func inTab(c *net.Config) { c.Machine.MakeBrowser() }

func onInternet(config net.ServerConfig) net.ServerConfig {
	config.Internet = true
	return config
}

// hostByCode returns a host in a home of its own, once it has a code.
func (l *lab) hostByCode(server net.ServerConfig, adjust ...func(*net.Config)) *player {
	host := l.host(onInternet(server), append([]func(*net.Config){withServices, l.inOwnHome}, adjust...)...)
	require.NotEmpty(l, host.Code())
	l.run(time.Second)
	return host
}

// knock returns once a guest in a home of its own is in, or has been refused.
func (l *lab) knock(code, nick string, adjust ...func(*net.Config)) *player {
	l.Helper()
	config := l.config(nick, l.line)
	for _, change := range append([]func(*net.Config){withServices, l.inOwnHome}, adjust...) {
		change(&config)
	}
	session, err := net.Join(config, code)
	require.NoError(l, err)
	return l.addWithin(20*time.Second, session, config)
}

func (l *lab) teamByCode(nicks ...string) (host *player, guests []*player) {
	host = l.hostByCode(stepped(practice()))
	for _, nick := range nicks {
		guests = append(guests, l.knock(host.Code(), nick))
	}
	l.run(2 * time.Second)
	return host, guests
}

// messages returns how many a player has sent to the meeting point.
func (l *lab) messages(p *player) int {
	return len(slices.DeleteFunc(l.meeting.Requests(p.machine), func(r badlink.Request) bool { return !r.Message }))
}

func TestFriendJoinsByCodeAsTypedAndFliesOnWithoutTheMeetingPoint(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.hostByCode(practice())
		code := host.Code()
		players := []*player{host}
		for _, typed := range []string{code, strings.ToLower(strings.ReplaceAll(code, "-", "")), "Come: https://play.test/wingmates/#" + code} {
			require.NoError(l, net.CheckAddress(typed))
			began := time.Now()
			guest := l.knock(typed, "Ann")
			require.NoError(l, guest.Err(), typed)
			assert.Less(l, time.Since(began), 2*time.Second)
			assert.Equal(l, 2, l.messages(guest), "a knock and an answer")
			assert.Equal(l, code, guest.Code())
			assert.Equal(l, net.WebRTC, guest.Stats().Transport)
			players = append(players, guest)
		}
		assert.Equal(l, 3, l.messages(host), "an offer for each")
		l.meeting.SetDown(true)
		l.run(5 * time.Second)
		l.untilTogether(0, players...)
	})
}

func TestTypoIsToldFromAGameThatHasEndedAndFromAMeetingPointThatIsDown(t *testing.T) {
	assert.ErrorContains(t, net.CheckAddress("0000 0000 0001"), "typo")
	assert.ErrorContains(t, net.CheckAddress("https://play.test/#0000-0000-0001"), "typo")
	inLab(t, func(l *lab) {
		mistyped := l.knock("0000-0000-0001", "Ann")
		assert.Contains(l, l.refusal(mistyped).Text, "typo")
		assert.Empty(l, l.meeting.Requests(mistyped.machine))

		assert.Contains(l, l.refusal(l.knock(unusedCode, "Ann")).Text, "the game has ended")
		assert.Contains(l, l.refusal(l.knock(unusedCode, "Ann", func(c *net.Config) { c.Services = nil })).Text, "none is named")
		l.meeting.SetDown(true)
		assert.Contains(l, l.refusal(l.knock(unusedCode, "Ann")).Text, "No meeting point can be reached")
	})
}

func TestTextThatCouldBeACodeIsANameIfItResolves(t *testing.T) {
	inLab(t, func(l *lab) {
		for _, name := range []string{"gamingserver", "oooo-oooo-oooo"} {
			_, machine := l.serve(practice())
			badlink.Name(machine, name)
			guest := l.knock(name, "Ann")
			require.NoError(l, guest.Err(), name)
			assert.Empty(l, l.meeting.Requests(guest.machine))
		}
	})
}

func TestWithNoDirectWayBothSidesAreToldTheWaysOut(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.hostByCode(practice(), l.behindStrictRouter)
		refusal := l.refusal(l.knock(host.Code(), "Ann", l.behindStrictRouter))
		l.run(time.Second)
		assert.Equal(l, net.NoDirectWay, refusal.Reason)
		for _, wayOut := range []string{"host", "dedicated server", "relay"} {
			assert.Contains(l, refusal.Text, wayOut)
			assert.Contains(l, strings.Join(host.Advice(), " "), wayOut)
		}
		assert.True(l, host.told("no direct way"))
	})
}

func TestHostsRelayIsLentToItsGuestsAndOutlivesIt(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.hostByCode(stepped(practice()), l.behindStrictRouter, withRelay)
		ann, bob := l.knock(host.Code(), "Ann", l.behindStrictRouter), l.knock(host.Code(), "Bob", l.behindStrictRouter)
		l.untilTogether(time.Second, host, ann, bob)
		crash(host)
		l.untilTogether(10*time.Second, ann, bob)
		l.untilTogether(time.Second, ann, bob, l.knock(ann.Code(), "Cy", l.behindStrictRouter))
	})
}

func TestPasswordHoldsByCodeAlsoWithASuccessor(t *testing.T) {
	inLab(t, func(l *lab) {
		config := practice()
		config.Password = "swordfish"
		host := l.hostByCode(config)
		ann := l.knock(host.Code(), "Ann", withPassword("swordfish"))
		l.untilTogether(time.Second, host, ann)
		for range 2 {
			assert.Equal(l, net.NeedPassword, l.refusal(l.knock(ann.Code(), "Bob")).Reason)
			assert.Equal(l, net.WrongPassword, l.refusal(l.knock(ann.Code(), "Bob", withPassword("herring"))).Reason)
			host.Close()
			l.untilTogether(time.Second, ann)
		}
		l.untilTogether(time.Second, ann, l.knock(ann.Code(), "Bob", withPassword("swordfish")))
	})
}

func TestKickKeepsTheCodeAndBanMakesANewOneThatTheBannedNeverSee(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.teamByCode("Ann", "Kim", "Ben")
		ann, kim, ben, old := guests[0], guests[1], guests[2], host.Code()
		host.Kick(kim.Me(), "", false)
		l.run(time.Second)
		assert.Equal(l, net.Kicked, l.refusal(kim).Reason)
		assert.Equal(l, old, host.Code())

		ann.NewCode()
		l.run(time.Second)
		assert.Equal(l, old, host.Code(), "only the leader makes one")

		host.Kick(ben.Me(), "", true)
		l.run(time.Second)
		assert.Equal(l, net.Banned, l.refusal(ben).Reason)
		assert.Equal(l, old, ben.Code())
		require.NotEqual(l, old, host.Code())
		assert.Equal(l, host.Code(), ann.Code())

		sent := l.messages(host)
		assert.Equal(l, net.NoAnswer, l.refusal(l.knock(old, "Ben in disguise")).Reason)
		assert.Equal(l, sent, l.messages(host), "the old code draws no reply")
		assert.Equal(l, net.Banned, l.refusal(l.knock(host.Code(), "Ben")).Reason)
		l.untilTogether(time.Second, host, ann, l.knock(host.Code(), "Cy"))
	})
}

func TestGuestWhoWasAwayWhenTheCodeChangedGetsBackIn(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.teamByCode("Ann", "Bob")
		old, aircraft := host.Code(), guests[1].seat(0).Aircraft
		guests[1].machine.SetCut(true)
		host.NewCode()
		l.run(6 * time.Second)
		guests[1].machine.SetCut(false)
		l.untilTogether(6*time.Second, host, guests[0], guests[1])
		assert.NotEqual(l, old, guests[1].Code())
		assert.Equal(l, aircraft, guests[1].seat(0).Aircraft)
	})
}

func TestDedicatedServersCodeLeadsToAnyRoomAndNoLeaderChangesIt(t *testing.T) {
	inLab(t, func(l *lab) {
		l.hashes = nil // these are two rooms
		config := net.Config{Rules: l.rules}
		withServices(&config)
		l.inOwnHome(&config)
		server, err := net.Serve(config, onInternet(practice()))
		require.NoError(l, err)
		server.Start()
		defer server.Close()
		l.run(time.Second)
		ann := l.knock(server.Code(), "Ann", func(c *net.Config) { c.Room = "blue" })
		bob, cy := l.knock("https://play.test/?room=blue#"+server.Code(), "Bob"), l.knock(server.Code(), "Cy")
		l.untilAllSee(2, time.Second, ann, bob)
		assert.Equal(l, "main", cy.Room().Name)

		ann.Kick(bob.Me(), "", true)
		l.run(time.Second)
		assert.Equal(l, server.Code(), ann.Code())

		aircraft := ann.seat(0).Aircraft
		ann.machine.SetCut(true)
		l.run(6 * time.Second)
		require.Equal(l, net.Reconnecting, ann.State())
		ann.machine.SetCut(false)
		l.until("the seat", 6*time.Second, func() bool { return ann.State() == net.Connected })
		assert.Equal(l, aircraft, ann.seat(0).Aircraft)
	})
}

func TestSoloPlayAndGamesByAddressContactNoThirdParty(t *testing.T) {
	inLab(t, func(l *lab) {
		l.hashes = nil // these are several games
		config := l.config("Solo", net.Conditions{})
		withServices(&config)
		solo := l.add(net.Solo(config, practice()), config)
		atHome := l.host(practice(), withServices)
		assert.Empty(l, solo.Code()+atHome.Code())

		host := l.host(stepped(onInternet(practice())), withServices)
		ann, bob := l.join(host.machine, "Ann", withServices), l.join(host.machine, "Bob", withServices)
		l.run(time.Second)
		assert.Equal(l, host.Code(), ann.Code())
		crash(host)
		l.untilTogether(6*time.Second, ann, bob)
		assert.Empty(l, bob.Code(), "nobody answers to it any more")
		for _, p := range []*player{solo, atHome, ann, bob} {
			assert.Empty(l, l.meeting.Requests(p.machine))
		}
	})
}

func TestTabOpensItsSoloGameByCodeAlone(t *testing.T) {
	inLab(t, func(l *lab) {
		config := l.config("Tab", l.line)
		withServices(&config)
		inTab(&config)
		tab := l.add(net.Solo(config, practice()), config)
		require.NoError(l, tab.Open(onInternet(practice())))
		require.Error(l, tab.Open(onInternet(practice())), "it is open already")
		l.run(time.Second)
		assert.Empty(l, tab.Invites())
		l.untilTogether(time.Second, tab, l.knock(tab.Code(), "Ann"))
	})
}

func TestServerSeesEachGuestsOwnAddressOrTheRelaysAndNeverLogsItsCode(t *testing.T) {
	inLab(t, func(l *lab) {
		config, serverConfig := net.Config{Rules: l.rules}, onInternet(practice())
		withServices(&config)
		withRelay(&config)
		l.inOwnHome(&config)
		var log strings.Builder
		serverConfig.Log = slog.New(slog.NewTextHandler(&log, nil))
		server, err := net.Serve(config, serverConfig)
		require.NoError(l, err)
		server.Start()
		l.run(time.Second)
		home := badlink.NewHome(l.network)
		ann := l.knock(server.Code(), "Ann", func(c *net.Config) { c.Machine = home.Machine(l.line, l.line) })
		l.knock(server.Code(), "Bob", l.behindStrictRouter)
		server.Close()
		assert.Contains(l, log.String(), "nick=Ann address="+home.Forward(ann.machine))
		assert.Contains(l, log.String(), "nick=Bob address="+badlink.RelayIP)
		assert.NotContains(l, log.String(), server.Code())
	})
}
