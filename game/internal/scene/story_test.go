package scene

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/screen/ingame/briefing"
	"wingmates/game/internal/screen/ingame/ending"
	"wingmates/game/internal/screen/ingame/refits"
	"wingmates/game/internal/screen/ingame/results"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/store"
	"wingmates/input"
	"wingmates/world"
)

// briefedOn returns the number of the mission that the page on top leads to, or 0 if there is no page.
func (d *desk) briefedOn() int {
	d.house.wait(time.Second / 2)
	page, open := d.screens.Top().(*briefing.Screen)
	for i, m := range d.catalog.Campaign() {
		if open && m == page.Mission() {
			return i + 1
		}
	}
	return 0
}

func TestEveryMissionOfTheCampaignIsBriefedAndDebriefed(t *testing.T) {
	rules, err := builtInRules()
	require.NoError(t, err)
	for _, m := range rules.CampaignMissions() {
		assert.True(t, cards.HasOrders(m), m.ID)
		assert.NotEmpty(t, m.Debriefing, m.ID)
	}
}

func TestALonePilotIsBriefedOnceForEachMissionWhileTheBattleWaits(t *testing.T) {
	withRules(t, briefedCampaign, func(h *house) {
		d := h.desk("Ada", Options{})
		d.choose("play", "launch")
		require.Equal(h, 1, d.briefedOn())
		assert.False(h, d.advances())
		d.press(ebiten.KeyEnter)
		require.True(h, d.flying())
		assert.True(h, d.advances())
		assert.Len(h, d.players(), 1, "that Return added nobody")

		d.win()
		d.choose("retry")
		assert.Zero(h, d.briefedOn())
		d.win()
		d.refitAndGoOn()
		require.Equal(h, 2, d.briefedOn())
		d.tap(600, 100)
		assert.True(h, d.flying())

		d = d.nextDay("Ada", Options{})
		d.choose("continue", "solo")
		require.Equal(h, 2, d.briefedOn())
		d.pressPad(input.South)
		assert.True(h, d.flying())
	})
}

func TestTheCommandLineAndAutostartFlyAtOnce(t *testing.T) {
	withRules(t, briefedCampaign, func(h *house) {
		d := h.desk("Ada", Options{Start: Play, Server: easy})
		assert.True(h, d.flying())
		d.press(ebiten.KeyEscape)
		d.choose("briefing")
		assert.Equal(h, 1, d.briefedOn(), "the pause menu has it all the same")

		unattended := easy
		unattended.Autostart = true
		host := h.desk("Bo", Options{Start: Host, Server: unattended})
		assert.True(h, host.flying())
		host.win()
		h.until("the next mission", 10*time.Second, host.inStage(match.InBattle))
		assert.Zero(h, host.briefedOn())
	})
}

func TestABriefingMakesWayForAFriendWhoJoins(t *testing.T) {
	withRules(t, briefedCampaign, func(h *house) {
		host := h.desk("Ada", Options{Start: Host, Server: practice})
		host.choose("launch")
		require.Equal(h, 1, host.briefedOn())
		guest := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		assert.True(h, guest.advances())
		assert.True(h, host.flying())
		assert.True(h, guest.flying())
	})
}

func TestInCompanyTheLobbyAndTheRefitsBriefAndNobodyWaits(t *testing.T) {
	withRules(t, briefedCampaign, func(h *house) {
		host, guest := h.lobbyOfTwo()
		assert.True(h, guest.offers("turn-card"))
		assert.Empty(h, guest.unreachable("paint"))
		guest.choose("launch")
		host.choose("launch")
		assert.True(h, host.flying())
		guest.win()

		guest.choose("refit")
		guest.press(ebiten.KeyArrowRight, ebiten.KeyEnter)
		h.wait(2 * time.Second)
		require.IsType(h, &refits.Screen{}, guest.screens.Top(), "the briefing stays after the pick")
		assert.Same(h, h.rules.CampaignMissions()[1], guest.screens.Top().(*refits.Screen).Briefed())
		host.refitAndGoOn()
		h.wait(time.Second / 2)
		assert.True(h, host.flying())
		assert.True(h, guest.flying())
	})
}

func TestTheWholeCampaignClosesAnActHalfwayAndEndsInTheEndingAndOneScore(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		d, total := h.desk("Ada", Options{Start: Play, Server: easy}), int64(0)
		for i := range d.catalog.Campaign() {
			if i == 6 {
				require.Equal(h, 6, d.briefedOn(), "the close of act one")
				d.press(ebiten.KeyEnter)
			}
			if i > 0 {
				require.IsType(h, &results.Screen{}, d.screens.Top())
				d.refitAndGoOn()
			}
			d.win()
			total += d.session().Confirmed().Score
		}
		best := d.store.Best(store.Board{Mission: store.Campaign, Difficulty: world.Easy, Team: 1})
		require.Len(h, best, 1)
		assert.Equal(h, total, best[0].Points)

		require.IsType(h, &ending.Screen{}, d.screens.Top())
		end := d.screens.Top().(*ending.Screen)
		assert.Equal(h, sound.Ending, d.game.music)
		withoutTheSecret := end.LastWord()
		end.Result.Report.Goals[2].Have = 1
		assert.NotEqual(h, withoutTheSecret, end.LastWord())

		h.wait(time.Second)
		d.press(ebiten.KeyEnter, ebiten.KeyEnter)
		require.Same(h, end, d.screens.Top(), "one press too many does not skip the figures")
		assert.True(h, end.Home())
		h.wait(time.Second)
		d.choose("back", "leave")
		assert.Nil(h, d.game)
	})
}

func TestTheTrainingLeadsToTheBriefing(t *testing.T) {
	withRules(t, briefedCampaign, func(h *house) {
		d := h.trainee()
		assert.Zero(h, d.briefedOn())
		d.press(ebiten.KeyEscape)
		d.choose("skip-training")
		assert.Equal(h, 1, d.briefedOn())
	})
}

func TestTheResultsGiveTheMissionsOwnCauseOfADefeat(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		late, err := h.rules.Compile("late.toml", []byte("format = 2\nname = 'Late'\nwave = { at = 1, lose = 'The train got away' }"))
		require.NoError(h, err)
		server := easy
		server.Setup.Mission = late
		d := h.desk("Ada", Options{Start: Play, Server: server})
		h.until("the results", 10*time.Second, d.inStage(match.InResults))
		assert.Equal(h, "The train got away.", d.result().Report.Cause)
	})
}
