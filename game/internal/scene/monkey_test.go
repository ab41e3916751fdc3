package scene

import (
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/screen/frontend/title"
	"wingmates/game/internal/screen/ingame/battle"
	"wingmates/game/internal/screen/ingame/lobby"
	"wingmates/game/internal/screen/ingame/results"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
)

var mashedKeys = [...]ebiten.Key{
	ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyY,
	ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight,
}

func (d *desk) mash(dice *rand.Rand) {
	switch dice.IntN(40) {
	case 0:
		d.devices.Typed = []rune("é翼 ")
	case 1:
		d.hasFocus = !d.hasFocus
	case 2:
		d.devices.Pads = []input.PadState{{ID: 1, Model: "pad", Buttons: dice.Uint32() & dice.Uint32()}}
	case 3:
		d.devices.Pads = nil
	case 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15:
		d.devices.Keys[mashedKeys[dice.IntN(len(mashedKeys))]] = input.Switch{Down: true, Pressed: true}
	}
}

func TestMashingKeysAtEveryMachineNeverLeavesAScreenWithoutItsMatch(t *testing.T) {
	seeds := uint64(2)
	if os.Getenv("WINGMATES_SOAK") != "" {
		seeds = 12
	}
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			inShortCampaign(t, func(h *house) {
				servers := [...]net.ServerConfig{h.shortHop(), practice} // the second comes to refits and a saved run
				h.mash(servers[seed%2], rand.New(rand.NewPCG(seed, 0)))
			})
		})
	}
}

func (h *house) mash(server net.ServerConfig, dice *rand.Rand) {
	host := h.desk("Ada", Options{Start: Host, Server: server})
	for _, nick := range []string{"Bo", "Cy"} {
		h.desk(nick, Options{Start: Join, Address: host.machine.IP()})
	}
	for range time.Minute / frameTime {
		for _, d := range h.desks {
			d.mash(dice)
		}
		h.wait(frameTime)
		for _, d := range h.desks {
			require.IsType(h, &title.Screen{}, d.screens.At(0))
			require.Equal(h, d.game != nil, d.screens.Len() > 1 && standsForAMatch(d.screens.At(1)), "%T is on top", d.screens.Top())
		}
	}
}

func standsForAMatch(s ui.Screen) bool {
	switch s.(type) {
	case waitingScreen, *lobby.Screen, *battle.Screen, *results.Screen:
		return true
	}
	return false
}
