package scene

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// reload drops a desk without a goodbye, as a browser drops a page, and starts another with its token.
func (d *desk) reload(address string) *desk {
	h := d.house
	h.desks = slices.DeleteFunc(h.desks, func(other *desk) bool { return other == d })
	h.dropped = append(h.dropped, d)
	return h.desk(d.profile.Nick(), Options{Start: Join, Address: address, Config: net.Config{Token: d.session().Token()}})
}

// reloadedWithThreeSeats returns a guest who had a second person and a bot, and has just reloaded.
func (h *house) reloadedWithThreeSeats() (host, guest *desk) {
	host, guest = h.battleOfTwo()
	h.wait(time.Second)
	guest.press(ebiten.KeyEnter, ebiten.KeyEscape)
	guest.choose("add-bot", "resume")
	h.wait(time.Second)
	before := guest.game.match.Roster.Self().Seats
	require.Len(h, before, 3)

	guest = guest.reload(host.machine.IP())
	h.until("the battle", 2*time.Second, guest.flying)
	h.wait(5 * time.Second)
	require.Equal(h, before, guest.game.match.Roster.Self().Seats)
	require.Len(h, host.players(), 4)
	return host, guest
}

// stickOf returns how one of a guest's seats is being steered, as this machine has confirmed it.
func (d *desk) stickOf(guest *desk, index int) world.Stick {
	seat, _ := guest.game.match.Roster.OwnSeat(index)
	return d.session().Confirmed().Aircraft[seat.Slot].Input.Stick
}

func TestAfterAReloadPlayerTwoHasTheKeysAndTheBotFlies(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.reloadedWithThreeSeats()
		h.until("the bot to steer", 10*time.Second, func() bool { return host.stickOf(guest, 3) != 0 })
		require.Zero(h, host.stickOf(guest, 1))
		h.until("player 2 to steer", time.Second, func() bool {
			guest.devices.Keys[ebiten.KeyA] = input.Switch{Down: true, Pressed: true}
			return host.stickOf(guest, 1) != 0
		})
		guest.pressPad(input.Start)
		h.wait(time.Second)
		assert.Len(h, host.players(), 5, "a pad is a newcomer once player 2 is at the keys")
	})
}

func TestAfterAReloadAPadTakesUpItsSeatWithStart(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.reloadedWithThreeSeats()
		guest.pressPad(input.Start)
		guest.devices.Pads[0].Buttons = 1 << input.PadLeft
		h.wait(time.Second)
		assert.Len(h, host.players(), 4)
		assert.NotZero(h, host.stickOf(guest, 1))
	})
}
