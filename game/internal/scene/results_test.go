package scene

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/frontend/play"
	"wingmates/game/internal/screen/ingame/refits"
	"wingmates/game/internal/screen/ingame/results"
	"wingmates/net"
	"wingmates/world"
)

func TestTheReturnThatSkipsTheTallyChoosesNothing(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		d := h.desk("Ada", Options{Start: Play, Server: easy})
		h.until("the results", 20*time.Second, d.inStage(match.InResults))
		h.wait(time.Second)
		d.press(ebiten.KeyEnter)
		require.IsType(h, &results.Screen{}, d.screens.Top())
		d.press(ebiten.KeyEnter)
		assert.IsType(h, &refits.Screen{}, d.screens.Top())
		d.press(ebiten.KeyEnter)
		assert.Len(h, d.offer(0), 3, "nor does the one that bounces after it")
	})
}

func TestAfterADefeatByTheBossTheLeaderGoesOnFromItOnAnotherDifficulty(t *testing.T) {
	inHouse(t, func(h *house) {
		mission, err := h.rules.Compile("duel.toml", []byte("format = 1\nname = 'Duel'\nwave = { at = 1, boss = 'sovereign' }"))
		require.NoError(h, err)
		host := h.desk("Ada", Options{Start: Host, Server: net.ServerConfig{Setup: world.Setup{Mission: mission, Difficulty: world.Ace, Seed: 1}}})
		guest := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		guest.choose("launch")
		host.choose("launch")
		h.until("the defeat of two who sit still", 5*time.Minute, guest.inStage(match.InResults))
		h.wait(time.Second)
		require.Equal(h, world.Defeat, guest.result().Report.Outcome)
		assert.False(h, guest.offers("from-boss"))
		assert.False(h, guest.offers("difficulty"))

		host.goTo("difficulty")
		host.press(ebiten.KeyArrowLeft)
		host.choose("from-boss")
		h.until("the boss", time.Second, guest.flying)
		setup := guest.session().World().Setup
		assert.NotZero(h, setup.Start.Boss)
		assert.Equal(h, world.Hard, setup.Difficulty)
		assert.Contains(h, guest.news(), "Going on from the boss on Hard, unranked")
	})
}

func TestTheResultsOfATrainingFlightLeadToTheMissions(t *testing.T) {
	inHouse(t, func(h *house) {
		mission, err := h.rules.Compile("brief.toml", []byte("format = 1\nname = 'Brief'\nmodes = ['training']\nwave = { at = 0, say = 'Hello' }"))
		require.NoError(h, err)
		d := h.desk("Ada", Options{Start: Play, Server: net.ServerConfig{Setup: world.Setup{Mission: mission, Mode: world.Training}}})
		d.win()
		d.press(ebiten.KeyEnter)
		assert.IsType(h, &play.Screen{}, d.screens.Top())
	})
}
