package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/world"
)

// launch puts two aircraft into a mission.
func (b *rig) launch(t *testing.T, mode world.Mode) {
	t.Helper()
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	for _, m := range rules.Missions() {
		if m.Modes[0] == mode {
			b.world = *world.New(world.Setup{Mission: m, Mode: mode, Difficulty: world.Normal})
			b.world.Step(&world.Frame{Changes: []world.Change{{Slot: 0, Aircraft: 1}, {Slot: 1, Aircraft: 2}}})
			return
		}
	}
	require.FailNow(t, "no mission", "for %v", mode)
}

func (b *rig) touchButtonsNow() []TouchButton {
	b.input(0)
	b.frame()
	return b.TouchButtons()
}

func TestATapShorterThanAFrameCallsTheTeamAttackOnce(t *testing.T) {
	b := inFlight()
	b.tap(ebiten.KeyV)
	b.frame()
	assert.Equal(t, world.Rally, b.input(0).Buttons)
	assert.Zero(t, b.input(0).Buttons)

	pad := byPad(1)
	pad.push(0, LeftTrigger)
	assert.Equal(t, world.Rally, pad.input(0).Buttons)
}

func TestTheTeamButtonLightsUpForAFullGaugeAndForACall(t *testing.T) {
	b := inFlight()
	b.Begin(Device{Kind: Touch})
	b.launch(t, world.Coop)
	assert.False(t, b.touchButtonsNow()[teamButton].Lit)

	b.world.TeamCharge = 1000
	assert.True(t, b.touchButtonsNow()[teamButton].Lit, "the gauge is full")

	b.world.Step(&world.Frame{Inputs: [world.MaxAircraft]world.Input{1: {Buttons: world.Rally}}})
	button := b.touchButtonsNow()[teamButton]
	assert.True(t, button.Lit, "a wingmate has called")

	b.fingers(Finger{1, button.Centre})
	b.world.Step(&world.Frame{Inputs: [world.MaxAircraft]world.Input{b.input(0)}})
	assert.EqualValues(t, 0b11, b.world.TeamAttack().Joined)
	assert.False(t, b.touchButtonsNow()[teamButton].Lit, "the call is answered")
}

func TestVersusHasNoTeamButton(t *testing.T) {
	b := inFlight()
	b.Begin(Device{Kind: Touch})
	b.launch(t, world.Deathmatch)
	assert.Len(t, b.touchButtonsNow(), int(teamButton))
}
