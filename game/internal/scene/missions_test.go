package scene

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/platform"
	"wingmates/game/internal/screen/frontend/play"
	"wingmates/game/internal/screen/frontend/scores"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/workshop"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// ownMission is won in a few seconds, with some points, by a pilot who does nothing.
func ownMission(name string) []byte {
	return fmt.Appendf(nil, "format = 2\nname = %q\nwave = { at = 0, say = 'Hello' }\n", name)
}

// withMissions returns a config folder that has these files of the player's own.
func (h *house) withMissions(files map[string][]byte) string {
	dir := h.TempDir()
	require.NoError(h, os.Mkdir(filepath.Join(dir, "missions"), 0o700))
	for name, source := range files {
		require.NoError(h, os.WriteFile(filepath.Join(dir, "missions", name), source, 0o600))
	}
	return dir
}

func (d *desk) chosenMission() *world.Mission {
	d.house.Helper()
	require.IsType(d.house, &play.Screen{}, d.screens.Top())
	return d.screens.Top().(*play.Screen).Mission()
}

func (d *desk) listOwnMissions() {
	d.choose("play")
	d.goTo("mode")
	d.press(ebiten.KeyArrowLeft)
}

func TestAnOwnMissionWithABuiltInOnesIDKeepsItsOwnScoreAndOpensNothing(t *testing.T) {
	inHouse(t, func(h *house) {
		dir := h.withMissions(map[string][]byte{"dawn-patrol.toml": ownMission("Mine"), "broken.toml": []byte("name =")})
		d := h.desk("Ada", Options{ConfigDir: dir})
		d.listOwnMissions()
		assert.Nil(h, d.chosenMission(), "the broken one is listed, and cannot be launched")
		d.choose("own/dawn-patrol.toml", "launch")
		h.until("the results", 10*time.Second, d.inStage(match.InResults))
		assert.Equal(h, 1, d.result().Place)
		assert.Equal(h, 1, d.profile.Unlocked())
		assert.Empty(h, d.store.Scores().Of("dawn-patrol"))
		points := d.session().Confirmed().Score
		d.leave()

		again := h.desk("Ada", Options{ConfigDir: dir})
		again.choose("play")
		assert.Equal(h, "Mine", again.chosenMission().Name, "Play opens on it")
		again.press(ebiten.KeyEscape)
		again.openScores()
		h.wait(frameTime)
		shown, _ := again.screens.Top().(*scores.Screen).Shown()
		require.Len(h, shown, 1, "the high scores open on the latest")
		assert.Equal(h, points, shown[0].Points)
	})
}

func TestADroppedMissionIsAddedOnceAndOneWithMistakesIsRefusedByLine(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.dropFile("Raid.toml", ownMission("Raid"))
		assert.Equal(h, "Raid", d.chosenMission().Name)
		d.dropFile("Raid (1).toml", ownMission("Raid"))
		assert.Contains(h, d.news(), "Already among your missions: Raid")
		d.dropFile("typo.toml", append(ownMission("Typo"), "colour = 1"...))
		assert.Contains(h, d.dialog().Text, "Line 4")
		assert.Len(h, d.profile.Missions.Entries(), 1)
	})
}

func TestABrowserOffersNoWorkshopButCanRemoveAMission(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{Platform: platform.Site()})
		d.dropFile("Raid.toml", ownMission("Raid"))
		assert.False(h, d.offers("new-mission") || d.offers("workshop"))
		d.choose("remove", "remove")
		assert.Nil(h, d.chosenMission())
	})
}

func TestTheHostStepsThroughMoreOwnMissionsThanARoomListsAndAGuestKeepsOne(t *testing.T) {
	inHouse(t, func(h *house) {
		const count = net.MaxOffered + 8
		files := map[string][]byte{}
		for n := range count {
			files[fmt.Sprintf("%d.toml", n)] = ownMission(fmt.Sprintf("Own %02d", n))
		}
		host := h.desk("Ada", Options{Start: Host, Server: practice, ConfigDir: h.withMissions(files)})
		guest := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		h.until("the lobby", 3*time.Second, guest.inStage(match.InLobby))
		host.goTo("mission")
		for n := range count {
			host.press(ebiten.KeyArrowRight)
			require.Equal(h, fmt.Sprintf("Own %02d", n), guest.game.match.Offers.Name(guest.session().Room().Choice.Mission))
		}
		guest.choose("launch")
		host.choose("launch")
		h.until("the results", 10*time.Second, guest.inStage(match.InResults))
		h.wait(4 * time.Second) // for the tally
		assert.False(h, host.offers("keep"))
		guest.choose("keep")
		kept, err := os.ReadFile(guest.profile.Missions.Path("Own 39.toml"))
		require.NoError(h, err)
		assert.Equal(h, files["39.toml"], kept)
		assert.False(h, guest.offers("keep"))

		host.choose("next")
		h.until("the next", 2*time.Second, guest.inStage(match.InBattle))
		assert.Equal(h, "Own 00", guest.session().World().Setup.Mission.Name)
	})
}

func TestAGuestVotesForOneOfTheHostsOwnMissions(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.resultsOfTwo()
		host.dropFile("raid.toml", ownMission("Raid"))
		raid := ui.ID("vote").For(net.MissionID(host.profile.Missions.Missions()[0]))
		host.choose("next")
		h.wait(time.Second / 2)
		guest.choose(raid)
		host.choose(raid)
		h.until("the launch", 2*time.Second, guest.inStage(match.InBattle))
		assert.Equal(h, "Raid", guest.session().World().Setup.Mission.Name)
	})
}

// edit saves the file in the workshop with one text in place of another, and waits half a second.
func (d *desk) edit(old, with string) {
	text, err := os.ReadFile(d.bench.Path)
	require.NoError(d.house, err)
	require.Contains(d.house, string(text), old)
	require.NoError(d.house, os.WriteFile(d.bench.Path, []byte(strings.Replace(string(text), old, with, 1)), 0o600))
	d.house.wait(time.Second / 2)
}

func TestANewMissionReloadsWhileItsAuthorIsInTheEditor(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.listOwnMissions()
		d.choose("new-mission")
		d.write("Gull")
		d.press(ebiten.KeyEnter, ebiten.KeyEscape)
		require.Equal(h, "Gull.toml", filepath.Base(d.bench.Path))
		shop := d.bench.Workshop

		d.press(ebiten.KeyPageDown, ebiten.KeyPageDown)
		d.choose("fly")
		require.True(h, d.flying())
		x := shop.World().Aircraft[0].Pos.X
		d.press(ebiten.KeyArrowLeft)
		assert.Less(h, shop.World().Aircraft[0].Pos.X, x)
		d.hasFocus = false
		h.wait(frameTime)
		assert.Equal(h, workshop.Paused, shop.State(), "the moment waits")
		before, _ := shop.World().Boss()
		tick := shop.World().Tick

		d.edit("health = 1500", "health = 3000")
		after, _ := shop.World().Boss()
		assert.Equal(h, 2, after.Phase)
		assert.Greater(h, after.MaxHealth, before.MaxHealth)
		assert.Equal(h, tick, shop.World().Tick)

		shop.SetState(workshop.Playing)
		d.edit("health = 3000", "helth = 3000")
		assert.Regexp(h, `Line \d+: .*helth`, strings.Join(d.bench.Problems(), "\n"))
		assert.Greater(h, shop.World().Tick, tick, "the last good version plays on")
		d.edit("helth", "health")
		assert.Empty(h, d.bench.Problems())

		d.hasFocus = true
		d.press(ebiten.KeyEscape)
		assert.Equal(h, "Gull", d.chosenMission().Name)
	})
}

func TestAFileThatHasNeverLoadedBeginsOnceItIsMended(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{ConfigDir: h.withMissions(map[string][]byte{"raid.toml": append(ownMission("Raid"), "oops"...)})})
		d.listOwnMissions()
		d.choose("workshop", "options")
		d.press(ebiten.KeyEscape, ebiten.KeySpace, ebiten.KeyEnd)
		require.Nil(h, d.bench.Workshop.World())
		d.edit("oops", "")
		assert.Positive(h, d.bench.Workshop.World().Tick)
	})
}

func TestWithNoFileManagerOpenFolderSaysWhereTheFolderIs(t *testing.T) {
	inHouse(t, func(h *house) {
		dir := h.TempDir()
		d := h.desk("Ada", Options{ConfigDir: dir})
		d.listOwnMissions()
		d.choose("open-folder")
		assert.Contains(h, d.dialog().Text, filepath.Join(dir, "missions"))
	})
}

func TestAPadWorksTheWorkshop(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		e, err := d.profile.Missions.New("Gull")
		require.NoError(h, err)
		d.openWorkshop(e.File)
		h.wait(time.Second / 2)
		shop := d.bench.Workshop
		d.pressPad(input.Start)
		d.pressPad(input.RightShoulder)
		d.pressPad(input.RightTrigger)
		assert.Equal(h, shop.Marks()[0].Tick+1, shop.World().Tick)

		d.goTo("fly")
		d.pressPad(input.South)
		require.True(h, d.flying())
		d.pressPad(input.Start)
		assert.False(h, d.flying())
		assert.Equal(h, workshop.Paused, shop.State())
	})
}
