package scene

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/frontend/title"
	"wingmates/game/internal/screen/ingame/ending"
	"wingmates/world"
)

// quitGame closes a desk's window.
func (d *desk) quitGame() {
	d.house.desks = slices.DeleteFunc(d.house.desks, func(other *desk) bool { return other == d })
	d.close()
}

// nextDay quits, and starts the game again with the same saved files.
func (d *desk) nextDay(nick string, o Options) *desk {
	d.quitGame()
	o.ConfigDir = d.store.Folder()
	return d.house.desk(nick, o)
}

func (d *desk) savedRun() title.Run {
	run, _ := d.describeSavedRun()
	return run
}

func (h *house) mission(place int) string {
	return h.desks[0].catalog.Numbered(h.rules.CampaignMissions()[place-1])
}

// savedAtTheThirdMission returns a pilot who has won two missions, and has a refit to pick.
func (h *house) savedAtTheThirdMission() *desk {
	d := h.desk("Ada", Options{Start: Play, Server: easy})
	d.win()
	d.refitAndGoOn()
	d.win()
	return d
}

func TestContinueGoesOnSoloWithTheScoreTheRefitsAndAnOpenOffer(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		require.False(h, h.desk("Cy", Options{}).offers("continue"))
		d := h.savedAtTheThirdMission()
		had, cards, run := d.flownWith(0), d.offer(0), d.session().Room().Run
		d = d.nextDay("Renamed", Options{})
		assert.Equal(h, title.Run{Mission: h.mission(3), Difficulty: "Easy", Pilots: "Renamed"}, d.savedRun())
		d.press(ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyArrowLeft, ebiten.KeyEnter)

		d = d.nextDay("Renamed", Options{})
		d.press(ebiten.KeyArrowDown)
		assert.EqualValues(h, "play", d.kit.Focus().ID(), "Down leads from Continue into the menu")
		d.press(ebiten.KeyArrowLeft, ebiten.KeyArrowUp)
		assert.EqualValues(h, "quit", d.kit.Focus().ID(), "and Up to its other end")
		d.choose("continue", "solo")
		h.wait(time.Second)
		assert.Equal(h, had.With(cards[2]), d.flownWith(0), "the pick was saved too")
		assert.Equal(h, run, d.session().Room().Run)
		d.win()
		assert.Equal(h, h.mission(4), d.savedRun().Mission)
	})
}

func TestContinueSeatsPlayerTwoAndTheBotUnlessOneSitsOut(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		d := h.desk("Ada", Options{Start: Play, Server: easy})
		d.press(ebiten.KeyEnter, ebiten.KeyEscape)
		d.choose("add-bot", "resume")
		d.win()
		second := only(d.offer(1)[1])
		d.choose("refit")
		d.press(ebiten.KeyD, ebiten.KeySpace, ebiten.KeyF)

		d = d.nextDay("Ada", Options{})
		d.choose("continue", "flies/1", "solo")
		h.wait(time.Second)
		assert.Len(h, d.players(), 2)

		d = d.nextDay("Ada", Options{})
		d.choose("continue", "solo")
		h.wait(time.Second)
		assert.Len(h, d.players(), 3)
		assert.Equal(h, match.Person, d.game.match.Seats.Occupant(1))
		assert.Equal(h, second, d.flownWith(1))
	})
}

func TestAHostedRunGoesOnWithEveryonesRefits(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		host, guest := h.winAsTwo()
		picked := only(guest.offer(0)[2])
		guest.choose("refit")
		guest.press(ebiten.KeyArrowLeft, ebiten.KeyEnter)
		assert.Empty(h, guest.savedRun())
		guest.quitGame()

		host = host.nextDay("Ada", Options{})
		host.choose("continue", "host", "accept")
		guest = h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		guest.choose("launch")
		host.choose("launch")
		host.press(ebiten.KeyArrowLeft, ebiten.KeyEnter)
		h.wait(time.Second)
		host.choose("launch")
		h.wait(time.Second)
		assert.Equal(h, picked, guest.flownWith(0))
		assert.Equal(h, h.mission(2), guest.catalog.Numbered(guest.session().World().Setup.Mission))
	})
}

func TestASuccessorSavesTheRun(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		host, guest := h.winAsTwo()
		host.quitGame()
		h.until("the succession", 10*time.Second, guest.session().Hosting)
		h.wait(time.Second)
		assert.Equal(h, h.mission(2), guest.nextDay("Bo", Options{}).savedRun().Mission)
	})
}

func TestAnotherRunReplacesTheSavedOneOnlyIfThePlayerSaysSo(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		d := h.savedAtTheThirdMission().nextDay("Ada", Options{Start: Play, Server: h.shortHop()})
		d.win()
		d = d.nextDay("Ada", Options{Start: Play, Server: easy})
		d.win()
		d.choose("refit", "keep")
		d.press(ebiten.KeyArrowLeft, ebiten.KeyEnter)
		require.Empty(h, d.offer(0))
		assert.Equal(h, h.mission(3), d.savedRun().Mission)
		d.press(ebiten.KeyEscape)
		d.choose("leave", "replace")
		assert.Nil(h, d.game)
		assert.Equal(h, h.mission(2), d.nextDay("Ada", Options{}).savedRun().Mission)
	})
}

func TestAnEarlierMissionFromTheRunsOwnLobbyLeavesItSaved(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		d := h.savedAtTheThirdMission().nextDay("Ada", Options{})
		before, _ := d.store.Run()
		d.choose("continue", "host", "accept")
		choice := d.session().Room().Choice
		choice.Mission = h.rules.CampaignMissions()[0].ID
		d.session().Choose(choice)
		d.choose("launch")
		d.win()
		after, _ := d.store.Run()
		assert.Equal(h, before.Campaign.Run(), after.Campaign.Run())
		assert.Equal(h, h.mission(3), d.savedRun().Mission)
	})
}

func TestTheLastVictoryEndsTheSavedRun(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		late, missions := easy, h.rules.CampaignMissions()
		late.Setup.Mission = missions[len(missions)-2]
		d := h.desk("Ada", Options{Start: Play, Server: late})
		assert.Empty(h, d.savedRun(), "nothing is won yet")
		d.win()
		d.refitAndGoOn()
		assert.NotEmpty(h, d.savedRun())
		d.win()
		require.Equal(h, world.Victory, d.result().Report.Outcome)
		assert.IsType(h, &ending.Screen{}, d.screens.Top())
		assert.False(h, d.nextDay("Ada", Options{}).offers("continue"))
	})
}
