package scene

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/platform"
	"wingmates/game/internal/screen/frontend/title"
	"wingmates/game/internal/screen/ingame/hints"
	"wingmates/game/internal/screen/ingame/netstatus"
	"wingmates/input"
	"wingmates/world"
)

func TestFullscreenIsOfferedOnlyWhereThereIsOne(t *testing.T) {
	for _, has := range []bool{true, false} {
		inHouse(t, func(h *house) {
			can := platform.Browser()
			can.CanFullscreen = has
			d := h.desk("Ada", Options{Platform: can, Start: Play, Server: practice})
			h.until("the battle", time.Second, d.flying)
			d.press(ebiten.KeyF11)
			assert.Equal(h, has, d.store.Settings.Fullscreen, "by key")
			d.press(ebiten.KeyEscape)
			assert.Equal(h, has, d.offers("fullscreen"), "in the pause menu")
			d.choose("settings")
			assert.Equal(h, has, d.offers("fullscreen"), "in Settings")
		})
	}
}

func TestAPhoneFliesByTouchBeforeItIsTouched(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Host, Server: practice})
		host.choose("launch")
		can := platform.Browser()
		can.TouchFirst = true
		phone := h.desk("Bo", Options{Platform: can, Start: Join, Address: host.machine.IP()})
		h.until("the battle", 3*time.Second, phone.flying)
		assert.NotEmpty(h, phone.controls.TouchButtons())
		assert.True(h, phone.controls.Seat(0).AutoFires())
		assert.Equal(h, hints.Line{{Key: "Drag", Name: "Fly"}, {Key: "Automatic", Name: "Fire"}}, hints.Flying(phone.controls.Seat(0), world.Coop))
		assert.Empty(h, host.controls.TouchButtons())
	})
}

func TestAPinchChoosesNothingUnderItsFingers(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		touch := func(fingers ...input.Finger) {
			d.devices.Fingers = fingers
			h.wait(frameTime)
		}
		first := input.Finger{ID: 1, At: input.Point{X: 640, Y: 400}}
		touch(first)
		touch(first, input.Finger{ID: 2, At: input.Point{X: 900, Y: 400}})
		touch(first, input.Finger{ID: 2, At: input.Point{X: 800, Y: 400}})
		touch()
		require.IsType(h, &title.Screen{}, d.screens.Top())
		touch(first)
		touch()
		assert.Equal(h, 2, d.screens.Len(), "alone, that finger chooses")
	})
}

func TestATipWaitsWhileTheLinkIsStalled(t *testing.T) {
	inHouse(t, func(h *house) {
		_, guest := h.battleOfTwo()
		tipped := func() bool { return guest.game.hints.Tip() != "" }
		h.until("the first tip", 5*time.Second, tipped)
		first := guest.game.hints.Tip()
		guest.machine.SetCut(true)
		h.until("the sign to take its place", 2*time.Second, func() bool { return !tipped() })
		require.True(h, netstatus.Troubled(guest.session()))
		guest.machine.SetCut(false)
		h.until("the tip to come back", 5*time.Second, tipped)
		assert.Equal(h, first, guest.game.hints.Tip())
	})
}
