package scene

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/ingame/refits"
	"wingmates/input"
	"wingmates/world"
)

// win sits a short mission out, and then the tally.
func (d *desk) win() {
	d.house.until("the battle", 2*time.Second, d.inStage(match.InBattle))
	d.house.until("the results", 20*time.Second, d.inStage(match.InResults))
	d.house.wait(4 * time.Second)
}

// winAsTwo returns a host and a guest at the results of the first mission.
func (h *house) winAsTwo() (host, guest *desk) {
	host, guest = h.battleOfTwo()
	guest.win()
	return host, guest
}

func (d *desk) tap(x, y float64) {
	for _, fingers := range [][]input.Finger{{{ID: 1, At: input.Point{X: x, Y: y}}}, nil} {
		d.devices.Fingers = fingers
		d.house.wait(frameTime)
	}
	d.house.wait(time.Second / 2)
}

// news returns what the player has been told and has yet to fade.
func (d *desk) news() string { return strings.Join(d.banners.Texts(), "\n") }

// offer returns the cards of one of this machine's seats, from left to right.
func (d *desk) offer(seat int) []world.Refit {
	own, _ := d.game.match.Roster.OwnSeat(seat)
	return slices.Collect(own.Offer.All)
}

func (d *desk) flownWith(seat int) world.Refits {
	own, _ := d.game.match.Roster.OwnSeat(seat)
	return d.session().Confirmed().Aircraft[own.Slot].Refits
}

func only(refit world.Refit) world.Refits { return world.Refits(0).With(refit) }

// refitAndGoOn picks the second card, which is not the one that the room would give, and launches.
func (d *desk) refitAndGoOn() world.Refits {
	d.house.wait(4 * time.Second)
	picked := only(d.offer(0)[1])
	d.choose("refit")
	d.press(ebiten.KeyArrowRight, ebiten.KeyEnter)
	d.house.wait(time.Second)
	d.choose("go-on")
	return picked
}

func TestAloneNothingHurriesThePickAndOneReturnTooManyLaunchesNothing(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		d := h.desk("Ada", Options{Start: Play, Server: easy})
		d.win()
		cards := d.offer(0)
		require.Len(h, cards, 3)
		d.choose("refit")
		h.wait(30 * time.Second)
		d.press(ebiten.KeyArrowLeft, ebiten.KeyEnter, ebiten.KeyEnter)
		h.wait(time.Second)
		require.IsType(h, &refits.Screen{}, d.screens.Top())
		d.press(ebiten.KeyEnter)
		h.wait(time.Second)
		assert.Equal(h, only(cards[2]), d.flownWith(0))
		assert.NotContains(h, d.news(), d.catalog.Refits(only(cards[2]))[0].Name, "a pick is no news")
		d.press(ebiten.KeyEscape)
		d.choose("refits")
		assert.True(h, d.offers("refit/0"))
	})
}

func TestKeysAndAPadPickAtOnceEachForItsOwnSeat(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		d := h.desk("Ada", Options{Start: Play, Server: easy})
		d.press(ebiten.KeyEnter)
		d.pressPad(input.Start)
		d.win()
		first, second, third := d.offer(0), d.offer(1), d.offer(2)
		d.choose("refit")
		d.devices.Keys[ebiten.KeyA] = input.Switch{Down: true, Pressed: true}
		d.press(ebiten.KeyArrowRight, ebiten.KeyEnter, ebiten.KeyEnter)
		assert.Equal(h, second, d.offer(1), "Return takes no friend's pick")
		d.pressPad(input.PadLeft)
		d.pressPad(input.PadLeft)
		d.pressPad(input.South)
		d.pressPad(input.South)
		assert.Equal(h, second, d.offer(1), "nor does a pad")
		d.press(ebiten.KeyF)
		h.wait(time.Second)
		d.press(ebiten.KeySpace)
		h.wait(time.Second)
		assert.Equal(h, []world.Refits{only(first[1]), only(second[2]), only(third[1])},
			[]world.Refits{d.flownWith(0), d.flownWith(1), d.flownWith(2)})
	})
}

func TestAFingerPicksACardAndLaunches(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		d := h.desk("Ada", Options{Start: Play, Server: easy})
		d.win()
		cards := d.offer(0)
		d.choose("refit")
		d.tap(1080, 300)
		h.wait(time.Second)
		d.tap(1080, 650)
		h.wait(time.Second)
		assert.Equal(h, only(cards[2]), d.flownWith(0))
	})
}

func TestOnceTheLeaderGoesOnAGuestIsShownTheCardsAndHasTenSeconds(t *testing.T) {
	for _, picks := range []bool{true, false} {
		inShortCampaign(t, func(h *house) {
			host, guest := h.winAsTwo()
			cards := guest.offer(0)
			host.refitAndGoOn()
			h.wait(5 * time.Second)
			require.IsType(h, &refits.Screen{}, guest.screens.Top())
			guest.session().Say("one moment")
			h.wait(time.Second / 2)
			assert.Equal(h, "Bo: one moment", host.screens.Top().(*refits.Screen).Heard())
			assert.Equal(h, []string{"Bo"}, host.game.match.Refits.Choosing())
			if picks {
				guest.press(ebiten.KeyArrowRight, ebiten.KeySpace)
				h.wait(time.Second)
				assert.Equal(h, only(cards[1]), guest.flownWith(0))
				assert.NotContains(h, guest.news(), "in time")
				return
			}
			h.until("the launch", 6*time.Second, guest.flying)
			h.wait(time.Second)
			assert.Contains(h, guest.news(), "Bo did not pick in time, and gets "+guest.catalog.Refits(guest.flownWith(0))[0].Name)
		})
	}
}

func TestAnOpenOfferIsPickedFromTheLobby(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		host, guest := h.winAsTwo()
		cards := guest.offer(0)
		host.choose("to-lobby")
		for _, d := range []*desk{guest, host} {
			d.choose("launch")
			d.press(ebiten.KeyArrowRight, ebiten.KeyEnter)
			h.wait(time.Second)
			d.choose("launch")
		}
		h.until("the launch", time.Second, guest.flying)
		h.wait(time.Second)
		assert.Equal(h, only(cards[1]), guest.flownWith(0))
	})
}

func TestWhoeverIsBroughtLevelIsToldWithWhat(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		later := easy
		later.Setup.Mission = h.rules.CampaignMissions()[2]
		d := h.desk("Ada", Options{Start: Play, Server: later})
		require.True(h, d.flying())
		given := d.catalog.Refits(d.flownWith(0))
		require.Len(h, given, 2)
		assert.Contains(h, d.news(), "Ada is brought level with "+given[0].Name+" and "+given[1].Name)
	})
}
