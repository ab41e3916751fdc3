package scene

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/ui"
	"wingmates/net"
	"wingmates/world"
)

func (h *house) watcherOf(host *desk) *desk {
	return h.desk("Wes", Options{Start: Join, Address: host.machine.IP(), Config: net.Config{Watch: true}})
}

func TestFullGameOffersToWatchAndReturnTakesTheSeatThatComesFree(t *testing.T) {
	inHouse(t, func(h *house) {
		server := practice
		server.MaxPlayers, server.Autostart = 2, true
		host := h.desk("Ada", Options{Start: Host, Server: server})
		guest := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		wes := h.desk("Wes", Options{Start: Join, Address: host.machine.IP()})
		require.Equal(t, ui.ID("full"), wes.dialog().ID)
		wes.choose("watch")
		h.until("the battle", 2*time.Second, wes.inStage(match.InBattle))
		wes.hasFocus = false
		h.wait(time.Second)
		assert.True(t, wes.flying(), "no menu opens while another window has the focus")
		wes.hasFocus = true
		wes.press(ebiten.KeyEnter)
		assert.True(t, wes.watching())
		assert.Len(t, wes.players(), 2)

		guest.leave()
		h.wait(time.Second)
		wes.press(ebiten.KeyEnter)
		h.wait(time.Second)
		assert.False(t, wes.watching() || wes.lastGame.Watch)
		assert.Len(t, wes.game.match.Roster.Self().Seats, 1, "and adds no second player")
	})
}

func TestJoinScreenWatchesAndTheLobbyChangesBetweenWatchingAndFlying(t *testing.T) {
	inHouse(t, func(h *house) {
		host, wes := h.desk("Ada", Options{Start: Host, Server: practice}), h.desk("Wes", Options{})
		wes.choose("join")
		wes.write(host.machine.IP())
		wes.choose("watch", "join")
		h.until("the lobby", 2*time.Second, wes.inStage(match.InLobby))
		require.True(t, wes.watching())
		assert.False(t, wes.offers("add-player"))

		wes.choose("launch")
		assert.Len(t, host.session().Room().Members, 2)
		wes.choose("watch")
		assert.Len(t, host.session().Room().Members, 1)
	})
}

func TestLeaderKicksAWatcherFromTheListAndTurnsWatchingOff(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Host, Server: practice})
		kicked, sentAway := h.watcherOf(host), h.watcherOf(host)
		host.choose(ui.ID("member").Nth(int(kicked.session().Me())), "kick")
		assert.Equal(t, ui.ID("sent-home"), kicked.dialog().ID)

		host.choose("invites", "allow-watchers")
		assert.Contains(t, sentAway.dialog().Text, "Watching is turned off")
		late := h.watcherOf(host)
		require.Equal(t, ui.ID("cannot-watch"), late.dialog().ID)
		late.choose("fly")
		h.until("a seat", 2*time.Second, func() bool { return len(host.session().Room().Members) == 2 })
	})
}

func TestWatchingAVictoryEarnsNothing(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		server := practice
		server.Setup.Difficulty = world.Normal
		host := h.desk("Ada", Options{Start: Host, Server: server})
		wes := h.watcherOf(host)
		host.choose("launch")
		h.until("the results", time.Minute, wes.inStage(match.InResults))
		require.Equal(t, 2, host.profile.Unlocked())
		assert.Equal(t, 1, wes.profile.Unlocked())
		assert.Zero(t, wes.result().Place)
		assert.Contains(t, wes.result().NoRecord, "Watching")

		h.wait(time.Second)
		wes.choose("take-seat")
		assert.Len(t, host.session().Room().Members, 2)
		assert.Equal(t, 1, wes.profile.Unlocked())
	})
}
