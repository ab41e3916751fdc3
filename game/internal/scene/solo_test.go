package scene

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/store"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

func TestTheReturnThatLaunchesAddsNoPlayerAndASecondAddsNoThird(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{})
		d.press(ebiten.KeyEnter, ebiten.KeyEnter)
		h.wait(time.Second)
		require.True(h, d.flying())
		assert.Len(h, d.match.Players(), 1)
		d.press(ebiten.KeyEnter, ebiten.KeyEnter)
		h.wait(time.Second)
		assert.Len(h, d.match.Players(), 2)
	})
}

func TestEscapeGoesBackFromEveryMenu(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		for _, menu := range []string{"Play", "Host", "Join", "Settings", "High scores"} {
			d.choose(menu)
			assert.Len(h, d.screens, 2, menu)
			d.press(ebiten.KeyEscape)
			assert.Len(h, d.screens, 1, menu)
			assert.Equal(h, menu, d.kit.Focus().Label())
		}
		d.choose("Quit")
		assert.True(h, d.quitting)
	})
}

func TestPlayerTwoLeavesFromThePauseMenuAndComesBackInTheSameAircraft(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{Start: Play, Server: practice})
		d.press(ebiten.KeyEnter)
		h.wait(time.Second)
		second := d.match.Players()[1].Aircraft
		d.press(ebiten.KeyEscape)
		d.choose("Player 2 leaves")
		h.wait(time.Second)
		assert.Len(h, d.match.Players(), 1)
		d.press(ebiten.KeyEnter)
		h.wait(time.Second)
		assert.Equal(h, second, d.match.Players()[1].Aircraft)
	})
}

func TestThePauseMenuFreezesASoloBattleAndRestartsIt(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{Start: Play, Server: practice})
		h.wait(3 * time.Second)
		d.press(ebiten.KeyEscape)
		assert.False(h, d.advances())
		d.choose("Restart")
		assert.True(h, d.advances())
		assert.Less(h, d.match.Confirmed().Tick, world.Tick(2*world.TicksPerSecond))
	})
}

func TestOnlyLosingTheFocusPauses(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{Start: Play, Server: practice})
		d.focused, d.hasFocus = false, false
		assert.True(h, d.advances(), "a window that never had the focus flies")
		d.hasFocus = true
		h.wait(time.Second)
		d.hasFocus = false
		assert.False(h, d.advances())
	})
}

func TestAPadJoinsWithStartAndUnpluggingItPauses(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{Start: Play, Server: practice})
		d.pressPad(input.Start)
		h.wait(time.Second)
		require.Len(h, d.match.Players(), 2)
		require.True(h, d.flying())
		d.devices.Pads = nil
		assert.False(h, d.advances())
	})
}

func TestBotWingmenComeAndGoByTheMenu(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{Start: Play, Server: practice})
		d.press(ebiten.KeyEscape)
		d.choose("Add a bot wingman", "Resume")
		h.wait(time.Second)
		assert.Len(h, d.match.Players(), 2)
		d.press(ebiten.KeyEscape)
		d.choose("Seats", "Remove bot", "Back", "Resume")
		h.wait(time.Second)
		assert.Len(h, d.match.Players(), 1)
	})
}

func TestALockedMissionCannotBeChosenUntilTheOneBeforeIsWon(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{})
		campaign := d.missions(world.Coop)
		d.choose("Play", campaign[1].ID)
		assert.Same(h, campaign[0], d.top().(*playScreen).mission)
		d.store.Win(campaign[0].ID, world.Easy)
		d.choose(campaign[1].ID, "Launch")
		h.until("the battle", time.Second, d.inStage(inBattle))
		assert.Same(h, campaign[1], d.match.World().Setup.Mission)
	})
}

func TestADefeatIsScoredOnceUnlocksNothingAndLeadsToARetry(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{Start: Play, Server: net.ServerConfig{Setup: world.Setup{Difficulty: world.Ace, Seed: 1}}})
		d.controls.Bindings.AutoFire[0] = input.AutoFireOn
		h.until("the defeat of a pilot who sits still", 6*time.Minute, d.inStage(inResults))
		h.wait(time.Second)
		ended := d.match.Confirmed()
		require.Equal(h, world.Defeat, ended.Outcome)
		best := d.store.Best(store.Board{Mission: ended.Setup.Mission.ID, Difficulty: world.Ace, Team: 1})
		require.Len(h, best, 1)
		assert.Equal(h, ended.Score, best[0].Points)
		assert.Equal(h, "Ada", best[0].Pilots)
		assert.Equal(h, 1, d.unlocked())
		assert.False(h, d.offers("Next"))
		d.choose("Retry")
		h.until("another try", time.Second, d.flying)
	})
}

func TestTheWindowFitsASmallLaptop(t *testing.T) {
	width, height := windowSize(1366, 768)
	assert.Equal(t, [2]int{1223, 688}, [2]int{width, height})
	width, height = windowSize(2560, 1440)
	assert.Equal(t, [2]int{1280, 720}, [2]int{width, height})
}
