package scene

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/player"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

func TestNewcomersHostAndFindTheGameByTheMenus(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.desk("", Options{}), h.desk("", Options{})
		host.choose("Host")
		host.write("Ада")
		host.press(ebiten.KeyEnter, ebiten.KeyEnter) // the nickname, and the form as it is
		h.until("the host's lobby", time.Second, host.inStage(inLobby))

		h.lan = []net.Found{{Name: "Ада's game", Address: host.machine.IP()}}
		guest.choose("Join")
		guest.write("Bo")
		guest.press(ebiten.KeyEnter)
		guest.choose("game " + host.machine.IP())
		h.until("the guest's lobby", 2*time.Second, guest.inStage(inLobby))
		assert.Equal(h, "Ада's game", guest.match.Room().Server)
		assert.Equal(h, "Bo", guest.match.self().Nick)
		assert.Equal(h, host.machine.IP(), guest.store.Settings.LastAddress)
	})
}

func TestAHostWhosePortIsTakenCanUseAnother(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{})
		other, err := net.Host(host.config(), host.completed(practice))
		require.NoError(h, err)
		defer other.Close()
		host.choose("Host", "Host")
		assert.Contains(h, host.top().(*hostScreen).problem, "in use")
		host.choose("Use another port")
		h.until("the lobby", time.Second, host.inStage(inLobby))
		guest := h.desk("Bo", Options{Start: Join, Address: host.match.Invites()[0].Address})
		h.until("the guest", time.Second, guest.inStage(inLobby))
		assert.Len(h, host.match.Room().Members, 2)
	})
}

func TestJoinAsksForThePasswordUntilItIsRight(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Host, Server: net.ServerConfig{Password: "swordfish"}})
		guest := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		for _, guess := range []string{"tuna", "swordfish"} {
			h.wait(2 * time.Second)
			require.Equal(h, "PASSWORD", guest.dialog().title)
			require.Error(h, guest.startFailure)
			guest.write(guess)
			guest.press(ebiten.KeyEnter)
		}
		h.until("the lobby", 3*time.Second, guest.inStage(inLobby))
		assert.NoError(h, guest.startFailure)
	})
}

func TestAGuestWhoIsEarlyCanKeepLooking(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{})
		guest := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		h.wait(9 * time.Second)
		assert.Contains(h, guest.dialog().text, host.machine.IP())
		assert.Contains(h, guest.printed.String(), host.machine.IP())
		assert.True(h, guest.offers("Host instead"))
		guest.choose("Keep looking")
		h.wait(20 * time.Second)
		host.choose("Host", "Host")
		h.until("the lobby", 10*time.Second, guest.inStage(inLobby))
	})
}

func TestEscapeCancelsConnectingAndABadAddressKeepsWhatWasTyped(t *testing.T) {
	inHouse(t, func(h *house) {
		idle, d := h.desk("Ada", Options{}), h.desk("Bo", Options{})
		d.choose("Join")
		d.write(idle.machine.IP())
		d.press(ebiten.KeyEnter)
		require.IsType(h, &connectingScreen{}, d.top())
		d.press(ebiten.KeyEscape)
		d.write(":99999")
		d.press(ebiten.KeyEnter)
		assert.Contains(h, d.dialog().text, "99999")
		d.press(ebiten.KeyEscape)
		assert.Equal(h, idle.machine.IP()+":99999", d.top().(*joinScreen).address.Text)
	})
}

func TestTypingInBattleNeitherFliesNorAddsAPlayer(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.battleOfTwo()
		h.wait(2 * time.Second)
		before := guest.match.Confirmed().Aircraft[1].Pos
		guest.press(ebiten.KeyY, ebiten.KeyArrowLeft)
		guest.write("hello")
		guest.press(ebiten.KeyEnter)
		h.wait(time.Second)
		assert.True(h, guest.flying())
		assert.Equal(h, before, guest.match.Confirmed().Aircraft[1].Pos)
		assert.Len(h, host.match.Players(), 2)
		assert.Equal(h, []string{"hello"}, host.heard())
	})
}

func (d *desk) heard() (messages []string) {
	for _, line := range d.match.chat.Lines() {
		if line.Nick != "" {
			messages = append(messages, line.Text)
		}
	}
	return messages
}

func TestAPadSendsQuickMessagesUntilItIsMuted(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.lobbyOfTwo()
		guest.goTo("Quick")
		guest.pressPad(input.South)
		guest.pressPad(input.South)
		assert.Equal(h, []string{"Hello!"}, host.heard())
		host.choose("member 2", "Mute")
		guest.choose("Quick", "Thanks!")
		assert.Empty(h, host.heard())
		assert.Len(h, guest.heard(), 2)
	})
}

func TestAMenuStopsNobodyButTheLeadersPauseStopsAll(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.battleOfTwo()
		guest.press(ebiten.KeyEscape)
		assert.False(h, guest.offers("Pause for everyone"))
		host.press(ebiten.KeyEscape)
		assert.True(h, guest.advances())
		host.choose("Pause for everyone")
		assert.False(h, guest.advances())
		guest.choose("Leave")
		host.choose("Resume")
		assert.True(h, host.advances(), "the pause ends with the menu once its leader is alone")
	})
}

func TestAKickedPlayerReadsTheMessage(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.lobbyOfTwo()
		host.choose("member 2")
		host.goTo("Kick message")
		host.write("Bedtime")
		host.press(ebiten.KeyEnter, ebiten.KeyEnter)
		assert.Contains(h, guest.dialog().text, "Bedtime")
		assert.Nil(h, guest.match)
	})
}

func TestTheVoteDecidesTheMission(t *testing.T) {
	inHouse(t, func(h *house) {
		server := practice
		server.Setup.Mission, _ = h.rules.Mission("green-delta")
		host := h.desk("Ada", Options{Start: Host, Server: server})
		guest := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		guest.choose(launchButton)
		host.goTo("Next mission")
		host.press(ebiten.KeyArrowRight)
		host.choose(launchButton, "vote rust-canyon")
		guest.choose("vote rust-canyon")
		h.until("the launch", time.Second, guest.inStage(inBattle))
		assert.Equal(h, "rust-canyon", guest.match.World().Setup.Mission.ID)
	})
}

func TestAMessageBeingTypedSurvivesTheLaunch(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.lobbyOfTwo()
		guest.press(ebiten.KeyY)
		guest.write("one mom")
		host.choose(launchButton)
		h.until("the forced launch", 6*time.Second, guest.inStage(inBattle))
		guest.write("ent")
		guest.press(ebiten.KeyEnter)
		assert.Equal(h, []string{"one moment"}, host.heard())
		assert.Len(h, guest.match.Players(), 2)
	})
}

func TestASoloGameOpensToFriendsWithoutRestarting(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Play, Server: practice})
		h.wait(3 * time.Second)
		host.press(ebiten.KeyEscape)
		host.choose("Open to friends", "Open")
		require.IsType(h, &invitesScreen{}, host.top())
		guest := h.desk("Bo", Options{Start: Join, Address: host.match.Invites()[0].Address})
		h.until("the battle", 2*time.Second, guest.inStage(inBattle))
		assert.Greater(h, guest.match.Confirmed().Tick, world.Tick(3*world.TicksPerSecond))
		assert.True(h, guest.advances())
	})
}

func TestAScoreOutlivesTheHostButIsNotForWhoeverDropsInAtTheEnd(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Host, Server: net.ServerConfig{Setup: world.Setup{Difficulty: world.Ace, Seed: 1}, Autostart: true}})
		heir := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		heir.controls.Bindings.AutoFire[0] = input.AutoFireOn
		h.wait(5 * time.Second)
		host.match.leave()
		h.until("the last life", 5*time.Minute, func() bool { return heir.match.Confirmed().Lives == 0 })
		late := h.desk("Cy", Options{Start: Join, Address: heir.machine.IP()})
		h.until("the battle", time.Second, late.inStage(inBattle))
		late.match.Sit(0, player.Binding(func() world.Input { return world.Input{Stick: world.StickToward(0, false)} }), net.Wish{}) // into the fire
		h.until("the results", 5*time.Minute, late.inStage(inResults))

		mission := heir.match.Confirmed().Setup.Mission.ID
		assert.Len(h, heir.store.Boards(mission), 1)
		assert.Empty(h, late.store.Boards(mission))
		assert.Contains(h, late.match.ledger.noRecord, "late")
	})
}

func TestAHostWithoutASuccessorIsWarnedBeforeQuitting(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Host, Server: practice})
		for _, nick := range []string{"Bo", "Cy"} {
			guest := h.desk(nick, Options{})
			guest.machine.Firewall()
			guest.join(destination{address: host.machine.IP()})
		}
		h.wait(5 * time.Second)
		host.askToQuit()
		assert.Equal(h, lastHostTitle, host.dialog().title)
		assert.False(h, host.quitting)
		host.askToQuit()
		assert.True(h, host.quitting)
	})
}

func TestAGuestFliesOnWhenTheHostLeavesAndTheHostCanHostAgain(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.battleOfTwo()
		host.press(ebiten.KeyEscape)
		host.choose("Leave", "Host", "Host")
		h.until("a new lobby", time.Second, host.inStage(inLobby))
		h.until("the takeover", 6*time.Second, guest.match.Hosting)
		assert.True(h, guest.advances())
		assert.True(h, guest.flying())
	})
}
