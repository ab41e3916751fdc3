package scene

import (
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"wingmates/input"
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
			inHouse(t, func(h *house) { h.mash(rand.New(rand.NewPCG(seed, 0))) })
		})
	}
}

func (h *house) mash(dice *rand.Rand) {
	host := h.desk("Ada", Options{Start: Host, Server: h.shortHop()})
	for _, nick := range []string{"Bo", "Cy"} {
		h.desk(nick, Options{Start: Join, Address: host.machine.IP()})
	}
	for range time.Minute / frameTime {
		for _, d := range h.desks {
			d.mash(dice)
		}
		h.wait(frameTime)
		for _, d := range h.desks {
			require.IsType(h, &titleScreen{}, d.screens[0].Screen)
			require.Equal(h, d.match != nil, len(d.screens) > 1 && standsForAMatch(d.screens[1]), "%T is on top", d.top())
		}
	}
}

func standsForAMatch(s *stacked) bool {
	switch s.Screen.(type) {
	case waitingScreen, *lobbyScreen, *battleScreen, *resultsScreen:
		return true
	}
	return false
}
