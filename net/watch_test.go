package net_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
	"wingmates/world"
)

func toWatch(c *net.Config) { c.Watch = true }

func (p *player) watchers() (nicks []string) {
	for _, w := range p.Room().Watchers {
		nicks = append(nicks, w.Nick)
	}
	return nicks
}

// watches reports whether the player is a watcher of the battle that a host has now.
func (p *player) watches(host *player) bool {
	return p.State() == net.Connected && p.Watching() && p.Room().Host == host.Me() && p.Epoch() == host.Room().Epoch &&
		slices.Equal(p.sees(), host.sees()) && !p.Stats().Stalled
}

func (l *lab) untilWatching(within time.Duration, host *player, watchers ...*player) {
	l.Helper()
	l.until("the watchers to see the host's battle", within, func() bool {
		return !slices.ContainsFunc(watchers, func(w *player) bool { return !w.watches(host) })
	})
}

func withSeats(seats int, config net.ServerConfig) net.ServerConfig {
	config.MaxPlayers = seats
	return config
}

func TestFullGameCanBeWatchedAndItsWatcherTakesTheSeatThatComesFree(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(withSeats(2, practice()))
		ann := l.join(host.machine, "Ann")
		assert.True(l, l.refusal(l.join(host.machine, "Wes")).CanWatch)

		wes := l.join(host.machine, "Wes", toWatch)
		l.untilWatching(2*time.Second, host, wes)
		assert.Equal(l, []string{"Host", "Ann"}, wes.nicks())
		assert.Equal(l, []string{"Wes"}, host.watchers())
		assert.True(l, ann.told("Wes is watching"))

		wes.Say("Look out!")
		wes.SetWatching(false)
		l.run(time.Second)
		assert.True(l, ann.told("Look out!"))
		assert.True(l, wes.told("The game is full"))
		require.True(l, wes.Watching())

		ann.Close()
		wes.Sit(0, net.Wish{Craft: 1})
		l.run(time.Second)
		require.True(l, wes.Watching(), "a wish takes no seat")
		wes.SetWatching(false)
		l.until("the seat", time.Second, func() bool { return !wes.Watching() })
		l.untilTogether(time.Second, host, wes)
		assert.Equal(l, world.Craft(1), wes.aircraft(0).Craft)
		assert.Empty(l, host.watchers())

		l.run(2 * time.Second)
		before := host.Confirmed().Aircraft[wes.seat(0).Slot].Pos.X
		wes.inputs[0] = left
		l.run(time.Second / 2)
		assert.Less(l, host.Confirmed().Aircraft[wes.seat(0).Slot].Pos.X, before)
		assert.True(l, host.HasSuccessor(), "now it can be an heir")
	})
}

func TestWatcherOnABadLineSeesEveryTickAsItWasAtAnEvenPace(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		l.line = net.Conditions{Delay: 75 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.05}
		wes := l.join(host.machine, "Wes", toWatch)
		l.run(3 * time.Second)

		shown, uneven := wes.World().Tick, 0
		wes.ticked = func() {
			shown++
			require.Equal(l, shown, wes.World().Tick)
			require.Equal(l, wes.Confirmed().Hash(), wes.World().Hash(), "nothing is guessed")
		}
		const turns = 10 * world.TicksPerSecond
		for turn := range turns {
			host.inputs[0] = []world.Input{left, right}[turn/7%2]
			before := float64(shown) + wes.Alpha()
			l.turn()
			if pace := float64(shown) + wes.Alpha() - before; pace < 0.9 || pace > 1.1 {
				uneven++
			}
		}
		assert.Zero(l, uneven)
		assert.InDelta(l, 18, int(host.Confirmed().Tick-shown), 6, "ticks behind the host")
		assert.Zero(l, wes.Stats().Resyncs)
	})
}

func TestLateWatcherGetsTheWholeRecordingAndKeepsItOnTakingASeat(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		host.inputs[0] = left
		l.run(10 * time.Second)
		wes := l.join(host.machine, "Wes", toWatch)
		l.until("the recording", 3*time.Second, func() bool { return wes.Recording().Missing() == 0 })
		wes.SetWatching(false)
		l.untilAllSee(2, time.Second, host, wes)
		assert.Zero(l, wes.Recording().Missing())
		assert.Equal(l, wes.Confirmed().Tick, wes.Recording().Ticks())
	})
}

func TestLinkWatchesByAddressOrByCode(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(onInternet(practice()), withServices)
		l.run(time.Second)
		byAddress := l.joinAt("Come and see: "+net.WatchLink("http://"+host.machine.IP()+":21942/")+".", "Wes")
		byCode := l.knock(net.WatchLink("https://play.test/wingmates/#"+host.Code()), "Wyn", inTab)
		l.untilWatching(2*time.Second, host, byAddress, byCode)
	})
}

func TestWatcherHasNoSayAndHoldsNothingUp(t *testing.T) {
	inLab(t, func(l *lab) {
		_, machine := l.serve(inLobby())
		ann, wes := l.join(machine, "Ann"), l.join(machine, "Wes", toWatch)
		bob := l.join(machine, "Bob")
		wes.Launch()
		wes.Kick(bob.Me(), "", true)
		wes.AllowWatchers(false)
		wes.Sit(1, net.Wish{})
		ann.Close()
		l.run(time.Second)
		assert.Equal(l, net.Lobby, bob.Room().Phase)
		assert.True(l, bob.Leads(), "though the watcher has been here longer")

		bob.Launch()
		l.untilAllSee(1, time.Second, bob, wes)
		assert.True(l, bob.Alone())
	})
}

func TestWatchersOpenNoRoomAndKeepNoneAlive(t *testing.T) {
	inLab(t, func(l *lab) {
		server, machine := l.serve(practice())
		assert.Equal(l, net.NoPilots, l.refusal(l.join(machine, "Early", toWatch)).Reason)

		ann, wes := l.join(machine, "Ann"), l.join(machine, "Wes", toWatch)
		drained := server.Drain()
		ann.Close()
		l.run(time.Second)
		assert.Contains(l, l.refusal(wes).Text, "last pilot has left")
		assert.True(l, isClosed(drained))
	})
}

func TestWatcherOfARestartedServerWaitsForThePilots(t *testing.T) {
	inLab(t, func(l *lab) {
		l.hashes = nil // the next server counts its matches afresh
		server, machine := l.serve(practice())
		ann, wes := l.join(machine, "Ann"), l.join(machine, "Wes", toWatch)
		machine.SetCut(true)
		server.Close()
		ann.frozen = true
		l.run(time.Second)
		machine.SetCut(false)
		l.serveOn(machine, practice())
		l.run(5 * time.Second)
		require.Equal(l, net.Reconnecting, wes.State())
		ann.frozen = false
		l.until("both to be back", 10*time.Second, func() bool { return wes.State() == net.Connected && len(wes.sees()) == 1 })
		assert.True(l, wes.Watching())
	})
}

func TestLoneHostsBattleStopsForItAsIfNobodyWatched(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		l.run(time.Second)
		host.Pause(true)
		wes := l.join(host.machine, "Wes", toWatch)
		l.run(time.Second)
		assert.True(l, wes.Room().Paused)
		host.Pause(false)
		l.run(time.Second)

		host.frozen = true
		stood := host.Confirmed().Tick
		l.run(5 * time.Second)
		assert.InDelta(l, int(stood), int(wes.World().Tick), 15)
		assert.Equal(l, net.Connected, wes.State())
		host.frozen, wes.frozen = false, true
		l.run(5 * time.Second)
		assert.InDelta(l, int(stood)+5*world.TicksPerSecond, int(host.Confirmed().Tick), 15, "it waits for no watcher")
		assert.False(l, host.told("lost the connection"))
		wes.frozen = false
		l.until("the watcher to catch up", 2*time.Second, func() bool { return host.Confirmed().Tick-wes.World().Tick < 20 })
	})
}

func TestPasswordKickAndBanHoldForWatchers(t *testing.T) {
	inLab(t, func(l *lab) {
		config := inLobby()
		config.Password = "tally-ho"
		host, known := l.host(config), withPassword(config.Password)
		assert.Equal(l, net.NeedPassword, l.refusal(l.join(host.machine, "Wes", toWatch)).Reason)
		assert.Equal(l, net.WrongPassword, l.refusal(l.join(host.machine, "Wes", toWatch, withPassword("x"))).Reason)

		for _, ban := range []bool{false, true} {
			wes := l.join(host.machine, "Wes", toWatch, known)
			host.Kick(wes.Me(), "no spoilers", ban)
			l.run(3 * time.Second)
			assert.Contains(l, l.refusal(wes).Text, "by Host: no spoilers")
			assert.Empty(l, host.watchers())
		}
		assert.True(l, host.told("Wes was banned"))
		assert.Equal(l, net.Banned, l.refusal(l.join(host.machine, "Wes", toWatch, known)).Reason)
		assert.Equal(l, net.Banned, l.refusal(l.join(host.machine, "Wes", known)).Reason)
	})
}

func TestWatchingStaysOffThroughAChangeOfHostUntilALeaderTurnsItOn(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(withSeats(2, practice()))
		ann, wes := l.join(host.machine, "Ann"), l.join(host.machine, "Wes", toWatch)
		host.AllowWatchers(false)
		l.run(time.Second)
		assert.Equal(l, net.NoWatchers, l.refusal(wes).Reason)
		assert.False(l, l.refusal(l.join(host.machine, "Cy")).CanWatch)

		host.Close()
		l.untilTogether(5*time.Second, ann)
		assert.Equal(l, net.NoWatchers, l.refusal(l.join(ann.machine, "Wes", toWatch)).Reason)
		ann.AllowWatchers(true)
		l.untilWatching(time.Second, ann, l.join(ann.machine, "Wes", toWatch))
	})
}

func TestNoLeaderOverrulesAServerThatTakesNoWatchers(t *testing.T) {
	inLab(t, func(l *lab) {
		config := inLobby()
		config.NoWatchers = true
		_, machine := l.serve(config)
		ann := l.join(machine, "Ann")
		ann.AllowWatchers(true)
		assert.Equal(l, net.NoWatchers, l.refusal(l.join(machine, "Wes", toWatch)).Reason)
		assert.True(l, ann.Room().NeverWatchers)
	})
}

func TestGuestGivesUpItsSeatBetweenBattlesAndIsThenNoHeir(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann")
		ann := guests[0]
		host.SetWatching(true)
		ann.SetWatching(true)
		l.run(time.Second)
		assert.True(l, host.told("The host keeps a seat"))
		assert.True(l, ann.told("when this battle is over"))

		host.ToLobby()
		ann.SetWatching(true)
		l.until("Ann to watch", time.Second, ann.Watching)
		host.Launch()
		l.untilAllSee(1, time.Second, host, ann)
		assert.False(l, host.HasSuccessor())
		host.Close()
		l.run(time.Second)
		assert.Equal(l, net.HostLeft, l.refusal(ann).Reason)
	})
}

func TestWatchersFollowTheGameToAnHeirAndBackWithoutThePassword(t *testing.T) {
	inLab(t, func(l *lab) {
		config := stepped(practice())
		config.Password = "tally-ho"
		host, known := l.host(config), withPassword(config.Password)
		first := l.join(host.machine, "Wes", toWatch, known)
		ann, bob := l.join(host.machine, "Ann", known), l.join(host.machine, "Bob", known)
		reload := func(old *player, at *player) *player {
			crash(old)
			return l.join(at.machine, "Again", toWatch, func(c *net.Config) { c.Token = old.Token() })
		}
		wes := reload(first, host)
		l.run(3 * time.Second)

		crash(host)
		l.untilTogether(10*time.Second, ann, bob)
		l.untilWatching(2*time.Second, ann, wes)
		wyn := reload(l.join(ann.machine, "Wyn", toWatch, known), ann)
		l.run(3 * time.Second)

		wake(host)
		l.untilTogether(10*time.Second, host, ann, bob)
		l.untilWatching(5*time.Second, host, wes, wyn)
		l.run(3 * time.Second)
		assert.Equal(l, []string{"Wes", "Wyn"}, bob.watchers())
	})
}

func TestWatchersGiveASuccessorNoMajority(t *testing.T) {
	inLab(t, func(l *lab) {
		l.hashes = nil // those who are apart fly different battles
		host, guests := l.team("Ann", "Bob")
		apart := []*net.Machine{guests[0].machine}
		var watchers []*player
		for range 3 {
			watchers = append(watchers, l.join(host.machine, "Wes", toWatch))
			apart = append(apart, watchers[len(watchers)-1].machine)
		}
		l.run(3 * time.Second)
		epoch := host.Epoch()
		l.network.Split(apart...)
		l.untilWatching(10*time.Second, guests[0], watchers...)
		l.network.Split()
		l.untilTogether(10*time.Second, host, guests[0], guests[1])
		l.untilWatching(5*time.Second, host, watchers...)
		assert.Equal(l, epoch, host.Epoch(), "the host's own battle goes on")
	})
}

func TestFullHouseFollowsAChangeOfHostByCodeWithinTheMeetingPointsLimits(t *testing.T) {
	skipIfShort(t)
	inLab(t, func(l *lab) {
		host := l.hostByCode(stepped(inLobby()))
		guests := []*player{l.knock(host.Code(), "Ann"), l.knock(host.Code(), "Bob")}
		var watchers []*player
		for i := range net.MaxWatchers {
			watchers = append(watchers, l.knock(host.Code(), fmt.Sprint("Wes", i), toWatch))
			require.NoError(l, watchers[i].Err(), i)
		}
		l.run(3 * time.Second)
		with := func(players ...*player) func() bool {
			return func() bool {
				return !slices.ContainsFunc(players, func(p *player) bool { return p.State() != net.Connected || p.Room().Host != guests[0].Me() })
			}
		}
		crash(host)
		crashed := time.Now()
		l.until("the pilots", 5*time.Second, with(guests...))
		l.until("the watchers", 10*time.Second, with(watchers...))
		l.Log("watchers back after", time.Since(crashed), "messages:", l.messages(guests[0]), l.messages(guests[1]), l.messages(watchers[0]))
		assert.LessOrEqual(l, l.messages(guests[0]), 45)
		assert.LessOrEqual(l, l.messages(guests[1]), 12, "the second heir is not called")
	})
}
