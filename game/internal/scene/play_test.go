package scene

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// flown returns what the room has granted one of this machine's seats.
func (d *desk) flown(seat int) (aircraft, paint string) {
	d.house.Helper()
	granted, ok := d.game.match.Roster.OwnSeat(seat)
	require.True(d.house, ok)
	return d.catalog.Craft(granted.Craft).ID, d.catalog.Paint(granted.Paint).ID
}

func (d *desk) launchFromPlay() {
	d.choose("launch")
	d.house.until("the battle", time.Second, d.flying)
	d.house.wait(time.Second)
}

// pressOn presses a button on one of two pads, which are numbered from 0.
func (d *desk) pressOn(pad int, button input.Button) {
	for _, buttons := range []uint32{0, 1 << button, 0} {
		d.devices.Pads = []input.PadState{{ID: 1, Model: "pad"}, {ID: 2, Model: "pad"}}
		d.devices.Pads[pad].Buttons = buttons
		d.house.wait(3 * frameTime)
	}
}

func TestOnePressInPlayFlies(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.choose("play")
		d.press(ebiten.KeyEnter)
		h.until("the battle", time.Second, d.flying)
		assert.Same(h, d.catalog.Campaign()[0], d.session().World().Setup.Mission)
	})
}

func TestAnAircraftAndAPaintCanBeChosenOnlyOnceTheirStarsAreEarned(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.choose("play", "aircraft/wasp", "aircraft/heron")
		assert.Equal(h, "wasp", d.store.Settings.Pilots[0].Aircraft)
		assert.False(h, d.offers("paint"))

		d.earn(3)
		d.choose("aircraft/heron", "aircraft/magpie", "paint", "paint", "paint")
		d.launchFromPlay()
		aircraft, paint := d.flown(0)
		assert.Equal(h, "heron", aircraft)
		assert.Equal(h, "stripes", paint, "the third step comes round to it again")
	})
}

func TestALockedAircraftInTheSettingsIsNotFlown(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.store.Settings.Pilots[0].Aircraft, d.store.Settings.Pilots[0].Paint = "magpie", "aurora"
		d.choose("play")
		d.launchFromPlay()
		aircraft, paint := d.flown(0)
		assert.Equal(h, "kestrel", aircraft)
		assert.Equal(h, "standard", paint)
	})
}

func TestPlaySeatsPlayerTwoInTheirOwnAircraftAndPaint(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.earn(3)
		d.choose("play", "bots", "bots", "bots", "add-player", "aircraft/bulwark", "paint", "player/0", "aircraft/swift")
		d.launchFromPlay()
		assert.Len(h, d.players(), net.MaxSeats, "one of the bots has made room")
		assert.Equal(h, match.Person, d.game.match.Seats.Occupant(1))
		for seat, want := range [][2]string{{"swift", "standard"}, {"bulwark", "stripes"}} {
			aircraft, paint := d.flown(seat)
			assert.Equal(h, want, [2]string{aircraft, paint})
		}
	})
}

func TestPlayerTwoCanLeaveAgainBeforeTheLaunch(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.choose("play", "add-player", "vacate")
		d.launchFromPlay()
		assert.Len(h, d.players(), 1)
	})
}

func TestEachOfAPairKeepsTheirPadWhicheverLaunches(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.choose("play")
		d.goTo("add-player")
		d.pressOn(0, input.South)
		d.kit.SetFocus(ui.FocusOn("launch"))
		d.pressOn(1, input.South)
		require.Nil(h, d.game, "the first press only takes the seat")
		d.pressOn(1, input.South)
		h.until("the battle", time.Second, d.flying)
		assert.Equal(h, input.Gamepad, d.controls.Seat(0).Using())
		d.devices.Pads = d.devices.Pads[:1]
		h.wait(frameTime)
		assert.False(h, d.controls.Seat(0).Unplugged())
		assert.True(h, d.controls.Seat(1).Unplugged())
	})
}

func TestAPadThatStartsAfterTheLaunchTakesPlayerTwosAircraft(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.choose("play", "add-player")
		d.launchFromPlay()
		d.pressPad(input.Start)
		h.wait(time.Second)
		assert.Len(h, d.players(), 2)
		assert.Equal(h, input.Gamepad, d.controls.Seat(1).Using())
	})
}

func TestTheDailyRunIsTheSameAtEveryMachineUntilMidnightUTC(t *testing.T) {
	inHouse(t, func(h *house) {
		fly := func(difficulty world.Difficulty) world.Setup {
			d := h.desk("Ada", Options{})
			d.store.Settings.Difficulty = difficulty
			d.choose("play", "daily")
			d.launchFromPlay()
			setup := d.session().World().Setup
			d.close()
			h.desks = nil
			return setup
		}
		first := fly(world.Easy)
		assert.Equal(h, int32(20000101), first.Daily, "virtual time begins on that day")
		assert.Len(h, first.Twists(), 2)
		time.Sleep(23 * time.Hour)
		assert.Equal(h, first, fly(world.Ace))
		time.Sleep(time.Hour)
		assert.NotEqual(h, first.Seed, fly(world.Easy).Seed)
	})
}

func TestHostOpensOnTheDailyRunIfPlayDid(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.choose("play", "daily")
		d.launchFromPlay()
		d.press(ebiten.KeyEscape)
		d.choose("leave", "leave", "host", "accept")
		h.until("the lobby", time.Second, d.inStage(match.InLobby))
		assert.Equal(h, int32(20000101), d.session().Room().Choice.Daily)

		d.choose("leave", "host", "first", "accept")
		h.until("the lobby", time.Second, d.inStage(match.InLobby))
		assert.Equal(h, d.catalog.Campaign()[0].ID, d.session().Room().Choice.Mission)
	})
}

func TestTheLeaderChoosesTheDailyRunForEverybody(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.lobbyOfTwo()
		host.choose("mode", "mode")
		assert.False(h, host.offers("difficulty"))
		guest.choose("launch")
		host.choose("launch")
		h.until("the launch", 2*time.Second, guest.inStage(match.InBattle))
		daily, _ := guest.dailyRun()
		assert.Equal(h, daily, guest.session().World().Setup)
	})
}

func TestSteppingPastTheDailyRunKeepsTheDifficulty(t *testing.T) {
	inHouse(t, func(h *house) {
		host, _ := h.lobbyOfTwo()
		host.choose("mode")
		endless := host.session().Room().Choice
		host.press(ebiten.KeyArrowRight)
		require.Equal(h, world.Normal, host.session().Room().Choice.Difficulty)
		host.press(ebiten.KeyArrowLeft)
		assert.Equal(h, endless, host.session().Room().Choice)
	})
}

func TestInTheLobbyEachPilotsOwnStarsOpenTheAircraft(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Host, Server: practice})
		guest := h.desk("Bo", Options{})
		guest.earn(3)
		guest.joinGame(match.Destination{Address: host.machine.IP()})
		h.until("the lobby", 3*time.Second, guest.inStage(match.InLobby))
		host.choose("aircraft/heron")
		guest.choose("aircraft/heron", "paint")
		aircraft, _ := host.flown(0)
		assert.Equal(h, "kestrel", aircraft)
		seen := host.session().Room().Member(guest.session().Me()).Seat(0)
		assert.Equal(h, net.Wish{Name: "Bo", Craft: 4, Paint: 1, Stars: 3}, seen.Wish)
	})
}

func TestTheSeatsStepOverLockedAircraftAndOfferThePaints(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.earn(3)
		d.choose("host", "accept", "add-player")
		d.goTo("aircraft/1")
		d.press(ebiten.KeyArrowLeft)
		d.choose("paint/1", ui.BackID)
		aircraft, paint := d.flown(1)
		assert.Equal(h, "heron", aircraft, "the Magpie comes last, and is locked")
		assert.Equal(h, "stripes", paint)
		assert.Equal(h, "stripes", d.store.Settings.Pilots[1].Paint)
	})
}

// unreachable lists the widgets that Tab comes to and the arrows do not, since a pad has no Tab.
func (d *desk) unreachable(steppers ...ui.ID) (missed []ui.ID) {
	start := d.kit.Focus().ID()
	reached, keepsSideways := map[ui.ID]bool{start: true}, map[ui.ID]bool{}
	for _, id := range steppers {
		keepsSideways[id] = true
	}
	for queue := []ui.ID{start}; len(queue) > 0; queue = queue[1:] {
		keys := []ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyArrowDown}
		if !keepsSideways[queue[0]] {
			keys = append(keys, ebiten.KeyArrowLeft, ebiten.KeyArrowRight)
		}
		for _, key := range keys {
			d.kit.SetFocus(ui.FocusOn(queue[0]))
			d.press(key)
			if id := d.kit.Focus().ID(); !reached[id] {
				reached[id], queue = true, append(queue, id)
			}
		}
	}
	d.kit.SetFocus(ui.FocusOn(start))
	for d.press(ebiten.KeyTab); d.kit.Focus().ID() != start; d.press(ebiten.KeyTab) {
		if id := d.kit.Focus().ID(); !reached[id] {
			missed = append(missed, id)
		}
	}
	return missed
}

func TestTheArrowsAloneReachEverythingInPlayTheHangarAndTheLobby(t *testing.T) {
	inHouse(t, func(h *house) {
		steppers := []ui.ID{"mode", "mission", "difficulty", "rotation", "bots", "paint", "act"}
		d := h.desk("Ada", Options{})
		d.earn(3)
		d.choose("hangar")
		assert.Empty(h, d.unreachable(steppers...))
		d.choose(ui.BackID, "play")
		assert.Empty(h, d.unreachable(steppers...))
		d.choose("add-player")
		assert.Empty(h, d.unreachable(steppers...))
		d.choose(ui.BackID, "host", "accept")
		assert.Empty(h, d.unreachable(steppers...))
	})
}

func TestAFingerChoosesAnAircraftAndLaunches(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.choose("play")
		swift, launch := input.Point{X: 1030, Y: 220}, input.Point{X: 1030, Y: 650}
		for _, at := range []input.Point{swift, launch} {
			d.devices.Fingers = []input.Finger{{ID: 1, At: at}}
			h.wait(4 * frameTime)
		}
		h.until("the battle", time.Second, d.flying)
		aircraft, _ := d.flown(0)
		assert.Equal(h, "swift", aircraft)
		assert.NotEmpty(h, d.controls.TouchButtons())
	})
}
