package scene

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/bot"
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

func TestHammeringReturnThroughTheMenusAddsNoPlayer(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{})
		d.press(slices.Repeat([]ebiten.Key{ebiten.KeyEnter}, 12)...)
		require.True(h, d.flying())
		assert.Len(h, d.match.Players(), 1)
	})
}

// shortHop is a mission that is won two seconds after it begins.
func (h *house) shortHop() net.ServerConfig {
	mission, err := h.rules.Compile("hop.toml", []byte("format = 1\nname = 'Hop'\nwave = { at = 0, say = 'Hello' }"))
	require.NoError(h, err)
	return net.ServerConfig{Setup: world.Setup{Mission: mission}}
}

func TestAReturnThatHurriesTheVerdictAddsNoPlayer(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{Start: Play, Server: h.shortHop()})
		h.until("the verdict", 5*time.Second, func() bool { return d.match.ledger.settled })
		d.press(ebiten.KeyEnter)
		h.until("the results", 5*time.Second, d.inStage(inResults))
		assert.Len(h, d.match.self().Seats, 1)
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

func TestPlayerTwoTakesABotsSeatWhenNoneIsFree(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{Start: Play, Server: net.ServerConfig{Setup: world.Setup{Mode: world.Deathmatch}}})
		h.wait(time.Second)
		require.Len(h, d.match.Players(), net.MaxSeats, "a lone player is given opponents")
		d.press(ebiten.KeyEnter)
		h.wait(time.Second)
		second, _ := d.match.ownSeat(1)
		assert.False(h, second.Bot)
		assert.Len(h, d.match.Players(), net.MaxSeats)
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

// flyUntilResults hands the first seat to a skilled pilot, whom the game takes for a person.
func (d *desk) flyUntilResults() {
	d.house.until("the battle", time.Second, d.inStage(inBattle))
	d.match.Sit(0, bot.New(bot.Skilled, 1), net.Wish{})
	d.house.until("the results", 8*time.Minute, d.inStage(inResults))
	d.house.wait(time.Second)
	require.Equal(d.house, world.Victory, d.match.Confirmed().Outcome)
}

var easy = net.ServerConfig{Setup: world.Setup{Difficulty: world.Easy, Seed: 1}, Stepped: true}

func TestAVictoryUnlocksTheNextMissionAndLeadsToIt(t *testing.T) {
	if testing.Short() {
		t.Skip("flies a whole mission")
	}
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{Start: Play, Server: easy})
		d.flyUntilResults()
		next := d.missions(world.Coop)[1]
		assert.Equal(h, 2, d.unlocked())
		assert.Equal(h, next.Name, d.match.ledger.unlocked)
		assert.Equal(h, 1, d.match.ledger.place)
		assert.Equal(h, next.ID, d.store.Settings.Mission)
		d.press(ebiten.KeyEscape, ebiten.KeyEscape)
		require.NotNil(h, d.match, "Escape asks before it gives up a campaign")
		d.choose("Next")
		h.until("the next mission", time.Second, d.flying)
		assert.Same(h, next, d.match.World().Setup.Mission)
	})
}

func TestTheWholeCampaignEndsInTheEndingAndOneCampaignScore(t *testing.T) {
	if os.Getenv("WINGMATES_SOAK") == "" {
		t.Skip("set WINGMATES_SOAK=1 to fly the whole campaign")
	}
	inHouse(t, func(h *house) {
		d, total := h.desk("Ada", Options{Start: Play, Server: easy}), int64(0)
		for i := range d.missions(world.Coop) {
			if i > 0 {
				d.choose("Next")
			}
			d.flyUntilResults()
			total += d.match.Confirmed().Score
		}
		require.IsType(h, &endingScreen{}, d.top())
		best := d.store.Best(store.Board{Mission: store.Campaign, Difficulty: world.Easy, Team: 1})
		require.Len(h, best, 1)
		assert.Equal(h, total, best[0].Points)
		h.wait(endingBeat)
		d.choose("Continue", "Main menu")
		assert.Nil(h, d.match)
	})
}

func TestTheWindowFitsASmallLaptop(t *testing.T) {
	width, height := windowSize(1366, 768)
	assert.Equal(t, [2]int{1223, 688}, [2]int{width, height})
	width, height = windowSize(2560, 1440)
	assert.Equal(t, [2]int{1280, 720}, [2]int{width, height})
}
