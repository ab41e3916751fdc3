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
	"wingmates/net"
)

func TestABrowserOffersNeitherToHostNorToQuit(t *testing.T) {
	inHouse(t, func(h *house) {
		nobody := h.desk("Ada", Options{})
		d := h.desk("Bo", Options{Platform: platform.Browser(), Address: nobody.machine.IP()})
		for _, id := range []ui.ID{"host", "quit"} {
			assert.True(h, nobody.offers(id), id)
			assert.False(h, d.offers(id), id)
		}
		d.choose("join")
		require.IsType(h, &connect.Screen{}, d.screens.Top(), "it dials the server of its page")
		h.wait(9 * time.Second)
		assert.True(h, d.offers("keep-looking"))
		assert.False(h, d.offers("host-instead"))
		d.choose(ui.BackID, "play", "launch")
		h.until("the battle", time.Second, d.flying)
		d.press(ebiten.KeyEscape)
		assert.True(h, d.offers("resume"))
		assert.False(h, d.offers("open"))
	})
}

func TestWithoutASearchOfTheLANAnAddressStillJoins(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Host, Server: practice})
		h.lan = []net.Found{{Name: "Ada's game", Address: host.machine.IP()}}
		can := platform.Desktop()
		can.CanSearchLAN = false
		d := h.desk("Bo", Options{Platform: can})
		d.choose("join")
		assert.False(h, d.offers(ui.ID("game").For(host.machine.IP())))
		d.goTo("address")
		d.write(host.machine.IP())
		d.press(ebiten.KeyEnter)
		h.until("the lobby", 2*time.Second, d.inStage(match.InLobby))
	})
}
