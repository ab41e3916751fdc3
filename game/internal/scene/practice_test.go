package scene

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/playback"
	"wingmates/game/internal/player"
	"wingmates/game/internal/screen/frontend/trainer"
	"wingmates/game/internal/screen/ingame/drill"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// duel has a boss whose first and last phases fall to a gun that fires by itself. The second hits a pilot who sits still.
const duel = `
wave = [{ at = 2, boss = { name = "Brute", sprite = "condor", phase = [
  { health = 60 },
  { health = 90000, gun = { speed = 8, first = 6, every = 1.5 } },
  { health = 60 },
] } }]`

var (
	duelCampaign  = campaignOf(duel)
	quickCampaign = campaignOf(`
wave = [{ at = 0, boss = { name = "Brute", sprite = "condor", phase = [{ health = 20 }] } }]`)
)

// veteran returns a desk whose player has won the first missions, and whose gun fires by itself.
func (h *house) veteran(won int) *desk {
	d := h.desk("Ada", Options{})
	d.controls.Bindings.AutoFire[0] = input.AutoFireOn
	for _, m := range d.catalog.Campaign()[:won] {
		d.store.Win(m.ID, world.Normal)
	}
	d.store.Settings.Difficulty = world.Normal
	return d
}

func (d *desk) practice() *match.Practice { return d.game.practice.game }

func (d *desk) summarised() bool {
	_, shown := d.screens.Top().(*drill.Summary)
	return shown
}

func (d *desk) awaitSummary(limit time.Duration) {
	d.house.Helper()
	d.house.until("the summary", limit, d.summarised)
	d.house.wait(time.Second)
}

func (d *desk) savedFiles() map[string]string {
	d.store.Save()
	files := map[string]string{}
	require.NoError(d.house, filepath.WalkDir(d.store.Folder(), func(name string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() || entry.Name() == "settings.toml" {
			return err
		}
		data, err := os.ReadFile(name)
		files[name] = string(data)
		return err
	}))
	return files
}

func TestTheTrainerOffersWhatAGuestHasReachedAndNoMore(t *testing.T) {
	withRules(t, duelCampaign, func(h *house) {
		_, guest := h.battleOfTwo()
		h.until("the boss", 4*time.Second, func() bool { return guest.session().Confirmed().At().Boss != 0 })
		guest.leave()
		later := h.desk("Bo", Options{ConfigDir: guest.store.Folder()})
		later.choose("trainer")
		assert.True(h, later.offers("start/brute/1"))
		assert.False(h, later.offers("start/brute/2"))
	})
}

func TestAPhaseIsPractisedWithTheChosenRefitsAndThenAgainOrOn(t *testing.T) {
	withRules(t, duelCampaign, func(h *house) {
		d := h.veteran(1)
		before := d.savedFiles()
		d.choose("trainer", "mission/dawn-patrol", "refit/sidekicks", "launch")
		w := d.session().Confirmed()
		require.NotZero(h, w.Setup.Start.Boss, "a mission that has been won opens at its boss")
		assert.Equal(h, "sidekicks", d.catalog.Refits(w.Aircraft[0].Refits)[0].ID, "though the mission is made for none")

		d.awaitSummary(15 * time.Second)
		assert.False(h, d.advances())
		first, _ := d.practice().Try()
		assert.InDelta(h, 5*world.TicksPerSecond, int(first.Ticks), 2*world.TicksPerSecond)
		d.choose("restart")
		assert.True(h, d.flying())
		d.awaitSummary(15 * time.Second)
		second, _ := d.practice().Try()
		assert.Equal(h, &first, second.Best)

		d.choose("go-on")
		h.wait(match.CountIn)
		assert.True(h, d.advances())
		d.press(ebiten.KeyC)
		assert.EqualValues(h, 1, d.session().Confirmed().Setup.Start.Phase, "a restart now goes to the second phase")
		assert.Less(h, d.session().Confirmed().Tick, world.Tick(20))

		d.press(ebiten.KeyEscape)
		d.choose("leave")
		assert.IsType(h, &trainer.Screen{}, d.screens.Top())
		d.choose("start/brute/3", "launch")
		d.awaitSummary(15 * time.Second)
		assert.Equal(h, before, d.savedFiles())
	})
}

func TestAMissionLeadsToItsPlacesAndABossesNameToItsFirstPhase(t *testing.T) {
	withRules(t, duelCampaign, func(h *house) {
		d := h.veteran(1)
		d.choose("trainer", "mission/dawn-patrol")
		assert.EqualValues(h, "start/brute/1", d.kit.Focus().ID())
		d.choose("start/brute/3", "boss/brute/1", "launch")
		start := d.session().Confirmed().Setup.Start
		assert.NotZero(h, start.Boss)
		assert.Zero(h, start.Phase)
	})
}

func TestAddingOneBotTooManyDoesNotRestart(t *testing.T) {
	withRules(t, duelCampaign, func(h *house) {
		d := h.veteran(1)
		d.choose("trainer", "launch")
		d.press(ebiten.KeyEscape)
		d.choose("add-bot", "add-bot", "add-bot")
		assert.EqualValues(h, "seats", d.kit.Focus().ID())
	})
}

func TestARewindGoesToFiveSecondsBeforeTheHitAndCountsIn(t *testing.T) {
	withRules(t, duelCampaign, func(h *house) {
		d := h.veteran(1)
		d.choose("trainer", "mission/dawn-patrol", "start/brute/2", "launch")
		h.wait(time.Second)
		d.press(ebiten.KeyEnter, ebiten.KeyX)
		require.Len(h, d.players(), 2, "with no hit there is no rewind, and Return adds a player")
		h.until("a hit", 12*time.Second, d.practice().CanRewind)
		hitAt, flown := d.session().Confirmed().Tick, playback.New(d.session().Recording().Clone())
		h.wait(time.Second)
		d.pressPad(input.LeftShoulder)

		flown.Seek(d.session().Confirmed().Tick)
		assert.InDelta(h, int(hitAt-match.RewindBy), int(flown.World().Tick), 10, "the second pilot is hit a moment later")
		assert.Equal(h, flown.World().Hash(), d.session().Confirmed().Hash())
		h.wait(time.Second)
		assert.Equal(h, flown.World().Tick, d.session().Confirmed().Tick, "it counts in")
		assert.True(h, d.advances())
		for _, p := range d.players() {
			assert.Equal(h, player.Local, p.Source)
			assert.Equal(h, flown.World().Aircraft[p.Slot].Spawns, d.session().Confirmed().Aircraft[p.Slot].Spawns, "it flies on as it was")
		}

		h.until("the same hit", 5*time.Second, d.practice().CanRewind)
		d.press(ebiten.KeyX)
		once := d.session().Confirmed().Tick
		d.press(ebiten.KeyX)
		assert.Less(h, d.session().Confirmed().Tick, once, "during the count-in it goes further")
		try, _ := d.practice().Try()
		assert.Equal(h, match.Try{Number: 1, Rewinds: 3}, try)
	})
}

// recordIdlePilots returns three seconds of a match, with rules of its own as a replay has.
func (h *house) recordIdlePilots(flown *world.Mission, mode world.Mode, pilots int) *world.Recording {
	pack, err := flown.Pack()
	require.NoError(h, err)
	m, err := world.UnpackMission(pack)
	require.NoError(h, err)
	r := &world.Recording{Setup: world.Setup{Mission: m, Mode: mode, Difficulty: world.Normal, Seed: 1}}
	var frame world.Frame
	for slot := range pilots {
		frame.Changes = append(frame.Changes, world.Change{Slot: world.Slot(slot), Aircraft: world.AircraftID(10 + slot)})
		r.Pilots = append(r.Pilots, world.Pilot{Aircraft: world.AircraftID(10 + slot), Name: string(rune('A' + slot))})
	}
	for w := world.New(r.Setup); w.Tick < 3*world.TicksPerSecond; frame.Changes = nil {
		w.Step(&frame)
		r.Add(&frame, w)
	}
	return r
}

func TestTakingOverATeamBattleKeepsTheSidesEvenAndLeadsBackToTheReplay(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.veteran(0)
		r := h.recordIdlePilots(d.catalog.Missions(world.TeamDeathmatch)[0], world.TeamDeathmatch, 8)
		d.openViewer(r, nil)
		d.viewing.reel.Seek(100)
		d.viewing.reel.Pause()
		h.wait(frameTime)
		want := d.viewing.reel.World().Hash()
		d.takeOver(15)
		h.until("the count-in", time.Second, d.flying)
		assert.Equal(h, want, d.session().Confirmed().Hash())

		h.wait(match.CountIn)
		require.True(h, d.advances())
		sides := map[world.Team]int{}
		for _, p := range d.players() {
			sides[d.session().Confirmed().Aircraft[p.Slot].Team]++
			if p.Aircraft == 15 {
				assert.Equal(h, player.Local, p.Source)
			} else {
				assert.Equal(h, player.Bot, p.Source)
				assert.Equal(h, r.Pilots[p.Slot].Name, p.Name)
			}
		}
		assert.Equal(h, map[world.Team]int{world.Red: net.MaxSeats / 2, world.Blue: net.MaxSeats / 2}, sides)

		d.press(ebiten.KeyC)
		assert.Equal(h, want, d.session().Confirmed().Hash(), "a restart goes back to where the player took over")
		d.press(ebiten.KeyEscape)
		d.choose("leave")
		assert.Equal(h, want, d.viewing.reel.World().Hash())
	})
}

func TestBackLeadsFromATakeOverThroughTheReplayToItsList(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		_, data := h.duel()
		d.dropFile("duel.replay", data)
		d.choose("back", "replays", "watch/0", "take-over")
		h.until("the count-in", time.Second, d.flying)
		d.press(ebiten.KeyEscape)
		d.choose("leave", "back")
		assert.Len(h, d.listed(), 1)
	})
}

func TestAVictoryAfterTakingOverEarnsNothing(t *testing.T) {
	withRules(t, quickCampaign, func(h *house) {
		d := h.veteran(0)
		before := d.savedFiles()
		d.openViewer(h.recordIdlePilots(d.catalog.Campaign()[0], world.Coop, 1), nil)
		h.wait(time.Second)
		d.takeOver(10)
		d.awaitSummary(20 * time.Second)
		require.Equal(h, world.Victory, d.session().Confirmed().Outcome)
		d.press(ebiten.KeyEscape)
		assert.Equal(h, before, d.savedFiles())
	})
}

func TestABossRushOpensWithItsLastVictoryAndSetsAHighScore(t *testing.T) {
	withRules(t, quickCampaign, func(h *house) {
		d := h.veteran(2)
		d.choose("trainer", "boss-rush")
		assert.False(h, d.offers("launch"))
		d.store.Win("green-delta", world.Normal)
		d.choose("launch")
		h.until("the results", 2*time.Minute, d.inStage(match.InResults))
		assert.Equal(h, world.Victory, d.result().Report.Outcome)
		assert.Equal(h, 1, d.result().Place)
		assert.Len(h, d.store.Scores().Of("first-rush"), 1)
		assert.Equal(h, 4, d.profile.Unlocked())
	})
}

func TestAVictoryOpensAllOfAMissionButItsHiddenBoss(t *testing.T) {
	withRules(t, builtInRules, func(h *house) {
		d := h.veteran(12)
		zenith := d.catalog.Campaign()[11]
		for _, start := range zenith.Starts() {
			assert.Equal(h, !start.Hidden, d.profile.HasReached(zenith, start), start.ID)
			d.store.Reach(zenith.ID, start.ID)
			assert.True(h, d.profile.HasReached(zenith, start), start.ID)
		}
	})
}

func TestAPlayersOwnMissionIsPractisedAndItsReplayTakenOver(t *testing.T) {
	withRules(t, duelCampaign, func(h *house) {
		d := h.veteran(0)
		entry, _, err := d.profile.Missions.Add("duel.toml", []byte("format = 2\nname = 'Duel'"+duel))
		require.NoError(h, err)
		d.choose("trainer")
		d.goTo("act")
		d.press(ebiten.KeyArrowLeft)
		d.choose("mission/duel", "start/brute/3", "launch")
		d.awaitSummary(15 * time.Second)
		assert.Equal(h, entry.Mission.Source, d.session().Confirmed().Setup.Mission.Source)
		d.press(ebiten.KeyEscape)

		d.openViewer(h.recordIdlePilots(entry.Mission, world.Coop, 1), nil)
		h.wait(time.Second)
		d.takeOver(10)
		h.until("a hit", 30*time.Second, d.practice().CanRewind)
	})
}
