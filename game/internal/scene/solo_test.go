package scene

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/bot"
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/frontend/play"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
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
		assert.Len(h, d.players(), 1)
		d.press(ebiten.KeyEnter, ebiten.KeyEnter)
		h.wait(time.Second)
		assert.Len(h, d.players(), 2)
	})
}

func TestHammeringReturnThroughTheMenusAddsNoPlayer(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{})
		d.press(slices.Repeat([]ebiten.Key{ebiten.KeyEnter}, 12)...)
		require.True(h, d.flying())
		assert.Len(h, d.players(), 1)
	})
}

func TestPlayTurnsOffAnAssistThatWasLeftOn(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.deskWith(Options{}, func(s *store.Settings) { s.TrainingOffered, s.Pilots[0].Assist = true, true })
		d.choose("play", "assist-off")
		d.press(ebiten.KeyEnter)
		h.until("the battle", 5*time.Second, d.flying)
		assert.False(h, d.game.match.Roster.Self().Seats[0].Assist)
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
		h.until("the verdict", 5*time.Second, func() bool { return d.result().Decided })
		d.press(ebiten.KeyEnter)
		h.until("the results", 5*time.Second, d.inStage(match.InResults))
		assert.Len(h, d.game.match.Roster.Self().Seats, 1)
	})
}

func TestEscapeGoesBackFromEveryMenu(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		for _, menu := range []ui.ID{"play", "host", "join", "settings", "hangar", "scores"} {
			d.choose(menu)
			assert.Equal(h, 2, d.screens.Len(), menu)
			d.press(ebiten.KeyEscape)
			assert.Equal(h, 1, d.screens.Len(), menu)
			assert.Equal(h, menu, d.kit.Focus().ID())
		}
		d.choose("quit")
		assert.True(h, d.quitting)
	})
}

func TestPlayerTwoLeavesFromThePauseMenuAndComesBackInTheSameAircraft(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{Start: Play, Server: practice})
		d.press(ebiten.KeyEnter)
		h.wait(time.Second)
		second := d.players()[1].Aircraft
		d.press(ebiten.KeyEscape)
		d.choose("vacate")
		h.wait(time.Second)
		assert.Len(h, d.players(), 1)
		d.press(ebiten.KeyEnter)
		h.wait(time.Second)
		assert.Equal(h, second, d.players()[1].Aircraft)
	})
}

func TestPlayerTwosNewNameIsSentAndSavedWhenTheSeatsClose(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{Start: Host, Server: practice})
		d.choose("add-player")
		d.goTo("name/1")
		d.write("Kid")
		d.choose(ui.BackID)
		second, _ := d.game.match.Roster.OwnSeat(1)
		assert.Equal(h, "Kid", second.Name)
		assert.Equal(h, "Kid", d.store.Settings.Pilots[1].Name)
	})
}

func TestThePauseMenuFreezesASoloBattleAndRestartsIt(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{Start: Play, Server: practice})
		h.wait(3 * time.Second)
		d.press(ebiten.KeyEscape)
		assert.False(h, d.advances())
		d.choose("restart", "restart")
		assert.True(h, d.advances())
		assert.Less(h, d.session().Confirmed().Tick, world.Tick(2*world.TicksPerSecond))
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
		require.Len(h, d.players(), 2)
		require.True(h, d.flying())
		d.devices.Pads = nil
		assert.False(h, d.advances())
	})
}

func TestBotWingmenComeAndGoByTheMenu(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{Start: Play, Server: practice})
		d.press(ebiten.KeyEscape)
		d.choose("add-bot", "resume")
		h.wait(time.Second)
		assert.Len(h, d.players(), 2)
		d.press(ebiten.KeyEscape)
		d.choose("seats", "vacate/3", "back", "resume")
		h.wait(time.Second)
		assert.Len(h, d.players(), 1)
	})
}

func TestPlayerTwoTakesABotsSeatWhenNoneIsFree(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{Start: Play, Server: net.ServerConfig{Setup: world.Setup{Mode: world.Deathmatch}}})
		h.wait(time.Second)
		require.Len(h, d.players(), net.MaxSeats, "a lone player is given opponents")
		d.press(ebiten.KeyEnter)
		h.wait(time.Second)
		second, _ := d.game.match.Roster.OwnSeat(1)
		assert.False(h, second.Bot)
		assert.Len(h, d.players(), net.MaxSeats)
	})
}

func TestALockedMissionCannotBeChosenUntilTheOneBeforeIsWon(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{})
		campaign := d.catalog.Campaign()
		d.choose("play", ui.ID("mission").For(campaign[1].ID))
		assert.Same(h, campaign[0], d.screens.Top().(*play.Screen).Mission())
		d.store.Win(campaign[0].ID, world.Easy)
		d.choose(ui.ID("mission").For(campaign[1].ID), "launch")
		h.until("the battle", time.Second, d.inStage(match.InBattle))
		assert.Same(h, campaign[1], d.session().World().Setup.Mission)
	})
}

func TestADefeatIsScoredOnceUnlocksNothingAndLeadsToARetry(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{Start: Play, Server: net.ServerConfig{Setup: world.Setup{Difficulty: world.Ace, Seed: 1}}})
		d.controls.Bindings.AutoFire[0] = input.AutoFireOn
		h.until("the defeat of a pilot who sits still", 6*time.Minute, d.inStage(match.InResults))
		h.wait(time.Second)
		ended := d.session().Confirmed()
		require.Equal(h, world.Defeat, ended.Outcome)
		best := d.store.Best(store.Board{Mission: ended.Setup.Mission.ID, Difficulty: world.Ace, Team: 1})
		require.Len(h, best, 1)
		assert.Equal(h, ended.Score, best[0].Points)
		assert.Equal(h, "Ada", best[0].Pilots)
		assert.Equal(h, 1, d.profile.Unlocked())
		assert.False(h, d.offers("next"))
		d.choose("retry")
		h.until("another try", time.Second, d.flying)
	})
}

// flyUntilResults hands the first seat to a skilled pilot, whom the game takes for a person.
func (d *desk) flyUntilResults() {
	d.house.until("the battle", time.Second, d.inStage(match.InBattle))
	d.game.match.Flight.Sit(0, bot.New(bot.Skilled, 1), net.Wish{})
	d.house.until("the results", 8*time.Minute, d.inStage(match.InResults))
	d.house.wait(time.Second)
	require.Equal(d.house, world.Victory, d.session().Confirmed().Outcome)
}

var easy = net.ServerConfig{Setup: world.Setup{Difficulty: world.Easy, Seed: 1}, Stepped: true}

func TestAVictoryUnlocksTheNextMissionAndLeadsToIt(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{Start: Play, Server: easy})
		d.flyUntilResults()
		next := d.catalog.Campaign()[1]
		assert.Equal(h, 2, d.profile.Unlocked())
		assert.Equal(h, next.Name, d.result().Unlocked)
		assert.Equal(h, 1, d.result().Place)
		assert.Equal(h, next.ID, d.store.Settings.Mission)
		d.press(ebiten.KeyEscape, ebiten.KeyEscape)
		require.NotNil(h, d.game, "Escape asks before it gives up a campaign")
		picked := d.refitAndGoOn()
		h.until("the next mission", time.Second, d.flying)
		h.wait(time.Second)
		assert.Equal(h, picked, d.flownWith(0))
		assert.Same(h, next, d.session().World().Setup.Mission)
	})
}

func TestTheWindowFitsASmallLaptop(t *testing.T) {
	width, height := windowSize(1366, 768)
	assert.Equal(t, [2]int{1223, 688}, [2]int{width, height})
	width, height = windowSize(2560, 1440)
	assert.Equal(t, [2]int{1280, 720}, [2]int{width, height})
}
