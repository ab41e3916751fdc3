package scene

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/ingame/pause"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/world"
)

func TestOneReturnTooManyEndsNoBattle(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.battleOfTwo()
		epoch := guest.session().Room().Epoch
		host.press(ebiten.KeyEscape)
		for _, button := range []ui.ID{"restart", "to-lobby", "leave"} {
			host.choose(button)
			assert.NotEmpty(h, host.dialog().Text)
			host.press(ebiten.KeyEnter)
			require.IsType(h, &pause.Screen{}, host.screens.Top())
			assert.Equal(h, epoch, guest.session().Room().Epoch)
		}
		host.choose("to-lobby", "to-lobby")
		h.until("the lobby", time.Second, guest.inStage(match.InLobby))
		guest.press(ebiten.KeyEscape, ebiten.KeyEnter)
		assert.NotNil(h, guest.game)
	})
}

func TestALateReturnAfterAChatLineAddsNoPlayer(t *testing.T) {
	inHouse(t, func(h *house) {
		_, guest := h.battleOfTwo()
		guest.press(ebiten.KeyY)
		guest.write("hello")
		guest.press(ebiten.KeyEnter)
		h.wait(time.Second)
		guest.press(ebiten.KeyEnter)
		h.wait(time.Second)
		assert.Len(h, guest.players(), 2)
		guest.press(ebiten.KeyEnter)
		h.wait(time.Second)
		assert.Len(h, guest.players(), 3, "one that is meant still does")
	})
}

func TestAGuestWhoHasWaitedToConnectCanAddAPlayerAtOnce(t *testing.T) {
	inHouse(t, func(h *house) {
		host, _ := h.battleOfTwo()
		late := h.desk("Cy", Options{})
		late.machine.SetCut(true)
		late.joinGame(match.Destination{Address: host.machine.IP()})
		h.wait(time.Second / 2)
		late.machine.SetCut(false)
		h.until("the battle", 5*time.Second, late.inStage(match.InBattle))
		late.press(ebiten.KeyEnter)
		h.wait(time.Second)
		assert.Len(h, late.players(), 4)
	})
}

func TestTheSecondPauseKeyOpensAndClosesTheMenuButErasesInChat(t *testing.T) {
	inHouse(t, func(h *house) {
		_, d := h.battleOfTwo()
		d.press(ebiten.KeyBackspace)
		assert.IsType(h, &pause.Screen{}, d.screens.Top())
		d.press(ebiten.KeyBackspace)
		assert.True(h, d.flying())
		d.press(ebiten.KeyY)
		d.write("hi!")
		d.press(ebiten.KeyBackspace, ebiten.KeyEnter)
		assert.Equal(h, []string{"hi"}, d.heard())

		require.NoError(h, d.controls.Bindings.BindKey(input.Use{Action: input.OpenPause}, ebiten.KeyTab))
		d.press(ebiten.KeyTab)
		assert.True(h, d.offers("settings"), "a key of the menu's still works the menu")
	})
}

func TestResumeEndsAPauseForEveryoneEvenBeforeTheRoomHasConfirmedIt(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.battleOfTwo()
		host.press(ebiten.KeyEscape)
		host.session().Pause(true)
		host.devices.Keys[ebiten.KeyEnter] = input.Switch{Down: true, Pressed: true}
		host.update(time.Now(), wholeField, true)
		assert.True(h, guest.advances())
	})
}

func TestAGuestEndsAPauseForEveryoneOnlyOnceItLeads(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.battleOfTwo()
		host.press(ebiten.KeyEscape)
		host.choose("pause-all")
		guest.press(ebiten.KeyEscape, ebiten.KeyEnter)
		assert.False(h, guest.advances())
		host.leave()
		h.until("the takeover", 6*time.Second, guest.session().Hosting)
		assert.False(h, guest.advances())
		guest.press(ebiten.KeyEscape, ebiten.KeyEnter)
		assert.True(h, guest.advances())
	})
}

func TestThePauseMenuListsEveryPersonsKeys(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{Start: Play, Server: practice})
		d.game.match.Seats.AddPerson(2)
		d.game.match.Seats.AddBot()
		d.press(ebiten.KeyEscape)
		assert.Equal(h, []string{"Player 1", "Player 3"}, d.screens.Top().(*pause.Screen).KeyOwners())
	})
}

func TestHostOffersTheMissionReached(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		campaign := d.catalog.Campaign()
		d.store.Win(campaign[0].ID, world.Easy)
		d.store.Win(campaign[1].ID, world.Easy)
		for last, want := range map[string]int{campaign[1].ID: 1, campaign[4].ID: 2, "crossfire": 2, "": 2} {
			d.store.Settings.Mission = last
			d.choose("host", "accept")
			h.until("the lobby", time.Second, d.inStage(match.InLobby))
			assert.Equal(h, campaign[want].ID, d.session().Room().Choice.Mission, last)
			d.choose("leave")
		}
	})
}

func TestPlayOffersNoPracticeInVersusAndKeepsItForTheCampaign(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.store.Settings.Mission, d.store.Settings.Difficulty = "crossfire", world.Practice
		d.choose("play")
		d.goTo("difficulty")
		assert.Equal(h, world.Practice, d.store.Settings.Difficulty)
		d.press(ebiten.KeyArrowLeft)
		assert.Equal(h, world.Ace, d.store.Settings.Difficulty, "from Easy, round the end")
	})
}
