package scene

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
)

// resultsOfTwo returns a host and a guest who have flown a mission, and will vote for the next.
func (h *house) resultsOfTwo() (host, guest *desk) {
	host = h.desk("Ada", Options{Start: Host, Server: h.shortHop()})
	guest = h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
	guest.choose("launch")
	host.goTo("rotation")
	host.press(ebiten.KeyArrowRight)
	host.choose("launch")
	h.until("the results", 10*time.Second, guest.inStage(match.InResults))
	h.wait(4 * time.Second) // for the tally
	return host, guest
}

func TestWhoeverHasChattedOnTheResultsCanVote(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.resultsOfTwo()
		guest.press(ebiten.KeyY)
		guest.write("gg")
		guest.press(ebiten.KeyEnter)
		host.choose("next")
		h.wait(time.Second / 2)
		require.Contains(h, guest.kit.Focus().ID(), "vote/")
		guest.choose("vote/dawn-patrol")
		host.choose("vote/dawn-patrol")
		h.until("the launch", time.Second, guest.inStage(match.InBattle))
		assert.Equal(h, "dawn-patrol", guest.session().World().Setup.Mission.ID)
	})
}

func TestABallotLetsAMessageBeFinished(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.resultsOfTwo()
		guest.press(ebiten.KeyY)
		guest.write("one mom")
		host.choose("next")
		h.wait(time.Second / 2)
		guest.write("ent")
		guest.press(ebiten.KeyEnter)
		assert.Equal(h, []string{"one moment"}, host.heard())
		assert.Contains(h, guest.kit.Focus().ID(), "vote/")
		assert.Empty(h, guest.game.match.Roster.Self().Vote)
	})
}

func TestTheLeaderCallsOffABallotByItsButtonOrByEscape(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.resultsOfTwo()
		for _, callOff := range []func(){func() { host.choose("call-off") }, func() { host.press(ebiten.KeyEscape) }} {
			host.choose("next")
			require.False(h, guest.offers("call-off"))
			require.True(h, guest.session().Room().Voting)
			callOff()
			h.wait(time.Second / 2)
			assert.False(h, guest.session().Room().Voting)
			assert.True(h, host.offers("retry"))
		}
	})
}
