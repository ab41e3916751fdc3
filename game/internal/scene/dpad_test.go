package scene

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"wingmates/game/internal/match"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/world"
)

// tabOrder lists the widgets of the top screen, from the one that has the focus.
func (d *desk) tabOrder() (ids []ui.ID) {
	for !slices.Contains(ids, d.kit.Focus().ID()) {
		ids = append(ids, d.kit.Focus().ID())
		d.devices.Keys[ebiten.KeyTab] = input.Switch{Down: true, Pressed: true}
		d.house.wait(2 * frameTime)
	}
	return ids
}

// nudge presses a button of the d-pad, and returns where the focus is then.
func (d *desk) nudge(button input.Button) ui.ID {
	for _, buttons := range []uint32{0, 1 << button} {
		d.devices.Pads = []input.PadState{{ID: 1, Model: "pad", Buttons: buttons}}
		d.house.wait(frameTime)
	}
	d.devices.Pads[0].Buttons = 0
	return d.kit.Focus().ID()
}

// beyondTheDPad returns the widgets that only Tab or a pointer leads to. It leaves the focus where it was.
func (d *desk) beyondTheDPad() []ui.ID {
	all := d.tabOrder()
	reached := []ui.ID{all[0]}
	for i := 0; i < len(reached) && len(reached) < len(all); i++ {
		for _, button := range []input.Button{input.PadUp, input.PadDown, input.PadLeft, input.PadRight} { // Right undoes what Left turned
			d.kit.SetFocus(ui.FocusOn(reached[i]))
			if to := d.nudge(button); slices.Contains(all, to) && !slices.Contains(reached, to) {
				reached = append(reached, to)
			}
		}
	}
	d.goTo(all[0])
	return slices.DeleteFunc(all, func(id ui.ID) bool { return slices.Contains(reached, id) })
}

func TestTheDPadReachesEverythingBeforeAGame(t *testing.T) {
	ways := map[string]func(d *desk){
		"title":    func(*desk) {},
		"play":     func(d *desk) { d.choose("play") },
		"host":     func(d *desk) { d.choose("host") },
		"join":     func(d *desk) { d.choose("join") },
		"settings": func(d *desk) { d.choose("settings") },
		"hangar":   func(d *desk) { d.choose("hangar") },
		"trainer":  func(d *desk) { d.choose("trainer") },
		"own":      func(d *desk) { d.listOwnMissions() },
		"workshop": func(d *desk) { d.listOwnMissions(); d.choose("workshop", "toggle") },
		"options":  func(d *desk) { d.listOwnMissions(); d.choose("workshop", "options") },
		"viewer":   func(d *desk) { _, data := d.house.duel(); d.dropFile("duel.replay", data); d.choose("toggle") },
		"replays":  func(d *desk) { _, data := d.house.duel(); d.dropFile("duel.replay", data); d.choose("back", "replays") },
	}
	for name, open := range ways {
		t.Run(name, func(t *testing.T) {
			withRules(t, duelCampaign, func(h *house) {
				d := h.desk("Ada", Options{ConfigDir: h.withMissions(map[string][]byte{"a.toml": ownMission("A"), "b.toml": ownMission("B")})})
				d.store.Win("dawn-patrol", world.Normal)
				open(d)
				assert.Empty(h, d.beyondTheDPad())
			})
		})
	}
}

func TestTheDPadReachesEverythingInAGame(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.lobbyOfTwo()
		assert.Empty(h, guest.beyondTheDPad(), "a guest's lobby")
		assert.Empty(h, host.beyondTheDPad(), "the leader's")
		guest.choose("launch")
		host.choose("launch")
		h.until("the launch", 2*time.Second, host.inStage(match.InBattle))
		host.press(ebiten.KeyEscape)
		host.choose("pause-all")
		assert.Empty(h, host.beyondTheDPad(), "the pause menu")
		for _, id := range []ui.ID{"invites", "players", "add-bot"} {
			host.choose(id)
			assert.Empty(h, host.beyondTheDPad(), id)
			if id != "add-bot" {
				host.press(ebiten.KeyEscape)
			}
		}
		host.choose("seats")
		assert.Empty(h, host.beyondTheDPad(), "the seats")
	})
}

func TestLeftLeadsFromLaunchToTheMissions(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{})
		d.choose("play")
		assert.EqualValues(h, "mission/dawn-patrol", d.nudge(input.PadLeft))
	})
}
