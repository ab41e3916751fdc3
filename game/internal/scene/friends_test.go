package scene

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/player"
	"wingmates/game/internal/screen/frontend/connect"
	hostform "wingmates/game/internal/screen/frontend/host"
	"wingmates/game/internal/screen/frontend/join"
	"wingmates/game/internal/screen/ingame/invite"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

func TestNewcomersHostAndFindTheGameByTheMenus(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.desk("", Options{}), h.desk("", Options{})
		host.choose("host")
		host.write("Ада")
		host.press(ebiten.KeyEnter, ebiten.KeyEnter) // the nickname, and the form as it is
		h.until("the host's lobby", time.Second, host.inStage(match.InLobby))

		h.lan = []net.Found{{Name: "Ада's game", Address: host.machine.IP()}}
		guest.choose("join")
		guest.write("Bo")
		guest.press(ebiten.KeyEnter)
		guest.choose(ui.ID("game").For(host.machine.IP()))
		h.until("the guest's lobby", 2*time.Second, guest.inStage(match.InLobby))
		assert.Equal(h, "Ада's game", guest.session().Room().Server)
		assert.Equal(h, "Bo", guest.game.match.Roster.Self().Nick)
		assert.Equal(h, host.machine.IP(), guest.store.Settings.LastAddress)
	})
}

func TestAHostWhosePortIsTakenCanUseAnother(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{})
		other, err := net.Host(host.profile.Config(), host.serverConfig(practice))
		require.NoError(h, err)
		defer other.Close()
		host.choose("host", "accept")
		assert.Contains(h, host.screens.Top().(*hostform.Screen).Problem(), "in use")
		host.choose("another-port")
		h.until("the lobby", time.Second, host.inStage(match.InLobby))
		guest := h.desk("Bo", Options{Start: Join, Address: host.session().Invites()[0].Address})
		h.until("the guest", time.Second, guest.inStage(match.InLobby))
		assert.Len(h, host.session().Room().Members, 2)
	})
}

func TestJoinAsksForThePasswordUntilItIsRight(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Host, Server: net.ServerConfig{Password: "swordfish"}})
		guest := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		for _, guess := range []string{"tuna", "swordfish"} {
			h.wait(2 * time.Second)
			require.Equal(h, ui.ID("password"), guest.dialog().ID)
			require.Error(h, guest.startFailure)
			guest.write(guess)
			guest.press(ebiten.KeyEnter)
		}
		h.until("the lobby", 3*time.Second, guest.inStage(match.InLobby))
		assert.NoError(h, guest.startFailure)
	})
}

func TestAGuestWhoIsEarlyCanKeepLooking(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{})
		guest := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		h.wait(9 * time.Second)
		assert.Contains(h, guest.dialog().Text, host.machine.IP())
		assert.Contains(h, guest.printed.String(), host.machine.IP())
		assert.True(h, guest.offers("host-instead"))
		guest.choose("keep-looking")
		h.wait(20 * time.Second)
		host.choose("host", "accept")
		h.until("the lobby", 10*time.Second, guest.inStage(match.InLobby))
	})
}

func TestEscapeCancelsConnectingAndABadAddressKeepsWhatWasTyped(t *testing.T) {
	inHouse(t, func(h *house) {
		idle, d := h.desk("Ada", Options{}), h.desk("Bo", Options{})
		d.choose("join")
		d.write(idle.machine.IP())
		d.press(ebiten.KeyEnter)
		require.IsType(h, &connect.Screen{}, d.screens.Top())
		d.press(ebiten.KeyEscape)
		d.write(":99999")
		d.press(ebiten.KeyEnter)
		assert.Contains(h, d.dialog().Text, "99999")
		d.press(ebiten.KeyEscape)
		assert.Equal(h, idle.machine.IP()+":99999", d.screens.Top().(*join.Screen).Address())
	})
}

func TestTypingInBattleNeitherFliesNorAddsAPlayer(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.battleOfTwo()
		h.wait(2 * time.Second)
		before := guest.session().Confirmed().Aircraft[1].Pos
		guest.press(ebiten.KeyY, ebiten.KeyArrowLeft)
		guest.write("hello")
		guest.press(ebiten.KeyEnter)
		h.wait(time.Second)
		assert.True(h, guest.flying())
		assert.Equal(h, before, guest.session().Confirmed().Aircraft[1].Pos)
		assert.Len(h, host.players(), 2)
		assert.Equal(h, []string{"hello"}, host.heard())
	})
}

func (d *desk) heard() (messages []string) {
	for _, line := range d.game.match.Chat.Lines() {
		if line.Nick != "" {
			messages = append(messages, line.Text)
		}
	}
	return messages
}

func TestAPadSendsQuickMessagesUntilItIsMuted(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.lobbyOfTwo()
		guest.goTo("quick")
		guest.pressPad(input.South)
		guest.pressPad(input.South)
		assert.Equal(h, []string{"Hello!"}, host.heard())
		host.choose("member/2", "mute")
		guest.choose("quick", "quick/5")
		assert.Empty(h, host.heard())
		assert.Len(h, guest.heard(), 2)
	})
}

func TestAMenuStopsNobodyButTheLeadersPauseStopsAll(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.battleOfTwo()
		guest.press(ebiten.KeyEscape)
		assert.False(h, guest.offers("pause-all"))
		host.press(ebiten.KeyEscape)
		assert.True(h, guest.advances())
		host.choose("pause-all")
		assert.False(h, guest.advances())
		host.press(ebiten.KeyEscape)
		guest.machine.SetCut(true)
		h.until("the leader to be alone", 4*time.Second, host.session().Alone)
		assert.False(h, host.advances(), "only a person ends the pause")
		host.press(ebiten.KeyEscape, ebiten.KeyEscape)
		assert.False(h, host.advances(), "and not by looking into the menu")
		host.press(ebiten.KeyEscape)
		host.choose("resume")
		assert.True(h, host.advances())
	})
}

func TestAKickedPlayerReadsTheMessage(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.lobbyOfTwo()
		host.choose("member/2")
		host.goTo("message")
		host.write("Bedtime")
		host.press(ebiten.KeyEnter, ebiten.KeyEnter)
		assert.Contains(h, guest.dialog().Text, "Bedtime")
		assert.Nil(h, guest.game)
	})
}

func TestAMessageBeingTypedSurvivesTheLaunch(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.lobbyOfTwo()
		guest.press(ebiten.KeyY)
		guest.write("one mom")
		host.choose("launch")
		h.until("the forced launch", 6*time.Second, guest.inStage(match.InBattle))
		guest.write("ent")
		guest.press(ebiten.KeyEnter)
		assert.Equal(h, []string{"one moment"}, host.heard())
		assert.Len(h, guest.players(), 2)
	})
}

func TestASoloGameOpensToFriendsWithoutRestarting(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Play, Server: practice})
		h.wait(3 * time.Second)
		host.press(ebiten.KeyEscape)
		host.choose("open", "accept")
		require.IsType(h, &invite.Screen{}, host.screens.Top())
		guest := h.desk("Bo", Options{Start: Join, Address: host.session().Invites()[0].Address})
		h.until("the battle", 2*time.Second, guest.inStage(match.InBattle))
		assert.Greater(h, guest.session().Confirmed().Tick, world.Tick(3*world.TicksPerSecond))
		assert.True(h, guest.advances())
	})
}

func TestAScoreOutlivesTheHostButIsNotForWhoeverDropsInAtTheEnd(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Host, Server: net.ServerConfig{Setup: world.Setup{Difficulty: world.Ace, Seed: 1}, Autostart: true}})
		heir := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		heir.controls.Bindings.AutoFire[0] = input.AutoFireOn
		h.wait(5 * time.Second)
		host.leave()
		h.until("the last life", 5*time.Minute, func() bool { return heir.session().Confirmed().Lives == 0 })
		late := h.desk("Cy", Options{Start: Join, Address: heir.machine.IP()})
		h.until("the battle", time.Second, late.inStage(match.InBattle))
		late.game.match.Flight.Sit(0, player.Binding(func() world.Input { return world.Input{Stick: world.StickToward(0, false)} }), net.Wish{}) // into the fire
		h.until("the results", 5*time.Minute, late.inStage(match.InResults))

		mission := heir.session().Confirmed().Setup.Mission.ID
		assert.Len(h, heir.store.Scores().Of(mission), 1)
		assert.Empty(h, late.store.Scores().Of(mission))
		assert.Contains(h, late.result().NoRecord, "late")
	})
}

func TestAHostWithoutASuccessorIsWarnedBeforeQuitting(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Host, Server: practice})
		for _, nick := range []string{"Bo", "Cy"} {
			guest := h.desk(nick, Options{})
			guest.machine.Firewall()
			guest.joinGame(match.Destination{Address: host.machine.IP()})
		}
		h.wait(5 * time.Second)
		host.askToQuit()
		assert.Equal(h, endGameDialog, host.dialog().ID)
		assert.False(h, host.quitting)
		host.askToQuit()
		assert.True(h, host.quitting)
	})
}

func TestAGuestFliesOnWhenTheHostLeavesAndTheHostCanHostAgain(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.battleOfTwo()
		host.press(ebiten.KeyEscape)
		host.choose("leave", "leave", "host", "accept")
		h.until("a new lobby", time.Second, host.inStage(match.InLobby))
		h.until("the takeover", 6*time.Second, guest.session().Hosting)
		assert.True(h, guest.advances())
		assert.True(h, guest.flying())
	})
}
