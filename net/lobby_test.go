package net_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
	"wingmates/world"
)

func TestNicknamesAreUniqueWhateverTheirCaseOrForm(t *testing.T) {
	inLab(t, func(l *lab) {
		_, at := l.serve(inLobby())
		for _, nick := range []string{"Zoë", "ZOE\u0308", "\u202ezoë\x1b"} {
			l.join(at, nick)
		}
		assert.Equal(l, []string{"Zoë", "ZOË 2", "zoë 3"}, l.players[2].nicks())

		l.players[2].Sit(0, net.Wish{Name: "Max"})
		l.run(time.Second)
		assert.Equal(l, []string{"Zoë", "ZOË 2", "Max"}, l.players[0].nicks())
	})
}

func TestOnlyTheLeaderCanKickLaunchChooseOrPause(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(inLobby())
		guest, other := l.join(host.machine, "Guest"), l.join(host.machine, "Other")
		chosen := host.Room().Choice
		guest.Kick(other.Me(), "out", false)
		guest.Kick(host.Me(), "out", true)
		guest.Choose(net.Choice{Mission: chosen.Mission, Difficulty: world.Ace})
		guest.Launch()
		l.run(7 * time.Second)
		assert.Len(l, host.nicks(), 3)
		assert.Equal(l, chosen, host.Room().Choice)
		assert.Equal(l, net.Lobby, host.Room().Phase)

		guest.SetReady(true)
		other.SetReady(true)
		l.run(200 * time.Millisecond)
		host.Launch()
		l.untilAllSee(3, 300*time.Millisecond, host, guest, other)
		guest.Pause(true)
		guest.Retry()
		guest.ToLobby()
		l.run(time.Second)
		assert.False(l, host.Room().Paused)
		assert.EqualValues(l, 1, host.Epoch())
		assert.Equal(l, net.Playing, host.Room().Phase)
	})
}

func TestLeaderCanCountDownPastAnAbsentPlayer(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(inLobby())
		dreamer := l.join(host.machine, "Dreamer")
		host.Launch()
		l.run(2 * time.Second)
		assert.InDelta(l, 3, dreamer.Countdown().Seconds(), 0.2)
		assert.Equal(l, net.Lobby, dreamer.Room().Phase)
		l.untilAllSee(2, 3500*time.Millisecond, host, dreamer)
	})
}

func TestLeadershipGoesToTheFirstHumanAndPassesOn(t *testing.T) {
	inLab(t, func(l *lab) {
		_, at := l.serve(inLobby())
		bot := l.join(at, "Bot", func(c *net.Config) { c.Bot = true })
		assert.False(l, bot.Leads())
		assert.True(l, bot.Room().Members[0].Ready)
		first, second := l.join(at, "First"), l.join(at, "Second")
		assert.True(l, first.Leads())
		first.Close()
		l.until("the next leader", time.Second, second.Leads)
	})
}

func TestKickedPlayerSeesTheMessageAndTheirTokenIsVoid(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		guest := l.join(host.machine, "Guest")
		host.Kick(guest.Me(), "mind your\nlanguage", false)
		l.run(200 * time.Millisecond)
		assert.Equal(l, &net.Refusal{Reason: net.Kicked, Text: "You were kicked by Host: mind your language"}, l.refusal(guest))
		assert.Len(l, host.sees(), 1)

		withToken := l.join(host.machine, "Guest", func(c *net.Config) { c.Token = guest.Token() })
		assert.Equal(l, net.Kicked, l.refusal(withToken).Reason)
		assert.Equal(l, net.Connected, l.join(host.machine, "Guest").State(), "a kick is no ban")
	})
}

func TestAKickWithoutAMessageAddsNothingToTheLeadersName(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		guest := l.join(host.machine, "Guest")
		host.Kick(guest.Me(), "", false)
		l.run(200 * time.Millisecond)
		assert.Equal(l, "You were kicked by Host", l.refusal(guest).Text)
	})
}

func TestBanSparesTheRestOfTheHousehold(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(inLobby())
		pest := l.join(host.machine, "Pest")
		host.Kick(pest.Me(), "", true)
		l.run(200 * time.Millisecond)

		disguised := l.join(host.machine, "Angel", func(c *net.Config) { c.Machine, c.Identity = pest.machine, "Pest" })
		assert.Equal(l, net.Banned, l.refusal(disguised).Reason)
		sister := l.join(host.machine, "Sister", func(c *net.Config) { c.Machine = pest.machine })
		assert.Equal(l, net.Connected, sister.State())
	})
}

func TestPasswordKeepsStrangersOutAndGuessesAreLimited(t *testing.T) {
	inLab(t, func(l *lab) {
		config := inLobby()
		config.Password = "sword\u00e9"
		_, at := l.serve(config)
		home := l.network.Machine(net.Conditions{}, net.Conditions{})
		try := func(password string) *player {
			return l.join(at, "Guest", func(c *net.Config) { c.Machine, c.Password = home, password })
		}
		assert.Equal(l, net.NeedPassword, l.refusal(try("")).Reason)
		for range 8 {
			assert.Equal(l, net.WrongPassword, l.refusal(try("guess")).Reason)
		}
		assert.Contains(l, l.refusal(try(config.Password)).Text, "too many wrong passwords")
		l.run(5 * time.Second)
		assert.Equal(l, net.Connected, try(" sworde\u0301\r\n").State())
	})
}

func TestChatReachesTheRoomAsPlainTextAtALimitedRate(t *testing.T) {
	inLab(t, func(l *lab) {
		_, at := l.serve(inLobby())
		inRoom := func(name string) func(*net.Config) { return func(c *net.Config) { c.Room = name } }
		talker, listener, elsewhere := l.join(at, "Talker", inRoom("red")), l.join(at, "Listener", inRoom("RED")), l.join(at, "Elsewhere", inRoom("blue"))
		for range 20 {
			talker.Say("hello\x1b[2J\u202e there")
		}
		l.run(500 * time.Millisecond)

		line := net.Notice{Kind: net.Chat, From: talker.Me(), Nick: "Talker", Text: "hello[2J there"}
		assert.Equal(l, []net.Notice{line, line, line, line, line}, listener.notices[len(listener.notices)-5:])
		assert.Len(l, listener.notices, 6, "its own joining, and five lines")
		assert.True(l, talker.told("not sent"))
		assert.False(l, elsewhere.told("hello"))
	})
}

func TestEverybodyLearnsEverybodysPing(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(inLobby())
		near := l.join(host.machine, "Near")
		l.line = line(240 * time.Millisecond)
		far := l.join(host.machine, "Far")
		l.run(2 * time.Second)
		assert.InDelta(l, 240, near.Ping(far.Me()).Milliseconds(), 2)
		assert.InDelta(l, 40, far.Ping(near.Me()).Milliseconds(), 2)
		assert.InDelta(l, 0, far.Ping(host.Me()).Milliseconds(), 2)
	})
}

func TestAssistCanChangeInFlight(t *testing.T) {
	inLab(t, func(l *lab) {
		p := l.solo(practice())
		p.Sit(0, net.Wish{Assist: true})
		l.until("the assist", time.Second, func() bool { return p.aircraft(0).Assist })
	})
}

const shortMission = `
format = 1
name = "Short hop"
wave = [{ at = 0.1, enemy = "dart", x = 100, path = "rush" }]
`

func TestHostsOwnMissionIsSentToGuestsAndKept(t *testing.T) {
	folder := t.TempDir()
	config := practice()
	config.Setup.Mission = shortHop(t)
	inLab(t, func(l *lab) {
		host := l.host(config)
		guest := l.join(host.machine, "Guest", func(c *net.Config) { c.Folder = folder })
		assert.Equal(l, "Short hop", guest.World().Setup.Mission.Name)

		l.until("the results", time.Minute, func() bool { return guest.Room().Phase == net.Results })
		l.until("the autostart", 11*time.Second, func() bool { return guest.Epoch() == 2 })
		l.untilAllSee(2, time.Second, host, guest)
		assert.Equal(l, "Short hop", guest.World().Setup.Mission.Name)
	})
	kept, err := filepath.Glob(filepath.Join(folder, "fetched", "*"))
	require.NoError(t, err)
	require.Len(t, kept, 1)
	source, err := os.ReadFile(kept[0])
	require.NoError(t, err)
	assert.Equal(t, shortMission, string(source))
	assert.True(t, strings.HasPrefix(filepath.Base(kept[0]), "sha256-"))
}

func TestReturningToTheLobbyKeepsEverybodyConnected(t *testing.T) {
	inLab(t, func(l *lab) {
		config := inLobby()
		host := l.host(config)
		guest := l.join(host.machine, "Guest", func(c *net.Config) { c.Bot = true })
		for epoch := range uint32(3) {
			host.Launch()
			l.untilAllSee(2, time.Second, host, guest)
			assert.Equal(l, epoch+1, guest.Epoch())
			l.run(time.Second)
			assert.Greater(l, guest.World().Tick, world.Tick(55))
			host.ToLobby()
			l.until("the lobby", time.Second, func() bool { return guest.World() == nil && host.World() == nil })
		}
		assert.Zero(l, guest.Stats().Resyncs)
	})
}
