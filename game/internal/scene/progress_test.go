package scene

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/bot"
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/frontend/hangar"
	"wingmates/game/internal/screen/frontend/play"
	"wingmates/game/internal/screen/frontend/scores"
	"wingmates/game/internal/store"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// earn meets that many objectives, from the end of the campaign.
func (d *desk) earn(stars int) {
	campaign := d.catalog.Campaign()
	for star := range stars {
		var feat store.Feat
		feat.Goals[star%store.Goals] = true
		d.store.Achieve(campaign[len(campaign)-1-star/store.Goals].ID, world.Easy, feat)
	}
}

func TestAVictoryEarnsItsStarsForEverybodyWhoFlew(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Host, Server: easy})
		guest := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		h.until("the lobby", 3*time.Second, guest.inStage(match.InLobby))
		mission := host.catalog.Campaign()[0].ID
		before := store.Feat{Goals: [store.Goals]bool{true, true, true}, Grade: "D", Time: time.Hour}
		host.store.Achieve(mission, world.Easy, before)
		guest.choose("launch")
		host.choose("launch")
		h.until("the launch", 2*time.Second, guest.inStage(match.InBattle))
		guest.game.match.Flight.Sit(0, bot.New(bot.Skilled, 2), net.Wish{})
		host.flyUntilResults()

		var met [store.Goals]bool
		var stars uint8
		for i, goal := range guest.session().Confirmed().Goals {
			if goal.Met() {
				met[i] = true
				stars++
			}
		}
		require.Positive(h, stars)
		feat := store.Feat{Goals: met, Grade: guest.session().Confirmed().Tally().Grade, Time: guest.result().Time}
		assert.Equal(h, feat, store.Open(guest.store.Folder()).Feat(mission, world.Easy))
		assert.Equal(h, met, guest.result().NewGoals)
		assert.Equal(h, []string{"Hunter drone", "Heron", "Stripes"}[:stars], guest.result().Opened)
		assert.Zero(h, guest.result().Best)
		assert.Equal(h, stars, host.session().Room().Member(guest.session().Me()).Seat(0).Stars)

		assert.Zero(h, host.result().NewGoals, "a star is earned once")
		assert.Empty(h, host.result().Opened)
		assert.Equal(h, match.Best{Grade: "D", Time: time.Hour}, host.result().Best)
		assert.Equal(h, host.result().Time, host.store.Feat(mission, world.Easy).Time)
	})
}

func TestTheDailyRunScoresOnItsOwnBoard(t *testing.T) {
	if testing.Short() {
		t.Skip("flies until it is shot down")
	}
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		daily, _ := d.dailyRun()
		d.playSolo(net.ServerConfig{Setup: daily, Stepped: true}, 0)
		h.until("the battle", time.Second, d.flying)
		d.game.match.Flight.Sit(0, bot.New(bot.Skilled, 1), net.Wish{})
		h.until("some points", time.Minute, func() bool { return d.session().Confirmed().Score > 0 })
		d.game.match.Seats.AddPerson(0) // who touches no key
		h.until("the end", 10*time.Minute, func() bool { return d.result().Decided })
		assert.Equal(h, []int32{daily.Daily}, d.store.Scores().Days())
		assert.Empty(h, d.store.Scores().Of(daily.Mission.ID))
	})
}

func TestTheHangarOpensOnWhatIsNext(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		described := func() string { return d.screens.Top().(*hangar.Screen).Described().Name }
		for _, c := range []struct {
			stars int
			next  string
		}{{0, "Hunter drone"}, {4, "Magpie"}, {9, "Wide dome"}, {18, "Gilded"}} {
			d.earn(c.stars)
			require.Equal(h, c.stars, d.profile.Stars())
			d.choose("hangar")
			assert.Equal(h, c.next, described())
			d.goTo("reward/1")
			assert.Equal(h, "Heron", described())
			d.press(ebiten.KeyEscape)
		}
	})
}

func TestEveryRewardCanBeEarnedAndTheFirstReleasesAircraftAreOpen(t *testing.T) {
	inHouse(t, func(h *house) {
		catalog := h.desk("Ada", Options{}).catalog
		for _, reward := range catalog.Rewards() {
			assert.LessOrEqual(h, reward.Stars, catalog.Stars(), reward.Name)
			assert.NotContains(h, []string{"Kestrel", "Swift", "Bulwark", "Wasp"}, reward.Name)
		}
	})
}

func TestTheFirstReleasesScoresStayOnShowApartFromTheNew(t *testing.T) {
	inHouse(t, func(h *house) {
		dir := h.TempDir()
		require.NoError(h, os.CopyFS(dir, os.DirFS("../store/testdata/format-1")))
		d := h.desk("Ada", Options{})
		*d.store = *store.Open(dir)
		place := d.store.Record(store.Board{Mission: "dawn-patrol", Difficulty: world.Hard, Team: 1}, store.Score{Points: 5})
		assert.Equal(h, 1, place)
		d.choose("scores")
		fresh, first := d.screens.Top().(*scores.Screen).Shown()
		require.Len(h, fresh, 1)
		require.Len(h, first, 2)
		assert.Equal(h, []int64{5, 182_500, 90_000}, []int64{fresh[0].Points, first[0].Points, first[1].Points})

		d.goTo("mission")
		d.press(ebiten.KeyArrowLeft, ebiten.KeyArrowLeft)
		fresh, first = d.screens.Top().(*scores.Screen).Shown()
		assert.Empty(h, fresh)
		assert.Len(h, first, 1, "the campaign of six missions has its own page")
		d.press(ebiten.KeyArrowLeft)
		fresh, first = d.screens.Top().(*scores.Screen).Shown()
		assert.Empty(h, append(fresh, first...), "and does not compete with the whole campaign")
	})
}

func TestWhoeverWonIronCrownInTheFirstReleaseFindsMissionSevenOpen(t *testing.T) {
	inHouse(t, func(h *house) {
		dir := h.TempDir()
		require.NoError(h, os.CopyFS(dir, os.DirFS("../store/testdata/format-1")))
		frozen, err := os.ReadFile(filepath.Join(dir, "scores.toml"))
		require.NoError(h, err)
		require.NoError(h, os.WriteFile(filepath.Join(dir, "scores.toml"), append(frozen, "iron-crown = 'easy'\n"...), 0o600))
		d := h.deskWith(Options{ConfigDir: dir}, func(s *store.Settings) { s.Mission, s.Bindings = "iron-crown", input.DefaultBindings() })
		assert.Equal(h, 7, d.profile.Unlocked())
		d.choose("play")
		assert.Same(h, d.catalog.Campaign()[6], d.screens.Top().(*play.Screen).Mission())
		assert.True(h, d.offers("mission/gale-warning"))
		assert.False(h, d.offers("mission/iron-crown"))
		d.choose("act", "mission/iron-crown")
		assert.Equal(h, "iron-crown", d.screens.Top().(*play.Screen).Mission().ID)
	})
}

func TestARunThatWasSavedInTheCampaignOfSixGoesOn(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		dir := h.TempDir()
		require.NoError(h, os.CopyFS(dir, os.DirFS("../store/testdata/run-1")))
		d := h.desk("Ada", Options{ConfigDir: dir})
		d.choose("continue", "flies/1", "solo")
		d.press(ebiten.KeyEnter, ebiten.KeyEnter)
		h.wait(time.Second)
		d.choose("go-on")
		d.win()
		assert.Equal(h, 3, d.session().Room().Run.Won)
		assert.Equal(h, h.mission(4), d.savedRun().Mission)
	})
}
