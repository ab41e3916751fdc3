package net_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
	"wingmates/world"
)

func TestSilentPilotLeavesTheFieldAndComesBackInTheSameAircraft(t *testing.T) {
	inLab(t, func(l *lab) {
		_, at := l.serve(practice())
		steady, flaky := l.join(at, "Steady"), l.join(at, "Flaky")
		flaky.inputs[0].Buttons = world.Fire
		l.until("a score", time.Minute, func() bool { return flaky.aircraft(0).Score > 0 })
		slot := flaky.seat(0).Slot

		flaky.machine.SetCut(true)
		l.run(2900 * time.Millisecond)
		assert.Len(l, steady.sees(), 2)
		assert.True(l, flaky.Stats().Stalled)
		assert.Equal(l, 40, flaky.Stats().Predicted, "prediction holds at its limit")
		l.untilAllSee(1, 300*time.Millisecond, steady)
		l.run(40 * time.Second)
		assert.Equal(l, net.Reconnecting, flaky.State())
		assert.InDelta(l, 20, flaky.SeatHeldFor().Seconds(), 0.5)
		parked := steady.Confirmed().Aircraft[slot]

		flaky.inputs[0] = world.Input{}
		flaky.machine.SetCut(false)
		l.untilAllSee(2, 2*time.Second, steady)
		back := flaky.aircraft(0)
		assert.Equal(l, net.Connected, flaky.State())
		assert.Equal(l, parked.ID, back.ID)
		assert.Equal(l, parked.Score, back.Score)
		assert.Equal(l, parked.Spread, back.Spread)
		assert.True(l, steady.told("Flaky lost the connection"))
		assert.True(l, steady.told("Flaky is back"))
	})
}

func TestSeatIsGivenUpAfterAMinute(t *testing.T) {
	inLab(t, func(l *lab) {
		_, at := l.serve(inLobby())
		steady, flaky := l.join(at, "Steady"), l.join(at, "Flaky")
		flaky.machine.SetCut(true)
		l.run(62 * time.Second)
		assert.Len(l, steady.nicks(), 2)
		l.run(2 * time.Second)
		assert.Len(l, steady.nicks(), 1)
		assert.Equal(l, net.NoAnswer, l.refusal(flaky).Reason)
	})
}

func TestTokenRegainsASeatAndNothingElseDoes(t *testing.T) {
	inLab(t, func(l *lab) {
		config := practice()
		config.Password = "pw"
		_, at := l.serve(config)
		knows := func(c *net.Config) { c.Password = "pw" }
		first := l.join(at, "Ace", knows)
		assert.NotEqual(l, first.Me(), l.join(at, "Ace", knows).Me())

		reloaded := l.join(at, "Anything", func(c *net.Config) { c.Token = first.Token() })
		assert.Equal(l, first.Me(), reloaded.Me())
		assert.Equal(l, first.seat(0).Aircraft, reloaded.seat(0).Aircraft)
		l.run(time.Second)
		assert.Contains(l, l.refusal(first).Text, "another window")
	})
}

func TestFrozenWindowCostsNoSeatAndSlowsNobody(t *testing.T) {
	for name, freezeHost := range map[string]bool{"a guest's": false, "the host's": true} {
		t.Run(name, func(t *testing.T) {
			inLab(t, func(l *lab) {
				frozen := l.host(practice())
				other := l.join(frozen.machine, "Guest")
				if !freezeHost {
					frozen, other = other, frozen
				}
				l.run(time.Second)
				start, id := other.Confirmed().Tick, frozen.seat(0).Aircraft

				frozen.frozen = true
				l.run(30 * time.Second)
				assert.InDelta(l, 1800, int(other.Confirmed().Tick-start), 2)
				assert.Len(l, other.sees(), 1)

				frozen.frozen = false
				l.untilAllSee(2, 2*time.Second, other, frozen)
				assert.Equal(l, id, frozen.aircraft(0).ID)
				assert.EqualValues(l, 1, frozen.Epoch(), "nobody took over")
			})
		})
	}
}

func TestShortOutageIsMendedWithinTwoSecondsAndByASnapshotOnlyIfNeedBe(t *testing.T) {
	// Sixteen aircraft that change their minds this often owe far more than one datagram repeats.
	for changeEvery, snapshots := range map[world.Tick]int{5: 0, 1: 1} {
		mendOutage(t, changeEvery, snapshots)
	}
}

func mendOutage(t *testing.T, changeEvery world.Tick, snapshots int) {
	t.Helper()
	inLab(t, func(l *lab) {
		_, at := l.serve(practice())
		for range 4 {
			busy := l.join(at, "Busy")
			for seat := 1; seat < net.MaxSeats; seat++ {
				busy.Sit(seat, net.Wish{})
			}
			busy.ticked = func() {
				for seat := range busy.inputs {
					busy.inputs[seat].Stick = world.Stick(busy.World().Tick / changeEvery % 16)
				}
			}
		}
		flaky := l.join(at, "Flaky")
		l.run(time.Second)
		flaky.machine.SetCut(true)
		l.run(time.Second)
		flaky.machine.SetCut(false)
		l.until("the missing frames", 2*time.Second, func() bool { return l.players[0].Confirmed().Tick-flaky.Confirmed().Tick < 5 })
		assert.Equal(l, snapshots, flaky.Stats().Resyncs)
	})
}

func TestClientThatDisagreesIsRightAgainWithinTwoSecondsAndSavesBothStates(t *testing.T) {
	faults := map[string]func(w *world.World){
		"a differing hash":    func(w *world.World) { w.Score += 7 },
		"an unknown aircraft": func(w *world.World) { w.Aircraft[0] = world.Aircraft{} },
	}
	for name, spoil := range faults {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			inLab(t, func(l *lab) {
				host := l.host(practice())
				host.ticked = func() { host.inputs[0] = []world.Input{left, right}[host.World().Tick/3%2] }
				l.line = line(150 * time.Millisecond)
				guest := l.join(host.machine, "Guest", func(c *net.Config) { c.Folder = folder })
				for round := 1; round <= 6; round++ {
					l.run(time.Second)
					agreed := l.hashes
					l.hashes = nil
					spoil(guest.Confirmed())
					l.until("the repair", 2*time.Second, func() bool { return guest.Stats().Resyncs == round })
					l.hashes = agreed
				}
				l.run(time.Second)
			})
			saved, err := os.ReadDir(filepath.Join(folder, "desyncs"))
			require.NoError(t, err)
			assert.Len(t, saved, 8, "four pairs are kept")
		})
	}
}

func TestGuestsWaitForADedicatedServerThatCrashed(t *testing.T) {
	inLab(t, func(l *lab) {
		server, at := l.serve(practice())
		guest := l.join(at, "Guest")
		l.run(time.Second)
		at.SetCut(true)
		server.Close()
		l.run(20 * time.Second)
		assert.Equal(l, net.Reconnecting, guest.State())
		assert.False(l, guest.Hosting())

		at.SetCut(false)
		l.serveOn(at, practice())
		l.until("the restarted server", 2*time.Second, func() bool { return guest.State() == net.Connected })
		l.run(time.Second)
		assert.Len(l, guest.sees(), 1)
		assert.Less(l, guest.World().Tick, world.Tick(120))
	})
}

func TestServerThatShutsDownTellsItsPlayers(t *testing.T) {
	inLab(t, func(l *lab) {
		server, at := l.serve(practice())
		guest := l.join(at, "Guest")
		server.Close()
		l.run(100 * time.Millisecond)
		assert.Equal(l, "The server has shut down.", l.refusal(guest).Text)
	})
}

func TestSendRateBacksOffOnACongestedLineAndRecovers(t *testing.T) {
	skipIfShort(t)
	inLab(t, func(l *lab) {
		_, at := l.serve(practice())
		guest := l.join(at, "Guest")
		rate := func(of *net.Machine) int {
			before := of.Sent()
			l.run(2 * time.Second)
			return (of.Sent() - before) / 2
		}
		l.run(2 * time.Second)
		assert.InDelta(l, 60, rate(at), 1)

		narrow := l.line
		narrow.BytesPerSecond = 3000
		guest.machine.SetConditions(l.line, narrow)
		l.run(10 * time.Second)
		var worst time.Duration
		guest.ticked = func() { worst = max(worst, guest.Stats().RoundTrip) }
		l.run(40 * time.Second)
		assert.Less(l, worst, 600*time.Millisecond, "no backlog builds up")
		assert.Equal(l, net.Connected, guest.State())

		guest.machine.SetConditions(l.line, l.line)
		l.run(10 * time.Second)
		assert.InDelta(l, 60, rate(at), 1)

		guest.frozen = true
		l.run(3 * time.Second)
		assert.Equal(l, 2, rate(at), "a silent link gets probes")
	})
}

func TestServerDrivenByAdvanceSaysGoodbyeToo(t *testing.T) {
	inLab(t, func(l *lab) {
		at := l.network.Machine(net.Conditions{}, net.Conditions{})
		server, err := net.Serve(net.Config{Rules: rules(), Machine: at}, practice())
		require.NoError(l, err)
		guest := l.dial(at)
		l.until("the guest", time.Second, func() bool {
			server.Advance(time.Now())
			return guest.State() == net.Connected
		})
		server.Close()
		server.Close()
		l.run(100 * time.Millisecond)
		assert.Equal(l, "The server has shut down.", l.refusal(guest).Text)
	})
}

func TestOnlyAPersonEndsAPauseAndTheLeadPassesOnMeanwhile(t *testing.T) {
	starts := map[string]func(*lab) (*player, *net.Machine){
		"in a player's game": func(l *lab) (*player, *net.Machine) {
			host := l.host(practice())
			return host, host.machine
		},
		"on a dedicated server": func(l *lab) (*player, *net.Machine) {
			_, at := l.serve(practice())
			return l.join(at, "Leader"), at
		},
	}
	for name, start := range starts {
		t.Run(name, func(t *testing.T) {
			inLab(t, func(l *lab) {
				leader, at := start(l)
				tab := l.join(at, "Tab")
				leader.Pause(true)
				l.run(time.Second)
				paused := tab.Confirmed().Tick

				crash(tab)
				l.run(5 * time.Second)
				leader.Pause(true) // as its menu does when it finds itself alone
				reloaded := l.join(at, "Tab", func(c *net.Config) { c.Token = tab.Token() })
				leader.frozen = true
				l.until("the lead to pass", 4*time.Second, reloaded.Leads)
				l.run(time.Second)
				assert.Equal(l, paused, reloaded.Confirmed().Tick)

				reloaded.Pause(false)
				l.run(time.Second)
				assert.Greater(l, reloaded.Confirmed().Tick, paused+50)
				leader.frozen = false
				l.until("the lead to come back", time.Second, leader.Leads)
			})
		})
	}
}

func TestGuestWhoLeadsWhileTheHostsWindowStandsStillCannotRemoveIt(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		guest := l.join(host.machine, "Guest")
		host.frozen = true
		l.until("the lead to pass", 4*time.Second, guest.Leads)
		guest.Kick(host.Me(), "", true)
		l.run(time.Second)
		assert.Equal(l, []string{"Host", "Guest"}, guest.nicks())
		assert.True(l, guest.told("cannot be removed"))
	})
}

func TestPilotWhoReloadsLateInAMissionKeepsTheScoreAndALatecomerGetsNone(t *testing.T) {
	inLab(t, func(l *lab) {
		l.rules = shortCampaign(t)
		config := practice()
		config.Setup = world.Setup{Mission: l.rules.Missions()[0], Difficulty: world.Normal, Seed: 1}
		host := l.host(config)
		tab := l.join(host.machine, "Tab")
		l.run(3 * time.Second)
		crash(tab)
		reloaded := l.join(host.machine, "Tab", func(c *net.Config) { c.Token = tab.Token() })
		late := l.join(host.machine, "Late")
		back := reloaded.Confirmed().Tick
		l.until("the results", time.Minute, func() bool { return late.Confirmed().Outcome != world.Undecided })
		l.run(100 * time.Millisecond)
		require.Greater(l, back, host.Confirmed().Tick/2)

		assert.True(l, reloaded.Campaign().Credit(reloaded.Confirmed(), world.Entrant{Aircraft: reloaded.seat(0).Aircraft}).MissionScore)
		assert.Contains(l, late.Campaign().Credit(late.Confirmed(), world.Entrant{Aircraft: late.seat(0).Aircraft}).Unranked, "joined late")
	})
}
