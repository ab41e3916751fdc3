package scene

import (
	"bytes"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/replay"
	"wingmates/game/internal/screen/frontend/replays"
	"wingmates/game/internal/screen/frontend/title"
	"wingmates/game/internal/screen/ingame/results"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// duel records two pilots who sit still before a boss for half a minute, or until they have lost.
func (h *house) duel() (*world.Recording, []byte) {
	mission, err := h.rules.Compile("duel.toml", []byte("format = 1\nname = 'Duel'\nwave = { at = 8, boss = 'sovereign' }"))
	require.NoError(h, err)
	w := world.New(world.Setup{Mission: mission, Difficulty: world.Ace, Seed: 1})
	r := &world.Recording{Setup: w.Setup, Pilots: []world.Pilot{{Aircraft: 1, Name: "Cy"}, {Aircraft: 2, Name: "Ada"}}}
	frame := world.Frame{Changes: []world.Change{{Slot: 0, Aircraft: 1}, {Slot: 1, Aircraft: 2}}}
	for w.Tick < 30*world.TicksPerSecond && w.Outcome == world.Undecided {
		w.Step(&frame)
		r.Add(&frame, w)
		frame.Changes = nil
	}
	data, err := replay.Encode(r, replay.Summarise(r, w, time.Now()))
	require.NoError(h, err)
	return r, data
}

func (h *house) viewerOfDuel() *desk {
	r, _ := h.duel()
	return h.desk("Ada", Options{Start: Replay, Replay: r})
}

func (d *desk) dropFile(name string, data []byte) {
	d.inbox.Add(fstest.MapFS{name: {Data: data}})
	d.house.wait(3 * frameTime)
}

func (d *desk) listed() []replay.Entry {
	d.house.Helper()
	require.IsType(d.house, &replays.Screen{}, d.screens.Top())
	return d.screens.Top().(*replays.Screen).Entries()
}

func TestTheViewerIsWorkedByKeys(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.viewerOfDuel()
		reel := d.viewing.reel
		assert.EqualValues(h, 2, reel.Followed(), "the pilot who has this player's name")
		d.press(ebiten.KeySpace)
		at := reel.At()
		require.Positive(h, at)
		d.press(ebiten.KeyArrowRight)
		d.write("..,")
		assert.Equal(h, at+5*world.TicksPerSecond+1, reel.At())
		assert.False(h, d.viewing.screen.Shown(), "a step clears the picture")

		d.press(ebiten.KeyPageDown)
		assert.Equal(h, reel.Playback().Marks()[0].Tick, reel.At())
		assert.True(h, d.viewing.screen.Shown())
		d.write("+++")
		d.press(ebiten.KeyF, ebiten.KeySpace)
		h.until("the end", 3*time.Second, reel.Ended)
		assert.Zero(h, reel.Followed())
		d.press(ebiten.KeyEscape)
		assert.IsType(h, &title.Screen{}, d.screens.Top())
		assert.Nil(h, d.viewing)
	})
}

func TestTheViewerIsWorkedByPad(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.viewerOfDuel()
		reel := d.viewing.reel
		d.pressPad(input.South)
		require.True(h, reel.Paused())
		d.pressPad(input.RightShoulder)
		d.pressPad(input.LeftTrigger)
		assert.Equal(h, reel.Playback().Marks()[0].Tick-1, reel.At())
		d.pressPad(input.West)
		assert.Equal(h, 0.5, reel.Speed())
		d.pressPad(input.PadDown)
		d.pressPad(input.South)
		assert.False(h, reel.Paused(), "the first button is Play")
		d.pressPad(input.East)
		assert.Nil(h, d.viewing)
	})
}

func TestATapBringsTheControlsBackAndPressesNoneOfThem(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.viewerOfDuel()
		h.wait(4 * time.Second)
		require.False(h, d.viewing.screen.Shown())
		d.tap(1210, 680)
		require.NotNil(h, d.viewing, "Back was not on show")
		assert.True(h, d.viewing.screen.Shown())
		d.tap(1100, 640)
		assert.Greater(h, d.viewing.reel.At(), d.viewing.reel.Playback().Ticks()*9/10)
		d.tap(640, 300)
		assert.False(h, d.viewing.screen.Shown())
	})
}

func TestTheControlsStayWhileAFingerHasPausedTheReplay(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.viewerOfDuel()
		d.tap(60, 680)
		require.True(h, d.viewing.reel.Paused())
		h.wait(4 * time.Second)
		assert.True(h, d.viewing.screen.Shown())
		d.tap(640, 300)
		assert.False(h, d.viewing.screen.Shown())
	})
}

func TestAGuestWhoWatchesTheReplayHoldsNobodyUp(t *testing.T) {
	inHouse(t, func(h *house) {
		mission, err := h.rules.Compile("hop.toml", []byte("format = 2\nname = 'Hop'"+hop))
		require.NoError(h, err)
		host := h.desk("Ada", Options{Start: Host, Server: net.ServerConfig{Setup: world.Setup{Mission: mission, Difficulty: world.Practice}}})
		guest := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		guest.choose("launch")
		host.choose("launch")
		h.until("the results", 20*time.Second, guest.inStage(match.InResults))
		h.wait(5 * time.Second)
		guest.choose("replay")
		h.until("the end", 20*time.Second, guest.viewing.reel.Ended)
		assert.Equal(h, "Bo", guest.viewing.reel.Name(guest.viewing.reel.Followed()))
		assert.NoError(h, guest.viewing.reel.Playback().Err())
		guest.pressPad(input.Start)
		assert.Len(h, guest.game.match.Roster.Self().Seats, 1, "Start plays, and adds no player")

		guest.choose("file")
		saved, err := replay.Decode("saved", (<-guest.handed).Data)
		require.NoError(h, err)
		assert.Equal(h, host.session().Recording().Ticks(), saved.Ticks())
		guest.press(ebiten.KeyEscape)
		require.IsType(h, &results.Screen{}, guest.screens.Top())

		guest.choose("replay")
		host.choose("retry")
		h.until("the next battle", 5*time.Second, guest.flying)
		assert.Nil(h, guest.viewing)
	})
}

func TestAFlownBattleIsListedStarredSavedAndDeleted(t *testing.T) {
	inShortCampaign(t, func(h *house) {
		d := h.desk("Ada", Options{Start: Play, Server: easy})
		d.win()
		score := d.result().Report.Score
		d.leave()
		h.wait(time.Second)
		d.choose("scores", "watch/0")
		h.until("the end", 20*time.Second, d.viewing.reel.Ended)
		assert.Equal(h, score, d.viewing.reel.World().Score)
		d.press(ebiten.KeyEscape, ebiten.KeyEscape)

		d.choose("replays", "star/0", "file/0")
		require.Len(h, d.listed(), 1)
		assert.True(h, d.listed()[0].Starred)
		assert.True(h, replay.Is((<-d.handed).Data))
		d.choose("delete/0")
		d.press(ebiten.KeyEnter)
		assert.Len(h, d.listed(), 1, "one Return too many keeps it")
		d.choose("delete/0", "delete")
		assert.Empty(h, d.listed())
	})
}

func TestADroppedReplayPlaysAndIsKeptOnce(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		_, data := h.duel()
		d.choose("replays")
		d.dropFile("download.bin", data)
		d.dropFile("again.replay", data)
		require.NotNil(h, d.viewing)
		d.press(ebiten.KeyEscape)
		assert.Len(h, d.listed(), 1)
	})
}

func TestADroppedFileThatCannotBePlayedGetsASentence(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		_, data := h.duel()
		flipped := bytes.Clone(data)
		flipped[len(data)/2]++
		for want, data := range map[string][]byte{
			"a.replay is not a Wingmates replay": []byte("Dear all,\n"), "a.replay is damaged": flipped,
			"a.replay is from a newer Wingmates": bytes.Replace(data, []byte("replay 1"), []byte("replay 9"), 1),
		} {
			d.dropFile("a.replay", data)
			assert.Contains(h, d.dialog().Text, want)
		}
		d.press(ebiten.KeyEscape)
		d.choose("replays")
		assert.Empty(h, d.listed())
	})
}

func TestFilesDroppedInABattleLeaveItAlone(t *testing.T) {
	inHouse(t, func(h *house) {
		_, data := h.duel()
		d := h.desk("Ada", Options{Start: Play, Server: practice})
		d.dropFile("duel.replay", data)
		d.dropFile("cat.jpg", []byte("\xff\xd8"))
		assert.True(h, d.flying())
		assert.Contains(h, d.news(), "cat.jpg is neither a replay nor a mission")
		d.close()
		entries, err := d.shelf.List()
		require.NoError(h, err)
		assert.Contains(h, replayNames(entries), "duel.replay", "even if the player quits at once")
	})
}

func replayNames(entries []replay.Entry) (names []string) {
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}
