package scene

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/platform"
	"wingmates/game/internal/screen/frontend/connect"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
)

// serve starts a dedicated server with a password, and returns its address.
func (h *house) serve(password string) string {
	machine := h.network.Machine(net.Conditions{}, net.Conditions{})
	config := practice
	config.Password, config.Setup.Mission = password, h.rules.Missions()[0]
	server, err := net.Serve(net.Config{Rules: h.rules, Machine: machine}, config)
	require.NoError(h, err)
	server.Start()
	h.Cleanup(server.Close)
	return machine.IP()
}

func (d *desk) asks(id ui.ID) func() bool { return func() bool { return d.screens.Asking(id) } }

func (d *desk) nick() string { return d.game.match.Roster.Self().Nick }

func TestDisconnectedOffersToTryAgainWithTheSamePassword(t *testing.T) {
	for _, can := range []platform.Platform{platform.Desktop(), platform.Browser()} {
		inHouse(t, func(h *house) {
			d := h.desk("Bo", Options{Platform: can, Start: Join, Address: h.serve("swordfish"), Config: net.Config{Password: "swordfish"}})
			h.until("the lobby", 3*time.Second, d.inStage(match.InLobby))
			d.machine.SetCut(true)
			h.until("the dialog", 70*time.Second, d.asks("disconnected"))
			d.machine.SetCut(false)
			h.wait(5 * time.Second)
			d.choose("retry")
			h.until("the lobby", 3*time.Second, d.inStage(match.InLobby))
			assert.Len(h, d.session().Room().Members, 1)
		})
	}
}

func TestTryingAgainDoesNotTakeTheSeatBackFromAnotherWindow(t *testing.T) {
	inHouse(t, func(h *house) {
		host, first := h.lobbyOfTwo()
		second := h.desk("Bo", Options{Start: Join, Address: host.machine.IP(), Config: net.Config{Token: first.session().Token()}})
		h.until("the dialog", 2*time.Second, first.asks("disconnected"))
		h.wait(time.Second)
		first.choose("retry")
		h.until("three pilots", 2*time.Second, func() bool { return len(host.session().Room().Members) == 3 })
		assert.NotNil(h, second.game)
	})
}

func TestAWrongPasswordIsForgottenAndTheRightOneKept(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Bo", Options{Platform: platform.Browser(), Start: Join, Address: h.serve("swordfish"), Config: net.Config{Password: "tuna"}})
		h.until("the question", 3*time.Second, d.asks("password"))
		refused := d.dialog().Text
		d.press(ebiten.KeyEscape)
		d.choose("join")
		h.until("the question", 3*time.Second, d.asks("password"))
		assert.NotEqual(h, refused, d.dialog().Text)
		assert.Contains(h, d.dialog().Text, "needs a password")

		d.write("swordfish")
		d.press(ebiten.KeyEnter)
		h.until("the lobby", 3*time.Second, d.inStage(match.InLobby))
		d.leave()
		h.wait(time.Second)
		d.choose("join")
		h.until("the lobby again", 3*time.Second, d.inStage(match.InLobby))
	})
}

func TestANicknameFromSettingsOverrulesTheOneTheGameStartedWith(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Old", Options{Platform: platform.Browser(), Start: Join, Address: h.serve(""), Config: net.Config{Nick: "Bo"}, SaveNick: true})
		h.until("the lobby", 3*time.Second, d.inStage(match.InLobby))
		require.Equal(h, "Bo", d.nick())
		d.leave()
		h.wait(time.Second)
		d.choose("settings")
		d.goTo("nick")
		d.write("bby")
		d.press(ebiten.KeyEscape)
		d.choose("join")
		h.until("the lobby again", 3*time.Second, d.inStage(match.InLobby))
		assert.Equal(h, "Bobby", d.nick())
	})
}

func TestARegainedSeatTakesTheNewNickname(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.lobbyOfTwo()
		guest.store.Settings.Nick = "Cy"
		guest = guest.reload(host.machine.IP())
		h.wait(time.Second)
		assert.Equal(h, "Cy", guest.nick())
		assert.Len(h, host.session().Room().Members, 2)
	})
}

func TestOneConfirmTooManyDoesNotCancelAJoin(t *testing.T) {
	inHouse(t, func(h *house) {
		idle, d := h.desk("Ada", Options{}), h.desk("Bo", Options{})
		d.choose("join")
		d.write(idle.machine.IP())
		d.press(ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeySpace)
		h.wait(2 * time.Second)
		d.press(ebiten.KeyEnter)
		d.pressPad(input.South)
		assert.IsType(h, &connect.Screen{}, d.screens.Top())
	})
}
